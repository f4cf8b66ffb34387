// Many playheads as a structure of arrays, laid out so that a tick reads as little of them as it can.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../core/timeline/advance.hpp"
#include "../core/timeline/playhead.hpp"
#include "countdown.hpp"
#include "pose_table.hpp"

namespace flipbook::detail {

/// On most ticks most sprites stay on their step, so a tick only counts down the distance to each step's end. A sprite
/// whose countdown runs out takes a `Hop`. Anything else is unpacked into a `Playhead` and moved by the code that moves
/// an animator, which also lists every event. A property test holds the short cuts to the same answers.
class Playheads {
public:
    /// The compiled set must outlive it.
    explicit Playheads(const CompiledSprites& compiled) : compiled_(&compiled), table_(new PoseTable(compiled)) {}

    [[nodiscard]] int size() const noexcept { return count_of(left_); }
    [[nodiscard]] std::span<const UvRect> uvs() const noexcept { return uvs_; }
    [[nodiscard]] std::span<const int> poses() const noexcept { return poses_; }
    [[nodiscard]] std::span<const Quad> quads() const noexcept { return table_->quads; }

    void reserve(int count) {
        each_array([&](auto& array) { array.reserve(static_cast<std::size_t>(count)); });
    }

    void clear() noexcept {
        each_array([](auto& array) { array.clear(); });
    }

    void push_back(const Playhead& head) {
        each_array([](auto& array) { array.emplace_back(); });
        store(size() - 1, head);
    }

    /// The last one takes its place.
    void remove(int index) noexcept {
        each_array([&](auto& array) {
            at(array, index) = array.back();
            array.pop_back();
        });
    }

    [[nodiscard]] Playhead load(int index) const noexcept {
        const Rest& rest = at(rest_, index);
        const int pose = at(poses_, index);
        const Fixed left = at(left_, index) + (rest.watched ? watch : 0);
        const Fixed into = runs_backwards(pose) ? left : length_of(pose) - 1 - left;
        const auto flags = static_cast<std::uint16_t>(rest.flags | (rest.queued ? flag::one_queued : 0));
        return {compiled_,
                {into, segment_of(pose), rest.lap},
                rest.speed,
                flags,
                {rest.follow_up, 0, 0},
                static_cast<std::uint8_t>(rest.variant)};
    }

    /// `head` must not be empty, and has at most one follow-up.
    void store(int index, const Playhead& head) noexcept {
        const bool at_rest = head.rate() == 0 || head.has(head.speed < 0 ? flag::past_start : flag::past_end);
        const bool backwards = at_rest || head.speed < 0; // only this way round can count from past the end
        const bool ends_its_lap = head.track().endless && !head.loops();
        const bool watched = head.has(flag::pending_any) || (!at_rest && (head.finished() || ends_its_lap));
        const Fixed left = backwards ? head.cursor.offset : head.segment().length - 1 - head.cursor.offset;
        at(left_, index) = left - (watched ? watch : 0);
        at(rates_, index) = at_rest ? 0 : static_cast<std::uint32_t>(magnitude(head.speed));
        at(poses_, index) = pose_of(head.cursor.segment, backwards);
        at(uvs_, index) = at(compiled_->uvs, head.cursor.segment);
        at(rest_, index) = {head.speed,
                            head.cursor.lap,
                            head.queue[0],
                            static_cast<std::uint8_t>(head.flags & flag::saved),
                            static_cast<std::uint8_t>(head.variant & 7U),
                            head.has(flag::queued),
                            watched};
    }

    /// Lets `dt` pass for `[first, end)`, touching nothing outside it. Calls `report(index, before)` for each playhead
    /// that may have met a marker or finished.
    template <class Report>
    void advance(int first, int end, Time dt, const Report& report) {
        if (dt.count() < 0 || dt.count() > INT32_MAX) {
            const bool may_stay = magnitude(dt.count()) <= INT32_MAX;
            for (int index = first; index < end; ++index)
                if (!may_stay || !rewind_in_segment(index, dt)) advance_one(index, dt, report);
            return;
        }
        const Hop* const hops = table_->hops.data();
        for (int block = first; block < end; block += timers_per_block) {
            Fixed* const left = &at(left_, block);
            int* const poses = &at(poses_, block);
            UvRect* const uvs = &at(uvs_, block);
            if (end - block >= look_ahead + timers_per_block) fetch_block(block + look_ahead);
            TimerMask due = count_down(left, &at(rates_, block), static_cast<std::uint32_t>(dt.count()),
                                       min_of(end - block, timers_per_block));
            for (; due != 0; due &= due - 1) {
                const int i = first_in(due);
                const Hop& hop = hops[poses[i]];
                if (const Fixed renewed = left[i] + hop.length; renewed >= 0) [[likely]] {
                    left[i] = renewed;
                    poses[i] = hop.pose;
                    uvs[i] = hop.uv;
                } else {
                    go_further(block + i, dt, report);
                }
            }
        }
    }

private:
    /// What a tick does not read.
    struct Rest {
        Speed speed;
        int lap;
        std::uint16_t follow_up;
        std::uint8_t flags;
        std::uint8_t variant : 3;
        bool queued : 1;
        bool watched : 1;
    };

    /// Taken off the countdown of a sprite that needs the general path on every tick. No hop makes up for it, so the
    /// hot loop needs no flag.
    static constexpr Fixed watch = 2 * max_track_length;
    /// Beyond this many, it is quicker to look the new position up.
    static constexpr int most_hops = 8;

    /// The CPU cannot foresee which lines the hops will write, and in a large crowd would wait for each in turn.
    static constexpr int look_ahead = 4 * timers_per_block;

    FLIPBOOK_DETAIL_INLINE void fetch_block(int first) const noexcept {
        prefetch_block(&at(left_, first));
        prefetch_block(&at(rates_, first));
        prefetch_block(&at(poses_, first));
        prefetch_block(&at(uvs_, first));
    }

    /// For a countdown that has run out by more than one plain hop.
    template <class Report>
    FLIPBOOK_DETAIL_NOINLINE void go_further(int index, Time dt, const Report& report) {
        Fixed left = at(left_, index);
        at(left_, index) += dt.count() * at(rates_, index); // as it was before the tick
        const bool watched = at(left_, index) < 0; // the same as `Rest::watched`, without a load from that cold array
        const Hop* hop = &at(table_->hops, at(poses_, index));
        bool marked = false;
        for (int hops = 0; hops < most_hops && hop->pose != 0 && !watched; ++hops) {
            marked = marked || hop->length == 0;
            left += length_of(hop->pose);
            if (left >= 0) {
                if (marked) report(index, load(index));
                at(left_, index) = left;
                at(poses_, index) = hop->pose;
                at(uvs_, index) = hop->uv;
                return;
            }
            hop = &at(table_->hops, hop->pose);
        }
        advance_one(index, dt, report);
    }

    /// Counts a countdown up again, for a negative `dt`. False, and no change, unless the sprite stays in its segment.
    bool rewind_in_segment(int index, Time dt) noexcept {
        Fixed& left = at(left_, index);
        const Fixed rate = at(rates_, index);
        if (left < 0 || rate == 0 || left - dt.count() * rate >= length_of(at(poses_, index))) return false;
        left -= dt.count() * rate;
        return true;
    }

    [[nodiscard]] Fixed length_of(int pose) const noexcept { return compiled_->segment(segment_of(pose)).length; }

    template <class Report>
    void advance_one(int index, Time dt, const Report& report) {
        const Playhead before = load(index);
        Playhead head = before;
        const bool eventful = detail::advance(head, dt);
        store(index, head);
        if (eventful && (before.track().has_markers || before.has(flag::queued) || head.finished()))
            report(index, before);
    }

    template <class Action>
    void each_array(const Action& action) {
        action(left_);
        action(rates_);
        action(poses_);
        action(uvs_);
        action(rest_);
    }

    const CompiledSprites* compiled_;
    SharedPtr<PoseTable> table_;
    /// How much further a sprite can go and still be in its segment.
    std::vector<Fixed> left_;
    /// The size of its speed, or zero if it is paused or has finished.
    std::vector<std::uint32_t> rates_;
    std::vector<int> poses_;
    std::vector<UvRect> uvs_;
    std::vector<Rest> rest_;
};

} // namespace flipbook::detail
