// The events that happen together, such as a new lap, its first step and that step's markers.
#pragma once
#include <string_view>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// Steps through the events of one instant of an update. It is small enough to stay in registers during a loop.
class Instant {
public:
    /// Makes an instant with no events.
    Instant() noexcept = default;
    /// `remaining` is the distance that the update covers after this instant, at `rate`, which is positive.
    FLIPBOOK_DETAIL_INLINE Instant(Borrowed<CompiledSet> set, int on_segment, EventKinds kinds, Fixed remaining,
                                   Speed rate) noexcept
        : compiled_(set), remaining_(remaining), rate_(rate), segment_(on_segment), kinds_(kinds) {}

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR bool has_event() const noexcept { return kinds_ != 0; }

    /// Moves to the next event, or returns false if there is none.
    FLIPBOOK_DETAIL_INLINE bool next_event() noexcept {
        if (is_marker() && !marker_name(++markers_done_).empty()) return true;
        kinds_ &= kinds_ - 1;
        return kinds_ != 0;
    }

    /// Whether plain forward playback from the start of this instant's segment goes past its end.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool outlasts_segment() const noexcept {
        return remaining_ >= compiled_->segment(segment_).length;
    }

    /// Moves to the instant at that end, which it must reach. Returns false, and does nothing, if the track may finish
    /// there.
    FLIPBOOK_DETAIL_INLINE bool enter_next_segment() noexcept {
        const Segment& from = compiled_->segment(segment_);
        if (segment_ + from.to_next == no_segment) return false;
        *this = {compiled_, segment_ + from.to_next, from.kinds_on_leaving, remaining_ - from.length, rate_};
        return true;
    }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Fixed remaining() const noexcept { return remaining_; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Borrowed<CompiledSet> compiled() const noexcept { return compiled_; }
    /// The segment that was showing.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR int segment() const noexcept { return segment_; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR EventKind kind() const noexcept {
        return static_cast<EventKind>(lowest_bit(kinds_));
    }

    /// The marker's name, or nothing for the other kinds of event.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE std::string_view name() const noexcept {
        return is_marker() ? marker_name(markers_done_) : std::string_view();
    }

    /// The part of `dt` that came after the event.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Time ago() const noexcept { return Time::from_count(remaining_ / rate_); }

private:
    /// Markers come last, so theirs is then the only bit left.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR bool is_marker() const noexcept {
        return kinds_ == bit_of(EventKind::marker);
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE std::string_view marker_name(int index) const noexcept {
        return at(compiled_->markers, compiled_->segment(segment_).markers + index);
    }

    Borrowed<CompiledSet> compiled_{};
    Fixed remaining_ = 0;
    Speed rate_ = 1;
    int segment_ = no_segment;
    /// The kinds of the current event and of those after it.
    EventKinds kinds_ = 0;
    int markers_done_ = 0;
};

} // namespace flipbook::detail
