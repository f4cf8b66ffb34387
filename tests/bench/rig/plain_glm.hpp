// What a good programmer would write with glm alone. Its functions are flattened, because g++ may otherwise leave glm's
// operators as calls, which makes them several times slower.
#pragma once
#include <algorithm>
#include <vector>

#include "workload.hpp"

namespace plain_glm {

using namespace workload;

/// A clip without its constant channels. All channels share their times, and the values of one key lie together.
struct Clip {
    std::vector<float> times;
    Pose constants;
    std::vector<std::size_t> turning_joints;
    std::vector<std::size_t> moving_joints;
    std::vector<glm::quat> rotations;
    std::vector<glm::vec3> translations;

    explicit Clip(const Keys& keys) : constants(keys[0]) {
        for (std::size_t joint = 0; joint < joint_count; ++joint) {
            const auto changes = [&](auto member) {
                return std::any_of(keys.begin(), keys.end(),
                                   [&](const Pose& pose) { return pose[joint].*member != constants[joint].*member; });
            };
            if (changes(&rig::Transform::rotation)) turning_joints.push_back(joint);
            if (changes(&rig::Transform::translation)) moving_joints.push_back(joint);
        }
        for (const Pose& pose : keys) {
            times.push_back(static_cast<float>((key_interval * times.size()).seconds()));
            for (const std::size_t joint : turning_joints) rotations.push_back(pose[joint].rotation);
            for (const std::size_t joint : moving_joints) translations.push_back(pose[joint].translation);
        }
    }

    /// `key` remembers where the last call found its keys. Rotations use nlerp.
    void sample(float time, std::size_t& key, Pose& pose) const {
        if (time >= times[key + 1] && key + 2 < times.size()) ++key;
        if (time < times[key] || time > times[key + 1])
            key = static_cast<std::size_t>(std::upper_bound(times.begin(), times.end() - 1, time) - times.begin()) - 1;
        const float t = (time - times[key]) / (times[key + 1] - times[key]);
        pose = constants;
        const glm::quat* rotation = &rotations[key * turning_joints.size()];
        for (const std::size_t joint : turning_joints) {
            pose[joint].rotation = glm::normalize(rotation[0] * (1 - t) + rotation[turning_joints.size()] * t);
            ++rotation;
        }
        const glm::vec3* translation = &translations[key * moving_joints.size()];
        for (const std::size_t joint : moving_joints) {
            pose[joint].translation = glm::mix(translation[0], translation[moving_joints.size()], t);
            ++translation;
        }
    }
};

class Crowd {
public:
    /// With `normalize_once`, blended rotations are normalised after the last layer, as ozz does. flipbook normalises
    /// after each.
    explicit Crowd(const Scene& scene, bool normalize_once = true)
        : scene_(scene), normalize_once_(normalize_once), keys_(characters * scene.layers) {
        for (const Keys& keys : clips()) clips_.emplace_back(keys);
        for (int joint = 0; joint < humanoid().size(); ++joint) parents_.push_back(humanoid()[joint].parent);
    }

    [[gnu::flatten]] void pose(std::size_t character, int now, std::span<glm::mat4> model) {
        for (std::size_t layer = 0; layer < scene_.layers; ++layer) {
            clips_[scene_.clip(character, layer)].sample(
                static_cast<float>(scene_.time(character, layer, now).seconds()),
                keys_[character * scene_.layers + layer], layer == 0 ? pose_ : layer_);
            if (layer > 0) blend(scene_.weight(layer, now), !normalize_once_ || layer + 1 == scene_.layers);
        }
        for (std::size_t joint = 0; joint < joint_count; ++joint) {
            const glm::mat4& parent =
                parents_[joint] < 0 ? identity_ : model[static_cast<std::size_t>(parents_[joint])];
            const auto times = [&](const glm::vec3& v) { return parent[0] * v.x + parent[1] * v.y + parent[2] * v.z; };
            const rig::Transform& local = pose_[joint];
            const glm::mat3 axes = glm::mat3_cast(local.rotation);
            model[joint] = glm::mat4(times(axes[0]) * local.scale.x, times(axes[1]) * local.scale.y,
                                     times(axes[2]) * local.scale.z, times(local.translation) + parent[3]);
        }
    }

private:
    void blend(float weight, bool normalize) {
        for (std::size_t joint = 0; joint < joint_count; ++joint) {
            rig::Transform& a = pose_[joint];
            const rig::Transform& b = layer_[joint];
            const glm::quat sum =
                a.rotation * (1 - weight) + b.rotation * std::copysign(weight, glm::dot(a.rotation, b.rotation));
            a = {glm::mix(a.translation, b.translation, weight), normalize ? glm::normalize(sum) : sum,
                 glm::mix(a.scale, b.scale, weight)};
        }
    }

    Scene scene_;
    bool normalize_once_;
    std::vector<std::size_t> keys_;
    std::vector<Clip> clips_;
    std::vector<int> parents_;
    glm::mat4 identity_{1.0f};
    Pose pose_;
    Pose layer_;
};

/// Like ozz, it moves normals by the blended matrix itself, which is right only where that scales evenly.
[[gnu::flatten]] inline void skin(const Mesh& mesh, std::span<glm::vec3> positions, std::span<glm::vec3> normals) {
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        const auto& [joints, weights] = mesh.influences[vertex];
        glm::mat4 matrix = mesh.matrices[joints[0]] * weights[0] + mesh.matrices[joints[1]] * weights[1];
        if (weights[2] > 0) matrix += mesh.matrices[joints[2]] * weights[2] + mesh.matrices[joints[3]] * weights[3];
        const glm::vec3& p = mesh.positions[vertex];
        const glm::vec3& n = mesh.normals[vertex];
        positions[vertex] = glm::vec3(matrix[0] * p.x + matrix[1] * p.y + matrix[2] * p.z + matrix[3]);
        normals[vertex] = glm::normalize(glm::vec3(matrix[0] * n.x + matrix[1] * n.y + matrix[2] * n.z));
    }
}

} // namespace plain_glm
