// Turns lists of clips and blend spaces into a rig's compiled set.
#pragma once
#include <tuple>
#include <utility>
#include <vector>

#include "../core/timeline/track_builder.hpp"
#include "clip_checks.hpp"
#include "compiled_clip_set.hpp"
#include "compressor.hpp"

namespace flipbook::detail {

/// Validates clips and blend spaces, and adds them to a `CompiledClipSet`.
template <class Id>
class ClipSetBuilder {
public:
    ClipSetBuilder(CompiledClipSet& compiled, const std::vector<rig::Entry<Id>>& entries,
                   const rig::ClipSetOptions<Id>& options)
        : compiled_(compiled), timeline_(compiled), entries_(entries), options_(options) {}

    Result<void> run() {
        const auto is_distance = [](float value) { return is_bounded(value) && value >= 0; };
        if (!is_distance(options_.tolerance) || !is_distance(options_.skin_depth))
            return fail("expected `tolerance` and `skin_depth` to be from 0 to 1e12, found another number");
        for (const rig::Entry<Id>& entry : entries_)
            if (const Result<void> added = add_clip(entry); !added)
                return fail("clip ", key_of(entry.id), ": ", added.error().message);
        for (const rig::BlendSpace<Id>& space : options_.blend_spaces)
            if (const Result<void> added = add_blend_space(space); !added)
                return fail("blend space ", key_of(space.id), ": ", added.error().message);
        shrink_all(compiled_.segments, compiled_.tracks, compiled_.tracks_by_facing, compiled_.markers,
                   compiled_.clips);
        return {};
    }

private:
    /// Adds the animation `id` with the steps, passes and markers of `clip`, and an entry in `clips` that has no curves
    /// yet.
    Result<void> add_timing(const Key& id, const rig::Clip& clip) {
        if (compiled_.ids.find(id) >= 0) return fail("expected each id once, found this one twice");
        const Result<int> animation = timeline_.add_animation(id);
        if (!animation) return animation.error();
        const std::vector<Time> steps = step_lengths_of(clip);
        const Result<int> track =
            timeline_.add_track(*animation, {steps, Order::forward, clip.passes, 0, clip.markers});
        if (!track) return track.error();
        compiled_.tracks_by_facing.back().fill(*track);
        compiled_.clips.emplace_back().length = static_cast<std::int32_t>(length_of(clip).count());
        return {};
    }

    Result<void> add_clip(const rig::Entry<Id>& entry) {
        const rig::Clip& clip = entry.clip;
        if (Result<void> valid = validate_clip(clip, compiled_.skeleton); !valid) return valid;
        const int first_marker = count_of(compiled_.markers);
        const std::int64_t tables_before = shared_table_bytes();
        if (Result<void> timed = add_timing(key_of(entry.id), clip); !timed) return timed;
        CompiledClip& compiled_clip = compiled_.clips.back();
        Curves raw = curves_of(clip, compiled_.skeleton);
        if (clip.root >= 0) compiled_clip.path = RootPath(clip, compiled_.skeleton, raw, step_lengths_of(clip));
        rig::Compression& report = compiled_clip.compression;
        report.bytes = report.raw_bytes = raw.bytes() + constant_key_bytes(clip);
        if (options_.tolerance > 0) {
            const float skin_depth = options_.skin_depth > 0 ? options_.skin_depth : 100 * options_.tolerance;
            std::tie(compiled_clip.curves, report.error) =
                Compressor(clip, compiled_.skeleton, raw, skin_depth).run(options_.tolerance);
            report.bytes = compiled_clip.curves.bytes();
        } else {
            compiled_clip.curves = std::move(raw);
        }
        report.heap_bytes =
            compiled_clip.curves.bytes() + compiled_clip.path.bytes() + shared_table_bytes() - tables_before;
        for (int index = first_marker; index < count_of(compiled_.markers); ++index)
            report.heap_bytes += text_bytes_of(at(compiled_.markers, index));
        return {};
    }

    /// Returns the size of the tables to which every clip adds rows.
    [[nodiscard]] std::int64_t shared_table_bytes() const noexcept {
        return bytes_of(compiled_.segments, compiled_.tracks, compiled_.tracks_by_facing, compiled_.markers,
                        compiled_.clips);
    }

    Result<void> add_blend_space(const rig::BlendSpace<Id>& space) {
        if (space.stops.empty()) return fail("expected at least one stop, found none");
        std::vector<CompiledStop> stops;
        for (const auto& stop : space.stops) {
            const int clip = compiled_.ids.find(key_of(stop.clip));
            if (clip < 0 || clip >= count_of(entries_))
                return fail("stop ", stops.size(), ": expected one of the clips, found ", key_of(stop.clip));
            const bool in_range = is_bounded(stop.at) && magnitude(stop.at) <= 32'767;
            const bool rises = stops.empty() || to_speed(stop.at) > stops.back().at;
            if (!in_range || !rises)
                return fail("stop ", stops.size(), ": expected `at` to rise, within 32767 of zero, found another");
            const std::int64_t lap = at(compiled_.clips, stops.empty() ? clip : stops.front().clip).length;
            const std::int64_t stop_length = at(compiled_.clips, clip).length;
            const std::int64_t speed_factor =
                clamped<std::int64_t>((lap * normal_speed + stop_length / 2) / stop_length, 1, max_speed);
            stops.push_back({to_speed(stop.at), clip, static_cast<Speed>(speed_factor)});
        }
        if (Result<void> timed = add_timing(key_of(space.id), at(entries_, stops.front().clip).clip); !timed)
            return timed;
        shrink_all(stops);
        compiled_.clips.back().stops = std::move(stops);
        return {};
    }

    CompiledClipSet& compiled_;
    TrackBuilder<CompiledClipSet> timeline_;
    const std::vector<rig::Entry<Id>>& entries_;
    const rig::ClipSetOptions<Id>& options_;
};

} // namespace flipbook::detail
