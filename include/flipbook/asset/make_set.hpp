// From an Asset to an AnimationSet, keyed by name or by the user's own ids.
#pragma once
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "../files/file.hpp"
#include "asset.hpp"
#include "facing_names.hpp"
#include "names.hpp"

namespace flipbook {

struct MakeSetOptions {
    /// Reads `walk_down`, `WalkLeft` and `walk-ne` as one animation, drawn for several facings.
    bool facings_from_names = false;
};

namespace detail {

[[nodiscard]] inline FacedName name_in_set(const Entry<>& entry, const MakeSetOptions& options) {
    return options.facings_from_names ? split_facing(entry.id) : FacedName{entry.id};
}

/// `error`, said of the file that the asset came from.
[[nodiscard]] inline Error in_file_of(const Asset& asset, const Error& error) {
    return {
        printable(asset.files.empty() ? error.message : text(utf8_of(asset.files.front()), ": ", error.message), 800)};
}

template <class Id>
Result<AnimationSet<Id>> set_of(const Asset& asset, const std::vector<Entry<Id>>& entries) {
    Result<AnimationSet<Id>> set = AnimationSet<Id>::make(asset.sheet, entries);
    if (!set) return in_file_of(asset, set.error());
    return set;
}

} // namespace detail

/// All the asset's animations, under their names. The set is a copy, and does not refer to the asset.
inline Result<AnimationSet<>> make_set(const Asset& asset, const MakeSetOptions& options = {}) {
    std::vector<Entry<>> entries;
    for (const Entry<>& entry : asset.animations) {
        const detail::FacedName name = detail::name_in_set(entry, options);
        entries.push_back({std::string(name.stem), entry.animation});
        entries.back().animation.facing = name.facing.value_or(entry.animation.facing);
    }
    return detail::set_of(asset, entries);
}

/// The named animations, in all their facings, under your ids: `make_set<Hero>(asset, {{Hero::walk, "walk"}})`.
/// An unknown name is an error that suggests the nearest. With `facings_from_names`, a whole name such as `get_up`
/// still finds its animation, as it is.
template <class Id>
Result<AnimationSet<Id>> make_set(const Asset& asset, const std::vector<std::pair<Id, std::string>>& names,
                                  const MakeSetOptions& options = {}) {
    std::multimap<std::string_view, std::pair<const Animation<>*, Facing>> known;
    for (const Entry<>& entry : asset.animations) {
        known.insert({entry.id, {&entry.animation, entry.animation.facing}});
        if (const detail::FacedName name = detail::name_in_set(entry, options); name.facing)
            known.insert({name.stem, {&entry.animation, *name.facing}});
    }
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
