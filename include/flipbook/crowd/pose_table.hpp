// What a crowd works out once about its set: what each pose looks like, and which pose follows it.
#pragma once
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/animation/shapes.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/timeline/playhead.hpp"

namespace flipbook::detail {

/// A *pose* is a segment together with a direction of travel, so one look-up finds what comes next either way.
[[nodiscard]] constexpr int pose_of(int segment, bool backwards) noexcept {
    return 2 * segment + (backwards ? 1 : 0);
}

[[nodiscard]] constexpr int segment_of(int pose) noexcept {
    return pose / 2;
}

[[nodiscard]] constexpr bool runs_backwards(int pose) noexcept {
    return pose % 2 == 1;
}

/// All that a sprite needs when its pose runs out, in half a cache line. It describes the *next* pose.
struct alignas(32) Hop {
    UvRect uv{};
    /// Zero where moving on takes more thought: at a finish, a counted lap or a marker.
    Fixed length = 0;
    /// Zero at a finish or a counted lap.
    int pose = 0;
};

/// Both tables are by pose.
struct PoseTable : RefCounted {
    std::vector<Hop> hops;
    /// Around the pivot, mirrored as shown.
    std::vector<Quad> quads;

    explicit PoseTable(const CompiledSprites& compiled) : hops(2 * compiled.segments.size()), quads(hops.size()) {
        for (int segment = 1; segment < count_of(compiled.segments); ++segment) {
            const Playhead head{.compiled = &compiled, .cursor = {.segment = segment}, .flags = 0};
            for (const bool backwards : {false, true}) {
                const int pose = pose_of(segment, backwards);
                const int next = backwards ? segment_before(head.track(), segment) : segment + head.segment().to_next;
                at(quads, pose) = frame_of(head).quad(as_shown(head, {}));
                if (next == 0) continue;
                const Fixed length = compiled.segment(next).markers == 0 ? compiled.segment(next).length : 0;
                at(hops, pose) = {at(compiled.uvs, next), length, pose_of(next, backwards)};
            }
        }
    }

private:
    /// The mirror image of `Segment::hop`: segment 0 where the general path must decide.
    [[nodiscard]] static int segment_before(const Track& track, int segment) noexcept {
        if (segment == track.loop) return track.endless ? track.last : 0;
        return segment == track.first ? 0 : segment - 1;
    }
};

} // namespace flipbook::detail
