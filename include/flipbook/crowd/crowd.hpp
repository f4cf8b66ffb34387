// Animates very many sprites that play the animations of one set.
#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "../core/animation/animator.hpp"
#include "../core/base/config.hpp"
#include "../core/base/result.hpp"
#include "../core/timeline/rebind.hpp"
#include "../draw/poses.hpp"
#include "crowd_events.hpp"
#include "crowd_io.hpp"
#include "crowd_options.hpp"
#include "handle_table.hpp"
#include "handles.hpp"
#include "playheads.hpp"
#include "steering.hpp"

namespace flipbook {

/// Animates very many sprites of one set. It shows the same frames, and reports the same markers and finishes, as one
/// `Animator` for each sprite would, in less time.
///
/// Each sprite has a handle, which never changes, and an index into `uvs()`, which changes only in `remove`. The calls
/// that control one sprite return false, and do nothing, if the sprite or the animation is unknown. The calls
/// whose names end in `_each` control many sprites, by index.
///
/// A crowd keeps its set alive. A copy is a snapshot, in which the same handles name the same sprites. A crowd that has
/// been moved from is an empty crowd of the same set, and its old handles belong to the crowd that it was moved to.
template <class Id = std::string, class Data = NoData>
class Crowd {
public:
    /// The kind of set that it plays.
    using Set = AnimationSet<Id, Data>;

    /// Makes an empty crowd. The first crowd of a set works out some tables, which the set keeps for all the others.
    explicit Crowd(const AnimationSet<Id, Data>& set) : set_(set), playheads_(compiled()) {}

    /// Adds a sprite that plays `id`, at the last index. An unknown id adds nothing, and gives a handle that is false.
    CrowdHandle add(detail::IdView<Id> id, const CrowdSpriteOptions& options = {}) {
        Animator<Id, Data> sprite(set_);
        sprite.set_speed(options.speed);
        sprite.face(options.facing);
        if (!sprite.play(id)) return {};
        if (options.time != Time{}) sprite.seek(options.time);
        return add(sprite);
    }

    /// Adds a sprite that continues exactly from an animator, such as a restored one. If that plays nothing, plays
    /// another set or has more than one follow-up, nothing is added and the handle is false.
    CrowdHandle add(const Animator<Id, Data>& sprite) {
        const detail::Playhead& head = detail::Access::playhead(sprite);
        if (!playheads_.can_hold(head)) return {};
        const CrowdHandle handle = handles_.push_back(size());
        playheads_.push_back(head);
        return handle;
    }

    /// Removes a sprite and moves the last one to its index. Do the same to any arrays that you keep beside the crowd.
    /// The result is false for an unknown sprite.
    bool remove(CrowdHandle sprite) noexcept {
        const int index = index_of(sprite);
        if (index < 0) return false;
        handles_.remove(index, size());
        playheads_.remove(index);
        return true;
    }

    /// Removes every sprite and keeps the memory.
    void clear() noexcept {
        for (int index = size() - 1; index >= 0; --index) handles_.remove(index, index + 1);
        playheads_.clear();
    }

    /// Sets memory aside for this many sprites.
    void reserve(int count) {
        handles_.reserve(detail::max_of(count, 0));
        playheads_.reserve(detail::max_of(count, 0));
    }

    /// Lets `dt` pass for every sprite. `dt` is anything that `Animator::update` takes. The result is the crowd's own
    /// buffer of events, which the next call reuses.
    const CrowdEvents<Id, Data>& update(detail::Elapsed dt) FLIPBOOK_DETAIL_LIFETIMEBOUND {
        update(dt, {}, events_);
        return events_;
    }

    /// Lets `dt` pass for some sprites, and replaces the contents of `events`. Threads may call this at the same time,
    /// each with a buffer of its own and a range that overlaps no other.
    void update(detail::Elapsed dt, CrowdRange range, CrowdEvents<Id, Data>& events) {
        const CrowdRange sprites = detail::within(range, size());
        events.begin_update(set_, dt.time);
        detail::PlayheadUpdate(playheads_, handles_, events.log_).run(sprites.first, sprites.first + sprites.count);
    }

    /// Starts an animation on one sprite, as `Animator::play` does.
    FLIPBOOK_DETAIL_INLINE bool play(CrowdHandle sprite, detail::IdView<Id> id,
                                     const PlayOptions& options = {}) noexcept {
        const int index = index_of(sprite);
        return index >= 0 && detail::play(playheads_, index, detail::key_of(id), options);
    }
    /// Queues a follow-up, as `Animator::then` does. A sprite has room for only one, so the result is also false while
    /// a different one is waiting.
    FLIPBOOK_DETAIL_INLINE bool then(CrowdHandle sprite, detail::IdView<Id> id) noexcept {
        const int index = index_of(sprite);
        return index >= 0 && detail::enqueue(playheads_, index, detail::key_of(id));
    }
    /// Starts a sprite's animation again, as `Animator::restart` does.
    bool restart(CrowdHandle sprite) noexcept {
        return modify(sprite, [](Player& player) { player.restart(); });
    }
    /// Makes a sprite's endless animation finish at the end of this lap.
    bool finish_lap(CrowdHandle sprite) noexcept {
        return modify(sprite, [](Player& player) { player.finish_lap(); });
    }
    /// Makes a sprite jump to a time, as `Animator::seek` does.
    bool seek(CrowdHandle sprite, Time time) noexcept {
        return modify(sprite, [&](Player& player) { player.seek(time); });
    }
    /// Makes a sprite jump to the start of a step, as `Animator::seek_step` does.
    bool seek_step(CrowdHandle sprite, int step) noexcept {
        return modify(sprite, [&](Player& player) { player.seek_step(step); });
    }
    /// Stops time for a sprite until `resume`.
    bool pause(CrowdHandle sprite) noexcept {
        return modify(sprite, [](Player& player) { player.pause(); });
    }
    /// Undoes `pause`.
    bool resume(CrowdHandle sprite) noexcept {
        return modify(sprite, [](Player& player) { player.resume(); });
    }
    /// Sets a sprite's playback speed, as `Animator::set_speed` does.
    FLIPBOOK_DETAIL_INLINE bool set_speed(CrowdHandle sprite, float factor) noexcept {
        const int index = index_of(sprite);
        if (index >= 0) detail::set_speed(playheads_, index, detail::to_speed(factor));
        return index >= 0;
    }
    /// Turns a sprite, as `Animator::face` does.
    FLIPBOOK_DETAIL_INLINE bool face(CrowdHandle sprite, Facing way) noexcept {
        const int index = index_of(sprite);
        if (index >= 0) detail::set_facing(playheads_, index, way);
        return index >= 0;
    }

    /// Calls `play` for many sprites: the one at index `first + i` plays `ids[i]`. Elements that have no sprite are
    /// left out. A sprite whose id is unknown carries on as it was, and the result is then false.
    bool play_each(std::span<const detail::IdView<Id>> ids, const PlayOptions& options = {}, int first = 0) noexcept {
        const CrowdRange sprites = detail::within({first, detail::count_of(ids)}, size());
        bool all_known = true;
        for (int index = sprites.first; index < sprites.first + sprites.count; ++index)
            if (!detail::play(playheads_, index, detail::key_of(detail::at(ids, index - first)), options))
                all_known = false;
        return all_known;
    }
    /// Calls `set_speed` for many sprites: the one at index `first + i` gets `factors[i]`. Elements that have no sprite
    /// are left out.
    void set_speed_each(std::span<const float> factors, int first = 0) noexcept {
        const CrowdRange sprites = detail::within({first, detail::count_of(factors)}, size());
        for (int index = sprites.first; index < sprites.first + sprites.count; ++index)
            detail::set_speed(playheads_, index, detail::to_speed(detail::at(factors, index - first)));
    }
    /// Calls `face` for many sprites: the one at index `first + i` gets `facings[i]`. Elements that have no sprite are
    /// left out.
    void face_each(std::span<const Facing> facings, int first = 0) noexcept {
        const CrowdRange sprites = detail::within({first, detail::count_of(facings)}, size());
        if (sprites.count > 0)
            detail::set_facings(playheads_, sprites.first, &detail::at(facings, sprites.first - first), sprites.count);
    }

    /// Moves every sprite to another set, as `Animator::rebind` does, and empties the crowd's own buffer of events.
    /// Handles and indices are kept. The result is false, and nothing changes, if the set lacks an animation that some
    /// sprite is playing.
    bool rebind(const Set& set, const RetimeOptions& options = {}) {
        return rebind_each(
            set, [&](int /*index*/, Player sprite) { return sprite.rebind(set, options) ? sprite : Player(); });
    }

    /// Does what `rebind` does, but lets you say what each sprite becomes, as when its animation is gone.
    /// `move(index, animator)` is given the sprite on the old set, and returns an animator of `set`. The result is
    /// false, and nothing changes, if one of those plays nothing, plays another set or has more than one follow-up.
    template <class Move>
    bool rebind_each(const Set& set, const Move& move) {
        detail::PlayheadArrays moved(*detail::Access::compiled(set));
        moved.reserve(playheads_.capacity());
        for (int index = 0; index < size(); ++index) {
            const Player sprite = move(index, animator_at(index));
            if (!moved.can_hold(detail::Access::playhead(sprite))) return false;
            moved.push_back(detail::Access::playhead(sprite));
        }
        events_.log_.clear();
        playheads_ = std::move(moved);
        set_ = set;
        return true;
    }

    /// Tells whether `rebind` would accept this set. If not, the error gives the reason and the sprite's index.
    Result<void> can_rebind(const Set& set) const {
        for (int index = 0; index < size(); ++index) {
            const Result<void> outcome = detail::can_rebind(playheads_.load(index), *detail::Access::compiled(set));
            if (!outcome) return detail::fail("sprite ", index, ": ", outcome.error().message);
        }
        return {};
    }

    /// Writes the whole crowd as bytes, for a save file or the network: each sprite as `Animator::save` writes it, and
    /// every handle, including those that have ended and those that will be given out next.
    [[nodiscard]] std::vector<std::uint8_t> save(const RetimeOptions& options = {}) const {
        return detail::save_to_bytes(detail::saved_crowd, [&](detail::SaveWriter& out) {
            detail::write_crowd(out, playheads_, handles_, options);
        });
    }

    /// Becomes the crowd that `save` wrote, with the same handles and indices, in this crowd's own set. It empties the
    /// crowd's own buffer of events. Bad bytes, or an animation that the set lacks, give an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        detail::PlayheadArrays playheads(compiled());
        detail::HandleTable handles;
        playheads.reserve(playheads_.capacity());
        handles.reserve(playheads_.capacity());
        if (Result<void> outcome = detail::read_crowd(bytes, playheads, handles); !outcome) return outcome;
        events_.log_.clear();
        playheads_ = std::move(playheads);
        handles_ = std::move(handles);
        return {};
    }

    /// The number of sprites.
    [[nodiscard]] int size() const noexcept { return playheads_.size(); }
    /// Whether the handle names a sprite that has not been removed.
    [[nodiscard]] bool contains(CrowdHandle sprite) const noexcept { return index_of(sprite) >= 0; }
    /// The index of a sprite, or -1 if it is unknown.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int index_of(CrowdHandle sprite) const noexcept {
        return handles_.index_of(sprite, size());
    }
    /// The handle of the sprite at an index. It is false if there is no such index.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE CrowdHandle handle_at(int index) const noexcept {
        return index >= 0 && index < size() ? handles_[index] : CrowdHandle{};
    }

    /// A copy of a sprite as an animator, which you can ask for its step, its boxes or anything else. Like any animator
    /// it does not keep the set alive. For an unknown sprite it plays nothing.
    [[nodiscard]] Animator<Id, Data> animator(CrowdHandle sprite) const noexcept {
        const int index = index_of(sprite);
        return index >= 0 ? animator_at(index) : Player();
    }

    /// The rect to draw for each index, mirrored as shown. That is all that a grid sheet needs; for a packed atlas use
    /// `poses`. The span stays up to date until the next `add`, `remove`, `clear`, `reserve`, `restore` or rebind.
    [[nodiscard]] std::span<const UvRect> uvs() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return playheads_.uvs; }
    /// The quad to draw for each index, mirrored as shown. The result stays up to date for as long as `uvs()` does.
    [[nodiscard]] Poses poses() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return {playheads_.table->quads, playheads_.directed};
    }

private:
    using Player = Animator<Id, Data>;

    [[nodiscard]] const detail::CompiledSprites& compiled() const noexcept { return *detail::Access::compiled(set_); }

    [[nodiscard]] Player animator_at(int index) const noexcept {
        Player player;
        detail::Access::playhead(player) = playheads_.load(index);
        return player;
    }

    /// Unpacks a sprite into an animator, calls `change` on that, and packs it again.
    template <class Change>
    bool modify(CrowdHandle sprite, const Change& change) noexcept {
        const int index = index_of(sprite);
        if (index < 0) return false;
        Player player = animator_at(index);
        change(player);
        playheads_.store(index, detail::Access::playhead(player));
        return true;
    }

    Set set_;
    detail::PlayheadArrays playheads_;
    detail::HandleTable handles_;
    CrowdEvents<Id, Data> events_;
};

} // namespace flipbook
