// What happened during an animator's update, as values. timeline/event_replay.hpp finds them.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../base/end_sentinel.hpp"
#include "../base/id_table.hpp"
#include "../base/time.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/event_iterator.hpp"
#include "compiled_sprites.hpp"
#include "shapes.hpp"

namespace flipbook {

namespace detail {

/// The segment on which an event happened, so that the event can look up boxes and points later.
struct EventLocation {
    Borrowed<CompiledSet> compiled{};
    int segment = no_segment;

    [[nodiscard]] Playhead playhead() const noexcept {
        return compiled ? Playhead{.compiled = compiled, .cursor = {0, segment, 0}, .flags = 0} : Playhead{};
    }

    /// All locations compare equal, so that the same event from two sets does too.
    friend bool operator==(EventLocation /*a*/, EventLocation /*b*/) noexcept { return true; }
};

} // namespace detail

/// One thing that happened during an update, such as entering a step or reaching a marker. Its members describe that
/// moment, not the end of the update. Its views and pointers are valid for as long as the set lives.
template <class Id = std::string, class Data = NoData>
struct Event {
    /// What happened.
    EventKind kind = EventKind::step;
    /// The animation in which it happened, which may no longer be the current one.
    detail::IdView<Id> id{};
    /// The step that was showing.
    int step = 0;
    /// The index in the sheet of that step's frame.
    int frame_index = 0;
    /// The marker's name. It is empty for the other kinds of event.
    std::string_view name{};
    /// Your own value for the step, or null if the animation has none.
    const Data* data = nullptr;
    /// How long before the end of the update it happened. It is never negative.
    Time ago{};
    /// Not part of the API.
    detail::EventLocation detail_location{};

    /// Gives the box that `Animator::box` would have given at that moment. Use it so that a hit is not missed when one
    /// long tick passes over the whole step.
    [[nodiscard]] std::optional<Rect> box(std::string_view box_name, const Placement& placement = {}) const noexcept {
        return detail::find_box(detail_location.playhead(), box_name, placement);
    }

    /// Gives the point that `Animator::point` would have given at that moment.
    [[nodiscard]] std::optional<glm::vec2> point(std::string_view point_name,
                                                 const Placement& placement = {}) const noexcept {
        return detail::find_point(detail_location.playhead(), point_name, placement);
    }

    friend bool operator==(const Event&, const Event&) = default;
};

namespace detail {

/// Makes a sprite's `Event` from the current event of an instant.
template <class Id, class Data>
struct MakeSpriteEvent {
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Event<Id, Data> at(const Instant& now) noexcept {
        const auto& compiled = static_cast<const CompiledSpritesWith<Data>&>(*now.compiled());
        const Segment& segment = compiled.segment(now.segment());
        const SegmentArt& art = detail::at(compiled.segment_art, now.segment());
        return {.kind = now.kind(),
                .id = id_of<Id>(compiled.ids.key_at(segment.animation)),
                .step = segment.step,
                .frame_index = art.frame_index,
                .name = now.name(),
                .data = compiled.data_of(art),
                .ago = now.ago(),
                .detail_location = {now.compiled(), now.segment()}};
    }
};

} // namespace detail

/// The events of one update, in order, as a range for a `for` loop. They are worked out only as you read them, and you
/// can read them any number of times. The range does not refer to the animator, so the loop may play, move or destroy
/// the animator. The set must outlive the range.
template <class Id = std::string, class Data = NoData>
class Events {
public:
    /// An input iterator that gives each `Event` by value.
    using Iterator = detail::EventIterator<detail::MakeSpriteEvent<Id, Data>>;

    /// Makes a range with no events and no motion.
    Events() noexcept = default;

    /// Finds the first event.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        if (needs_replay_) [[unlikely]] {
            first.start(before_, dt_);
        } else if (move_.kinds != 0) {
            first.start(before_, move_);
        }
        return first;
    }

    /// Gives the value that an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// True if nothing happened during the update.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// Gives the root motion of the whole update, in pixels with y down, mirrored if the art is. A step's motion is
    /// spread evenly over its duration, and running backwards undoes it.
    [[nodiscard]] glm::vec2 motion() const noexcept {
        detail::Offset sum;
        detail::Playhead head = before_;
        detail::advance_by_spans(head, dt_, [&](const detail::TrackSpan& span) {
            const detail::Offset part = detail::sprites_of(head).motion_of(span);
            sum = {sum.x + part.x, sum.y + part.y};
        });
        return {static_cast<float>(sum.x), static_cast<float>(sum.y)};
    }

private:
    friend detail::Access;

    Events(const detail::Playhead& before, Time dt, bool may_have_events) noexcept
        : before_(before), dt_(dt), needs_replay_(may_have_events) {}
    /// The flags, the queue and the facing play no part in a short move, so they are not copied.
    FLIPBOOK_DETAIL_INLINE Events(const detail::Playhead& before, Time dt, const detail::ShortMove& move) noexcept
        : before_{.compiled = before.compiled, .cursor = before.cursor, .speed = before.speed, .flags = 0}, dt_(dt),
          move_(move) {}

    /// A copy of the animator's playhead from before the update.
    detail::Playhead before_;
    Time dt_;
    /// It has no events unless the update was a short move.
    detail::ShortMove move_;
    bool needs_replay_ = false;
};

} // namespace flipbook
