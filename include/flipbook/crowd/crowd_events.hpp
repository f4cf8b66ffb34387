// The markers and finishes of a crowd's update.
#pragma once
#include <cstddef>
#include <optional>
#include <string>

#include "../core/animation/animation_set.hpp"
#include "../core/animation/events.hpp"
#include "../core/base/config.hpp"
#include "../core/base/end_sentinel.hpp"
#include "event_log.hpp"
#include "event_log_reader.hpp"
#include "handles.hpp"

namespace flipbook {

template <class Id, class Data>
class Crowd;

/// An event of one sprite of a crowd. Its `kind` is `marker` or `finished`.
template <class Id = std::string, class Data = NoData>
struct CrowdEvent : Event<Id, Data> {
    /// The sprite that it happened to.
    CrowdHandle sprite{};
    /// The index that the sprite had during the update. If you have removed sprites since, ask `Crowd::index_of`.
    int index = -1;

    /// Whether they are the same event of the same sprite. Indices are not compared.
    friend bool operator==(const CrowdEvent& a, const CrowdEvent& b) noexcept {
        return static_cast<const Event<Id, Data>&>(a) == static_cast<const Event<Id, Data>&>(b) && a.sprite == b.sprite;
    }
};

/// A reusable buffer for the events of one `Crowd::update`. They come sprite by sprite in the order of their indices,
/// and each sprite's in order of time.
///
/// It stores at most one record for each sprite and works the events out as they are read, so its size does not
/// depend on `dt`. A loop over it may add, remove and control sprites. It keeps the set of its last update alive, so it
/// can still be read after the crowd has been rebound or destroyed.
template <class Id = std::string, class Data = NoData>
class CrowdEvents {
public:
    /// An input iterator that gives the events by value. The next update of the buffer invalidates it.
    class Iterator {
    public:
        /// The type of the events.
        using value_type = CrowdEvent<Id, Data>;
        /// Required of every iterator.
        using difference_type = std::ptrdiff_t;

        /// The current event.
        [[nodiscard]] FLIPBOOK_DETAIL_INLINE value_type operator*() const noexcept {
            return {detail::MakeSpriteEvent<Id, Data>::at(reader_.now()), reader_.sprite(), reader_.index()};
        }

        /// Moves to the next event.
        FLIPBOOK_DETAIL_INLINE Iterator& operator++() noexcept {
            reader_.next();
            return *this;
        }
        /// Moves to the next event.
        void operator++(int) noexcept { ++*this; }
        /// Whether there are no more events.
        [[nodiscard]] bool operator==(detail::EndSentinel /*end*/) const noexcept { return reader_.done(); }

    private:
        friend CrowdEvents;

        detail::EventLogReader reader_;
    };

    /// An iterator at the first event. The buffer can be read any number of times.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Iterator begin() const noexcept {
        Iterator first;
        first.reader_ = detail::EventLogReader(log_);
        return first;
    }

    /// What an iterator equals after the last event.
    [[nodiscard]] detail::EndSentinel end() const noexcept { return {}; }
    /// Whether no sprite passed a marker or finished.
    [[nodiscard]] bool empty() const noexcept { return begin() == end(); }

    /// Sets memory aside, so that no update of this many sprites allocates. Without it the buffer grows as needed.
    void reserve(int sprites) { log_.reserve(static_cast<std::size_t>(detail::max_of(sprites, 0))); }

private:
    friend Crowd<Id, Data>;

    /// Empties the buffer for an update of a crowd that plays `set`.
    void begin_update(const AnimationSet<Id, Data>& set, Time dt) noexcept {
        log_.clear();
        log_.compiled = detail::Access::compiled(set);
        log_.dt = dt;
        // Copying a set writes to its count of owners, which threads should not compete for on every tick.
        if (!set_ || detail::Access::compiled(*set_) != detail::Access::compiled(set)) set_ = set;
    }

    /// The log points into this set.
    std::optional<AnimationSet<Id, Data>> set_;
    detail::EventLog log_;
};

} // namespace flipbook
