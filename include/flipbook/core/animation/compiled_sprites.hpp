// What a set of sprite animations shares: the compiled set, and what each of its segments shows.
#pragma once
#include <glm/vec2.hpp>
#include <vector>

#include "../sheet/sheet.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/compiled_set.hpp"
#include "../timeline/playhead.hpp"
#include "animation.hpp"
#include "facing.hpp"

namespace flipbook::detail {

/// Root motion summed in double, so that a day of laps still has its pixels.
struct Offset {
    double x = 0;
    double y = 0;
};

struct SegmentArt {
    int frame_index = -1;
    /// Into `CompiledSpritesWith::data`, or -1.
    int data = -1;
    /// Over this segment, and over all the segments before it; mirrored as shown.
    Offset motion{};
    Offset travelled{};
};

/// Mirrored art has a track of its own, so that playing it costs nothing extra.
struct TrackArt {
    /// As shown.
    Facing facing = Facing::down;
    bool mirrored = false;
    Offset lap_motion{};
    std::vector<Box> boxes{};
    std::vector<Point> points{};
};

struct CompiledSprites : CompiledSet {
    /// By segment, mirrored as shown, and apart from the rest because it is read for every sprite on every tick.
    std::vector<UvRect> uvs;
    std::vector<SegmentArt> segment_art;
    std::vector<TrackArt> track_art;
    Sheet sheet;

    /// The root motion of a leg. A step's motion is spread evenly over its duration.
    [[nodiscard]] Offset motion_of(const TrackSpan& span) const noexcept {
        const Offset lap = at(track_art, segment(span.from.segment).track).lap_motion;
        const auto laps = static_cast<double>(span.laps + span.to.lap - span.from.lap);
        const Offset from = travelled_at(span.from);
        const Offset to = travelled_at(span.to);
        return {to.x - from.x + laps * lap.x, to.y - from.y + laps * lap.y};
    }

private:
    [[nodiscard]] Offset travelled_at(const Cursor& cursor) const noexcept {
        const SegmentArt& art = at(segment_art, cursor.segment);
        const double done = static_cast<double>(cursor.offset) / static_cast<double>(segment(cursor.segment).length);
        return {art.travelled.x + done * art.motion.x, art.travelled.y + done * art.motion.y};
    }
};

template <class Data>
struct CompiledSpritesWith : CompiledSprites {
    /// Wrapped, because `vector<bool>` has no element to point at.
    struct Boxed {
        Data value;
    };
    std::vector<Boxed> data;
};

// For a playhead on a sprite compiled set. It must not be empty.

[[nodiscard]] inline const CompiledSprites& sprites_of(const Playhead& head) noexcept {
    return static_cast<const CompiledSprites&>(*head.compiled);
}

[[nodiscard]] inline const TrackArt& track_art_of(const Playhead& head) noexcept {
    return at(sprites_of(head).track_art, head.segment().track);
}

[[nodiscard]] inline int frame_index_of(const Playhead& head) noexcept {
    return at(sprites_of(head).segment_art, head.cursor.segment).frame_index;
}

[[nodiscard]] inline const Frame& frame_of(const Playhead& head) noexcept {
    return sprites_of(head).sheet[frame_index_of(head)];
}

template <class Data>
[[nodiscard]] const Data* data_of(const Playhead& head) noexcept {
    const auto& compiled = static_cast<const CompiledSpritesWith<Data>&>(*head.compiled);
    const int index = at(compiled.segment_art, head.cursor.segment).data;
    return index < 0 ? nullptr : &at(compiled.data, index).value;
}

} // namespace flipbook::detail
