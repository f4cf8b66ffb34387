// The iterator over an update's events, which sprites and rigs share.
#pragma once
#include <cstddef>

#include "../base/config.hpp"
#include "../base/end_sentinel.hpp"
#include "../base/uninitialised.hpp"
#include "event_replay.hpp"
#include "instant.hpp"
#include "short_move.hpp"

namespace flipbook::detail {

/// An input iterator that finds each event as it is asked for. `MakeEvent::at(instant)` turns the current event into
/// the player's own type of event. It does not refer to its range, so it may outlive it.
template <class MakeEvent>
class EventIterator {
public:
    using value_type = decltype(MakeEvent::at(Instant()));
    using difference_type = std::ptrdiff_t;

    /// Makes an iterator that is already at the end.
    EventIterator() noexcept {}

    /// Moves to the first event of an update of `dt`. `before` is the playhead as it was before that update.
    FLIPBOOK_DETAIL_INLINE void start(const Playhead& before, Time dt) noexcept {
        continue_from(EventReplay::at_first_event(before, dt));
    }

    /// The same for a short move that leaves its segment. It has only one instant, and so needs no replay.
    FLIPBOOK_DETAIL_INLINE void start(const Playhead& before, const ShortMove& move) noexcept {
        now_ = {before.compiled, move.segment, move.kinds, move.offset, before.speed};
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept { return MakeEvent::at(now_); }

    FLIPBOOK_DETAIL_INLINE EventIterator& operator++() noexcept {
        if (now_.next_event()) return *this;
        if (rest_ != Rest::none) [[unlikely]]
            next_instant();
        return *this;
    }
    void operator++(int) noexcept { ++*this; }
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool operator==(EndSentinel /*end*/) const noexcept {
        return !now_.has_event();
    }

private:
    /// What the update has after `now_`: nothing, more steps that `now_` can find by itself, or anything else.
    enum class Rest : unsigned char { none, plain, general };

    FLIPBOOK_DETAIL_INLINE void next_instant() noexcept {
        if (rest_ == Rest::plain && now_.enter_next_segment()) {
            if (!now_.outlasts_segment()) rest_ = Rest::none;
        } else {
            // A call on the member would take this iterator's address, and `now_` could no longer stay in registers.
            EventReplay copy = replay_.value;
            copy.catch_up_with(now_);
            copy.next_instant();
            continue_from(copy);
        }
    }

    FLIPBOOK_DETAIL_INLINE void continue_from(const EventReplay& replay) noexcept {
        now_ = replay;
        rest_ = !replay.has_more_instants() ? Rest::none : replay.is_plain() ? Rest::plain : Rest::general;
        if (rest_ != Rest::none) replay_.set(replay);
    }

    Instant now_;
    Rest rest_ = Rest::none;
    /// It is set unless `rest_` is `none`.
    Uninitialised<EventReplay> replay_;
};

} // namespace flipbook::detail
