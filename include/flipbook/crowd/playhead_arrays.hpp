// Stores many playheads as a structure of arrays, so that a tick reads as little memory as it can.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../core/timeline/playhead.hpp"
#include "segment_table.hpp"

namespace flipbook::detail {

/// The storage of `Playheads`. In place of an offset into its segment, each sprite has a timer that counts down the
/// distance to the segment's end.
class PlayheadArrays {
public:
    /// `compiled` must outlive this object.
    explicit PlayheadArrays(const CompiledSprites& compiled)
        : compiled_(&compiled), table_(new SegmentTable(compiled)) {}

    [[nodiscard]] int size() const noexcept { return count_of(remaining_); }
    [[nodiscard]] std::span<const UvRect> uvs() const noexcept { return uvs_; }
    [[nodiscard]] std::span<const int> directed_segments() const noexcept { return directed_; }
    [[nodiscard]] std::span<const Quad> quads() const noexcept { return table_->quads; }

    void reserve(int count) {
        for_each_array([&](auto& array) { array.reserve(static_cast<std::size_t>(count)); });
    }

    void clear() noexcept {
        for_each_array([](auto& array) { array.clear(); });
    }

    void push_back(const Playhead& head) {
        for_each_array([](auto& array) { array.emplace_back(); });
        store(size() - 1, head);
    }

    /// Removes a playhead, and moves the last one to its index.
    void remove(int index) noexcept {
        for_each_array([&](auto& array) {
            at(array, index) = array.back();
            array.pop_back();
        });
    }

    /// Unpacks one playhead from the arrays.
    [[nodiscard]] Playhead load(int index) const noexcept {
        const ColdState& cold = at(cold_, index);
        const int directed = at(directed_, index);
        const Fixed remaining = at(remaining_, index) + (cold.always_general ? general_path_bias : 0);
        const Fixed offset = runs_backwards(directed) ? remaining : length_of(directed) - 1 - remaining;
        const auto flags = static_cast<std::uint16_t>(cold.flags | (cold.queued ? flag::one_queued : 0));
        return {compiled_,
                {offset, segment_of(directed), cold.lap},
                cold.speed,
                flags,
                {cold.follow_up, 0, 0},
                static_cast<std::uint8_t>(cold.facing)};
    }

    /// Packs a playhead into the arrays. It must not be empty, and may have at most one follow-up.
    void store(int index, const Playhead& head) noexcept {
        const bool stopped = head.rate() == 0 || head.has(head.speed < 0 ? flag::past_start : flag::past_end);
        // A stopped sprite is stored as running backwards, because forwards a finished one's timer would be negative.
        const bool backwards = stopped || head.speed < 0;
        const bool ends_its_lap = head.track().endless && !head.loops();
        const bool always_general = head.has(flag::pending_any) || (!stopped && (head.finished() || ends_its_lap));
        const Fixed remaining = backwards ? head.cursor.offset : head.segment().length - 1 - head.cursor.offset;
        at(remaining_, index) = remaining - (always_general ? general_path_bias : 0);
        at(rates_, index) = stopped ? 0 : static_cast<std::uint32_t>(magnitude(head.speed));
        at(directed_, index) = directed_segment(head.cursor.segment, backwards);
        at(uvs_, index) = at(compiled_->uvs, head.cursor.segment);
        at(cold_, index) = {head.speed,
                            head.cursor.lap,
                            head.queue[0],
                            static_cast<std::uint8_t>(head.flags & flag::saved),
                            static_cast<std::uint8_t>(head.facing & 7U),
                            head.has(flag::queued),
                            always_general};
    }

protected:
    /// The part of a playhead that the fast paths do not read.
    struct ColdState {
        Speed speed;
        int lap;
        std::uint16_t follow_up;
        std::uint8_t flags;
        std::uint8_t facing : 3;
        bool queued : 1;
        /// Whether `general_path_bias` has been subtracted from the timer.
        bool always_general : 1;
    };

    /// This is subtracted from the timer of a sprite that needs the general path on its next tick. The timer then stays
    /// negative whatever segment's length is added to it, so the inner loop needs no flag to find such sprites.
    static constexpr Fixed general_path_bias = 2 * max_track_length;

    [[nodiscard]] Fixed length_of(int directed) const noexcept {
        return compiled_->segment(segment_of(directed)).length;
    }

    template <class Action>
    void for_each_array(const Action& action) {
        action(remaining_);
        action(rates_);
        action(directed_);
        action(uvs_);
        action(cold_);
    }

    const CompiledSprites* compiled_;
    SharedPtr<SegmentTable> table_;
    /// The timers: how much further each sprite can go and still be in its segment.
    std::vector<Fixed> remaining_;
    /// The magnitude of each sprite's speed, or zero if it is paused or has finished.
    std::vector<std::uint32_t> rates_;
    /// Each sprite's directed segment.
    std::vector<int> directed_;
    std::vector<UvRect> uvs_;
    std::vector<ColdState> cold_;
};

} // namespace flipbook::detail
