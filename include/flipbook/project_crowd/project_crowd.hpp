// Animates very many sprites of several kinds from a project, and follows the project's reloads.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/names.hpp"
#include "../core/base/config.hpp"
#include "../crowd/crowd.hpp"
#include "../project/project.hpp"
#include "mixed_crowd.hpp"
#include "mixed_crowd_io.hpp"
#include "project_crowd_events.hpp"

namespace flipbook {

/// A `Crowd` whose sprites may be of any *kind*, which is the name of a sprite of a project. All of them are in one
/// list of `poses`, on the project's pages. It plays their bodies' animations, without their graphs or parts.
///
/// Calls with the names of `Crowd`'s do the same, and take the name of an animation of that sprite's own kind.
///
/// After `Project::poll` it carries on by itself, as a `Character` does, with the same handles and indices. Each sprite
/// keeps its step and the fraction of it. One whose animation is gone starts its kind's initial one. One whose kind is
/// gone goes on playing and draws nothing, until the kind is back. The first call after a reload does that work, even a
/// const call, so it must not overlap with another thread's.
///
/// It is valid for as long as its project lives, wherever that is moved. A copy is a snapshot, which follows too.
class ProjectCrowd {
public:
    /// Makes an empty crowd.
    explicit ProjectCrowd(const Project& project)
        : project_(&detail::data_of(project)), sprites_(detail::make_kind_table(*project_, {}).value()) {}
    // A temporary project would be gone before the first update.
    explicit ProjectCrowd(const Project&&) = delete;

    /// Adds a sprite at the last index. With no animation it plays the one that a new `Character` would. An unknown
    /// name is an error that suggests the nearest one. The first sprite of a kind takes longer: see `prepare`.
    Result<CrowdHandle> add(std::string_view kind, std::string_view animation = {},
                            const CrowdSpriteOptions& options = {}) {
        int index = current().table->names.find(detail::key_of(kind));
        if (index < 0) {
            if (const Result<void> prepared = prepare({kind}); !prepared) return prepared.error();
            index = sprites_.table->names.size() - 1;
        }
        const detail::MergedKind& known = detail::at(sprites_.table->kinds, index);
        const int id = animation.empty() ? known.initial_animation : known.find(animation);
        if (id < 0 || known.slot->is_removed) return why_not_added(kind, animation);
        sprites_.kinds.push_back(static_cast<std::uint16_t>(index));
        return sprites_.crowd.add(id, options);
    }

    /// Gets ready for these kinds, such as all of `Project::names`. Taking up new kinds costs as much as a reload, so
    /// this does it once, at a time of your choice. An unknown name is an error, and then none is taken up.
    Result<void> prepare(const std::vector<std::string_view>& kinds) {
        std::vector<const detail::SpriteSlot*> slots = sprites_.table->slots();
        for (const std::string_view kind : kinds)
            if (Result<void> listed = detail::list_kind(*project_, *sprites_.table, kind, slots); !listed)
                return listed;
        return renew(slots);
    }

    /// Removes a sprite and moves the last one to its index. Do the same to any arrays that you keep beside the crowd.
    bool remove(CrowdHandle sprite) noexcept {
        const int index = index_of(sprite);
        if (index < 0) return false;
        detail::at(sprites_.kinds, index) = sprites_.kinds.back();
        sprites_.kinds.pop_back();
        return sprites_.crowd.remove(sprite);
    }
    /// Removes every sprite, and keeps the memory and the kinds.
    void clear() noexcept {
        sprites_.kinds.clear();
        sprites_.crowd.clear();
    }
    /// Sets memory aside for this many sprites.
    void reserve(int count) {
        sprites_.kinds.reserve(static_cast<std::size_t>(detail::max_of(count, 0)));
        sprites_.crowd.reserve(count);
    }

    /// Lets `dt` pass for every sprite. The result is the crowd's own buffer of events, which the next call reuses.
    const ProjectCrowdEvents& update(detail::Elapsed dt) FLIPBOOK_DETAIL_LIFETIMEBOUND {
        update(dt, {}, events_);
        return events_;
    }
    /// Lets `dt` pass for some sprites, and replaces the contents of `events`. Threads may call this as they may
    /// `Crowd`'s. After a reload, call `poses` or any other function that catches up before you start them.
    void update(detail::Elapsed dt, CrowdRange range, ProjectCrowdEvents& events) {
        current().crowd.update(dt, range, events.merged_);
        if (events.table_.get() != sprites_.table.get()) events.table_ = sprites_.table;
    }

    /// Starts an animation on one sprite. The result is false if its kind has no such animation.
    bool play(CrowdHandle sprite, std::string_view animation, const PlayOptions& options = {}) {
        const int id = current().find(sprite, animation);
        return sprites_.crowd.play(sprite, id, options);
    }
    /// Queues a follow-up. The result is false if its kind has no such animation, or a different one is waiting.
    bool then(CrowdHandle sprite, std::string_view animation) {
        const int id = current().find(sprite, animation);
        return sprites_.crowd.then(sprite, id);
    }
    /// Starts a sprite's animation again.
    bool restart(CrowdHandle sprite) { return current().crowd.restart(sprite); }
    /// Makes a sprite's endless animation finish at the end of this lap.
    bool finish_lap(CrowdHandle sprite) { return current().crowd.finish_lap(sprite); }
    /// Makes a sprite jump to a time.
    bool seek(CrowdHandle sprite, Time time) { return current().crowd.seek(sprite, time); }
    /// Makes a sprite jump to the start of a step.
    bool seek_step(CrowdHandle sprite, int step) { return current().crowd.seek_step(sprite, step); }

    // A reload keeps what the next six set, so they need not catch up first.

    /// Stops time for a sprite until `resume`.
    bool pause(CrowdHandle sprite) noexcept { return sprites_.crowd.pause(sprite); }
    /// Undoes `pause`.
    bool resume(CrowdHandle sprite) noexcept { return sprites_.crowd.resume(sprite); }
    /// Sets a sprite's playback speed.
    bool set_speed(CrowdHandle sprite, float factor) noexcept { return sprites_.crowd.set_speed(sprite, factor); }
    /// Turns a sprite.
    FLIPBOOK_DETAIL_INLINE bool face(CrowdHandle sprite, Facing way) noexcept {
        return sprites_.crowd.face(sprite, way);
    }
    /// Calls `set_speed` for many sprites: the one at index `first + i` gets `factors[i]`.
    void set_speed_each(std::span<const float> factors, int first = 0) noexcept {
        sprites_.crowd.set_speed_each(factors, first);
    }
    /// Calls `face` for many sprites: the one at index `first + i` gets `facings[i]`.
    void face_each(std::span<const Facing> facings, int first = 0) noexcept {
        sprites_.crowd.face_each(facings, first);
    }

    /// Calls `play` for many sprites: the one at index `first + i` plays `animations[i]`. A sprite whose kind lacks its
    /// animation carries on as it was, and the result is then false.
    bool play_each(std::span<const std::string_view> animations, const PlayOptions& options = {}, int first = 0) {
        const auto end = detail::min_of<std::int64_t>(std::int64_t{first} + detail::count_of(animations), size());
        bool all_known = true;
        for (int index = detail::max_of(first, 0); index < end; ++index)
            if (!play(handle_at(index), detail::at(animations, index - first), options)) all_known = false;
        return all_known;
    }

    /// Writes the whole crowd as bytes, with its handles. They name kinds and animations, so they outlive changed art.
    [[nodiscard]] std::vector<std::uint8_t> save() const {
        return detail::save_to_bytes(detail::saved_project_crowd,
                                     [&](detail::SaveWriter& out) { detail::write_mixed_crowd(out, current()); });
    }
    /// Becomes the crowd that `save` wrote, with the same handles and indices. If the art has changed since, it carries
    /// on as it would through a reload. Bad bytes, or a kind that the project lacks, give an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        Result<detail::MixedCrowd> read = detail::read_mixed_crowd(bytes, *project_, current().table);
        if (!read) return read.error();
        sprites_ = std::move(*read);
        return {};
    }

    /// The number of sprites.
    [[nodiscard]] int size() const noexcept { return sprites_.crowd.size(); }
    /// Whether the handle names a sprite that has not been removed.
    [[nodiscard]] bool contains(CrowdHandle sprite) const noexcept { return sprites_.crowd.contains(sprite); }
    /// The index of a sprite, or -1 if it is unknown.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int index_of(CrowdHandle sprite) const noexcept {
        return sprites_.crowd.index_of(sprite);
    }
    /// The handle of the sprite at an index. It is false if there is no such index.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE CrowdHandle handle_at(int index) const noexcept {
        return sprites_.crowd.handle_at(index);
    }

    /// The kind of a sprite, which is valid for as long as the project lives. It is empty for an unknown sprite.
    [[nodiscard]] std::string_view kind_of(CrowdHandle sprite) const noexcept {
        const int index = index_of(sprite);
        if (index < 0) return {};
        return detail::at(sprites_.table->kinds, detail::at(sprites_.kinds, index)).slot->name;
    }

    /// A copy of a sprite as an animator of its kind's `Project::animations`, which is valid for as long as a copy of
    /// `Character::player` is. For an unknown sprite it plays nothing.
    [[nodiscard]] Animator<> animator(CrowdHandle sprite) const { return current().animator(sprite); }

    /// The quad to draw for each index. The result stays up to date until the next `add`, `remove`, `clear`, `reserve`,
    /// `prepare`, `restore` or reload. A project trims its frames, so there is no `uvs`.
    [[nodiscard]] Poses poses() const FLIPBOOK_DETAIL_LIFETIMEBOUND { return current().crowd.poses(); }

    /// Says why the crowd could not follow the last reload, as when its kinds have come to have more than 65,535
    /// animations in all. It then plays what it had, until a reload that it can follow.
    [[nodiscard]] const std::optional<Error>& error() const FLIPBOOK_DETAIL_LIFETIMEBOUND {
        current();
        return error_;
    }

private:
    /// Gives the sprites, after moving them to the newest versions of their kinds.
    FLIPBOOK_DETAIL_INLINE detail::MixedCrowd& current() const {
        // In a debug build, following a slot stops the program with a message if the project is gone.
        if (!sprites_.table->kinds.empty()) static_cast<void>(*sprites_.table->kinds.front().slot);
        if (changes_seen_ != project_->changes) [[unlikely]]
            catch_up();
        return sprites_;
    }

    FLIPBOOK_DETAIL_NOINLINE void catch_up() const {
        changes_seen_ = project_->changes;
        const Result<void> outcome = renew(sprites_.table->slots());
        error_ = outcome ? std::nullopt : std::optional(outcome.error());
    }

    Result<void> renew(const std::vector<const detail::SpriteSlot*>& slots) const {
        const Result<detail::SharedPtr<detail::KindTable>> table =
            detail::renewed_table(*project_, sprites_.table, slots);
        if (!table) return table.error();
        if (table->get() != sprites_.table.get()) sprites_.move_to(*table);
        return {};
    }

    FLIPBOOK_DETAIL_COLD Error why_not_added(std::string_view kind, std::string_view animation) const {
        const Result<const detail::SpriteSlot*> slot = detail::find_slot(*project_, kind);
        if (!slot) return slot.error();
        return detail::fail("expected an animation of ", detail::in_quotes(kind), ", found ",
                            detail::in_quotes(animation), detail::suggest(animation, (*slot)->sprite->body->ids()));
    }

    const detail::ProjectData* project_;
    mutable detail::MixedCrowd sprites_;
    mutable std::uint64_t changes_seen_ = project_->changes;
    mutable std::optional<Error> error_;
    /// It is not the `Crowd`'s own buffer, which a reload or a new kind would empty while it is being read.
    ProjectCrowdEvents events_;
};

} // namespace flipbook
