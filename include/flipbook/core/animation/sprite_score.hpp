// What a set of sprite animations shares: the score, and what each of its slots shows.
#pragma once
#include <glm/vec2.hpp>
#include <vector>

#include "../sheet/sheet.hpp"
#include "../timeline/advance.hpp"
#include "../timeline/playhead.hpp"
#include "../timeline/score.hpp"
#include "animation.hpp"
#include "facing.hpp"

namespace flipbook::detail {

/// Root motion summed in double, so that a day of laps still has its pixels.
struct Offset {
    double x = 0;
    double y = 0;
};

struct SlotArt {
    int frame_index = -1;
    /// Into `TypedScore::data`, or -1.
    int data = -1;
    /// Over this slot, and over all the slots before it; mirrored as shown.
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

struct SpriteScore : Score {
    /// By slot, mirrored as shown, and apart from the rest because it is read for every sprite on every tick.
    std::vector<UvRect> uvs;
    std::vector<SlotArt> slot_art;
    std::vector<TrackArt> track_art;
    Sheet sheet;

    /// The root motion of a leg. A step's motion is spread evenly over its duration.
    [[nodiscard]] Offset motion_of(const Leg& leg) const noexcept {
        const Offset lap = at(track_art, slot(leg.from.slot).track).lap_motion;
        const auto laps = static_cast<double>(leg.laps + leg.to.lap - leg.from.lap);
        const Offset from = travelled_at(leg.from);
        const Offset to = travelled_at(leg.to);
        return {to.x - from.x + laps * lap.x, to.y - from.y + laps * lap.y};
    }

private:
    [[nodiscard]] Offset travelled_at(const Cursor& cursor) const noexcept {
        const SlotArt& art = at(slot_art, cursor.slot);
        const double done = static_cast<double>(cursor.into) / static_cast<double>(slot(cursor.slot).length);
        return {art.travelled.x + done * art.motion.x, art.travelled.y + done * art.motion.y};
    }
};

template <class Data>
struct TypedScore : SpriteScore {
    /// Wrapped, because `vector<bool>` has no element to point at.
    struct Boxed {
        Data value;
    };
    std::vector<Boxed> data;
};

// For a playhead on a sprite score. It must not be empty.

[[nodiscard]] inline const SpriteScore& sprites_of(const Playhead& head) noexcept {
    return static_cast<const SpriteScore&>(*head.score);
}

[[nodiscard]] inline const TrackArt& track_art_of(const Playhead& head) noexcept {
    return at(sprites_of(head).track_art, head.slot().track);
}

[[nodiscard]] inline int frame_index_of(const Playhead& head) noexcept {
    return at(sprites_of(head).slot_art, head.cursor.slot).frame_index;
}

[[nodiscard]] inline const Frame& frame_of(const Playhead& head) noexcept {
    return sprites_of(head).sheet[frame_index_of(head)];
}

template <class Data>
[[nodiscard]] const Data* data_of(const Playhead& head) noexcept {
    const auto& score = static_cast<const TypedScore<Data>&>(*head.score);
    const int index = at(score.slot_art, head.cursor.slot).data;
    return index < 0 ? nullptr : &at(score.data, index).value;
}

} // namespace flipbook::detail
