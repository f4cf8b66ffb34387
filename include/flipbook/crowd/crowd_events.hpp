// The markers and finishes of a crowd's update.
#pragma once
#include <cstddef>
#include <string>
#include <vector>

#include "../core/animation/events.hpp"
#include "../core/timeline/event_replay.hpp"
#include "handles.hpp"

namespace flipbook {

template <class Id, class Data>
class Crowd;

/// An animator's event, and whose it is. `kind` is `marker` or `finished`.
template <class Id = std::string, class Data = NoData>
struct CrowdEvent : Event<Id, Data> {
    CrowdHandle sprite{};

    friend bool operator==(const CrowdEvent&, const CrowdEvent&) = default;
};

/// A reusable buffer of one update's events: sprite by sprite in the order of their indices, and each sprite's in order
/// of time. It keeps at most one note for each sprite and works the events out as they are read, so its size does not
/// depend on `dt`. A loop over it may add, remove and steer sprites. The crowd's set must outlive it.
template <class Id = std::string, class Data = NoData>
class CrowdEvents {
    /// A sprite that may have events, as it was before the update.
    struct Note {
        detail::Playhead before;
        CrowdHandle sprite;
    };

public:
    class Iterator {
    public:
        using value_type = CrowdEvent<Id, Data>;
        using difference_type = std::ptrdiff_t;

        [[nodiscard]] value_type operator*() const noexcept {
            return {detail::MakeSpriteEvent<Id, Data>::at(walk_), note_->sprite};
        }

        Iterator& operator++() noexcept {
            while (!next_of_sprite() && ++note_ != end_) walk_ = detail::EventReplay(note_->before, dt_);
            return *this;
        }
        void operator++(int) noexcept { ++*this; }
        [[nodiscard]] bool operator==(detail::EndSentinel /*end*/) const noexcept { return note_ == end_; }

    private:
        friend CrowdEvents;

        bool next_of_sprite() noexcept {
            while (walk_.next()) {
                if (walk_.kind() == EventKind::marker || walk_.kind() == EventKind::finished) return true;
                // A loop with no markers has nothing more to say, however long the update.
                if (!walk_.playhead().track().has_markers && walk_.playhead().loops()) break;
            }
            return false;
        }

        const Note* note_ = nullptr;
        const Note* end_ = nullptr;
        Time dt_;
        detail::EventReplay walk_;
    };

    [[nodiscard]] Iterator begin() const noexcept {
        Iterator first;
        if (notes_.empty()) return first;
        first.note_ = notes_.data();
        first.end_ = notes_.data() + notes_.size();
        first.dt_ = dt_;
        first.walk_ = detail::EventReplay(notes_.front().before, dt_);
        return ++first;
    }

    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// Sets memory aside, so that no update of this many sprites allocates. Without it the buffer grows as needed.
    void reserve(int sprites) { notes_.reserve(static_cast<std::size_t>(detail::max_of(sprites, 0))); }

private:
    friend Crowd<Id, Data>;

    std::vector<Note> notes_;
    Time dt_;
};

} // namespace flipbook
