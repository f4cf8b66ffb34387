// Merges the animations of several sprites of a project into the one set that a crowd plays.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "../core/base/id_table.hpp"
#include "../core/base/result.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../project/character_state.hpp"
#include "../project/find_slot.hpp"
#include "../project/project_data.hpp"

namespace flipbook::detail {

/// One sprite of a project, as it was when it was merged.
struct MergedKind {
    Borrowed<SpriteSlot> slot;
    std::uint64_t version;
    bool is_removed;
    /// Its own set, whose ids are names.
    AnimationSet<> set;
    /// The merged set has this sprite's animations and frames, in their own order, from these two on.
    int first_animation;
    int first_frame;
    /// The merged id of the animation that a new `Character` plays.
    int initial_animation;

    [[nodiscard]] const IdTable& names() const noexcept { return Access::compiled(set)->ids; }
    [[nodiscard]] bool is_stale() const noexcept { return version != slot->version || is_removed != slot->is_removed; }

    /// The merged id of one of its animations, or -1.
    [[nodiscard]] int find(std::string_view animation) const noexcept {
        const int own = names().find(key_of(animation));
        return own < 0 ? -1 : first_animation + own;
    }
};

/// Says what an id of the merged set stands for.
struct MergedAnimation {
    /// It points into the kind's own set.
    std::string_view name;
    int kind;
    int first_frame;
};

/// The kinds of a `ProjectCrowd`, and the set that has all their animations. An id of that set is also the animation's
/// index in it. The table never changes: a reload or a new kind makes another, in which the kinds keep their indices.
struct KindTable : RefCounted {
    IdTable names;
    std::vector<MergedKind> kinds;
    /// One for each id of `set`.
    std::vector<MergedAnimation> animations;
    /// It is empty only while the table is being made.
    std::optional<AnimationSet<int>> set;

    [[nodiscard]] std::vector<const SpriteSlot*> slots() const {
        std::vector<const SpriteSlot*> list;
        list.reserve(kinds.size());
        for (const MergedKind& kind : kinds) list.push_back(&*kind.slot);
        return list;
    }
};

/// Lists the entries of the merged set. No kind may be stale.
template <class = void>
[[nodiscard]] std::vector<Entry<int>> merged_entries(const std::vector<MergedKind>& kinds) {
    std::vector<Entry<int>> entries;
    for (const MergedKind& kind : kinds) {
        for (const Entry<>& own : kind.slot->sprite->description.art.animations) {
            entries.push_back({kind.find(own.id), own.animation});
            for (int& frame : entries.back().animation.frames) frame += kind.first_frame;
        }
    }
    return entries;
}

/// Puts the frames of every kind on one sheet. Those of a removed sprite have no area, because their pixels are gone.
template <class = void>
Result<Sheet> merged_sheet(const std::vector<MergedKind>& kinds, const std::vector<Page>& pages) {
    std::vector<glm::ivec2> sizes;
    sizes.reserve(pages.size());
    for (const Page& page : pages) sizes.push_back(page.size);
    if (sizes.empty()) sizes.emplace_back(1, 1);
    std::vector<Frame> frames;
    for (const MergedKind& kind : kinds)
        for (const Frame& frame : kind.set.sheet().frames())
            frames.push_back(kind.is_removed ? Frame{.size = frame.size, .pivot = frame.pivot} : frame);
    // A project's sprites are all loaded with the same options.
    return Sheet::make(std::move(sizes), std::move(frames),
                       kinds.empty() ? UvOptions{} : kinds[0].set.sheet().uv_options());
}

/// Makes the table for the newest versions of some sprites, each of which is listed once.
template <class = void>
Result<SharedPtr<KindTable>> make_kind_table(const ProjectData& project, const std::vector<const SpriteSlot*>& slots) {
    auto* table = new KindTable;
    SharedPtr<KindTable> owner(table);
    int first_frame = 0;
    for (const SpriteSlot* slot : slots) {
        const int index = table->names.add(key_of(slot->name));
        const int first = count_of(table->animations);
        const int initial = first + max_of(CharacterState::spawned(*slot, {}).playhead().animation(), 0);
        table->kinds.push_back(
            {slot, slot->version, slot->is_removed, *slot->sprite->body, first, first_frame, initial});
        const MergedKind& kind = table->kinds.back();
        for (int own = 0; own < kind.names().size(); ++own)
            table->animations.push_back({kind.names()[own].name, index, first_frame});
        first_frame += kind.set.sheet().size();
    }
    if (count_of(table->animations) > max_animations)
        return fail("crowd: expected kinds with at most ", max_animations, " animations in all, found ",
                    table->animations.size());
    const Result<Sheet> sheet = merged_sheet(table->kinds, project.pages);
    if (!sheet) return fail("crowd: ", sheet.error().message);
    const Result<AnimationSet<int>> set = AnimationSet<int>::make(*sheet, merged_entries(table->kinds));
    if (!set) return fail("crowd: ", set.error().message);
    table->set = *set;
    return owner;
}

/// Gives a table that is up to date and has `slots`, which start with those of `table`. It may be `table` itself.
template <class = void>
Result<SharedPtr<KindTable>> renewed_table(const ProjectData& project, const SharedPtr<KindTable>& table,
                                           const std::vector<const SpriteSlot*>& slots) {
    bool will_do = slots.size() == table->kinds.size();
    for (const MergedKind& kind : table->kinds) will_do = will_do && !kind.is_stale();
    if (will_do) return table;
    return make_kind_table(project, slots);
}

/// Adds the named sprite to `slots`, unless it is one of `table` or there already. The error is that of `spawn`.
template <class = void>
Result<void> list_kind(const ProjectData& project, const KindTable& table, std::string_view name,
                       std::vector<const SpriteSlot*>& slots) {
    if (table.names.find(key_of(name)) >= 0) return {};
    const Result<const SpriteSlot*> slot = find_slot(project, name);
    if (!slot) return slot.error();
    for (const SpriteSlot* listed : slots)
        if (listed == *slot) return {};
    slots.push_back(*slot);
    return {};
}

} // namespace flipbook::detail
