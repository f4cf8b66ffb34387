// Makes an AnimationSet from an Asset, keyed by name or by the user's own ids.
#pragma once
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../containers/sorted_map.hpp"
#include "../core/animation/animation_set.hpp"
#include "../core/base/vector.hpp"
#include "../files/file.hpp"
#include "asset.hpp"
#include "facing_ids.hpp"
#include "make_set_with_ids.hpp"
#include "names.hpp"

namespace flipbook {

namespace detail {

template <int>
Error in_file_of(const Asset& asset, const Error& error) {
    return {
        printable(asset.files.empty() ? error.message : text(utf8_of(asset.files.front()), ": ", error.message), 800)};
}

/// An animation, with the facing that it has under one of its names.
struct FacedAnimation {
    const Animation<>* animation;
    Facing facing;
};

/// The animations that each name finds.
using AnimationsByName = SortedMap<std::string, Vector<FacedAnimation>>;

/// Lists every name that `make_set<Id>` accepts. The result points into the asset.
[[nodiscard]] inline AnimationsByName animations_by_name(const Asset& asset, const MakeSetOptions& options) {
    const Vector<FacedId> ids =
        options.facings_from_names ? read_facings(asset.animations) : Vector<FacedId>(asset.animations.size());
    AnimationsByName known;
    AnimationsByName aliases;
    for (int index = 0; index < count_of(ids); ++index) {
        const auto& [name, animation] = at(asset.animations, index);
        known[name].push_back({&animation, animation.facing});
        aliases[without_repeated_parts(name)].push_back({&animation, animation.facing});
        const FacedId& read = at(ids, index);
        if (!read.facing) continue;
        known[read.id].push_back({&animation, *read.facing});
        const std::string alias = read.alias.empty() ? without_repeated_parts(read.id) : read.alias;
        aliases[alias].push_back({&animation, *read.facing});
    }
    for (auto& [alias, animations] : aliases) known.try_emplace(alias, std::move(animations));
    return known;
}

template <int>
Result<std::vector<Entry<int>>> find_animations(const Asset& asset, const std::vector<std::string_view>& names,
                                                const MakeSetOptions& options) {
    const AnimationsByName known = animations_by_name(asset, options);
    std::vector<Entry<int>> entries;
    for (int index = 0; index < count_of(names); ++index) {
        const std::string name(at(names, index));
        if (const Vector<FacedAnimation>* matches = known.value_of(name)) {
            for (const FacedAnimation& match : *matches) {
                entries.push_back({index, *match.animation});
                entries.back().animation.facing = match.facing;
            }
            continue;
        }
        std::vector<std::string_view> choices;
        for (const auto& choice : known) choices.push_back(choice.key);
        return in_file_of(asset,
                          fail("expected the name of an animation, found ", in_quotes(name), suggest(name, choices)));
    }
    return entries;
}

} // namespace detail

/// Makes a set of all the asset's animations, with their names as ids. The set is a copy, and does not refer to the
/// asset.
inline Result<AnimationSet<>> make_set(const Asset& asset, const MakeSetOptions& options = {}) {
    std::vector<Entry<>> entries = asset.animations;
    if (options.facings_from_names) detail::apply_facings_from_names(entries);
    return detail::set_of(asset, entries);
}

} // namespace flipbook
