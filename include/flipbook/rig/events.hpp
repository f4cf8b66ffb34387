// What happened during a rig player's update, as values.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

#include "../core/timeline/event_replay.hpp"
#include "mixer.hpp"

namespace flipbook::rig {

/// Its views stay valid for as long as the set lives.
template <class Id = std::string>
struct Event {
    EventKind kind = EventKind::step;
    /// The clip or blend space that it belongs to, which may no longer be the current one.
    detail::IdView<Id> id{};
    int step = 0;
    /// Empty unless this is a marker.
    std::string_view name{};
    /// The part of `dt` that remained when it happened; never negative.
    Time ago{};

    friend bool operator==(const Event&, const Event&) = default;
};

/// The events of one update, in order, worked out only as they are read. A clip that is fading out reports none. It
/// does not refer to the player, so a loop over it may play, move or destroy that. The set must outlive it.
template <class Id = std::string>
class Events {
public:
    class Iterator {
    public:
        using value_type = Event<Id>;
        using difference_type = std::ptrdiff_t;

        [[nodiscard]] value_type operator*() const noexcept {
            const detail::Playhead& head = walk_.playhead();
            return {walk_.kind(), detail::id_of<Id>(head.id()), head.segment().step, walk_.name(), walk_.ago()};
        }

        Iterator& operator++() noexcept {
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

    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        first.walk_ = detail::EventReplay(before_, dt_);
        return ++first;
    }

    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update, perpendicular_to the ends of laps, and weighted as the pose is by fades and
    /// the mix.
    [[nodiscard]] Motion motion() const noexcept { return detail::Mixer::motion(mixer_, before_, dt_).motion(); }

private:
    friend detail::Access;

    Events(const detail::Playhead& before, const detail::Mixer& mixer, Time dt) noexcept
        : before_(before), mixer_(mixer), dt_(dt) {}

    detail::Playhead before_;
    detail::Mixer mixer_;
    Time dt_;
};

} // namespace flipbook::rig
