// What a crowd's update writes down about its events, and how they are read from that.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/time.hpp"
#include "../core/timeline/event_replay.hpp"
#include "../core/timeline/instant.hpp"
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
        if (record_->segment == no_segment ? replay_next() : now_.next_event()) return;
        ++record_;
        enter_record();
    }

    // These describe the current event.

    [[nodiscard]] CrowdHandle sprite() const noexcept { return record_->sprite; }
    [[nodiscard]] int index() const noexcept { return record_->index; }
    [[nodiscard]] const Instant& now() const noexcept { return now_; }

private:
    /// Moves to the first event of this record or of a later one. A snapshot may turn out to have none.
    FLIPBOOK_DETAIL_INLINE void enter_record() noexcept {
        for (; record_ != end_; ++record_) {
            if (record_->segment != no_segment) [[likely]] {
                now_ = {compiled_, record_->segment, record_->kinds, record_->distance,
                        static_cast<Speed>(record_->rate)};
                return;
            }
            replay_ = EventReplay(*snapshot_++, dt_);
            if (replay_next()) return;
        }
    }

    /// Moves to the replay's next marker or finish. It returns false if there is none.
    FLIPBOOK_DETAIL_INLINE bool replay_next() noexcept {
        // Passing the member would take this object's address, and the compiler could no longer keep it in registers.
        EventReplay replay = replay_;
        const bool found = skip_to_marker_or_finish(replay);
        replay_ = replay;
        now_ = replay;
        return found;
    }

    FLIPBOOK_DETAIL_NOINLINE static bool skip_to_marker_or_finish(EventReplay& replay) noexcept {
        while (replay.next()) {
            if (replay.kind() == EventKind::marker || replay.kind() == EventKind::finished) return true;
            // A loop with no markers has no more such events, however long the update is.
            if (!replay.playhead().track().has_markers && replay.playhead().loops()) break;
        }
        return false;
    }

    const EventRecord* record_ = nullptr;
    const EventRecord* end_ = nullptr;
    const Playhead* snapshot_ = nullptr;
    Borrowed<CompiledSet> compiled_{};
    Time dt_;
    Instant now_;
    EventReplay replay_;
};

} // namespace flipbook::detail
