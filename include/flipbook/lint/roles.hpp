// What an animation is for, as far as its name tells.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "../asset/facing_names.hpp"
#include "../asset/names.hpp"

namespace flipbook::detail {

/// An `action` is any other thing that a game plays once, whatever the file says: most editors loop everything.
enum class Role : std::uint8_t { unknown, idle, gait, attack, death, action };

/// Whether `word`, but for its case and any number at its end, is in a `list` that is parted by spaces.
[[nodiscard]] inline bool is_among(std::string_view word, std::string_view list) {
    const std::string bare = normalised(trimmed(word, "0123456789()"));
    while (!list.empty())
        if (take_until(list, ' ') == bare) return true;
    return false;
}

[[nodiscard]] inline bool mentions(std::string_view name, std::string_view list) {
    for (const std::string_view word : words_of(name))
        if (is_among(word, list)) return true;
    return false;
}

struct Casting {
    Role role = Role::unknown;
    /// The words before the role's, which tell the characters of one sheet apart: `knight/` in `knight/walk_left`.
    std::string_view owner{};
};

/// Whole words count, and the last one wins: `trunk` is no run, and `death_knight_walk` is a walk.
[[nodiscard]] inline Casting casting_of(std::string_view name) {
    constexpr std::array<std::pair<Role, std::string_view>, 5> vocabulary{{
        {Role::idle, "idle idling stand standing breathe breathing"},
        {Role::gait, "walk walking walkcycle run running runcycle sprint sprinting jog jogging"},
        {Role::attack, "attack attacking atk slash backslash stab thrust punch kick strike melee"},
        {Role::death, "death die dies dying dead"},
        {Role::action, "jump land hit hurt damage shoot throw cast spellcast dodge spawn explode explosion"},
    }};
    Casting casting;
    for (const std::string_view word : words_of(name))
        for (const auto& [role, words] : vocabulary)
            if (is_among(word, words))
                casting = {role, name.substr(0, static_cast<std::size_t>(word.data() - name.data()))};
    // `run_start`, `idle_to_walk` and `stand_up` lead into or out of a cycle, and are none themselves.
    const bool cycle = casting.role == Role::idle || casting.role == Role::gait;
    if (cycle && (mentions(name, "to start begin stop end turn") || (mentions(name, "stand") && mentions(name, "up"))))
        casting.role = Role::action;
    return casting;
}

} // namespace flipbook::detail
