// Paper dolls: a body, clothes and weapons that are all drawn from one animator, so that they stay in step.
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

/// The type of `Layer::art`. It points to a sheet, to a set, or to nothing.
struct LayerArt {
    LayerArt() noexcept = default;
    LayerArt(const Sheet& given FLIPBOOK_DETAIL_LIFETIMEBOUND) noexcept : sheet(&given) {}
    LayerArt(const Sheet&&) = delete;

    template <class Id, class Data>
    LayerArt(const AnimationSet<Id, Data>& set FLIPBOOK_DETAIL_LIFETIMEBOUND) noexcept
        : sheet(&set.sheet()), compiled(Access::compiled(set)) {}
    template <class Id, class Data>
    LayerArt(const AnimationSet<Id, Data>&&) = delete;

    const Sheet* sheet = nullptr;
    Borrowed<CompiledSet> compiled{};
};

} // namespace detail

/// Says where a layer comes in the drawing order, which can depend on the way that the art faces on screen. Lower
/// numbers are drawn first, and equal ones in the order of the layers.
struct DrawOrder {
    /// The order for every facing that has none of its own.
    int usual = 0;
    std::optional<int> down{};       ///< The order while facing down.
    std::optional<int> down_right{}; ///< The order while facing down and right.
    std::optional<int> right{};      ///< The order while facing right.
    std::optional<int> up_right{};   ///< The order while facing up and right.
    std::optional<int> up{};         ///< The order while facing up.
    std::optional<int> up_left{};    ///< The order while facing up and left.
    std::optional<int> left{};       ///< The order while facing left.
    std::optional<int> down_left{};  ///< The order while facing down and left.
};

/// One part of a paper doll, such as hair or armour. It follows an animator and keeps no time of its own, so you may
/// change any member between two draws.
struct Layer {
    /// The art to draw, which must outlive the layer. By default it is the animator's own frames. It may be a `Sheet`
    /// that is numbered like the animator's. Or it may be an `AnimationSet` with the same ids, whose frames and facings
    /// are used and whose timing is not; the layer is then hidden during animations that this set lacks.
    detail::LayerArt art{};
    /// Shows this frame of the art on every step, as a hat might.
    std::optional<int> frame{};
    /// False hides the layer.
    bool visible = true;
    /// Where it comes in the drawing order.
    DrawOrder order{};
    /// Puts the layer's pivot on the animation's point of this name, and hides it on steps without that point.
    std::string_view point{};
    /// Makes the layer trail behind, as hair does: it shows the step from this many steps ago. It catches up when the
    /// animation finishes.
    int lag = 0;
    /// False keeps the art unmirrored when the character is mirrored. A `point` still follows the character.
    bool mirror = true;
};

/// What to draw for one layer.
struct LayerQuad {
    /// The index of the layer, which tells you what texture to bind.
    int layer = 0;
    /// The corners and texture coordinates.
    Quad quad{};
};

namespace detail {

[[nodiscard]] inline int order_for(const DrawOrder& order, Facing facing) noexcept {
    const std::array by_facing{order.down, order.down_right, order.right, order.up_right,
                               order.up,   order.up_left,    order.left,  order.down_left};
    return at(by_facing, index_of(facing)).value_or(order.usual);
}

/// The playhead as it was `lag` steps ago. In a loop that may be on the previous lap, even during the first one.
/// Elsewhere it goes back no further than the step on which playback began.
[[nodiscard]] inline Playhead steps_behind(Playhead head, int lag) noexcept {
    if (lag <= 0 || head.finished()) return head;
    // Segments are counted from the start of the first lap, so those of an intro are negative.
    const Track& track = head.track();
    const std::int64_t per_lap = track.last - track.loop + 1;
    const std::int64_t now = head.cursor.segment - track.loop + head.cursor.lap * per_lap;
    std::int64_t earlier = head.speed < 0 ? now + lag : now - lag;
    const bool in_loop = track.endless && now >= 0;
    if (!in_loop) {
        const std::int64_t end = track.end - track.loop + track.end_lap * per_lap;
        earlier = clamped<std::int64_t>(earlier, track.first - track.loop, end);
    }
    if (in_loop || earlier >= 0) earlier = (earlier % per_lap + per_lap) % per_lap;
    head.cursor = {0, track.loop + static_cast<int>(earlier), 0};
    return head;
}

/// Finds the same step of the same animation in another set. If that has more or fewer steps, it finds the step that is
/// the same fraction of the way through. The result is empty if the set lacks the animation.
[[nodiscard]] inline Playhead same_step_in(const CompiledSet& compiled, const Playhead& head) noexcept {
    const int animation = compiled.ids.find(head.id());
    if (animation < 0) return {};
    const Track& track = compiled.track_of(animation, head.facing);
    const auto step = static_cast<int>(std::int64_t{head.step()} * track.step_count / head.track().step_count);
    return Playhead{.compiled = &compiled, .cursor = {0, segment_showing(track, step), 0}, .flags = 0};
}

/// Computes a layer's quad. Returns false if the layer is hidden.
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

/// Does what `layer_quads` does, for the `count` layers that `layer_at(index)` gives. It returns how many it wrote.
template <class LayerAt>
std::size_t place_layers(const Playhead& head, int count, const LayerAt& layer_at, const Placement& placement,
                         std::span<LayerQuad> out) noexcept {
    if (head.empty()) return 0;
    const auto order = [&](int layer) { return order_for(layer_at(layer).order, track_art_of(head).facing); };
    std::size_t written = 0;
    for (int layer = 0; layer < count && written < out.size(); ++layer) {
        Quad quad;
        if (!place_layer(layer_at(layer), head, placement, quad)) continue;
        std::size_t place = written++;
        for (; place > 0 && order(out[place - 1].layer) > order(layer); --place) out[place] = out[place - 1];
        out[place] = {layer, quad};
    }
    return written;
}

} // namespace detail

// `placement` is passed by value because newer g++ would warn that the result might refer to a temporary one.

/// Computes what to draw for a paper doll. It writes one quad for each layer that shows into `out`, in drawing order,
/// and returns that part of `out`. `out` must have room for every layer. A layer whose art lacks the frame is left out.
template <class Id, class Data>
std::span<LayerQuad> layer_quads(const Animator<Id, Data>& animator, std::span<const Layer> layers, Placement placement,
                                 std::span<LayerQuad> out) noexcept {
    FLIPBOOK_ASSERT(out.size() >= layers.size(), "layer_quads: `out` needs room for every layer");
    const auto layer_at = [&](int index) -> const Layer& { return detail::at(layers, index); };
    const std::size_t count =
        detail::place_layers(detail::Access::playhead(animator), detail::count_of(layers), layer_at, placement, out);
    return {out.data(), count};
}

} // namespace flipbook
