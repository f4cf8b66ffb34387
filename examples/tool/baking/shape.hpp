// Posed meshes, and the boxes around them.
#pragma once
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <limits>
#include <vector>

namespace tool {

struct Bounds {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
};

/// One of the model's meshes in a pose.
struct Shape {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    bool mirrored = false;
};

} // namespace tool
