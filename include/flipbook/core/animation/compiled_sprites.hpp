// The tables that the animators of a set share: the timing, and what each segment shows.
#pragma once
#include <glm/vec2.hpp>
#include <vector>

#include "../base/atomic.hpp"
#include "../base/vector.hpp"
#include "../sheet/sheet.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/compiled_set.hpp"
#include "../timeline/playhead.hpp"
#include "animation.hpp"
#include "facing.hpp"

namespace flipbook::detail {

/// A displacement in pixels. Root motion is summed in `double`, so that it is still exact to a pixel after a day of
/// laps.
struct Offset {
    double x = 0;
    double y = 0;
};

/// What one segment shows.
struct SegmentArt {
    int frame_index = -1;
    /// An index into `CompiledSpritesWith::data`, or -1.
    int data = -1;
    /// The root motion of this segment, mirrored if the track is.
    Offset motion{};
    /// The root motion of all the earlier segments of the track.
    Offset travelled{};
};

/// What one track shows. Mirrored art has a track of its own, so that playing it costs nothing extra.
struct TrackArt {
    /// The way that it faces on screen, after any mirroring.
    Facing facing = Facing::down;
    bool mirrored = false;
    Offset lap_motion{};
    std::vector<Box> boxes;
    std::vector<Point> points;
};

/// A compiled set of sprite animations. Its tables have one row for each segment or each track.
struct CompiledSprites : CompiledSet {
    /// The rectangle to draw for each segment. It is not in `SegmentArt` because it is read for every sprite on every
    /// tick, and so should be packed closely.
    Vector<UvRect> uvs;
    Vector<SegmentArt> segment_art;
    Vector<TrackArt> track_art;
    Sheet sheet;
    /// The tables that the crowds of this set share. The first crowd makes them; see crowd/segment_table.hpp.
    mutable Atomic<const RefCounted*> crowd_tables{nullptr};

    ~CompiledSprites() override { delete crowd_tables.load(); }

    /// The root motion over a part of a track. A step's motion is spread evenly over its duration.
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

/// Adds the user's own values, which are the only part of a set that depends on a template parameter.
template <class Data>
struct CompiledSpritesWith : CompiledSprites {
    /// A wrapper, because `vector<bool>` has no elements that a pointer could point to.
    struct Boxed {
        Data value;
    };
    std::vector<Boxed> data;

    [[nodiscard]] const Data* data_of(const SegmentArt& art) const noexcept {
        return art.data < 0 ? nullptr : &at(data, art.data).value;
    }
};

// These take a playhead that belongs to a set of sprites and is not empty.

[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const CompiledSprites& sprites_of(const Playhead& head) noexcept {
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
    return compiled.data_of(at(compiled.segment_art, head.cursor.segment));
}

} // namespace flipbook::detail
