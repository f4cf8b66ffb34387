#include "stance.hpp"

#include <flipbook/files/file.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "../text.hpp"

namespace tool {

namespace {

Bounds bounds_below(const std::vector<Shape>& shapes, float height) {
    Bounds bounds;
    for (const Shape& shape : shapes)
        for (const glm::vec3& position : shape.positions)
            if (position.y <= height) bounds.add(position);
    return bounds;
}

/// An origin among the feet, or in line with the middle of the body, is the artist's own choice: the lowest part of a
/// fish is a fin, and a bat hangs above its place on the ground. An origin inside the body is lowered.
glm::vec3 pivot_of(const Bounds& whole, const Stance& stance) {
    const auto holds_origin = [&](glm::vec3 least, glm::vec3 most) {
        return glm::length(glm::clamp(glm::vec3(0.0f), least, most)) <= stance.span / 50;
    };
    if (holds_origin(stance.feet.least, stance.feet.most)) return glm::vec3(0.0f);

    const glm::vec3 quarter = (whole.most - whole.least) / 4.0f;
    Bounds column{whole.least + quarter, whole.most - quarter};
    column.least.y = whole.least.y - stance.span;
    column.most.y = whole.most.y;
    if (holds_origin(column.least, column.most)) return {0.0f, std::min(whole.least.y, 0.0f), 0.0f};

    const glm::vec3 middle = (stance.feet.least + stance.feet.most) / 2.0f;
    return {middle.x, whole.least.y, middle.z};
}

/// Hips and shoulders are pairs of joints with one parent, at one height. They lie along x in a model that faces +z.
bool stands_sideways(const fb::rig::Skeleton& skeleton, float tolerance) {
    const std::vector<glm::mat4> rest = fb::detail::rest_matrices(skeleton);
    std::vector<std::vector<glm::vec3>> families(rest.size());
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (const int parent = skeleton[joint].parent; parent >= 0)
            at(families, parent).emplace_back(at(rest, joint)[3]);
    glm::vec3 widths(0.0f);
    for (std::vector<glm::vec3>& family : families) {
        std::sort(family.begin(), family.end(), [](glm::vec3 a, glm::vec3 b) { return a.y < b.y; });
        for (std::size_t i = 1; i < family.size(); ++i)
            if (const glm::vec3 gap = glm::abs(family[i] - family[i - 1]); gap.y < tolerance) widths += gap;
    }
    return widths.z > 2 * widths.x + tolerance;
}

/// 1 for a name such as LeftArm, arm.L or arm_l, -1 for the right, and otherwise 0.
float side_of(std::string_view name) {
    const std::string words = fb::detail::normalised(name);
    const auto says = [&](std::string_view side) {
        return words.find(side) != std::string::npos || words.ends_with(text(".", side.substr(0, 1))) ||
               words.ends_with(text("_", side.substr(0, 1)));
    };
    return says("left") ? 1.0f : says("right") ? -1.0f : 0.0f;
}

/// Where the joints' names put the model's left: towards +x if it faces +z. Zero if they name no sides.
glm::vec3 left_of(const fb::rig::Skeleton& skeleton, glm::vec3 pivot) {
    const std::vector<glm::mat4> rest = fb::detail::rest_matrices(skeleton);
    glm::vec3 left(0.0f);
    for (int joint = 0; joint < skeleton.size(); ++joint)
        left += side_of(skeleton[joint].name) * (glm::vec3(at(rest, joint)[3]) - pivot);
    return left;
}

} // namespace

Stance stance_of(const std::vector<Shape>& rest) {
    const Bounds whole = bounds_below(rest, std::numeric_limits<float>::max());
    if (whole.least.x > whole.most.x) throw Failure("expected a model with triangles to draw, found none");
    Stance stance{.span = glm::distance(whole.least, whole.most),
                  .feet = bounds_below(rest, whole.least.y + (whole.most.y - whole.least.y) / 10)};
    stance.pivot = pivot_of(whole, stance);
    return stance;
}

std::optional<std::string> advice_on_turning(const fb::rig::Skeleton& skeleton, const Stance& stance) {
    const glm::vec3 left = left_of(skeleton, stance.pivot);
    const float clearly = stance.span / 10;
    if (stands_sideways(skeleton, stance.span / 500) || std::abs(left.z) > 2 * std::abs(left.x) + clearly)
        return "the model seems to stand sideways; if it faces +x give --turn -90, and if -x, --turn 90";
    // Some artists name the sides as they see them, so the toes must point backwards too.
    const float toes = (stance.feet.least.z + stance.feet.most.z) / 2 - stance.pivot.z;
    if (left.x < -clearly && toes < 0) return "the model seems to face -z; if so, give --turn 180";
    return std::nullopt;
}

} // namespace tool
