// What a crowd works out once about its set: the quad that each segment shows, and the segment that follows it.
#pragma once
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/animation/shapes.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/timeline/playhead.hpp"

namespace flipbook::detail {

/// Packs a segment and a direction of play into one index, called a *directed segment*. With it, one look-up finds the
/// next segment in either direction.
[[nodiscard]] constexpr int directed_segment(int segment, bool backwards) noexcept {
    return 2 * segment + (backwards ? 1 : 0);
}

[[nodiscard]] constexpr int segment_of(int directed) noexcept {
    return directed / 2;
}

[[nodiscard]] constexpr bool runs_backwards(int directed) noexcept {
    return directed % 2 == 1;
}

/// Everything that a sprite needs to enter the segment after its own. It fills half a cache line.
struct alignas(32) NextSegment {
    UvRect uv{};
    /// The segment's length, or zero if the tick's inner loop must not enter it: it has a marker, or `directed` is
    /// zero.
    Fixed length = 0;
    /// The directed segment. It is zero where only the animator's code can tell what comes next, which is at the ends
    /// of a finite animation and of its laps.
    int directed = 0;
};

/// Two tables that are indexed by directed segment. The copies of a crowd share them.
struct SegmentTable : RefCounted {
    std::vector<NextSegment> next;
    /// Each is relative to the pivot, and mirrored as shown.
    std::vector<Quad> quads;

    explicit SegmentTable(const CompiledSprites& compiled) : next(2 * compiled.segments.size()), quads(next.size()) {
        for (int segment = 1; segment < count_of(compiled.segments); ++segment) { // segment 0 is a placeholder
            const Playhead head{.compiled = &compiled, .cursor = {.segment = segment}, .flags = 0};
            for (const bool backwards : {false, true}) {
                const int directed = directed_segment(segment, backwards);
                at(quads, directed) = frame_of(head).quad(as_shown(head, {}));
                const int after = backwards ? segment_before(head.track(), segment) : segment + head.segment().to_next;
                if (after == 0) continue;
                const Fixed length = compiled.segment(after).markers == 0 ? compiled.segment(after).length : 0;
                at(next, directed) = {at(compiled.uvs, after), length, directed_segment(after, backwards)};
            }
        }
    }

private:
    /// The segment that follows when playing backwards. As with `Segment::to_next`, 0 means that it is not known here.
    [[nodiscard]] static int segment_before(const Track& track, int segment) noexcept {
        if (segment == track.loop) return track.endless ? track.last : 0;
        return segment == track.first ? 0 : segment - 1;
    }
};

} // namespace flipbook::detail
