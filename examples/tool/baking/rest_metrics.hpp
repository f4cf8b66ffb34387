// Measures a model in its rest pose: its size, its feet, and whether it faces the way that glTF asks.
#pragma once
#include <flipbook/rig.hpp>

#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"
#include "posed_mesh.hpp"

namespace tool {

struct RestMetrics {
    /// The diagonal of the box around the model, against which lengths are judged.
    float diagonal = 0;
    /// The box around the lowest tenth of the model.
    Bounds feet;
    /// The point of the model that becomes the sprite's pivot.
    glm::vec3 pivot{0.0f};
};

/// Measures the meshes of the rest pose. Throws `Failure` if they have no vertices.
[[nodiscard]] RestMetrics measure_rest_pose(const std::vector<PosedMesh>& rest);

/// Returns a note that suggests --turn, if the model does not seem to face +z.
[[nodiscard]] std::optional<std::string> advice_on_turning(const fb::rig::Skeleton& skeleton,
                                                           const RestMetrics& metrics);

} // namespace tool
