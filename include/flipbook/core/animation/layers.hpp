// Paper dolls: several pictures drawn from one playhead, so that they cannot drift apart.
#pragma once
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "../sheet/sheet.hpp"
#include "animator.hpp"
#include "shapes.hpp"

namespace flipbook {

namespace detail {

/// A sheet, a set, or neither.
struct LayerArt {
    LayerArt() noexcept = default;
    LayerArt(const Sheet& given) noexcept : sheet(&given) {}
    LayerArt(const Sheet&&) = delete;

    template <class Id, class Data>
    LayerArt(const AnimationSet<Id, Data>& set) noexcept : sheet(&set.sheet()), compiled(Access::compiled(set)) {}
    template <class Id, class Data>
    LayerArt(const AnimationSet<Id, Data>&&) = delete;

    const Sheet* sheet = nullptr;
    Borrowed<CompiledSet> compiled{};
};

} // namespace detail

/// Lower is drawn first, and equals are drawn in the order of the layers. The facing is that of the art on show.
struct DrawOrder {
    /// For every facing that is not given below.
    int usual = 0;
    std::optional<int> down{}, down_right{}, right{}, up_right{}, up{}, up_left{}, left{}, down_left{};
};

/// A layer has no time of its own, so any member may be changed between two draws.
struct Layer {
    /// What it draws, which must outlive it; by default the animator's own frames.
    /// - A `Sheet` that is numbered like the animator's.
    /// - An `AnimationSet` with the same ids, whose frames and facings are used and whose timing is not. The layer is
    ///   hidden while an animation plays that the set lacks.
    detail::LayerArt art{};
    /// Always shows this frame of the art, as a hat might.
    std::optional<int> frame{};
    bool visible = true;
    DrawOrder order{};
    /// Puts the layer's pivot on the animation's point of this name, and hides it on steps without that point.
    std::string_view point{};
    /// Shows what the animation showed this many steps ago, and catches up once it has finished.
    int lag = 0;
    /// False keeps the art as drawn when the character is mirrored. A `point` still follows the character.
    bool mirror = true;
};

struct LayerQuad {
    /// The index of the layer, to tell which texture to bind.
    int layer = 0;
    Quad quad{};
};

namespace detail {

[[nodiscard]] inline int order_for(const DrawOrder& order, Facing facing) noexcept {
    const std::array by_facing{order.down, order.down_right, order.right, order.up_right,
                               order.up,   order.up_left,    order.left,  order.down_left};
    return at(by_facing, index_of(facing)).value_or(order.usual);
}

/// A loop is taken to have been going round for ever; anything else waits on its first step.
[[nodiscard]] inline Playhead steps_behind(Playhead head, int lag) noexcept {
    if (lag <= 0 || head.finished()) return head;
    const Track& track = head.track();
    const std::int64_t lap_segments = track.last - track.loop + 1;
    const bool in_lap = head.cursor.segment >= track.loop;
    const std::int64_t offset =
        head.cursor.segment - track.loop + head.cursor.lap * lap_segments + (head.speed < 0 ? lag : -lag);
    const std::int64_t end = track.end - track.loop + track.end_lap * lap_segments;
    const std::int64_t held =
        track.endless && in_lap ? offset : clamped<std::int64_t>(offset, track.first - track.loop, end);
    const bool in_intro = held < 0 && !(track.endless && in_lap);
    head.cursor = {
        0, track.loop + static_cast<int>(in_intro ? held : (held % lap_segments + lap_segments) % lap_segments), 0};
    return head;
}

/// The same step of the same animation in another set; or the same fraction of its steps, if it has more or fewer.
/// It is empty if the set lacks the animation.
[[nodiscard]] inline Playhead same_step_in(const CompiledSet& compiled, const Playhead& head) noexcept {
    const int animation = compiled.ids.find(head.id());
    if (animation < 0) return {};
    const Track& track = compiled.track_of(animation, head.variant);
    const auto step = static_cast<int>(std::int64_t{head.step()} * track.step_count / head.track().step_count);
    return Playhead{.compiled = &compiled, .cursor = {0, segment_showing(track, step), 0}, .flags = 0};
}

/// False if the layer does not show.
[[nodiscard]] inline bool place_layer(const Layer& layer, const Playhead& playing, Placement placement,
                                      Quad& quad) noexcept {
    if (!layer.visible) return false;
    const Playhead head = steps_behind(playing, layer.lag);
    const Playhead own = layer.art.compiled ? same_step_in(*layer.art.compiled, head) : head;
    if (own.empty()) return false;
    const Sheet& sheet = layer.art.sheet ? *layer.art.sheet : sprites_of(head).sheet;
    const int index = layer.frame.value_or(frame_index_of(own));
    if (index < 0 || index >= sheet.size()) return false;
    if (!layer.point.empty()) {
        const std::optional<glm::vec2> anchor = find_point(head, layer.point, placement);
        if (!anchor) return false;
        placement.position = *anchor;
    }
    quad = sheet[index].quad(layer.mirror ? as_shown(own, placement) : placement);
    return true;
}

} // namespace detail

/// Writes the quad of each layer that shows into `out`, in draw order, and returns that part of `out`.
/// `out` must have room for every layer. A layer whose art lacks the frame is left out.
// The placement is a copy because newer g++ warns that the result might refer to a temporary one.
template <class Id, class Data>
std::span<LayerQuad> layer_quads(const Animator<Id, Data>& animator, std::span<const Layer> layers, Placement placement,
                                 std::span<LayerQuad> out) noexcept {
    FLIPBOOK_ASSERT(out.size() >= layers.size(), "layer_quads: `out` needs room for every layer");
    const detail::Playhead& head = detail::Access::playhead(animator);
    if (head.empty()) return {};
    const auto order = [&](int layer) {
        return detail::order_for(detail::at(layers, layer).order, detail::track_art_of(head).facing);
    };
    std::size_t count = 0;
    for (int layer = 0; layer < detail::count_of(layers) && count < out.size(); ++layer) {
        Quad quad;
        if (!detail::place_layer(detail::at(layers, layer), head, placement, quad)) continue;
        std::size_t place = count++;
        for (; place > 0 && order(out[place - 1].layer) > order(layer); --place) out[place] = out[place - 1];
        out[place] = {layer, quad};
    }
    return {out.data(), count};
}

} // namespace flipbook
