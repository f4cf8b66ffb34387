// The order in which the cels of a frame are drawn.
#pragma once
#include <algorithm>
#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "../../core/base/numbers.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// A cel, or with none a group that is drawn apart.
struct Stroke {
    int layer = 0;
    const Cel* cel = nullptr;
};

/// What goes on each canvas, bottom first: the frame's own under -1, and a group's under the index of its layer.
using DrawingPlan = std::map<int, std::vector<Stroke>>;

/// A z-index moves a cel that many layers up or down, hidden ones and groups counted. Nothing passes the background.
[[nodiscard]] inline DrawingPlan plan_of(const Sprite& sprite, const SpriteFrame& frame) {
    DrawingPlan plan{{-1, {}}};
    for (const Cel& cel : frame.cels) {
        if (!at(sprite.layers, cel.layer).visible) continue;
        // The first stroke on a group's canvas also puts that group on the canvas around it.
        for (Stroke stroke{cel.layer, &cel};;) {
            const int canvas = sprite.composes_groups ? at(sprite.layers, stroke.layer).parent : -1;
            std::vector<Stroke>& strokes = plan[canvas];
            strokes.push_back(stroke);
            if (canvas < 0 || strokes.size() > 1) break;
            stroke = {canvas, nullptr};
        }
    }
    const auto height = [&](const Stroke& stroke) {
        const Layer& layer = at(sprite.layers, stroke.layer);
        const int z_index = stroke.cel ? stroke.cel->z_index : 0;
        return std::tuple(!layer.background, (sprite.composes_groups ? layer.rank : stroke.layer) + z_index, z_index);
    };
    for (auto& canvas : plan)
        std::sort(canvas.second.begin(), canvas.second.end(),
                  [&](const Stroke& a, const Stroke& b) { return height(a) < height(b); });
    return plan;
}

} // namespace flipbook::detail::aseprite
