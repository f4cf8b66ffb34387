// What a set of clips shares: the compiled set, and the curves that go with each of its animations.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "../core/timeline/advance.hpp"
#include "../core/timeline/compiled_set.hpp"
#include "blend.hpp"
#include "curves.hpp"
#include "root_path.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// A place in a blend space, in 16.16 fixed point like a speed. It sets the rate, and time is never left to floats.
using Mix = Speed;

/// Poses are mixed this many joints at a time, on the stack, so that no caller has to lend memory.
inline constexpr int blend_batch_size = 32;

struct CompiledStop {
    Mix at = 0;
    int clip = 0;
    /// How fast the blend space's own timeline runs when this clip plays alone.
    Speed rate = normal_speed;
};

/// A clip, or if it has `stops` a blend space.
struct CompiledClip {
    std::int32_t length = 1;
    Curves curves{};
    RootPath path{};
    rig::Compression compression{};
    std::vector<CompiledStop> stops{};

    /// Writes the joints from `first` on, less any root motion.
    void sample(std::int32_t now, int first, std::span<rig::Transform> pose) const noexcept {
        curves.sample(now, first, pose);
        if (const int root = path.joint() - first; root >= 0 && root < count_of(pose))
            path.remove_from(at(pose, root), now);
    }
};

/// What an animation shows at some mix: two clips, and the share of the second.
struct ClipPair {
    int first = 0;
    int second = 0;
    float weight = 0;
    Speed rate = normal_speed;
};

struct CompiledClipSet : CompiledSet {
    rig::Skeleton skeleton;
    /// By animation.
    std::vector<CompiledClip> clips;

    /// The rate goes evenly from stop to stop, and each clip counts in proportion to the rate that it brings. That
    /// makes the speed over the ground go evenly too, which plain weights would not.
    [[nodiscard]] ClipPair pair_at(int animation, Mix mix) const noexcept {
        const std::vector<CompiledStop>& stops = at(clips, animation).stops;
        if (stops.empty()) return {animation, animation};
        const CompiledStop* from = find_last_or_first(stops.data(), count_of(stops),
                                                      [mix](const CompiledStop& stop) { return stop.at <= mix; });
        if (from == &stops.back() || mix <= from->at) return {from->clip, from->clip, 0, from->rate};
        const CompiledStop* to = from + 1;
        const std::int64_t along = (std::int64_t{mix} - from->at) * normal_speed / (std::int64_t{to->at} - from->at);
        const std::int64_t sum = from->rate * (normal_speed - along) + to->rate * along;
        return {from->clip, to->clip, static_cast<float>(to->rate * along) / static_cast<float>(sum),
                static_cast<Speed>(sum / normal_speed)};
    }

    /// Writes the joints from `first` on, at a cursor of any animation.
    void sample(const Cursor& cursor, Mix mix, int first, std::span<rig::Transform> pose) const noexcept {
        const ClipPair pair = pair_at(track_at(cursor).animation, mix);
        at(clips, pair.first).sample(time_in(pair.first, cursor), first, pose);
        if (pair.weight > 0)
            blend_in(pose, pair.weight, [&](int offset, std::span<rig::Transform> part) {
                at(clips, pair.second).sample(time_in(pair.second, cursor), first + offset, part);
            });
    }

    /// Blends into `pose` what `write(offset, part)` gives for each part of it.
    template <class Writer>
    static void blend_in(std::span<rig::Transform> pose, float weight, const Writer& write) noexcept {
        std::array<rig::Transform, blend_batch_size> layer;
        for (std::size_t offset = 0; offset < pose.size(); offset += layer.size()) {
            const std::size_t count = min_of(layer.size(), pose.size() - offset);
            write(static_cast<int>(offset), std::span(layer).first(count));
            rig::blend(pose.subspan(offset, count), layer, weight);
        }
    }

    /// Lets `dt` pass for a playhead with no follow-ups, and returns its root motion.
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
    /// The time at which `clip` is as far through its lap as `cursor` is through its own.
    [[nodiscard]] std::int32_t time_in(int clip, const Cursor& cursor) const noexcept {
        const std::int64_t time = to_time(segment(cursor.segment).start + cursor.offset).count();
        const int own = track_at(cursor).animation;
        return static_cast<std::int32_t>(clip == own ? time : time * at(clips, clip).length / at(clips, own).length);
    }
};

/// For a playhead that has a rig's compiled set.
[[nodiscard]] inline const CompiledClipSet& clip_set_of(const Playhead& head) noexcept {
    return static_cast<const CompiledClipSet&>(*head.compiled);
}

} // namespace flipbook::detail
