// What happened during a state machine's update.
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
inline constexpr int most_changes = 16;

} // namespace detail

/// The player's events for the whole update, in order, across every change of state. Like `Events`, it is lazy, does
/// not allocate, and refers to neither the machine nor the context. The set must outlive it.
template <class Player>
class MachineEvents {
    using Range = decltype(std::declval<Player&>().update(Time{}));

public:
    class Iterator {
    public:
        using value_type = typename Range::Iterator::value_type;
        using difference_type = std::ptrdiff_t;

        [[nodiscard]] value_type operator*() const noexcept {
            value_type event = *inner_;
            event.ago += events_->dt_ - events_->end_of(stretch_);
            return event;
        }

        Iterator& operator++() noexcept {
            ++inner_;
            skip_spent_stretches();
            return *this;
        }
        void operator++(int) noexcept { ++*this; }
        [[nodiscard]] bool operator==(detail::EndSentinel last) const noexcept { return inner_ == last; }

    private:
        friend MachineEvents;

        void skip_spent_stretches() noexcept {
            while (inner_ == detail::EndSentinel{} && stretch_ + 1 < events_->count_)
                inner_ = events_->replay(++stretch_).begin();
        }

        const MachineEvents* events_ = nullptr;
        typename Range::Iterator inner_;
        int stretch_ = -1;
    };

    /// No events and no motion.
    MachineEvents() noexcept {} // not `= default`, which would have `MachineEvents{}` clear every stretch

    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        first.events_ = this;
        first.skip_spent_stretches();
        return first;
    }

    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// The root motion of the whole update.
    [[nodiscard]] auto motion() const noexcept {
        auto sum = Range().motion();
        for (int stretch = 0; stretch < count_; ++stretch) sum = sum + replay(stretch).motion();
        return sum;
    }

private:
    friend detail::MachineUpdate<Player>;

    /// A part of the update in which the machine left the player alone, so that playing a copy repeats it.
    struct Stretch {
        Player player;
        Time start;
    };

    /// Nearly every update has one stretch, and pays for one.
    union Room {
        Room() noexcept {}
        Stretch stretch;
    };

    /// A change takes at most two: one that ends a lap and one that starts the state. Triggers can add a few.
    static constexpr int capacity = 2 * detail::most_changes + 12;

    void begin_stretch(const Player& player, Time start) noexcept {
        ::new (static_cast<void*>(&detail::at(rooms_, count_++).stretch)) Stretch{player, start};
    }

    [[nodiscard]] Time end_of(int stretch) const noexcept {
        return stretch + 1 < count_ ? detail::at(rooms_, stretch + 1).stretch.start : played_;
    }

    [[nodiscard]] Range replay(int stretch) const noexcept {
        Stretch copy = detail::at(rooms_, stretch).stretch;
        return copy.player.update(end_of(stretch) - copy.start);
    }

    Time dt_;
    /// Less than `dt_` only if the rest was dropped.
    Time played_;
    int count_ = 0;
    std::array<Room, capacity> rooms_;
};

} // namespace flipbook
