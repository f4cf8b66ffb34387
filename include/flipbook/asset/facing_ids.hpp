// Gives one id to the animations whose names differ only in a facing: what `facings_from_names` does.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../containers/sorted_map.hpp"
#include "../core/animation/animation.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/vector.hpp"
#include "facing_names.hpp"
#include "names.hpp"

namespace flipbook::detail {

/// The id and facing that an animation gets from its name.
struct FacedId {
    std::string id{};
    /// Empty if the name has no facing.
    std::optional<Facing> facing{};
    /// A longer name that also finds the animation, such as `misa-walk` for the id `walk`. It is often empty.
    std::string alias{};
};

/// Drops each part of a path that repeats the part before it, so that `hero/run/run` gives `hero/run`.
[[nodiscard]] inline std::string without_repeated_parts(std::string_view path) {
    std::string result;
    std::string previous;
    while (!path.empty()) {
        const std::string_view part = take_until(path, '/');
        std::string comparable = normalised(part);
        if (comparable != previous) result.append(result.empty() ? "" : "/").append(part);
        previous = std::move(comparable);
    }
    return result;
}

/// Reads a path that gives its facing in a folder's name and again in the file's, as `walk_down/walk_down` does.
[[nodiscard]] inline std::optional<FacedId> read_repeated_facing(std::string_view path) {
    const std::optional<Facing> facing = split_facing(path.substr(path.rfind('/') + 1)).facing;
    if (!facing) return {};
    int mentions = 0;
    std::string rest;
    while (!path.empty()) {
        std::string_view part = take_until(path, '/');
        if (const FacedName name = split_facing(part); name.facing == facing) {
            ++mentions;
            part = name.stem;
            if (part == "default") continue;
        }
        rest.append(part).append("/");
    }
    if (mentions < 2) return {};
    return FacedId{rest.empty() ? "default" : without_repeated_parts(rest), facing};
}

/// Reads the first facing that has other words on both sides of it, as in `misa-left-walk` or `hero/down/walk`.
[[nodiscard]] inline std::optional<FacedId> read_inner_facing(std::string_view name) {
    const std::vector<std::string_view> words = words_of(name);
    const auto start_of = [&](int word) { return static_cast<std::size_t>(at(words, word).data() - name.data()); };
    const auto end_of = [&](int word) { return start_of(word) + at(words, word).size(); };
    for (int first = 1; first + 1 < count_of(words); ++first) {
        for (int taken = min_of(2, count_of(words) - 1 - first); taken > 0; --taken) {
            const std::optional<Facing> facing = facing_called(joined_words(words, first, taken));
            if (!facing) continue;
            // Of the separators on its two sides one stays, and a slash is the one that matters.
            const bool follows_slash = name[start_of(first) - 1] == '/';
            std::string id(name.substr(0, follows_slash ? start_of(first) : end_of(first - 1)));
            id += name.substr(follows_slash ? start_of(first + taken) : end_of(first + taken - 1));
            return FacedId{without_repeated_parts(id), facing};
        }
    }
    return {};
}

/// Returns the word that starts every name, such as a character's name. It is empty if there is no such word.
[[nodiscard]] inline std::string_view shared_first_word(const std::vector<Entry<>>& entries) {
    std::string_view shared;
    for (const Entry<>& entry : entries) {
        if (entry.id == "default") continue; // the loader's own name for all frames
        const std::vector<std::string_view> words = words_of(entry.id);
        if (words.empty() || (!shared.empty() && words.front() != shared)) return {};
        shared = words.front();
    }
    return shared;
}

/// Finds the facings that `split_facing` does not: those that are repeated, and those inside a name. One inside a name
/// counts only if another name differs from it in the facing alone, so `pick_up_item` has none.
[[nodiscard]] inline Vector<std::optional<FacedId>> read_buried_facings(const std::vector<Entry<>>& entries) {
    Vector<std::optional<FacedId>> inner;
    SortedSet<std::pair<std::string, Facing>> seen;
    SortedMap<std::string, int> facings_of_id;
    for (const Entry<>& entry : entries) {
        inner.push_back(split_facing(entry.id).facing ? std::nullopt : read_inner_facing(entry.id));
        const std::optional<FacedId>& one = inner.back();
        if (one && seen.insert({one->id, *one->facing})) ++facings_of_id[one->id];
    }
    const std::string_view character = shared_first_word(entries);
    Vector<std::optional<FacedId>> found;
    for (int index = 0; index < count_of(entries); ++index) {
        std::optional<FacedId>& one = at(inner, index);
        const std::string& name = at(entries, index).id;
        if (!one || facings_of_id[one->id] < 2) {
            found.push_back(read_repeated_facing(name));
            continue;
        }
        // In `misa-left-walk` the facing stands between the character and the action, and the action is the id.
        const bool is_character_first = !character.empty() && name.find('/') == std::string::npos;
        if (is_character_first && name.starts_with(character) && facing_called(normalised(words_of(name)[1]))) {
            one->alias = one->id;
            one->id = trimmed(std::string_view(one->alias).substr(character.size()), word_separators);
        }
        found.push_back(std::move(one));
    }
    return found;
}

/// Returns the id and facing that each animation's name gives, in the same order.
[[nodiscard]] inline Vector<FacedId> read_facings(const std::vector<Entry<>>& entries) {
    Vector<FacedId> ids;
    SortedSet<std::pair<std::string, Facing>> taken;
    for (const Entry<>& entry : entries) {
        const FacedName name = split_facing(entry.id);
        ids.push_back({std::string(name.stem), name.facing});
        taken.insert({ids.back().id, name.facing.value_or(entry.animation.facing)});
    }
    Vector<std::optional<FacedId>> buried = read_buried_facings(entries);
    for (int index = 0; index < count_of(entries); ++index) {
        std::optional<FacedId>& one = at(buried, index);
        // A set refuses two animations of one id and facing, so a reading that would make such a pair is not used.
        if (one && taken.insert({one->id, *one->facing})) at(ids, index) = std::move(*one);
    }
    return ids;
}

/// Moves the facing out of each animation's name and into its `facing`.
inline void apply_facings_from_names(std::vector<Entry<>>& entries) {
    Vector<FacedId> ids = read_facings(entries);
    for (int index = 0; index < count_of(entries); ++index) {
        Entry<>& entry = at(entries, index);
        entry.id = std::move(at(ids, index).id);
        entry.animation.facing = at(ids, index).facing.value_or(entry.animation.facing);
    }
}

} // namespace flipbook::detail
