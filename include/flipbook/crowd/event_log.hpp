// What a crowd's update writes down about its events, and how they are read from that.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/time.hpp"
#include "../core/timeline/event_replay.hpp"
#include "handles.hpp"

namespace flipbook::detail {

/// The events of one sprite in one update. Nearly always they are one step's markers, or one finish.
struct EventRecord {
    int index = 0;
    /// Where they happened. `no_segment` stands for any other events, which are replayed from the log's next snapshot.
    int segment = no_segment;
    /// The first marker, as in `Segment::markers`, or 0 for a finish.
    int marker = 0;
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

/// Steps through the events of a log, which must outlive it.
class EventLogReader {
public:
    EventLogReader() noexcept = default;
    /// Starts at the first event.
    FLIPBOOK_DETAIL_INLINE explicit EventLogReader(const EventLog& log) noexcept
        : record_(log.records().data()), end_(record_ + log.records().size()), snapshot_(log.snapshots.data()),
          compiled_(log.compiled), dt_(log.dt) {
        enter_record();
    }

    [[nodiscard]] bool done() const noexcept { return record_ == end_; }

    FLIPBOOK_DETAIL_INLINE void next() noexcept {
        if (record_->segment == no_segment) [[unlikely]] {
            if (replay_next()) return;
        } else if (const int marker = event_.marker + (event_.marker == 0 ? 0 : 1); !name_of(marker).empty()) {
            event_.marker = marker;
            name_ = name_of(marker);
            return;
        }
        ++record_;
        enter_record();
    }

    // These describe the current event.

    [[nodiscard]] CrowdHandle sprite() const noexcept { return record_->sprite; }
    [[nodiscard]] int index() const noexcept { return record_->index; }
    [[nodiscard]] EventKind kind() const noexcept { return name_.empty() ? EventKind::finished : EventKind::marker; }
    [[nodiscard]] std::string_view name() const noexcept { return name_; }
    [[nodiscard]] Time ago() const noexcept { return Time::from_count(event_.distance / event_.rate); }
    /// A playhead on the event's segment.
    [[nodiscard]] Playhead playhead() const noexcept {
        return {.compiled = compiled_, .cursor = {.segment = event_.segment}, .flags = 0};
    }

private:
    [[nodiscard]] std::string_view name_of(int marker) const noexcept { return at(compiled_->markers, marker); }

    /// Moves to the first event of this record or of a later one. A snapshot may turn out to have none.
    FLIPBOOK_DETAIL_INLINE void enter_record() noexcept {
        for (; record_ != end_; ++record_) {
            if (record_->segment != no_segment) [[likely]] {
                event_ = *record_;
                name_ = name_of(event_.marker);
                return;
            }
            replay_ = EventReplay(*snapshot_++, dt_);
            if (replay_next()) return;
        }
    }

    /// Moves to the replay's next marker or finish. It returns false if there is none.
    FLIPBOOK_DETAIL_NOINLINE bool replay_next() noexcept {
        while (replay_.next()) {
            if (replay_.kind() == EventKind::marker || replay_.kind() == EventKind::finished) {
                event_ = {.segment = replay_.playhead().cursor.segment, .distance = replay_.ago().count()};
                name_ = replay_.name();
                return true;
            }
            // A loop with no markers has no more such events, however long the update is.
            if (!replay_.playhead().track().has_markers && replay_.playhead().loops()) break;
        }
        return false;
    }

    const EventRecord* record_ = nullptr;
    const EventRecord* end_ = nullptr;
    const Playhead* snapshot_ = nullptr;
    Borrowed<CompiledSet> compiled_{};
    Time dt_;
    EventRecord event_;
    std::string_view name_;
    EventReplay replay_;
};

} // namespace flipbook::detail
