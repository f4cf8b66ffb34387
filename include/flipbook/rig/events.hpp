// What happened during a rig player's update, as values.
#pragma once
#include <string>
#include <string_view>

#include "../core/timeline/event_iterator.hpp"
#include "mixer.hpp"

namespace flipbook::rig {

/// One thing that happened during an update. Its names are views into the set, which must outlive them.
template <class Id = std::string>
struct Event {
    /// What happened.
    EventKind kind = EventKind::step;
    /// The clip or blend space in which it happened, which may no longer be the current one.
    detail::IdView<Id> id{};
    /// The step on which it happened.
    int step = 0;
    /// The marker's name. It is empty for other kinds of event.
    std::string_view name{};
    /// The part of `dt` that remained when it happened. It is never negative.
    Time ago{};

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// Makes a rig's event for `EventIterator`.
template <class Id>
struct MakeRigEvent {
    [[nodiscard]] static rig::Event<Id> at(const Instant& now) noexcept {
        const Segment& segment = now.compiled()->segment(now.segment());
        return {now.kind(), id_of<Id>(now.compiled()->ids[segment.animation]), segment.step, now.name(), now.ago()};
    }
};

} // namespace flipbook::detail

namespace flipbook::rig {

/// A range of the events of one update, in order. They are worked out only as they are read. A clip that is fading out
/// reports none.
///
/// The range does not refer to the player, so a loop over it may play, move or destroy the player. The set must outlive
/// it.
template <class Id = std::string>
class Events {
public:
    /// An input iterator that gives each `Event` by value.
    using Iterator = detail::EventIterator<detail::MakeRigEvent<Id>>;

    /// Makes a range with no events and no motion.
    Events() noexcept = default;

    /// Finds the first event.
    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        first.start(before_, dt_);
        return first;
    }

    /// Returns the value that an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Returns true if nothing happened during the update.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// Returns the root motion of the whole update, even if it crossed the end of a lap. Fades and the mix weight it as
    /// they weight the pose.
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
