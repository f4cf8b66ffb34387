// The one way in which a part of the library reaches another's private members.
#pragma once

namespace flipbook::detail {

/// Lets the library's other parts reach the private members of players and sets, which name it as a friend.
struct Access {
    template <class Player>
    [[nodiscard]] static auto& playhead(Player& player) noexcept {
        return player.playhead_;
    }

    template <class Set>
    [[nodiscard]] static const auto* compiled(const Set& set) noexcept {
        return set.compiled_.get();
    }

    template <class Machine>
    [[nodiscard]] static auto& machine_state(Machine& machine) noexcept {
        return machine.machine_;
    }

    template <class Machine>
    [[nodiscard]] static auto& player(Machine& machine) noexcept {
        return machine.player_;
    }

    /// Calls a private constructor.
    template <class T, class... Arguments>
    [[nodiscard]] static T make(const Arguments&... arguments) noexcept {
        return T(arguments...);
    }
};

} // namespace flipbook::detail
