// The markers and finishes of a crowd's update.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "../core/animation/events.hpp"
#include "../core/timeline/event_replay.hpp"
#include "handles.hpp"

namespace flipbook {

template <class Id, class Data>
class Crowd;

/// An event of one sprite of a crowd. Its `kind` is `marker` or `finished`.
template <class Id = std::string, class Data = NoData>
struct CrowdEvent : Event<Id, Data> {
    /// The sprite that it happened to.
    CrowdHandle sprite{};

    friend bool operator==(const CrowdEvent&, const CrowdEvent&) = default;
};

/// A reusable buffer for the events of one `Crowd::update`. They come sprite by sprite in the order of their indices,
/// and each sprite's in order of time.
///
/// It stores at most one playhead for each sprite and works the events out as they are read, so its size does not
/// depend on `dt`. A loop over it may add, remove and control sprites. It keeps the set of its last update alive, so it
/// can still be read after the crowd has been rebound or destroyed.
template <class Id = std::string, class Data = NoData>
class CrowdEvents {
    /// A sprite that may have events, as it was before the update.
    struct Snapshot {
        detail::Playhead before;
        CrowdHandle sprite;
    };

public:
    /// An input iterator that gives the events by value. The next update of the buffer invalidates it.
    class Iterator {
    public:
        /// The type of the events.
        using value_type = CrowdEvent<Id, Data>;
        /// Required of every iterator.
        using difference_type = std::ptrdiff_t;

        /// The current event.
        [[nodiscard]] value_type operator*() const noexcept {
            return {detail::MakeSpriteEvent<Id, Data>::at(replay_), snapshot_->sprite};
        }

        /// Moves to the next event.
        Iterator& operator++() noexcept {
            while (!next_of_sprite() && ++snapshot_ != end_) replay_ = detail::EventReplay(snapshot_->before, dt_);
            return *this;
        }
        /// Moves to the next event.
        void operator++(int) noexcept { ++*this; }
        /// Whether there are no more events.
        [[nodiscard]] bool operator==(detail::EndSentinel /*end*/) const noexcept { return snapshot_ == end_; }

    private:
        friend CrowdEvents;

        /// Moves to the current sprite's next marker or finish. It returns false if there is none.
        bool next_of_sprite() noexcept {
            while (replay_.next()) {
                if (replay_.kind() == EventKind::marker || replay_.kind() == EventKind::finished) return true;
                // A loop with no markers has no more such events, however long the update is.
                if (!replay_.playhead().track().has_markers && replay_.playhead().loops()) break;
            }
            return false;
        }

        const Snapshot* snapshot_ = nullptr;
        const Snapshot* end_ = nullptr;
        Time dt_;
        detail::EventReplay replay_;
    };

    /// An iterator at the first event. The buffer can be read any number of times.
    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        if (snapshots_.empty()) return first;
        first.snapshot_ = snapshots_.data();
        first.end_ = snapshots_.data() + snapshots_.size();
        first.dt_ = dt_;
        first.replay_ = detail::EventReplay(snapshots_.front().before, dt_);
        return ++first;
    }

    /// What an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Whether no sprite passed a marker or finished.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// Sets memory aside, so that no update of this many sprites allocates. Without it the buffer grows as needed.
    void reserve(int sprites) { snapshots_.reserve(static_cast<std::size_t>(detail::max_of(sprites, 0))); }

private:
    friend Crowd<Id, Data>;

    /// Empties the buffer for an update of a crowd that plays `set`.
    void begin_update(const AnimationSet<Id, Data>& set, Time dt) noexcept {
        snapshots_.clear();
        dt_ = dt;
        // Copying a set writes to its count of owners, which threads should not compete for on every tick.
        if (!set_ || detail::Access::compiled(*set_) != detail::Access::compiled(set)) set_ = set;
    }

    /// The snapshots point into this set.
    std::optional<AnimationSet<Id, Data>> set_;
    std::vector<Snapshot> snapshots_;
    Time dt_;
};

} // namespace flipbook
