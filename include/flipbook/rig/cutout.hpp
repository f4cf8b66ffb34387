// Cut-out animation: sprites that are attached to joints.
#pragma once
#include <glm/mat4x4.hpp>
#include <span>
#include <string>

#include "../core/animation/animator.hpp"

namespace flipbook::rig {

/// A sprite that is attached to a joint, as one piece of a cut-out figure.
template <class Id = std::string, class Data = NoData>
struct Cutout {
    /// The index of the joint that carries the sprite.
    int joint = 0;
    /// The sprite. It plays its own frames, so update it like any other animator.
    Animator<Id, Data> sprite = Animator<Id, Data>();
    /// Where the sprite's pivot is, in the joint's space.
    Placement placement{};

    /// Returns the corners and UVs to draw. `model` is from `Skeleton::local_to_model`. It is seen along z, and its x
    /// and y are the pixels of one large frame whose pivot is the origin. `figure` places that frame in the world.
    /// Uneven scale on a parent joint shears the quad.
    [[nodiscard]] Quad quad(std::span<const glm::mat4> model, const Placement& figure = {}) const noexcept {
        FLIPBOOK_ASSERT(joint >= 0 && joint < detail::count_of(model), "Cutout: there is no such joint");
        const glm::mat4& matrix = detail::at(model, joint);
        const detail::FrameToWorld to_world(figure, {0.0f, 0.0f});
        Quad placed = sprite.quad(placement);
        for (glm::vec2& corner : placed.position)
            corner = to_world(glm::vec2(matrix[0] * corner.x + matrix[1] * corner.y + matrix[3]));
        return placed;
    }
};

} // namespace flipbook::rig
