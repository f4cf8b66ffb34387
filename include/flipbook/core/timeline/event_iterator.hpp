// The iterator over an update's events, which sprites and rigs share.
#pragma once
#include <cstddef>

#include "../base/config.hpp"
#include "event_replay.hpp"

namespace flipbook::detail {

/// An input iterator that finds each event as it is asked for. `MakeEvent::at(replay)` turns the moment that the replay
/// has reached into the player's own kind of event. It does not refer to its range, so it may outlive it.
template <class MakeEvent>
class EventIterator {
public:
    using value_type = decltype(MakeEvent::at(EventReplay()));
    using difference_type = std::ptrdiff_t;

    /// Makes an iterator that is already at the end.
    EventIterator() noexcept = default;

    /// Moves to the first event of an update of `dt`. `before` is the playhead as it was before that update.
    FLIPBOOK_DETAIL_INLINE void start(const Playhead& before, Time dt) noexcept {
        replay_ = EventReplay(before, dt);
        ++*this;
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept { return MakeEvent::at(replay_); }

    FLIPBOOK_DETAIL_INLINE EventIterator& operator++() noexcept {
        has_event_ = replay_.next();
        return *this;
    }
    void operator++(int) noexcept { ++*this; }
    [[nodiscard]] bool operator==(EndSentinel /*end*/) const noexcept { return !has_event_; }

private:
    EventReplay replay_;
    bool has_event_ = false;
};

} // namespace flipbook::detail
