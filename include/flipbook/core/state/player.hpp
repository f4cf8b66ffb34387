// What a state machine asks of whatever plays its animations.
//
// A player `P` is a trivially copyable, default-constructible value with
//   P::Set                     its kind of set, whose `Player` is `P` and whose `compiled_` derives from `CompiledSet`;
//   explicit P(const Set&)     a player that plays nothing yet;
//   playhead_                  which the machine steers, through `Access`;
//   update(Time)               giving a range of events that have `ago`, with `motion()`. Its `Iterator` is
//                              default-constructible and outlives the range. Updating a copy gives the same events;
//   rebind(const Set&)         false and unchanged if it cannot.
// A player that keeps more than a playhead, such as a cross-fade, also has the members that `PlayerHooks` looks for.
#pragma once

#include "../base/saved_bytes.hpp"
#include "../timeline/playhead.hpp"
#include "../timeline/playhead_io.hpp"

namespace flipbook::detail {

struct PlayerHooks {
    /// Replaces the playhead with one that has just started another animation.
    template <class Player>
    static void switch_to(Player& player, const Playhead& next, Time blend) noexcept {
        if constexpr (requires { player.switch_to(next, blend); }) {
            player.switch_to(next, blend);
        } else {
            Access::playhead(player) = next;
        }
    }

    /// A player may run its playhead at a multiple of `speed`, but not in the other direction.
    template <class Player>
    static void set_speed(Player& player, Speed speed) noexcept {
        if constexpr (requires { player.set_exact_speed(speed); }) {
            player.set_exact_speed(speed);
        } else {
            Access::playhead(player).speed = speed;
        }
    }

    /// What `set_speed` was last given.
    template <class Player>
    [[nodiscard]] static Speed speed_of(const Player& player) noexcept {
        if constexpr (requires { player.exact_speed(); }) {
            return player.exact_speed();
        } else {
            return Access::playhead(player).speed;
        }
    }

    template <class Player>
    static void set_mix(Player& player, float mix) noexcept {
        if constexpr (requires { player.set_mix(mix); }) player.set_mix(mix);
    }

    template <class Player>
    static void write_state(const Player& player, SaveWriter& out) {
        if constexpr (requires { player.write_state(out); }) {
            player.write_state(out);
        } else {
            write_playhead(out, Access::playhead(player));
        }
    }

    /// `player` is a copy, which is thrown away if `in` meets a fault.
    template <class Player>
    static void read_state(Player& player, SaveReader& in) {
        if constexpr (requires { player.read_state(in); }) {
            player.read_state(in);
        } else {
            Access::playhead(player) = read_playhead(in, Access::playhead(player).compiled);
        }
    }
};

} // namespace flipbook::detail
