// The one camera that sees every pose: its scale, and the pixel where the feet are.
#pragma once
#include <flipbook/core/animation/facing.hpp>

#include <string>
#include <vector>

#include "takes.hpp"

namespace tool {

struct Camera {
    struct Side {
        fb::Facing facing;
        /// Turns the model so that x is to the right, y is up and z is towards the viewer.
        glm::mat4 view;
    };

    std::vector<Side> sides;
    /// Pixels to the model's unit.
    double scale = 0;
    /// The name of the take that comes nearest to the frame's edge, and so limits the scale.
    std::string largest_take{};
    /// A corner between pixels, from the frame's top left.
    glm::ivec2 pivot{0, 0};
    glm::mat4 projection{1.0f};
    /// From the near plane to the far one, in pixels.
    float depth = 0;

    /// A move in the model's space as pixels on the screen, with y down.
    [[nodiscard]] glm::vec2 on_screen(const Side& side, glm::vec3 move) const;
};

/// Every pose fits from every side, with a pixel to spare for the outline.
Camera aim_camera(const Performance& performance, const BakeOptions& options);

} // namespace tool
