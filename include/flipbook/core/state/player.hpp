// What a state machine needs from its player, which is an `Animator` or a skeleton's player.
//
// A player `P` is a trivially copyable, default-constructible value with these members:
//   P::Set                     The type of its set. `Set::Player` is `P`, and `compiled_` points to a `CompiledSet`.
//   explicit P(const Set&)     Makes a player that plays nothing yet.
//   playhead_                  The machine changes this directly, through `Access`.
//   update(Time)               Returns a range of events that have `ago`. The range has `motion()`, and its `Iterator`
//                              is an `EventIterator`. Updating a copy gives the same events.
//   rebind(set, options)       Returns false, and changes nothing, if the player cannot play that set.
//   can_rebind(set)            Gives the reason why `rebind` would return false, as a `Result<void>`.
// A player that keeps more than a playhead, such as a cross-fade, also has the members that `PlayerHooks` looks for.
#pragma once

#include "../base/saved_bytes.hpp"
#include "../timeline/playback_types.hpp"
#include "../timeline/playhead.hpp"
#include "../timeline/playhead_io.hpp"
#include "../timeline/short_move.hpp"

namespace flipbook::detail {

/// Calls a player's optional members. Where a player lacks one, it acts on the playhead instead.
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

    /// Does what `update(dt)` does, for a move that has already been planned.
    template <class Player>
    FLIPBOOK_DETAIL_INLINE static void make_move(Player& player, const ShortMove& move, Time dt) noexcept {
        if constexpr (sizeof(Player) == sizeof(Playhead)) {
            move.apply_to(Access::playhead(player));
        } else {
            player.update(dt);
        }
    }

    /// Sets the playback speed. A player may run its playhead at a multiple of `speed`, but not in the other direction.
    template <class Player>
    static void set_speed(Player& player, Speed speed) noexcept {
        if constexpr (requires { player.set_exact_speed(speed); }) {
            player.set_exact_speed(speed);
        } else {
            Access::playhead(player).speed = speed;
        }
    }

    /// The speed that `set_speed` was last given.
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
    static void write_state(const Player& player, SaveWriter& out, const RetimeOptions& options) {
        if constexpr (requires { &Player::write_state; }) {
            player.write_state(out, options);
        } else {
            write_playhead(out, Access::playhead(player), options);
        }
    }

    /// Reads what `write_state` wrote. `player` is a copy, which the caller throws away if `in` finds an error.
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
