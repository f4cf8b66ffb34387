// The events of a state machine's update.
#pragma once
#include <array>
#include <cstddef>
#include <new>
#include <utility>

#include "../base/config.hpp"
#include "../base/end_sentinel.hpp"
#include "../base/numbers.hpp"
#include "../base/time.hpp"
#include "../base/uninitialised.hpp"
#include "../timeline/short_move.hpp"
#include "variants.hpp"

namespace flipbook {

namespace detail {

template <class Player>
struct MachineUpdate;
template <class Player>
struct UpdateInProgress;

/// After this many changes of state in one update, the rest of its time is dropped.
inline constexpr int max_changes = 16;

} // namespace detail

/// The events of one `StateMachine::update`, in order, across every change of state. Use it like `Events`: it works the
/// events out as they are read, and does not allocate. It refers to neither the machine nor the context, but the set
/// must outlive it, and so must a graph that has variants.
template <class Player>
class MachineEvents {
    using Range = decltype(std::declval<Player&>().update(Time{}));

    /// The place that a replay has reached among the laps of variants.
    struct Laps {
        Player player;
        detail::VariantDraws draws;
    };

public:
    /// An input iterator that gives the events by value. It points into the range, which must outlive it.
    class Iterator {
    public:
        /// The player's type of event.
        using value_type = typename Range::Iterator::value_type;
        /// Required of every iterator.
        using difference_type = std::ptrdiff_t;

        /// The current event. Its `ago` is measured from the end of the machine's whole update.
        [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept {
            value_type event = *inner_;
            event.ago += events_->dt_ - end_;
            return event;
        }

        /// Moves to the next event.
        FLIPBOOK_DETAIL_INLINE Iterator& operator++() noexcept {
            if (++inner_ == detail::EndSentinel{} && is_replaying_) [[unlikely]]
                find_more();
            return *this;
        }
        /// Moves to the next event.
        void operator++(int) noexcept { ++*this; }
        /// Whether there are no more events.
        [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool operator==(detail::EndSentinel last) const noexcept {
            return inner_ == last;
        }

    private:
        friend MachineEvents;

        /// It works on a copy, so that this iterator's address is not taken and it can stay in registers.
        FLIPBOOK_DETAIL_INLINE void find_more() noexcept {
            Iterator copy = *this;
            copy.skip_exhausted_intervals();
            *this = copy;
        }

        FLIPBOOK_DETAIL_NOINLINE void skip_exhausted_intervals() noexcept {
            while (inner_ == detail::EndSentinel{} && has_more()) inner_ = replay_next().begin();
            is_replaying_ = has_more();
        }

        [[nodiscard]] bool has_more_laps() const noexcept {
            return interval_ == events_->laps_interval_ && end_ < events_->end_of(interval_);
        }
        [[nodiscard]] bool has_more() const noexcept { return interval_ + 1 < events_->count_; }

        /// Plays the next interval again, or the next lap of the interval that holds laps. That is never the last one.
        [[nodiscard]] Range replay_next() noexcept {
            if (!has_more_laps()) ++interval_;
            if (interval_ == events_->laps_interval_) [[unlikely]]
                return replay_lap();
            Interval copy = detail::at(events_->intervals_, interval_).value;
            end_ = events_->end_of(interval_);
            return copy.player.update(end_ - copy.start);
        }

        FLIPBOOK_DETAIL_NOINLINE Range replay_lap() noexcept {
            const Interval& first = detail::at(events_->intervals_, interval_).value;
            if (end_ == first.start) laps_.set({first.player, events_->draws_.value});
            const Time length = detail::time_of_variant_lap(laps_.value.player, laps_.value.draws);
            end_ += length;
            return detail::play_variant_lap(laps_.value.player, laps_.value.draws, length);
        }

        const MachineEvents* events_ = nullptr;
        typename Range::Iterator inner_;
        int interval_ = -1;
        /// Whether intervals remain after the one that `inner_` reads.
        bool is_replaying_ = false;
        /// Where the part of the update that `inner_` reads ends.
        Time end_;
        detail::Uninitialised<Laps> laps_;
    };

    /// Makes a range with no events and no motion.
    MachineEvents() noexcept {} // not `= default`, which would have `MachineEvents{}` clear every interval

    /// An iterator at the first event. The range can be read any number of times.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        first.events_ = this;
        if (!is_short_move_) [[unlikely]] {
            first.find_more();
        } else if (move_.kinds != 0) {
            first.end_ = dt_;
            first.inner_.start(detail::Access::playhead(intervals_[0].value.player), move_);
        }
        return first;
    }

    /// What an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Whether nothing happened.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update, summed over every state that played.
    [[nodiscard]] auto motion() const noexcept {
        auto sum = Range().motion();
        Iterator parts;
        parts.events_ = this;
        while (parts.has_more()) sum = sum + parts.replay_next().motion();
        return sum;
    }

private:
    friend detail::MachineUpdate<Player>;
    friend detail::UpdateInProgress<Player>;

    /// A part of the update in which the machine did not touch the player. Updating this copy of the player, which was
    /// made at `start`, gives the events of that part again.
    struct Interval {
        Player player;
        Time start;
    };

    /// A change of state takes at most two intervals: one that ends a lap, and one that starts the new state. The rest
    /// is for triggers that change how a lap ends, and for variants.
    static constexpr int capacity = 2 * detail::max_changes + 12;

    /// The events of an update that is one short move, which need no replay. `player` has not made it yet.
    FLIPBOOK_DETAIL_INLINE MachineEvents(const Player& player, const detail::ShortMove& move, Time dt) noexcept
        : dt_(dt), played_(dt), is_short_move_(true), move_(move) {
        begin_interval(player, Time{});
    }

    [[nodiscard]] bool has_room_for_change() const noexcept { return count_ + 2 <= capacity; }

    FLIPBOOK_DETAIL_INLINE void begin_interval(const Player& player, Time start) noexcept {
        ::new (static_cast<void*>(&detail::at(intervals_, count_++).value)) Interval{player, start};
    }

    [[nodiscard]] Time end_of(int interval) const noexcept {
        return interval + 1 < count_ ? detail::at(intervals_, interval + 1).value.start : played_;
    }

    /// Begins the interval that holds any number of whole laps of variants. An update has at most one.
    void begin_laps(const Player& player, Time start, const detail::VariantDraws& draws) noexcept {
        laps_interval_ = count_;
        draws_.set(draws);
        begin_interval(player, start);
    }

    Time dt_;
    /// The time that was played. In the end it is less than `dt_` only if the rest was dropped.
    Time played_;
    int count_ = 0;
    /// The index of the interval that `begin_laps` began. By default no interval has it, nor does a new iterator.
    int laps_interval_ = -2;
    bool is_short_move_ = false;
    detail::ShortMove move_;
    detail::Uninitialised<detail::VariantDraws> draws_;
    /// Two more than `capacity`, for the laps of variants and what follows them.
    std::array<detail::Uninitialised<Interval>, capacity + 2> intervals_;
};

} // namespace flipbook
