// What happened during an update, as values.
#pragma once
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../base/id_table.hpp"
#include "../base/time.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/event_replay.hpp"
#include "compiled_sprites.hpp"
#include "shapes.hpp"

namespace flipbook {

namespace detail {

/// Where in its set an event happened. It is left out of comparisons, so that two sets can give equal events.
struct EventLocation {
    const CompiledSet* compiled = nullptr;
    int segment = 0;

    [[nodiscard]] Playhead playhead() const noexcept {
        return compiled ? Playhead{.compiled = compiled, .cursor = {0, segment, 0}, .flags = 0} : Playhead{};
    }

    friend bool operator==(EventLocation /*a*/, EventLocation /*b*/) noexcept { return true; }
};

} // namespace detail

/// Its views and pointers stay valid for as long as the set lives.
template <class Id = std::string, class Data = NoData>
struct Event {
    EventKind kind = EventKind::step;
    /// The animation that it belongs to, which may no longer be the current one.
    detail::IdView<Id> id{};
    int step = 0;
    int frame_index = 0;
    /// Empty unless this is a marker.
    std::string_view name{};
    /// The step's own value, or null.
    const Data* data = nullptr;
    /// The part of `dt` that remained when it happened; never negative.
    Time ago{};
    /// Not part of the API.
    detail::EventLocation detail_location{};

    /// As `Animator::box` answered at that moment, so that a strike is not missed when a long tick passes over it.
    [[nodiscard]] std::optional<Rect> box(std::string_view box_name, const Placement& placement = {}) const noexcept {
        return detail::find_box(detail_location.playhead(), box_name, placement);
    }

    /// As `Animator::point` answered at that moment.
    [[nodiscard]] std::optional<glm::vec2> point(std::string_view point_name,
                                                 const Placement& placement = {}) const noexcept {
        return detail::find_point(detail_location.playhead(), point_name, placement);
    }

    friend bool operator==(const Event&, const Event&) = default;
};

namespace detail {

template <class Id, class Data>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Event<Id, Data> event_at(const EventReplay& walk) noexcept {
    const Playhead& head = walk.playhead();
    return {walk.kind(), id_of<Id>(head.id()), head.segment().step, frame_index_of(head),
            walk.name(), data_of<Data>(head),  walk.ago(),          {head.compiled, head.cursor.segment}};
}

} // namespace detail

/// The events of one update, in order, worked out only as they are read; it can be read any number of times. It does
/// not refer to the animator, so a loop over it may play, move or destroy that. The set must outlive it.
template <class Id = std::string, class Data = NoData>
class Events {
public:
    class Iterator {
    public:
        using value_type = Event<Id, Data>;
        using difference_type = std::ptrdiff_t;

        [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept {
            return detail::event_at<Id, Data>(walk_);
        }

        FLIPBOOK_DETAIL_INLINE Iterator& operator++() noexcept {
            more_ = walk_.next();
            return *this;
        }
        void operator++(int) noexcept { ++*this; }
        [[nodiscard]] bool operator==(detail::EndSentinel /*end*/) const noexcept { return !more_; }

    private:
        friend Events;

        detail::EventReplay walk_;
        bool more_ = false;
    };

    /// No events and no motion.
    Events() noexcept = default;

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        if (eventful_) {
            first.walk_ = detail::EventReplay(before_, dt_);
            ++first;
        }
        return first;
    }

    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update in pixels (y down), mirrored as shown. A step's motion is spread evenly over
    /// its duration, and running backwards undoes it.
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

    Events(const detail::Playhead& before, Time dt, bool eventful) noexcept
        : before_(before), dt_(dt), eventful_(eventful) {}

    detail::Playhead before_;
    Time dt_;
    bool eventful_ = false;
};

} // namespace flipbook
