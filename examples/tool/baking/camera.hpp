// Chooses the one camera that sees every pose: its scale, and the pixel where the feet are.
#pragma once
#include <flipbook/flipbook.hpp>

#include <string>
#include <vector>

#include "model_sampler.hpp"

namespace tool {

struct Camera {
    /// How the model is seen for one facing.
    struct View {
        fb::Facing facing;
        /// Turns the model so that x is to the right, y is up and z is towards the viewer.
        glm::mat4 rotation;
    };

    std::vector<View> views;
    /// Pixels to one of the model's units.
    double scale = 0;
    /// The name of the clip that comes nearest to the frame's edge, and so limits the scale.
    std::string largest_clip{};
    /// Where the feet are. It is a corner between pixels, counted from the frame's top left.
    glm::ivec2 pivot{0, 0};
    glm::mat4 projection{1.0f};
    /// The distance from the near plane to the far one, in pixels.
    float depth = 0;

    /// Converts a move in the model's space to pixels on the screen, with y down.
    [[nodiscard]] glm::vec2 on_screen(const View& view, glm::vec3 move) const;
};

/// Makes a camera in which every pose fits in every view, with a pixel to spare for the outline.
Camera aim_camera(const ModelSampler& sampler, const BakeOptions& options);

} // namespace tool
