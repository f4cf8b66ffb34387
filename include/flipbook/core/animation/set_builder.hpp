// Compiles a list of entries into the tables of a set, and chooses the art that each facing shows.
#pragma once
#include <vector>

#include "../base/result.hpp"
#include "../base/vector.hpp"
#include "../timeline/track_builder.hpp"
#include "animation.hpp"
#include "animation_checks.hpp"
#include "compiled_sprites.hpp"

namespace flipbook::detail {

/// Ranks art that faces `shown` as a stand-in for `wanted`; the lowest cost wins. The nearest art is best. Ties go to
/// the more vertical art, then to unmirrored art, then to art that faces the viewer, then to art that faces right. No
/// two choices cost the same, so the order of the entries does not matter.
[[nodiscard]] constexpr int cost_of_showing(Facing shown, bool mirrored, Facing wanted) noexcept {
    const int from_down = eighths_between(shown, Facing::down);
    const int from_vertical = min_of(from_down, eighths_between(shown, Facing::up));
    int cost = 0;
    for (const int rank : {eighths_between(shown, wanted), from_vertical, mirrored ? 1 : 0, from_down, index_of(shown)})
        cost = cost * facing_count + rank;
    return cost;
}

/// Does the work of `AnimationSet::make`.
template <class Id, class Data>
class SetBuilder {
public:
    SetBuilder(CompiledSpritesWith<Data>& compiled, const Sheet& sheet) : compiled_(compiled), tracks_(compiled) {
        compiled_.sheet = sheet;
        compiled_.uvs.resize(1);
        compiled_.segment_art.resize(1);
        compiled_.track_art.resize(1);
    }

    Result<void> add_all(const std::vector<Entry<Id, Data>>& entries) {
        for (const Entry<Id, Data>& entry : entries)
            if (const Result<void> outcome = add(entry); !outcome)
                return fail("animation ", key_of(entry.id), " (facing ", name_of(entry.animation.facing),
                            "): ", outcome.error().message);
        for (int animation = 0; animation < count_of(added_); ++animation) choose_tracks(animation);
        return {};
    }

private:
    /// One entry, and the tracks that have been made from it. A mirrored track is made only if some facing shows it.
    struct AddedEntry {
        const Animation<Data>* source;
        int first_data;
        int track;
        int mirrored_track;
    };

    Result<void> add(const Entry<Id, Data>& entry) {
        const Animation<Data>& source = entry.animation;
        if (Result<void> valid = validate_animation(source, compiled_.sheet.size()); !valid) return valid;
        const Result<int> animation = tracks_.add_animation(key_of(entry.id));
        if (!animation) return animation.error();
        added_.resize(compiled_.tracks_by_facing.size());
        for (const AddedEntry& other : at(added_, *animation))
            if (Result<void> valid = validate_other_facing(source, *other.source); !valid) return valid;

        AddedEntry added{&source, source.data.empty() ? -1 : count_of(compiled_.data), 0, 0};
        for (const auto& value : source.data) compiled_.data.push_back({value});
        const Result<int> track = add_track(*animation, added, false);
        if (!track) return track.error();
        added.track = *track;
        at(added_, *animation).push_back(added);
        return {};
    }

    /// Gives each of the eight facings of an animation the best track that there is, as drawn or mirrored.
    void choose_tracks(int animation) {
        for (int facing = 0; facing < facing_count; ++facing) {
            const auto cost = [&](const AddedEntry& added, bool mirrored) {
                const Facing drawn = added.source->facing;
                return cost_of_showing(mirrored ? mirror_of(drawn) : drawn, mirrored, static_cast<Facing>(facing));
            };
            AddedEntry* best = &at(added_, animation).front();
            bool mirrored = false;
            for (AddedEntry& added : at(added_, animation)) {
                for (const bool flip : {false, added.source->mirror}) {
                    if (cost(added, flip) >= cost(*best, mirrored)) continue;
                    best = &added;
                    mirrored = flip;
                }
            }
            if (mirrored && best->mirrored_track == 0) best->mirrored_track = *add_track(animation, *best, true);
            at(at(compiled_.tracks_by_facing, animation), facing) = mirrored ? best->mirrored_track : best->track;
        }
        tracks_.link_facings(animation);
    }

    Result<int> add_track(int animation, const AddedEntry& added, bool mirrored) {
        const Animation<Data>& source = *added.source;
        const std::vector<Time> durations = durations_of(source);
        Result<int> index =
            tracks_.add_track(animation, {durations, source.order, source.passes, source.loop_from, source.markers});
        if (!index) return index;

        const Track& track = at(compiled_.tracks, *index);
        TrackArt art{mirrored ? mirror_of(source.facing) : source.facing, mirrored, {}, source.boxes, source.points};
        Offset travelled;
        for (int segment = track.first; segment < count_of(compiled_.segments); ++segment) {
            const int step = compiled_.segment(segment).step;
            const int frame_index = at(source.frames, step);
            const glm::vec2 drawn = source.motion.empty() ? glm::vec2(0.0f, 0.0f) : at(source.motion, step);
            const Offset motion{static_cast<double>(mirrored ? -drawn.x : drawn.x), static_cast<double>(drawn.y)};
            const UvRect uv = compiled_.sheet[frame_index].uv;
            compiled_.uvs.push_back(mirrored ? uv.mirrored() : uv);
            compiled_.segment_art.push_back(
                {frame_index, source.data.empty() ? -1 : added.first_data + step, motion, travelled});
            travelled = {travelled.x + motion.x, travelled.y + motion.y};
            if (segment >= track.loop && segment <= track.last)
                art.lap_motion = {art.lap_motion.x + motion.x, art.lap_motion.y + motion.y};
        }
        compiled_.track_art.push_back(std::move(art));
        return index;
    }

    CompiledSpritesWith<Data>& compiled_;
    TrackBuilder<CompiledSpritesWith<Data>> tracks_;
    /// The entries of each animation, one for each facing that was drawn.
    Vector<Vector<AddedEntry>> added_;
};

} // namespace flipbook::detail
