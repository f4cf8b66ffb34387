// The storage behind a `ClipSet`: the timeline's compiled set, with the curves of each of its animations.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "../core/timeline/advance.hpp"
#include "../core/timeline/compiled_set.hpp"
#include "blend.hpp"
#include "curves.hpp"
#include "root_path.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// A position in a blend space, in 16.16 fixed point like a speed. It affects the playback rate, so a float would make
/// time inexact.
using Mix = Speed;

/// Poses are blended this many joints at a time in a buffer on the stack, so that the caller need not supply memory.
inline constexpr int blend_batch_size = 128;

/// One clip of a blend space.
struct CompiledStop {
    Mix at = 0;
    int clip = 0;
    /// The speed of the blend space's timeline when this clip plays alone. It makes a lap last as long as this clip
    /// does.
    Speed speed_factor = normal_speed;
};

/// A clip that is ready to sample. If it has `stops`, it is a blend space and has no curves of its own.
struct CompiledClip {
    std::int32_t length = 1;
    Curves curves{};
    RootPath path{};
    rig::Compression compression{};
    std::vector<CompiledStop> stops{};

    /// Writes the joints of `pose` at the time `now`, with any root motion taken out.
    void sample(std::int32_t now, PosePart pose) const noexcept {
        curves.sample(now, pose);
        if (pose.has(path.joint())) path.remove_from(pose[path.joint()], now);
    }
};

/// The two clips that an animation blends at some mix. `weight` is the share of the second. A plain clip is paired with
/// itself.
struct ClipPair {
    int first = 0;
    int second = 0;
    float weight = 0;
    Speed speed_factor = normal_speed;
};

/// Everything that the players of one `ClipSet` share.
struct CompiledClipSet : CompiledSet {
    rig::Skeleton skeleton;
    /// There is one for each animation of the compiled set.
    std::vector<CompiledClip> clips;

    /// Names the set in the message that a debug build prints when it is used after it was destroyed.
    [[nodiscard]] std::string description() const { return "the clip set of " + list_first_ids(ids); }

    /// Finds the clips to blend at `mix`. The rate changes linearly between two stops, and each clip's weight is its
    /// share of that rate. The speed over the ground then changes linearly too, which it would not with linear weights.
    [[nodiscard]] ClipPair pair_at(int animation, Mix mix) const noexcept {
        const std::vector<CompiledStop>& stops = at(clips, animation).stops;
        if (stops.empty()) return {animation, animation};
        const CompiledStop* from = find_last_or_first(stops.data(), count_of(stops),
                                                      [mix](const CompiledStop& stop) { return stop.at <= mix; });
        if (from == &stops.back() || mix <= from->at) return {from->clip, from->clip, 0, from->speed_factor};
        const CompiledStop* to = from + 1;
        const std::int64_t fraction = (std::int64_t{mix} - from->at) * normal_speed / (std::int64_t{to->at} - from->at);
        const std::int64_t sum = from->speed_factor * (normal_speed - fraction) + to->speed_factor * fraction;
        return {from->clip, to->clip, static_cast<float>(to->speed_factor * fraction) / static_cast<float>(sum),
                static_cast<Speed>(sum / normal_speed)};
    }

    /// Writes the joints of `pose`, for a cursor in a clip or in a blend space.
    void sample(const Cursor& cursor, Mix mix, PosePart pose) const noexcept {
        const ClipPair pair = pair_at(track_at(cursor).animation, mix);
        at(clips, pair.first).sample(time_in(pair.first, cursor), pose);
        if (pair.weight > 0)
            blend_in(pose, pair.weight,
                     [&](PosePart part) { at(clips, pair.second).sample(time_in(pair.second, cursor), part); });
    }

    /// Blends another pose into `pose`, one batch at a time. `write(part)` must fill a `PosePart` with that pose.
    template <class Writer>
    static void blend_in(PosePart pose, float weight, const Writer& write) noexcept {
        // A union leaves the transforms uninitialised. Setting them would cost as much as sampling a small skeleton.
        union Buffer {
            Buffer() noexcept {}
            std::array<rig::Transform, blend_batch_size> joints;
        } buffer;
        for (int first = pose.first; first < pose.end(); first += blend_batch_size) {
            const auto count = static_cast<std::size_t>(min_of(blend_batch_size, pose.end() - first));
            const std::span<rig::Transform> layer(buffer.joints.data(), count);
            write(PosePart{first, layer});
            rig::blend({&pose[first], count}, layer, weight);
        }
    }

    /// Advances `head` by `dt`, and returns the root motion of that time. `head` must have no queued animations.
    GroundTransform advance_with_motion(Playhead& head, Mix mix, Time dt) const noexcept {
        GroundTransform sum;
        advance_by_spans(head, dt, [&](const TrackSpan& span) {
            const ClipPair pair = pair_at(head.animation(), mix);
            const RootPath& first = at(clips, pair.first).path;
            const RootPath& second = at(clips, pair.second).path;
            const auto weight = static_cast<double>(pair.weight);
            const auto until = [&](const Cursor& cursor) {
                return first.until(time_in(pair.first, cursor))
                    .lerp(second.until(time_in(pair.second, cursor)), weight);
            };
            const GroundTransform laps =
                first.lap().lerp(second.lap(), weight).repeated(span.laps + span.to.lap - span.from.lap);
            sum = until(span.from).inverse().then(laps).then(until(span.to));
        });
        return sum;
    }

private:
    /// Returns the time in `clip` that has the same phase as `cursor` has in its own animation.
    [[nodiscard]] std::int32_t time_in(int clip, const Cursor& cursor) const noexcept {
        const std::int64_t time = to_time(segment(cursor.segment).start + cursor.offset).count();
        const int playing = track_at(cursor).animation;
        return static_cast<std::int32_t>(clip == playing ? time
                                                         : time * at(clips, clip).length / at(clips, playing).length);
    }
};

/// Returns the set of a playhead, which must belong to a rig's player.
[[nodiscard]] inline const CompiledClipSet& clip_set_of(const Playhead& head) noexcept {
    return static_cast<const CompiledClipSet&>(*head.compiled);
}

} // namespace flipbook::detail
