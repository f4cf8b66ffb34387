// Works out from an animation's name what it is for: a walk, an attack and so on.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/facing_names.hpp"
#include "../asset/names.hpp"

namespace flipbook::detail {

/// Says what an animation is for. A `gait` is a walk or a run. An `action` is anything else that a game plays once,
/// even if the file says that it loops, since most editors loop everything.
enum class AnimationKind : std::uint8_t { unknown, idle, gait, attack, death, action };

/// Whether a game plays animations of this kind once.
[[nodiscard]] constexpr bool is_played_once(AnimationKind kind) noexcept {
    return kind == AnimationKind::attack || kind == AnimationKind::death || kind == AnimationKind::action;
}

/// Whether `word` is in `list`, whose words are separated by spaces. Letter case and a number on the word are ignored.
[[nodiscard]] inline bool is_listed_word(std::string_view word, std::string_view list) {
    const std::string bare = normalised(trimmed(word, "0123456789()"));
    while (!list.empty())
        if (take_until(list, ' ') == bare) return true;
    return false;
}

/// Whether any word of `name` is in `list`.
[[nodiscard]] inline bool has_listed_word(std::string_view name, std::string_view list) {
    for (const std::string_view word : words_of(name))
        if (is_listed_word(word, list)) return true;
    return false;
}

/// Holds what an animation's name tells about it.
struct ClassifiedName {
    AnimationKind kind = AnimationKind::unknown;
    /// The text before the word that gave the kind, such as `knight/` in `knight/walk_left`. It tells the characters of
    /// one sheet apart.
    std::string_view character{};
};

/// Finds the kind of an animation from its name. Only whole words count, so `trunk` is not a run. The last known word
/// wins, so `death_knight_walk` is a walk.
[[nodiscard]] inline ClassifiedName classify_name(std::string_view name) {
    constexpr std::array<std::pair<AnimationKind, std::string_view>, 5> vocabulary{{
        {AnimationKind::idle, "idle idling stand standing breathe breathing"},
        {AnimationKind::gait, "walk walking walkcycle run running runcycle sprint sprinting jog jogging"},
        {AnimationKind::attack, "attack attacking atk slash backslash stab thrust punch kick strike melee"},
        {AnimationKind::death, "death die dies dying dead"},
        {AnimationKind::action, "jump land hit hurt damage shoot throw cast spellcast dodge spawn explode explosion"},
    }};
    ClassifiedName classified;
    for (const std::string_view word : words_of(name))
        for (const auto& [kind, list] : vocabulary)
            if (is_listed_word(word, list))
                classified = {kind, name.substr(0, static_cast<std::size_t>(word.data() - name.data()))};
    // `run_start`, `idle_to_walk` and `stand_up` lead into or out of a loop, and do not loop themselves.
    const bool names_a_loop = classified.kind == AnimationKind::idle || classified.kind == AnimationKind::gait;
    const bool stands_up = has_listed_word(name, "stand") && has_listed_word(name, "up");
    const bool is_transition = stands_up || has_listed_word(name, "to start begin stop end turn");
    if (names_a_loop && is_transition) classified.kind = AnimationKind::action;
    // `walk_dust` and `idle_emission` are drawn over a character, and have no feet of their own.
    const std::vector<std::string_view> words = words_of(name);
    const bool is_overlay = !words.empty() && is_listed_word(words.back(), "dust effect emission emissive fx glow");
    if (names_a_loop && is_overlay) classified.kind = AnimationKind::unknown;
    return classified;
}

} // namespace flipbook::detail
