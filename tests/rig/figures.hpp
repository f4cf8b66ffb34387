// Small skeletons and clips whose answers can be worked out by hand.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/rig.hpp>

#include <cstring>
#include <random>
#include <string>
#include <vector>

#include "support/odd_floats.hpp"

namespace fb = flipbook;
namespace rig = flipbook::rig;

namespace figures {

using Pose = std::vector<rig::Transform>;

inline constexpr float quarter = 1.57079633f;
inline const glm::vec3 x_axis(1, 0, 0);
inline const glm::vec3 y_axis(0, 1, 0);
inline const glm::vec3 z_axis(0, 0, 1);

inline bool close(const glm::vec3& a, const glm::vec3& b, float within = 1e-4f) {
    return glm::distance(a, b) <= within;
}

inline bool close(const glm::quat& a, const glm::quat& b, float within = 1e-4f) {
    return close(a * x_axis, b * x_axis, within) && close(a * y_axis, b * y_axis, within);
}

inline bool close(float a, float b, float within = 1e-4f) {
    return std::abs(a - b) <= within;
}

/// Random numbers that are the same with every standard library.
struct Dice {
    std::mt19937 random{11};

    int below(int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); }
    /// From -1 to 1.
    float number() { return static_cast<float>(below(2001)) / 1000 - 1; }
    glm::vec3 vector() { return glm::vec3{number(), number(), number()}; }
    glm::vec3 direction() { return glm::normalize(vector() + glm::vec3(1e-4f)); }
    glm::quat rotation(float most_radians = 3) {
        const glm::vec3 axis = direction();
        return glm::angleAxis(number() * most_radians, axis);
    }
    rig::Transform transform() { return {vector(), rotation(), glm::vec3(1) + vector() * 0.2f}; }
};

inline bool close(const rig::Transform& a, const rig::Transform& b, float within = 1e-4f) {
    return close(a.translation, b.translation, within) && close(a.rotation, b.rotation, within) &&
           close(a.scale, b.scale, within);
}

inline glm::vec4 turn(float angle, const glm::vec3& axis = z_axis) {
    return {axis * std::sin(angle / 2), std::cos(angle / 2)};
}

/// Joints "j0", "j1", ..., each `bone` from the one before; the first is at the origin.
inline rig::Skeleton chain(int count, const glm::vec3& bone = x_axis) {
    std::vector<rig::Joint> joints;
    joints.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i)
        joints.push_back({"j" + std::to_string(i), i - 1, {.translation = i > 0 ? bone : glm::vec3(0)}});
    return rig::Skeleton::make(joints).value();
}

inline std::vector<glm::mat4> matrices(const rig::Skeleton& skeleton, const Pose& pose) {
    std::vector<glm::mat4> model(pose.size());
    skeleton.local_to_model(pose, model);
    return model;
}

inline glm::vec3 place(const std::vector<glm::mat4>& model, int joint) {
    return glm::vec3(model[static_cast<std::size_t>(joint)][3]);
}

/// A joint that goes in a straight line.
inline rig::Channel slide(int joint, const glm::vec3& from, const glm::vec3& to, fb::Time length = fb::seconds(1)) {
    return {joint, rig::Property::translation, rig::Interpolation::linear, {{}, length}, {{from, 0}, {to, 0}}};
}

/// Joint 0 stands at this x for a second.
inline rig::Clip stand_at(float x) {
    return {.channels = {slide(0, x_axis * x, x_axis * x)}};
}

/// Joint 0 is the root, and walks along z.
inline rig::Clip stride(float distance, fb::Time length = fb::seconds(1)) {
    return {.channels = {slide(0, {0, 0, 0}, z_axis * distance, length)}, .root = 0};
}

inline Pose sampled(const rig::ClipSet<>& set, std::string_view id, fb::Time time) {
    Pose pose = set.skeleton().rest_pose();
    REQUIRE(set.sample(id, time, pose));
    return pose;
}

inline Pose shown(const rig::Player<>& player, std::size_t joints = 1) {
    Pose pose(joints);
    player.pose(pose);
    return pose;
}

template <class T>
bool says(const fb::Result<T>& result, std::string_view words) {
    const bool found = !result && result.error().message.find(words) != std::string::npos;
    if (!found) MESSAGE("the error is: ", result.error().message);
    return found;
}

} // namespace figures
