// What the rules need to know about a file as a whole. The same data is a slip in one file and the habit of another.
#pragma once
#include <algorithm>
#include <cstddef>
#include <vector>

#include "../asset/asset.hpp"
#include "../containers/algorithms.hpp"
#include "../core/base/vector.hpp"
#include "animation_kind.hpp"

namespace flipbook::detail {

/// Whether a box may be what an attack hits with. The others mark where the character itself is.
[[nodiscard]] inline bool can_hit(const Box& box) {
    return !has_listed_word(box.name, "hurt hurtbox body collision collider bounds feet push pushbox");
}

/// Whether a marker says that a blow lands.
[[nodiscard]] inline bool is_hit(const Marker& marker) {
    return is_listed_word(marker.name, "hit");
}

/// Tells which features a file's animations make use of.
struct FileSummary {
    explicit FileSummary(const Asset& asset) : timed(asset.timed), is_shown(asset.sheet.frames().size(), false) {
        int even = 0;
        for (const auto& [name, animation] : asset.animations) {
            for (const int frame : animation.frames) is_shown[static_cast<std::size_t>(frame)] = true;
            const std::vector<Time> durations = durations_of(animation);
            if (std::count(durations.begin(), durations.end(), durations.front()) == count_of(durations)) even += 1;
            const AnimationKind kind = classify_name(name).kind;
            const bool is_attack = kind == AnimationKind::attack;
            if (is_attack && any_of(animation.boxes, can_hit)) has_attack_boxes = true;
            if (is_played_once(kind) && animation.passes != forever) ends_actions = true;
        }
        is_mostly_even = even > 1 && even * 3 >= count_of(asset.animations) * 2;
    }

    /// Whether its format has durations.
    bool timed;
    /// For each frame of the sheet, whether any animation shows it.
    Vector<bool> is_shown;
    /// Whether it has several animations, and two in three of them give all their steps one duration.
    bool is_mostly_even = false;
    /// Whether any attack has a box to hit with.
    bool has_attack_boxes = false;
    /// Whether any attack, death or action is finite. Many files loop everything, and leave the ending to the game.
    bool ends_actions = false;
};

} // namespace flipbook::detail
