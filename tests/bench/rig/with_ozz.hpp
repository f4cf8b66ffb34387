// The same jobs through ozz-animation.
#pragma once
#include <ozz/animation/offline/animation_builder.h>
#include <ozz/animation/offline/animation_optimizer.h>
#include <ozz/animation/offline/raw_animation.h>
#include <ozz/animation/offline/raw_skeleton.h>
#include <ozz/animation/offline/skeleton_builder.h>
#include <ozz/animation/runtime/animation.h>
#include <ozz/animation/runtime/blending_job.h>
#include <ozz/animation/runtime/ik_two_bone_job.h>
#include <ozz/animation/runtime/local_to_model_job.h>
#include <ozz/animation/runtime/sampling_job.h>
#include <ozz/animation/runtime/skeleton.h>
#include <ozz/base/maths/simd_quaternion.h>
#include <ozz/base/maths/soa_transform.h>
#include <ozz/geometry/runtime/skinning_job.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "workload.hpp"

namespace with_ozz {

using namespace workload;
namespace animation = ozz::animation;
namespace math = ozz::math;

using SoaPose = std::array<math::SoaTransform, joint_count / 4>;
using Animation = ozz::unique_ptr<animation::Animation>;

inline void require(bool succeeded) {
    if (!succeeded) std::abort();
}

/// The matrices must be aligned to 16 bytes, as those on the heap are.
inline ozz::span<math::Float4x4> as_ozz(std::span<glm::mat4> matrices) {
    return {reinterpret_cast<math::Float4x4*>(matrices.data()), matrices.size()};
}

inline math::Transform to_ozz(const rig::Transform& t) {
    return {{t.translation.x, t.translation.y, t.translation.z},
            {t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w},
            {t.scale.x, t.scale.y, t.scale.z}};
}

inline void add_children(int parent, animation::offline::RawSkeleton::Joint::Children& children) {
    for (int joint = 0; joint < humanoid().size(); ++joint) {
        if (humanoid()[joint].parent != parent) continue;
        children.emplace_back().transform = to_ozz(humanoid()[joint].rest);
        add_children(joint, children.back().children);
    }
}

inline const animation::Skeleton& skeleton() {
    static const auto built = [] {
        animation::offline::RawSkeleton raw;
        add_children(-1, raw.roots);
        return animation::offline::SkeletonBuilder()(raw);
    }();
    return *built;
}

/// It has a seek point every quarter of a second. ozz's tolerance is not a bound on the error, so a quarter of a
/// millimetre is asked for; the `error_mm` counter shows what each side got.
inline Animation build(const Keys& keys) {
    animation::offline::RawAnimation raw;
    raw.tracks.resize(joint_count);
    for (std::size_t key = 0; key < keys.size(); ++key) {
        raw.duration = static_cast<float>((key_interval * key).seconds());
        for (std::size_t joint = 0; joint < joint_count; ++joint) {
            const math::Transform local = to_ozz(keys[key][joint]);
            raw.tracks[joint].translations.push_back({raw.duration, local.translation});
            raw.tracks[joint].rotations.push_back({raw.duration, local.rotation});
            raw.tracks[joint].scales.push_back({raw.duration, local.scale});
        }
    }
    animation::offline::AnimationOptimizer optimizer;
    optimizer.setting = {millimetre / 4, 100 * millimetre};
    animation::offline::RawAnimation optimized;
    require(optimizer(raw, skeleton(), &optimized));
    animation::offline::AnimationBuilder builder;
    builder.iframe_interval = 0.25f;
    return builder(optimized);
}

inline const std::vector<Animation>& animations() {
    static const std::vector<Animation> all = [] {
        std::vector<Animation> built;
        for (const Keys& keys : clips()) built.push_back(build(keys));
        return built;
    }();
    return all;
}

inline void local_to_model(const SoaPose& pose, std::span<glm::mat4> model, int from = animation::Skeleton::kNoParent) {
    animation::LocalToModelJob job;
    job.skeleton = &skeleton();
    job.input = {pose.data(), pose.size()};
    job.output = as_ozz(model);
    job.from = from;
    require(job.Run());
}

class Crowd {
public:
    explicit Crowd(const Scene& scene) : scene_(scene), contexts_(characters * scene.layers) {
        for (auto& context : contexts_) context.Resize(joint_count);
    }

    void pose(std::size_t character, int now, std::span<glm::mat4> model) {
        std::array<animation::BlendingJob::Layer, 3> layers;
        for (std::size_t layer = 0; layer < scene_.layers; ++layer) {
            animation::SamplingJob job;
            job.animation = animations()[scene_.clip(character, layer)].get();
            job.context = &contexts_[character * scene_.layers + layer];
            job.ratio = static_cast<float>(scene_.time(character, layer, now).seconds()) / job.animation->duration();
            job.output = {sampled_[layer].data(), sampled_[layer].size()};
            require(job.Run());
            layers[layer].transform = job.output;
            layers[layer].weight = scene_.weight(layer, now);
            for (std::size_t below = 0; below < layer; ++below) layers[below].weight *= 1 - layers[layer].weight;
        }
        if (scene_.layers > 1) {
            animation::BlendingJob job;
            job.layers = {layers.data(), scene_.layers};
            job.rest_pose = skeleton().joint_rest_poses();
            job.output = {blended_.data(), blended_.size()};
            require(job.Run());
        }
        local_to_model(scene_.layers > 1 ? blended_ : sampled_[0], model);
    }

private:
    Scene scene_;
    std::vector<animation::SamplingJob::Context> contexts_;
    std::array<SoaPose, 3> sampled_{};
    SoaPose blended_{};
};

/// Solves two-bone IK, changes the pose and brings the matrices up to date, as `solve_two_bone` does.
class Limb {
public:
    Limb(const Reach& reach, std::array<std::size_t, 3> joints) : reach_(reach), joints_(joints) {
        for (std::size_t four = 0; four < start_.size(); ++four) {
            const auto lanes = [&](auto member, int axis) {
                const auto of = [&](std::size_t lane) { return (reach.pose[4 * four + lane].*member)[axis]; };
                return math::simd_float4::Load(of(0), of(1), of(2), of(3));
            };
            constexpr auto move = &rig::Transform::translation;
            constexpr auto turn = &rig::Transform::rotation;
            start_[four] = {{lanes(move, 0), lanes(move, 1), lanes(move, 2)},
                            {lanes(turn, 0), lanes(turn, 1), lanes(turn, 2), lanes(turn, 3)},
                            math::SoaFloat3::one()};
        }
        pose_ = start_;
        const glm::vec3 line(reach.model[joints[2]][3] - reach.model[joints[0]][3]);
        hinge_ = glm::normalize(glm::inverse(glm::mat3(reach.model[joints[1]])) * glm::cross(line, reach.side));
    }

    void solve(std::span<glm::mat4> model) {
        for (const std::size_t joint : joints_) pose_[joint / 4].rotation = start_[joint / 4].rotation;
        const auto load = [](const glm::vec3& v) { return math::simd_float4::Load3PtrU(&v.x); };
        std::array<math::SimdQuaternion, 2> corrections{};
        animation::IKTwoBoneJob job;
        job.start_joint = &as_ozz(model)[joints_[0]];
        job.mid_joint = &as_ozz(model)[joints_[1]];
        job.end_joint = &as_ozz(model)[joints_[2]];
        job.target = load(reach_.target);
        job.pole_vector = load(reach_.side);
        job.mid_axis = load(hinge_);
        job.start_joint_correction = &corrections[0];
        job.mid_joint_correction = &corrections[1];
        require(job.Run());
        for (std::size_t bone = 0; bone < 2; ++bone) {
            math::SoaQuaternion& four = pose_[joints_[bone] / 4].rotation;
            std::array<math::SimdQuaternion, 4> each{};
            math::Transpose4x4(&four.x, &each[0].xyzw);
            each[joints_[bone] % 4] = each[joints_[bone] % 4] * corrections[bone];
            math::Transpose4x4(&each[0].xyzw, &four.x);
        }
        local_to_model(pose_, model, static_cast<int>(joints_[0]));
    }

private:
    const Reach& reach_;
    std::array<std::size_t, 3> joints_;
    glm::vec3 hinge_{0.0f};
    SoaPose start_{};
    SoaPose pose_{};
};

/// ozz leaves normals at any length, so a second loop normalises them.
[[gnu::flatten]] inline void skin(const Mesh& mesh, std::span<glm::vec3> positions, std::span<glm::vec3> normals) {
    const std::size_t count = positions.size();
    const rig::Influence& first = mesh.influences[0];
    ozz::geometry::SkinningJob job;
    job.vertex_count = static_cast<int>(count);
    job.influences_count = 4;
    job.joint_matrices = {reinterpret_cast<const math::Float4x4*>(mesh.matrices.data()), mesh.matrices.size()};
    job.joint_indices = {first.joints.data(), count * sizeof first / sizeof first.joints[0]};
    job.joint_weights = {first.weights.data(), (count * sizeof first - sizeof first.joints) / sizeof first.weights[0]};
    job.joint_indices_stride = job.joint_weights_stride = sizeof first;
    job.in_positions = {&mesh.positions[0].x, 3 * count};
    job.in_normals = {&mesh.normals[0].x, 3 * count};
    job.out_positions = {&positions[0].x, 3 * count};
    job.out_normals = {&normals[0].x, 3 * count};
    job.in_positions_stride = job.in_normals_stride = job.out_positions_stride = job.out_normals_stride =
        sizeof(glm::vec3);
    require(job.Run());
    for (glm::vec3& normal : normals) normal = glm::normalize(normal);
}

} // namespace with_ozz
