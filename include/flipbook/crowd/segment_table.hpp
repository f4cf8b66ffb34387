// What crowds work out once about a set: the quad that each segment shows, the segment that follows it, and the
// segments that show the same moment in the other facings.
#pragma once
#include <array>
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/animation/shapes.hpp"
#include "../core/base/ref_counted.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/timeline/playhead.hpp"

namespace flipbook::detail {

/// Packs a segment and a direction of play into one index, called a *directed segment*. With it, one look-up finds the
/// next segment in either direction.
[[nodiscard]] constexpr int directed_segment(int segment, bool backwards) noexcept {
    return 2 * segment + (backwards ? 1 : 0);
}

[[nodiscard]] constexpr int segment_of(int directed) noexcept {
    return directed >> 1;
}

[[nodiscard]] constexpr bool runs_backwards(int directed) noexcept {
    return (directed & 1) != 0;
}

/// Everything that a sprite needs to enter the segment after its own. It fills half a cache line. It is all zeros
/// where what comes next depends on more than the segment, which is at the ends of a finite animation and of its laps.
struct alignas(32) NextSegment {
    UvRect uv{};
    Fixed length = 0;
    int directed = 0;
    /// 1 if the segment has markers, and otherwise 0.
    unsigned marked = 0;
};

/// For each facing, the directed segment that a sprite turns to with its timer unchanged. It is 0 where there is more
/// to do, because the two facings differ in their steps, in this step's length or in whether it has markers.
using Turns = std::array<unsigned, facing_count>;

/// The tables that all the crowds of a set share. The set owns them.
class SegmentTable : public RefCounted {
public:
    /// The tables of a set, which the first call makes. If threads race to make them, all get the winner's.
    [[nodiscard]] static const SegmentTable& of(const CompiledSprites& compiled) {
        const RefCounted* shared = nullptr;
        if (compiled.crowd_tables.compare_exchange_strong(shared, nullptr)) {
            const auto* made = new SegmentTable(compiled);
            if (compiled.crowd_tables.compare_exchange_strong(shared, made)) return *made;
            delete made;
        }
        return static_cast<const SegmentTable&>(*shared);
    }

    // Each is indexed by directed segment.
    std::vector<NextSegment> next;
    /// Each is relative to the pivot, and mirrored as shown.
    std::vector<Quad> quads;
    std::vector<Turns> turns;

private:
    explicit SegmentTable(const CompiledSprites& compiled)
        : next(2 * compiled.segments.size()), quads(next.size()), turns(next.size()) {
        for (int segment = no_segment + 1; segment < count_of(compiled.segments); ++segment) {
            const Playhead head{.compiled = &compiled, .cursor = {.segment = segment}, .flags = 0};
            for (const bool backwards : {false, true}) {
                const int directed = directed_segment(segment, backwards);
                at(next, directed) = segment_after(head, backwards);
                at(quads, directed) = frame_of(head).quad(as_shown(head, {}));
                for (int facing = 0; facing < facing_count; ++facing)
                    if (const int turned = segment_on_facing(head, facing); turned != no_segment)
                        at(at(turns, directed), facing) = static_cast<unsigned>(directed_segment(turned, backwards));
            }
        }
    }

    [[nodiscard]] static NextSegment segment_after(const Playhead& head, bool backwards) noexcept {
        const int from = head.cursor.segment;
        const int to = backwards ? segment_before(head.track(), from) : from + head.segment().to_next;
        if (to == no_segment) return {};
        const Segment& segment = head.compiled->segment(to);
        return {at(sprites_of(head).uvs, to), segment.length, directed_segment(to, backwards),
                segment.markers == 0 ? 0U : 1U};
    }

    /// The segment that follows when playing backwards, or `no_segment` if it is not known here.
    [[nodiscard]] static int segment_before(const Track& track, int segment) noexcept {
        if (segment == track.loop) return track.endless ? track.last : no_segment;
        return segment == track.first ? no_segment : segment - 1;
    }

    [[nodiscard]] static int segment_on_facing(const Playhead& head, int facing) noexcept {
        const Track& track = head.compiled->track_of(head.animation(), facing);
        if (track.step_count != head.track().step_count) return no_segment;
        const int index = track.first + head.cursor.segment - head.track().first;
        const Segment& from = head.segment();
        const Segment& to = head.compiled->segment(index);
        return from.length == to.length && (from.markers == 0) == (to.markers == 0) ? index : no_segment;
    }
};

} // namespace flipbook::detail
