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
#include "../timeline/event_walk.hpp"
#include "shapes.hpp"
#include "sprite_score.hpp"

namespace flipbook {

namespace detail {

/// Where in its set an event happened. It is left out of comparisons, so that two sets can give equal events.
struct EventPlace {
    const Score* score = nullptr;
    int slot = 0;

    [[nodiscard]] Playhead playhead() const noexcept {
        return score ? Playhead{.score = score, .cursor = {0, slot, 0}, .flags = 0} : Playhead{};
    }

    friend bool operator==(EventPlace /*a*/, EventPlace /*b*/) noexcept { return true; }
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
    detail::EventPlace detail_place{};

    /// As `Animator::box` answered at that moment, so that a strike is not missed when a long tick passes over it.
    [[nodiscard]] std::optional<Rect> box(std::string_view box_name, const Placement& placement = {}) const noexcept {
        return detail::find_box(detail_place.playhead(), box_name, placement);
    }

    /// As `Animator::point` answered at that moment.
    [[nodiscard]] std::optional<glm::vec2> point(std::string_view point_name,
                                                 const Placement& placement = {}) const noexcept {
        return detail::find_point(detail_place.playhead(), point_name, placement);
    }

    friend bool operator==(const Event&, const Event&) = default;
};

namespace detail {

template <class Id, class Data>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Event<Id, Data> event_at(const EventWalk& walk) noexcept {
    const Playhead& head = walk.playhead();
    return {walk.kind(), id_of<Id>(head.id()), head.slot().step, frame_index_of(head),
            walk.name(), data_of<Data>(head),  walk.ago(),       {head.score, head.cursor.slot}};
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
        [[nodiscard]] bool operator==(detail::End /*end*/) const noexcept { return !more_; }

    private:
        friend Events;

        detail::EventWalk walk_;
        bool more_ = false;
    };

    /// No events and no motion.
    Events() noexcept = default;

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        if (eventful_) {
            first.walk_ = detail::EventWalk(before_, dt_);
            ++first;
        }
        return first;
    }

    [[nodiscard]] detail::End end() const noexcept { return {}; }
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update in pixels (y down), mirrored as shown. A step's motion is spread evenly over
    /// its duration, and running backwards undoes it.
    [[nodiscard]] glm::vec2 motion() const noexcept {
        detail::Offset sum;
        detail::Playhead head = before_;
        detail::travel(head, dt_, [&](const detail::Leg& leg) {
            const detail::Offset part = detail::sprites_of(head).motion_of(leg);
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
