// The events of a state machine's update.
#pragma once
#include <array>
#include <cstddef>
#include <new>
#include <utility>

#include "../base/numbers.hpp"
#include "../base/time.hpp"
#include "../timeline/event_replay.hpp"

namespace flipbook {

namespace detail {

template <class Player>
class MachineUpdate;

/// After this many changes of state in one update, the rest of its time is dropped.
inline constexpr int max_changes = 16;

} // namespace detail

/// The events of one `StateMachine::update`, in order, across every change of state. Use it like `Events`: it works the
/// events out as they are read, and does not allocate. It refers to neither the machine nor the context, but the set
/// must outlive it.
template <class Player>
class MachineEvents {
    using Range = decltype(std::declval<Player&>().update(Time{}));

public:
    /// An input iterator that gives the events by value. It points into the range, which must outlive it.
    class Iterator {
    public:
        /// The player's type of event.
        using value_type = typename Range::Iterator::value_type;
        /// Required of every iterator.
        using difference_type = std::ptrdiff_t;

        /// The current event. Its `ago` is measured from the end of the machine's whole update.
        [[nodiscard]] value_type operator*() const noexcept {
            value_type event = *inner_;
            event.ago += events_->dt_ - events_->end_of(interval_);
            return event;
        }

        /// Moves to the next event.
        Iterator& operator++() noexcept {
            ++inner_;
            skip_exhausted_intervals();
            return *this;
        }
        /// Moves to the next event.
        void operator++(int) noexcept { ++*this; }
        /// Whether there are no more events.
        [[nodiscard]] bool operator==(detail::EndSentinel last) const noexcept { return inner_ == last; }

    private:
        friend MachineEvents;

        void skip_exhausted_intervals() noexcept {
            while (inner_ == detail::EndSentinel{} && interval_ + 1 < events_->count_)
                inner_ = events_->replay(++interval_).begin();
        }

        const MachineEvents* events_ = nullptr;
        typename Range::Iterator inner_;
        int interval_ = -1;
    };

    /// Makes a range with no events and no motion.
    MachineEvents() noexcept {} // not `= default`, which would have `MachineEvents{}` clear every interval

    /// An iterator at the first event. The range can be read any number of times.
    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        first.events_ = this;
        first.skip_exhausted_intervals();
        return first;
    }

    /// What an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Whether nothing happened.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update, summed over every state that played.
    [[nodiscard]] auto motion() const noexcept {
        auto sum = Range().motion();
        for (int interval = 0; interval < count_; ++interval) sum = sum + replay(interval).motion();
        return sum;
    }

private:
    friend detail::MachineUpdate<Player>;

    /// A part of the update in which the machine did not touch the player. Updating this copy of the player, which was
    /// made at `start`, gives the events of that part again.
    struct Interval {
        Player player;
        Time start;
    };

    /// Uninitialised space for an interval. Nearly every update has only one, and so writes only one.
    union IntervalStorage {
        IntervalStorage() noexcept {}
        Interval interval;
    };

    /// A change of state takes at most two intervals: one that ends a lap, and one that starts the new state. The rest
    /// is for triggers that change how a lap ends.
    static constexpr int capacity = 2 * detail::max_changes + 12;

    [[nodiscard]] bool has_room_for_change() const noexcept { return count_ + 2 <= capacity; }

    void begin_interval(const Player& player, Time start) noexcept {
        ::new (static_cast<void*>(&detail::at(intervals_, count_++).interval)) Interval{player, start};
    }

    [[nodiscard]] Time end_of(int interval) const noexcept {
        return interval + 1 < count_ ? detail::at(intervals_, interval + 1).interval.start : played_;
    }

    [[nodiscard]] Range replay(int interval) const noexcept {
        Interval copy = detail::at(intervals_, interval).interval;
        return copy.player.update(end_of(interval) - copy.start);
    }

    Time dt_;
    /// The time that was played. In the end it is less than `dt_` only if the rest was dropped.
    Time played_;
    int count_ = 0;
    std::array<IntervalStorage, capacity> intervals_;
};

} // namespace flipbook
