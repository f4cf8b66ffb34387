// The `make_set` that takes the user's own ids. It is a template, so loader.hpp and import.hpp both need its code.
#pragma once
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "asset.hpp"
#include "type_layout.hpp"

namespace flipbook {

/// Tells `make_set` how to read the names of an asset's animations.
struct MakeSetOptions {
    /// Reads `walk_down`, `WalkLeft` and `walk-ne` as one animation, `walk`, that is drawn for several facings. So are
    /// `walk/down` and `walk_down/walk_down`, which a folder gives. A facing inside a name, as in `misa-left-walk`,
    /// counts if another name differs only in that facing. By default names are used as they are.
    bool facings_from_names = false;
};

namespace detail {

// The code of the next two is in make_set.hpp. They are templates so that it can also come from the loader's library.

/// Puts the path of the asset's file in front of an error.
template <int = type_layout>
[[nodiscard]] Error in_file_of(const Asset& asset, const Error& error);

/// Finds the animations of each name, in all their facings. The id of an entry is the index of its name.
template <int = type_layout>
Result<std::vector<Entry<int>>> find_animations(const Asset& asset, const std::vector<std::string_view>& names,
                                                const MakeSetOptions& options);

/// Makes a set of `entries` on the asset's sheet. An error names the asset's file.
template <class Id>
Result<AnimationSet<Id>> set_of(const Asset& asset, const std::vector<Entry<Id>>& entries) {
    Result<AnimationSet<Id>> set = AnimationSet<Id>::make(asset.sheet, entries);
    if (!set) return in_file_of(asset, set.error());
    return set;
}

} // namespace detail

/// Makes a set of the named animations, in all their facings, under your own ids:
/// `make_set<Hero>(asset, {{Hero::walk, "walk"}})`. An unknown name is an error that suggests the nearest one.
/// `run` also finds a folder's `run/run`. With `facings_from_names`, a whole name such as `get_up` still finds its
/// animation, with the facing that it has in the asset.
template <class Id>
Result<AnimationSet<Id>> make_set(const Asset& asset, const std::vector<std::pair<Id, std::string>>& names,
                                  const MakeSetOptions& options = {}) {
    std::vector<std::string_view> wanted;
    wanted.reserve(names.size());
    for (const auto& pair : names) wanted.push_back(pair.second);
    const Result<std::vector<Entry<int>>> found = detail::find_animations(asset, wanted, options);
    if (!found) return found.error();
    std::vector<Entry<Id>> entries;
    for (const auto& [index, animation] : *found) entries.push_back({detail::at(names, index).first, animation});
    return detail::set_of(asset, entries);
}

} // namespace flipbook
