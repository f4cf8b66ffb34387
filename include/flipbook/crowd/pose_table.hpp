// What a crowd works out once about its set: what each pose looks like, and which pose follows it.
#pragma once
#include <vector>

#include "../core/animation/shapes.hpp"
#include "../core/animation/sprite_score.hpp"
#include "../core/base/shared.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/timeline/playhead.hpp"

namespace flipbook::detail {

/// A *pose* is a slot together with a direction of travel, so one look-up finds what comes next either way.
[[nodiscard]] constexpr int pose_of(int slot, bool backwards) noexcept {
    return 2 * slot + (backwards ? 1 : 0);
}

[[nodiscard]] constexpr int slot_of(int pose) noexcept {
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
struct PoseTable : Counted {
    std::vector<Hop> hops;
    /// Around the pivot, mirrored as shown.
    std::vector<Quad> quads;

    explicit PoseTable(const SpriteScore& score) : hops(2 * score.slots.size()), quads(hops.size()) {
        for (int slot = 1; slot < count_of(score.slots); ++slot) {
            const Playhead head{.score = &score, .cursor = {.slot = slot}, .flags = 0};
            for (const bool backwards : {false, true}) {
                const int pose = pose_of(slot, backwards);
                const int next = backwards ? slot_before(head.track(), slot) : slot + head.slot().hop;
                at(quads, pose) = frame_of(head).quad(as_shown(head, {}));
                if (next == 0) continue;
                const Fixed length = score.slot(next).markers == 0 ? score.slot(next).length : 0;
                at(hops, pose) = {at(score.uvs, next), length, pose_of(next, backwards)};
            }
        }
    }

private:
    /// The mirror image of `Slot::hop`: slot 0 where the general path must decide.
    [[nodiscard]] static int slot_before(const Track& track, int slot) noexcept {
        if (slot == track.loop) return track.endless ? track.last : 0;
        return slot == track.first ? 0 : slot - 1;
    }
};

} // namespace flipbook::detail
