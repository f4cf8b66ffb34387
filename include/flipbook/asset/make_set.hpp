// Makes an AnimationSet from an Asset, keyed by name or by the user's own ids.
#pragma once
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/animation/animation_set.hpp"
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

/// The animations that each name finds, with the facing that each has under that name.
using AnimationsByName = std::multimap<std::string, std::pair<const Animation<>*, Facing>>;

/// Lists every name that `make_set<Id>` accepts. The result points into the asset.
[[nodiscard]] inline AnimationsByName animations_by_name(const Asset& asset, const MakeSetOptions& options) {
    const std::vector<FacedId> ids =
        options.facings_from_names ? read_facings(asset.animations) : std::vector<FacedId>(asset.animations.size());
    AnimationsByName known;
    AnimationsByName aliases;
    for (int index = 0; index < count_of(ids); ++index) {
        const auto& [name, animation] = at(asset.animations, index);
        known.insert({name, {&animation, animation.facing}});
        aliases.insert({without_repeated_parts(name), {&animation, animation.facing}});
        const FacedId& read = at(ids, index);
        if (!read.facing) continue;
        known.insert({read.id, {&animation, *read.facing}});
        const std::string alias = read.alias.empty() ? without_repeated_parts(read.id) : read.alias;
        aliases.insert({alias, {&animation, *read.facing}});
    }
    std::erase_if(aliases, [&](const auto& alias) { return known.contains(alias.first); });
    known.merge(aliases);
    return known;
}

template <int>
Result<std::vector<Entry<int>>> find_animations(const Asset& asset, const std::vector<std::string_view>& names,
                                                const MakeSetOptions& options) {
    const AnimationsByName known = animations_by_name(asset, options);
    std::vector<Entry<int>> entries;
    for (int index = 0; index < count_of(names); ++index) {
        const std::string name(at(names, index));
        const auto [first, last] = known.equal_range(name);
        for (auto match = first; match != last; ++match) {
            entries.push_back({index, *match->second.first});
            entries.back().animation.facing = match->second.second;
        }
        if (first != last) continue;
        std::vector<std::string_view> choices;
        for (const auto& choice : known) choices.push_back(choice.first);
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
