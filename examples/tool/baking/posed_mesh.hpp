// Posed meshes, and the boxes around them.
#pragma once
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <vector>

namespace tool {

/// A box whose sides follow the axes. It starts empty.
struct Bounds {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
};

/// One of the model's meshes in a pose.
struct PosedMesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    /// True if the pose has turned the mesh inside out, as a negative scale does.
    bool mirrored = false;
};

} // namespace tool
