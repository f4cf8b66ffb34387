// Very many sprites that play the animations of one set.
#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "../core/animation/animation_set.hpp"
#include "../core/animation/animator.hpp"
#include "../core/timeline/controls.hpp"
#include "../core/timeline/playhead_io.hpp"
#include "../draw/poses.hpp"
#include "crowd_events.hpp"
#include "handles.hpp"
#include "playheads.hpp"

namespace flipbook {

/// How a sprite joins a crowd.
struct CrowdSpriteOptions {
    /// How far into its animation it is. Any time but zero is reached silently, as by `seek`.
    Time time{};
    float speed = 1;
    Facing facing = Facing::down;
};

/// Consecutive indices of a crowd; by default all of them. Those that the crowd does not have are left out.
struct CrowdRange {
    int first = 0;
    int count = INT32_MAX;
};

/// Shows the same frames, and reports the same markers and finishes, as one `Animator` for each sprite would, several
/// times as fast. It is a value: a copy is a snapshot. It keeps its set alive.
///
/// A sprite has a handle, which never changes, and an index into `uvs()`, which changes only in `remove`.
template <class Id = std::string, class Data = NoData>
class Crowd {
public:
    using Set = AnimationSet<Id, Data>;

    explicit Crowd(const AnimationSet<Id, Data>& set) : set_(set), playheads_(compiled()) {}

    /// The new sprite has the last index. An unknown id adds nothing, and gives a handle that is false.
    CrowdHandle add(detail::IdView<Id> id, const CrowdSpriteOptions& options = {}) {
        Animator<Id, Data> sprite(set_);
        sprite.set_speed(options.speed);
        sprite.face(options.facing);
        if (!sprite.play(id)) return {};
        if (options.time != Time{}) sprite.seek(options.time);
        return add(sprite);
    }

    /// A sprite that carries on exactly from `sprite`, such as one from `animator` or a restored one. The handle is
    /// false, and nothing is added, if it plays nothing, plays another set, or has more than one follow-up.
    CrowdHandle add(const Animator<Id, Data>& sprite) {
        const detail::Playhead& head = detail::Access::playhead(sprite);
        if (head.empty() || head.compiled != &compiled() || head.queue_size() > 1) return {};
        const CrowdHandle handle = handles_.push_back(size());
        playheads_.push_back(head);
        return handle;
    }

    /// The last sprite takes over its index: do the same to any arrays that you keep beside the crowd.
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

    /// Lets `dt` pass for every sprite. The events are the crowd's own buffer, which the next such update reuses.
    const CrowdEvents<Id, Data>& update(detail::Elapsed dt) {
        update(dt, {}, events_);
        return events_;
    }

    /// Lets `dt` pass for some sprites, and replaces the contents of `events`. Threads may call this at the same time,
    /// each with a buffer of its own and a range that overlaps no other.
    void update(detail::Elapsed dt, CrowdRange range, CrowdEvents<Id, Data>& events) {
        const auto held = [&](std::int64_t index) {
            return static_cast<int>(detail::clamped<std::int64_t>(index, 0, size()));
        };
        events.notes_.clear();
        events.dt_ = dt.time;
        playheads_.advance(held(range.first), held(std::int64_t{range.first} + range.count), dt.time,
                           [&](int index, const detail::Playhead& before) {
                               events.notes_.push_back({before, handles_[index]});
                           });
    }

    // Each of these does what `Animator`'s does. It is false, and does nothing, if the sprite or the id is unknown.

    bool play(CrowdHandle sprite, detail::IdView<Id> id, const PlayOptions& options = {}) noexcept {
        return set_.contains(id) && steer(sprite, [&](Player& player) { player.play(id, options); });
    }
    /// A sprite has room for one follow-up, so this is also false while a different one is waiting.
    bool then(CrowdHandle sprite, detail::IdView<Id> id) noexcept {
        Player player = animator(sprite);
        if (!player.then(id) || detail::Access::playhead(player).queue_size() > 1) return false;
        return steer(sprite, [&](Player& stored) { stored = player; });
    }
    bool restart(CrowdHandle sprite) noexcept {
        return steer(sprite, [](Player& player) { player.restart(); });
    }
    bool finish_lap(CrowdHandle sprite) noexcept {
        return steer(sprite, [](Player& player) { player.finish_lap(); });
    }
    bool seek(CrowdHandle sprite, Time time) noexcept {
        return steer(sprite, [&](Player& player) { player.seek(time); });
    }
    bool pause(CrowdHandle sprite) noexcept {
        return steer(sprite, [](Player& player) { player.pause(); });
    }
    bool resume(CrowdHandle sprite) noexcept {
        return steer(sprite, [](Player& player) { player.resume(); });
    }
    bool set_speed(CrowdHandle sprite, float factor) noexcept {
        return steer(sprite, [&](Player& player) { player.set_speed(factor); });
    }
    bool face(CrowdHandle sprite, Facing way) noexcept {
        return steer(sprite, [&](Player& player) { player.face(way); });
    }

    /// Carries on in another set, as `Animator::rebind` does, and forgets the last update's events. False, and
    /// unchanged, if the set lacks an id that some sprite is playing.
    bool rebind(const Set& set) {
        detail::Playheads moved(*detail::Access::compiled(set));
        moved.reserve(size());
        for (int index = 0; index < size(); ++index) {
            detail::Playhead head = playheads_.load(index);
            if (!detail::rebind(head, *detail::Access::compiled(set))) return false;
            moved.push_back(head);
        }
        events_.notes_.clear();
        playheads_ = std::move(moved);
        set_ = set;
        return true;
    }

    [[nodiscard]] int size() const noexcept { return playheads_.size(); }
    [[nodiscard]] bool contains(CrowdHandle sprite) const noexcept { return index_of(sprite) >= 0; }
    /// -1 if the sprite is unknown.
    [[nodiscard]] int index_of(CrowdHandle sprite) const noexcept { return handles_.index_of(sprite, size()); }
    /// A handle that is false if there is no such index.
    [[nodiscard]] CrowdHandle handle_at(int index) const noexcept {
        return index >= 0 && index < size() ? handles_[index] : CrowdHandle{};
    }

    /// A copy of a sprite's state, to ask for its step, boxes or anything else. For an unknown one it plays nothing.
    [[nodiscard]] Animator<Id, Data> animator(CrowdHandle sprite) const noexcept {
        Player player;
        if (const int index = index_of(sprite); index >= 0) detail::Access::playhead(player) = playheads_.load(index);
        return player;
    }

    // Both are by index and always current. Adding, removing, reserving and rebinding invalidate them.

    /// The rects to draw, mirrored as shown. They are all that a grid sheet needs; for a packed atlas use `poses`.
    [[nodiscard]] std::span<const UvRect> uvs() const noexcept { return playheads_.uvs(); }
    [[nodiscard]] Poses poses() const noexcept { return {playheads_.quads(), playheads_.poses()}; }

private:
    using Player = Animator<Id, Data>;

    [[nodiscard]] const detail::CompiledSprites& compiled() const noexcept { return *detail::Access::compiled(set_); }

    template <class Change>
    bool steer(CrowdHandle sprite, const Change& change) noexcept {
        const int index = index_of(sprite);
        if (index < 0) return false;
        Player player = animator(sprite);
        change(player);
        playheads_.store(index, detail::Access::playhead(player));
        return true;
    }

    Set set_;
    detail::Playheads playheads_;
    detail::Handles handles_;
    CrowdEvents<Id, Data> events_;
};

} // namespace flipbook
