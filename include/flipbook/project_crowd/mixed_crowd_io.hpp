// Writing a project's crowd as bytes and reading it back. docs/crowds.md gives the layout.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/base/saved_bytes.hpp"
#include "mixed_crowd.hpp"

namespace flipbook::detail {

inline constexpr SavedKind saved_project_crowd{"FBPC", 1, "a project's crowd"};

/// Says which kind and animation one id of a saved crowd stands for. The names point into the bytes.
struct SavedAnimation {
    int id;
    std::string_view kind;
    std::string_view name;
};

/// Writes the names of the ids, and then the `Crowd`. Kinds that no sprite has are left out, so they may leave the
/// project without spoiling the save.
template <class = void>
void write_mixed_crowd(SaveWriter& out, const MixedCrowd& sprites) {
    const KindTable& table = *sprites.table;
    std::vector<std::uint8_t> is_in_use(table.kinds.size());
    for (const std::uint16_t kind : sprites.kinds) is_in_use[kind] = 1;
    std::vector<int> ids;
    for (int id = 0; id < count_of(table.animations); ++id)
        if (at(is_in_use, at(table.animations, id).kind) != 0) ids.push_back(id);

    out.put<std::int32_t>(count_of(ids));
    for (const int id : ids) {
        out.put<std::int32_t>(id);
        out.put_name(table.names[at(table.animations, id).kind].name);
        out.put_name(at(table.animations, id).name);
    }
    const std::vector<std::uint8_t> crowd = sprites.crowd.save({.keep_step = true});
    out.put_name({reinterpret_cast<const char*>(crowd.data()), crowd.size()});
}

/// Makes a set that has each saved id: with today's timing if its animation still exists, and otherwise with a
/// stand-in.
template <class = void>
Result<AnimationSet<int>> set_of_saved_ids(const KindTable& table, const std::vector<SavedAnimation>& saved,
                                           const std::vector<Successor>& successors) {
    std::vector<std::vector<Animation<>>> facings_by_id(table.animations.size());
    for (Entry<int>& entry : merged_entries(table.kinds))
        at(facings_by_id, entry.id).push_back(std::move(entry.animation));
    std::vector<Entry<int>> entries;
    for (const SavedAnimation& animation : saved) {
        const int same = at(successors, animation.id).same;
        if (same < 0) {
            entries.push_back({animation.id, {.frames = {0}, .each = ms(1)}});
            continue;
        }
        for (const Animation<>& facing : at(facings_by_id, same)) entries.push_back({animation.id, facing});
    }
    return AnimationSet<int>::make(table.set->sheet(), entries);
}

/// Makes the crowd that was saved, on a table that has every kind of `saved`.
template <class = void>
Result<MixedCrowd> restored_on(const SharedPtr<KindTable>& table, const std::vector<SavedAnimation>& saved,
                               std::span<const std::uint8_t> crowd_bytes) {
    std::vector<Successor> successors(saved.empty() ? 0 : static_cast<std::size_t>(saved.back().id) + 1);
    bool ids_are_unchanged = true;
    for (const SavedAnimation& animation : saved) {
        const MergedKind& kind = at(table->kinds, table->names.find(key_of(animation.kind)));
        at(successors, animation.id) = successor_in(kind, animation.name);
        ids_are_unchanged = ids_are_unchanged && at(successors, animation.id).same == animation.id;
    }

    MixedCrowd sprites(table);
    if (!ids_are_unchanged) {
        const Result<AnimationSet<int>> set = set_of_saved_ids(*table, saved, successors);
        if (!set) return fail("saved state: ", set.error().message);
        sprites.crowd = Crowd<int>(*set);
    }
    if (const Result<void> restored = sprites.crowd.restore(crowd_bytes); !restored) return restored.error();
    if (!ids_are_unchanged) sprites.move_to(table, successors);

    sprites.kinds.reserve(static_cast<std::size_t>(sprites.crowd.size()));
    for (int index = 0; index < sprites.crowd.size(); ++index) {
        const int id = sprites.crowd.animator(sprites.crowd.handle_at(index)).current();
        sprites.kinds.push_back(static_cast<std::uint16_t>(at(table->animations, id).kind));
    }
    return sprites;
}

/// Reads what `write_mixed_crowd` wrote. The result has the kinds of `table` too.
template <class = void>
Result<MixedCrowd> read_mixed_crowd(std::span<const std::uint8_t> bytes, const ProjectData& project,
                                    const SharedPtr<KindTable>& table) {
    SaveReader in(bytes, saved_project_crowd);
    std::vector<SavedAnimation> saved;
    const int count = in.take<std::int32_t>("a number of animations", 0, max_animations);
    while (in.ok() && count_of(saved) < count) {
        const int id = in.take<std::int32_t>("an id", saved.empty() ? 0 : saved.back().id + 1, max_animations - 1);
        const std::string_view kind = in.take_name();
        saved.push_back({id, kind, in.take_name()});
    }
    const std::string_view crowd = in.take_name();
    if (const Result<void> outcome = in.finish(); !outcome) return outcome.error();

    std::vector<const SpriteSlot*> slots = table->slots();
    for (const SavedAnimation& animation : saved)
        if (const Result<void> listed = list_kind(project, *table, animation.kind, slots); !listed)
            return fail("saved state: ", listed.error().message);
    const Result<SharedPtr<KindTable>> wider = renewed_table(project, table, slots);
    if (!wider) return wider.error();
    return restored_on(*wider, saved, {reinterpret_cast<const std::uint8_t*>(crowd.data()), crowd.size()});
}

} // namespace flipbook::detail
