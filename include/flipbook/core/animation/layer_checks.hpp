// Checks that the art of a paper doll's layer fits the body that it follows.
#pragma once

#include "../base/result.hpp"
#include "animation_set.hpp"
#include "compiled_sprites.hpp"
#include "layers.hpp"

namespace flipbook {

namespace detail {

/// Checks a sheet that is meant to be numbered like the body's.
inline Result<void> validate_layer_sheet(const Sheet& sheet, const CompiledSprites& body) {
    const bool both_are_grids = sheet.columns() > 0 && body.sheet.columns() > 0;
    if (both_are_grids && sheet.columns() != body.sheet.columns())
        return fail("expected ", body.sheet.columns(), " columns, as the body has, found ", sheet.columns());
    if (sheet.size() >= body.sheet.size()) return {};
    for (int segment = 1; segment < count_of(body.segments); ++segment)
        if (const int index = at(body.segment_art, segment).frame_index; index >= sheet.size())
            return fail("expected frame ", index, ", which the body shows in animation ",
                        body.ids[at(body.tracks, body.segment(segment).track).animation], ", found only ", sheet.size(),
                        " frames");
    return {};
}

/// Whether an animation is drawn for one facing only, as a shadow or a glow is. Such art suits every facing.
[[nodiscard]] inline bool has_one_drawing(const CompiledSprites& art, int animation) noexcept {
    const auto drawn_facing = [&](int track) {
        const TrackArt& shown = at(art.track_art, track);
        return shown.mirrored ? mirror_of(shown.facing) : shown.facing;
    };
    const auto& tracks = at(art.tracks_by_facing, animation);
    for (const int track : tracks)
        if (drawn_facing(track) != drawn_facing(tracks[0])) return false;
    return true;
}

/// Checks one animation of a layer's set against the body's animation of the same id.
inline Result<void> validate_layer_animation(const CompiledSprites& art, int own, const CompiledSprites& body,
                                             int followed) {
    for (int facing = 0; facing < facing_count; ++facing) {
        const int own_track = at(at(art.tracks_by_facing, own), facing);
        const int body_track = at(at(body.tracks_by_facing, followed), facing);
        const Facing own_facing = at(art.track_art, own_track).facing;
        const Facing body_facing = at(body.track_art, body_track).facing;
        if (own_facing != body_facing && !has_one_drawing(art, own))
            return fail("expected art that faces ", name_of(body_facing),
                        " when the body's does, found art that faces ", name_of(own_facing));
        const int steps = at(art.tracks, own_track).step_count;
        const int body_steps = at(body.tracks, body_track).step_count;
        if (steps != body_steps && steps != 1)
            return fail("expected ", body_steps, " steps, as the body has facing ", name_of(body_facing),
                        ", or 1, found ", steps);
    }
    return {};
}

/// Checks a set that follows the body by id and step. With `shows_one_frame`, its steps do not matter.
inline Result<void> validate_layer_set(const CompiledSprites& art, const CompiledSprites& body, bool shows_one_frame) {
    bool shares_an_id = false;
    for (int own = 0; own < art.ids.size(); ++own) {
        const int followed = body.ids.find(art.ids[own]);
        shares_an_id = shares_an_id || followed >= 0;
        if (followed < 0 || shows_one_frame) continue;
        if (const Result<void> fits = validate_layer_animation(art, own, body, followed); !fits)
            return fail("animation ", art.ids[own], ": ", fits.error().message);
    }
    if (shares_an_id) return {};
    return fail("expected one of the body's animations (", list_first_ids(body.ids), "), found ",
                list_first_ids(art.ids));
}

[[nodiscard]] inline bool has_point(const CompiledSprites& body, std::string_view name) noexcept {
    for (const TrackArt& track : body.track_art)
        for (const Point& point : track.points)
            if (point.name == name) return true;
    return false;
}

} // namespace detail

/// Checks that a layer fits the body that it follows. `layer_quads` draws what it can of any layer, so call this when
/// the art is loaded, to get an error in place of a wrong picture.
///
/// A sheet must have every frame that the body shows, and as many columns. A set must share an id with the body. Each
/// animation that it shares must have as many steps or only one, and the same facings or only one. The layer's `frame`
/// and `point` must exist, and its `lag` must not be negative.
template <class Id, class Data>
Result<void> validate_layer(const Layer& layer, const AnimationSet<Id, Data>& body) {
    const detail::CompiledSprites& followed = *detail::Access::compiled(body);
    const Sheet& sheet = layer.art.sheet ? *layer.art.sheet : body.sheet();
    if (layer.lag < 0) return detail::fail("expected a `lag` of 0 or more, found ", layer.lag);
    if (layer.frame && (*layer.frame < 0 || *layer.frame >= sheet.size()))
        return detail::fail("expected `frame` to be one of the art's ", sheet.size(), " frames, found ", *layer.frame);
    if (!layer.point.empty() && !detail::has_point(followed, layer.point))
        return detail::fail("expected `point` to be a point of the body, found ", detail::key_of(layer.point));
    if (layer.art.compiled)
        return detail::validate_layer_set(static_cast<const detail::CompiledSprites&>(*layer.art.compiled), followed,
                                          layer.frame.has_value());
    return layer.frame ? Result<void>() : detail::validate_layer_sheet(sheet, followed);
}

} // namespace flipbook
