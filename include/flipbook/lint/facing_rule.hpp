// The rule that compares the facings of one character's animations.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "../asset/facing_names.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/animation/animation.hpp"
#include "animation_kind.hpp"
#include "finding.hpp"

namespace flipbook::detail {

[[nodiscard]] constexpr unsigned bit_of(Facing facing) noexcept {
    return 1U << static_cast<unsigned>(index_of(facing));
}

inline constexpr unsigned sideways_bits = bit_of(Facing::left) | bit_of(Facing::right);
inline constexpr unsigned upright_bits = bit_of(Facing::up) | bit_of(Facing::down);

/// Collects all the facings of one animation, whether they share a name or are `walk_up` and `walk_down`.
struct FacingGroup {
    /// The name of its first entry, which a finding reports.
    std::string_view first_name{};
    ClassifiedName classified{};
    /// The number of facings that have art of their own, and a bit for each of them.
    int drawn = 0;
    unsigned drawn_bits = 0;
    /// A bit for each facing that is drawn or mirrored.
    unsigned shown = 0;
};

/// Groups the entries by their names without any facing word.
[[nodiscard]] inline SortedMap<std::string_view, FacingGroup> facing_groups(const std::vector<Entry<>>& entries) {
    SortedMap<std::string_view, FacingGroup> groups;
    for (const Entry<>& entry : entries) {
        const FacedName name = split_facing(entry.id);
        const Facing facing = name.facing.value_or(entry.animation.facing);
        FacingGroup& group = groups.try_emplace(name.stem, FacingGroup{entry.id, classify_name(name.stem)}).value;
        if ((group.drawn_bits & bit_of(facing)) == 0) group.drawn += 1; // `front` and `down` are one facing
        group.drawn_bits |= bit_of(facing);
        group.shown |= bit_of(facing) | (entry.animation.mirror ? bit_of(mirror_of(facing)) : 0U);
    }
    return groups;
}

/// Returns a bit for each facing that a game will need of a character who has this walk. The facing next to a diagonal
/// can stand in for it, so diagonals are required only if the walk has no side view, as in isometric art.
[[nodiscard]] constexpr unsigned required_facings(const FacingGroup& walk) noexcept {
    if ((walk.shown & sideways_bits) == 0) return walk.shown;
    // One drawing sideways and one up is a side-view character who aims upwards.
    const bool from_above =
        (walk.shown & bit_of(Facing::down)) != 0 || ((walk.shown & upright_bits) != 0 && walk.drawn >= 3);
    return from_above ? sideways_bits | upright_bits : walk.shown & sideways_bits;
}

/// Finds the animations that lack a facing which the same character walks in. `timed` is `Asset::timed`.
[[nodiscard]] inline std::vector<Finding> missing_facings(const std::vector<Entry<>>& entries, bool timed) {
    const SortedMap<std::string_view, FacingGroup> groups = facing_groups(entries);
    SortedMap<std::string_view, unsigned> required_of;
    for (const auto& [stem, group] : groups)
        if (group.classified.kind == AnimationKind::gait)
            required_of[group.classified.character] |= required_facings(group);

    std::vector<Finding> findings;
    for (const auto& [stem, group] : groups) {
        // A death, a climb or a cheer is often drawn once, for all facings.
        const AnimationKind kind = group.classified.kind;
        const bool needs_facings =
            kind == AnimationKind::idle || kind == AnimationKind::gait || kind == AnimationKind::attack;
        if (!needs_facings && group.drawn < 3) continue;
        const unsigned required = required_of[group.classified.character];
        // In a side view, `stand_up` and `attack_down` do not name facings.
        if ((required & ~sideways_bits) == 0 && (group.shown & ~upright_bits) == 0) continue;
        // Where only the names of images tell the facings, an animation that has just one may be named in another way.
        if (!timed && group.drawn < 2) continue;
        const unsigned missing = required & ~group.shown;
        std::string names;
        for (int index = 0; index < facing_count; ++index)
            if (const auto facing = static_cast<Facing>(index); (missing & bit_of(facing)) != 0)
                names += text(names.empty() ? "" : " or ", name_of(facing));
        if (names.empty()) continue;
        findings.push_back(
            {.rule = "missing-facing",
             .animation = std::string(group.first_name),
             .message = text("nothing is drawn or mirrored for facing ", names,
                             ", so the character turns another way while it plays; draw what is missing")});
    }
    return findings;
}

} // namespace flipbook::detail
