// What a crowd's update writes down about its events.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/time.hpp"
#include "../core/timeline/playhead.hpp"
#include "handles.hpp"

namespace flipbook::detail {

/// The events of one sprite in one update. Nearly always they are one step's markers, or one finish.
struct EventRecord {
    int index = 0;
    /// Where they happened. `no_segment` stands for any other events, which are replayed from the log's next snapshot.
    int segment = no_segment;
    /// The bit of `marker` or of `finished`.
    EventKinds kinds = 0;
    /// How fast the sprite went afterwards, and how far. They are divided only if someone asks when it happened.
    std::uint32_t rate = 1;
    Fixed distance = 0;
    /// It is filled in at the end of the update, because the handles are seldom in the cache.
    CrowdHandle sprite{};
};

/// The events of one update. It holds at most one record and one snapshot for each sprite, however long the update is.
class EventLog {
public:
    Borrowed<CompiledSet> compiled{};
    Time dt{};
    /// Playheads as they were before the update.
    std::vector<Playhead> snapshots;

    void reserve(std::size_t sprites) {
        room_.reserve(sprites);
        snapshots.reserve(sprites);
    }

    void clear() noexcept {
        count_ = 0;
        snapshots.clear();
    }

    /// Lets `add` be called this many more times.
    FLIPBOOK_DETAIL_INLINE void make_room(std::size_t more) {
        if (room_.size() < count_ + more) room_.resize(count_ + more);
    }

    FLIPBOOK_DETAIL_INLINE void add(const EventRecord& record) noexcept { room_[count_++] = record; }

    [[nodiscard]] std::span<EventRecord> records() noexcept { return {room_.data(), count_}; }
    [[nodiscard]] std::span<const EventRecord> records() const noexcept {
        return {room_.data(), room_.empty() ? 0 : count_}; // a log that was moved from still has its count
    }

private:
    std::vector<EventRecord> room_;
    std::size_t count_ = 0;
};

} // namespace flipbook::detail
