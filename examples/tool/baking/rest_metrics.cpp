#include "rest_metrics.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "../common/text.hpp"
#include "../loading/model.hpp"

namespace tool {

namespace {

Bounds bounds_below(const std::vector<PosedMesh>& posed_meshes, float height) {
    Bounds bounds;
    for (const PosedMesh& posed : posed_meshes)
        for (const glm::vec3& position : posed.positions)
            if (position.y <= height) bounds.add(position);
    return bounds;
}

/// Chooses the point of the model that becomes the pivot.
/// An origin among the feet, or in line with the middle of the body, is the artist's own choice: the lowest part of a
/// fish is a fin, and a bat hangs above its place on the ground. An origin inside the body is lowered.
glm::vec3 pivot_of(const Bounds& whole, const RestMetrics& metrics) {
    const auto holds_origin = [&](glm::vec3 least, glm::vec3 most) {
        return glm::length(glm::clamp(glm::vec3(0.0f), least, most)) <= metrics.diagonal / 50;
    };
    if (holds_origin(metrics.feet.least, metrics.feet.most)) return glm::vec3(0.0f);

    const glm::vec3 quarter = (whole.most - whole.least) / 4.0f;
    Bounds column{whole.least + quarter, whole.most - quarter};
    column.least.y = whole.least.y - metrics.diagonal;
    column.most.y = whole.most.y;
    if (holds_origin(column.least, column.most)) return {0.0f, std::min(whole.least.y, 0.0f), 0.0f};

    const glm::vec3 middle = (metrics.feet.least + metrics.feet.most) / 2.0f;
    return {middle.x, whole.least.y, middle.z};
}

/// Returns true if the model seems to face along x.
/// Hips and shoulders are pairs of joints with one parent, at one height. They lie along x in a model that faces +z.
bool stands_sideways(const fb::rig::Skeleton& skeleton, float tolerance) {
    const std::vector<glm::mat4> rest = model_matrices(skeleton, skeleton.rest_pose());
    std::vector<std::vector<glm::vec3>> siblings_by_parent(rest.size());
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (const int parent = skeleton[joint].parent; parent >= 0)
            at(siblings_by_parent, parent).emplace_back(at(rest, joint)[3]);
    glm::vec3 widths(0.0f);
    for (std::vector<glm::vec3>& siblings : siblings_by_parent) {
        std::sort(siblings.begin(), siblings.end(), [](glm::vec3 a, glm::vec3 b) { return a.y < b.y; });
        for (std::size_t i = 1; i < siblings.size(); ++i)
            if (const glm::vec3 gap = glm::abs(siblings[i] - siblings[i - 1]); gap.y < tolerance) widths += gap;
    }
    return widths.z > 2 * widths.x + tolerance;
}

/// Returns 1 for a name such as LeftArm, arm.L or arm_l, -1 for the right, and otherwise 0.
float side_in_name(std::string_view name) {
    const std::string words = lower_case(name);
    const auto says = [&](std::string_view side) {
        return words.find(side) != std::string::npos || words.ends_with(text(".", side.substr(0, 1))) ||
               words.ends_with(text("_", side.substr(0, 1)));
    };
    return says("left") ? 1.0f : says("right") ? -1.0f : 0.0f;
}

/// Returns the direction in which the joints' names put the model's left, which is +x if it faces +z. It is zero if
/// the names do not mention sides.
glm::vec3 left_of(const fb::rig::Skeleton& skeleton, glm::vec3 pivot) {
    const std::vector<glm::mat4> rest = model_matrices(skeleton, skeleton.rest_pose());
    glm::vec3 left(0.0f);
    for (int joint = 0; joint < skeleton.size(); ++joint)
        left += side_in_name(skeleton[joint].name) * (glm::vec3(at(rest, joint)[3]) - pivot);
    return left;
}

} // namespace

RestMetrics measure_rest_pose(const std::vector<PosedMesh>& rest) {
    const Bounds whole = bounds_below(rest, std::numeric_limits<float>::max());
    if (whole.least.x > whole.most.x) throw Failure("expected a model with triangles to draw, found none");
    RestMetrics metrics{.diagonal = glm::distance(whole.least, whole.most),
                        .feet = bounds_below(rest, whole.least.y + (whole.most.y - whole.least.y) / 10)};
    metrics.pivot = pivot_of(whole, metrics);
    return metrics;
}

std::optional<std::string> advice_on_turning(const fb::rig::Skeleton& skeleton, const RestMetrics& metrics) {
    const glm::vec3 left = left_of(skeleton, metrics.pivot);
    const float clearly = metrics.diagonal / 10;
    if (stands_sideways(skeleton, metrics.diagonal / 500) || std::abs(left.z) > 2 * std::abs(left.x) + clearly)
        return "the model seems to stand sideways; if it faces +x give --turn -90, and if -x, --turn 90";
    // Some artists name the sides as they see them, so the toes must point backwards too.
    const float toes = (metrics.feet.least.z + metrics.feet.most.z) / 2 - metrics.pivot.z;
    if (left.x < -clearly && toes < 0) return "the model seems to face -z; if so, give --turn 180";
    return std::nullopt;
}

} // namespace tool
