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
#include "names.hpp"

namespace flipbook {

/// Tells `make_set` how to read the names of an asset's animations.
struct MakeSetOptions {
    /// Reads `walk_down`, `WalkLeft` and `walk-ne` as one animation, `walk`, that is drawn for several facings. So are
    /// `walk/down` and `walk_down/walk_down`, which a folder gives. A facing inside a name, as in `misa-left-walk`,
    /// counts if another name differs only in that facing. By default names are used as they are.
    bool facings_from_names = false;
};

namespace detail {

/// Puts the path of the asset's file in front of an error.
[[nodiscard]] inline Error in_file_of(const Asset& asset, const Error& error) {
    return {
        printable(asset.files.empty() ? error.message : text(utf8_of(asset.files.front()), ": ", error.message), 800)};
}

/// Makes a set of `entries` on the asset's sheet. An error names the asset's file.
template <class Id>
Result<AnimationSet<Id>> set_of(const Asset& asset, const std::vector<Entry<Id>>& entries) {
    Result<AnimationSet<Id>> set = AnimationSet<Id>::make(asset.sheet, entries);
    if (!set) return in_file_of(asset, set.error());
    return set;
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

} // namespace detail

/// Makes a set of all the asset's animations, with their names as ids. The set is a copy, and does not refer to the
/// asset.
inline Result<AnimationSet<>> make_set(const Asset& asset, const MakeSetOptions& options = {}) {
    std::vector<Entry<>> entries = asset.animations;
    if (options.facings_from_names) detail::apply_facings_from_names(entries);
    return detail::set_of(asset, entries);
}

/// Makes a set of the named animations, in all their facings, under your own ids:
/// `make_set<Hero>(asset, {{Hero::walk, "walk"}})`. An unknown name is an error that suggests the nearest one.
/// `run` also finds a folder's `run/run`. With `facings_from_names`, a whole name such as `get_up` still finds its
/// animation, with the facing that it has in the asset.
template <class Id>
Result<AnimationSet<Id>> make_set(const Asset& asset, const std::vector<std::pair<Id, std::string>>& names,
                                  const MakeSetOptions& options = {}) {
    const detail::AnimationsByName known = detail::animations_by_name(asset, options);
    std::vector<Entry<Id>> entries;
    for (const auto& [id, name] : names) {
        const auto [first, last] = known.equal_range(name);
        for (auto match = first; match != last; ++match) {
            entries.push_back({id, *match->second.first});
            entries.back().animation.facing = match->second.second;
        }
        if (first != last) continue;
        std::vector<std::string_view> choices;
        for (const auto& choice : known) choices.push_back(choice.first);
        return detail::in_file_of(asset, detail::fail("expected the name of an animation, found ",
                                                      detail::in_quotes(name), detail::suggest(name, choices)));
    }
    return detail::set_of(asset, entries);
}

} // namespace flipbook
