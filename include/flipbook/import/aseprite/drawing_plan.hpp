// The order in which the cels of a frame are drawn.
#pragma once
#include <array>
#include <cstddef>

#include "../../containers/sort.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/vector.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// One thing to draw: a cel or, if `cel` is null, a group that has a canvas of its own.
struct DrawItem {
    int layer = 0;
    const Cel* cel = nullptr;
};

/// What is drawn on each canvas, bottom first. The key is the index of a group's layer, or -1 for the frame itself.
using DrawingPlan = SortedMap<int, Vector<DrawItem>>;

/// Puts the visible cels of a frame in drawing order.
/// A z-index moves a cel that many layers up or down, hidden ones and groups counted. Nothing passes the background.
[[nodiscard]] inline DrawingPlan plan_of(const Sprite& sprite, const SpriteFrame& frame) {
    DrawingPlan plan;
    plan[-1] = {};
    for (const Cel& cel : frame.cels) {
        if (!at(sprite.layers, cel.layer).visible) continue;
        // The first item on a group's canvas also puts that group on the canvas around it.
        for (DrawItem item{cel.layer, &cel};;) {
            const int canvas = sprite.composes_groups ? at(sprite.layers, item.layer).parent : -1;
            Vector<DrawItem>& items = plan[canvas];
            items.push_back(item);
            if (canvas < 0 || items.size() > 1) break;
            item = {canvas, nullptr};
        }
    }
    const auto height = [&](const DrawItem& item) {
        const Layer& layer = at(sprite.layers, item.layer);
        const int z_index = item.cel ? item.cel->z_index : 0;
        const int rank = sprite.composes_groups ? layer.rank : item.layer;
        return std::array{layer.background ? 0 : 1, rank + z_index, z_index};
    };
    for (auto& canvas : plan)
        sort_stably(canvas.value, [&](const DrawItem& a, const DrawItem& b) { return height(a) < height(b); });
    return plan;
}

} // namespace flipbook::detail::aseprite
