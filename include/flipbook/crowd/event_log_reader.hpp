// Finds a crowd's events in the log of its update.
#pragma once

#include "../core/base/config.hpp"
#include "../core/timeline/event_replay.hpp"
#include "../core/timeline/instant.hpp"
#include "event_log.hpp"

namespace flipbook::detail {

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
