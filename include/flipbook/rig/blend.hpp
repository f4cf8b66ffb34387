// Blends one pose into another.
#pragma once
#include <cstddef>
#include <span>

#include "four_vectors.hpp"
#include "transform.hpp"

namespace flipbook::detail {

/// Interpolates a transform's translation and scale. It spoils the rotation, which the caller must then write.
FLIPBOOK_DETAIL_INLINE void lerp_around_rotation(rig::Transform& out, const rig::Transform& to, float t) noexcept {
    const Float4 translation = lerp4(load_float4(translation_lanes(out)), load_float4(translation_lanes(to)), t);
    const Float4 scale = lerp4(load_float4(scale_lanes(out)), load_float4(scale_lanes(to)), t);
    store_float4(translation, translation_lanes(out));
    store_float4(scale, scale_lanes(out));
}

/// Blends one joint by any weight.
FLIPBOOK_DETAIL_INLINE void blend_one(rig::Transform& joint, const rig::Transform& layer, float weight) noexcept {
    if (weight >= 1) {
        joint = layer;
    } else if (weight > 0) {
        const Float4 rotation = nlerp_quat(to_float4(joint.rotation), to_float4(layer.rotation), weight);
        lerp_around_rotation(joint, layer, weight);
        store(rotation, joint.rotation);
    }
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors rotations_of(const rig::Transform* four) noexcept {
    return {to_float4(four[0].rotation), to_float4(four[1].rotation), to_float4(four[2].rotation),
            to_float4(four[3].rotation)};
}

FLIPBOOK_DETAIL_INLINE void store_rotations(const FourVectors& rotations, rig::Transform* four) noexcept {
    store(rotations.a, four[0].rotation);
    store(rotations.b, four[1].rotation);
    store(rotations.c, four[2].rotation);
    store(rotations.d, four[3].rotation);
}

/// Blends four joints, each by a weight that is between 0 and 1. It leaves their rotations short of unit length.
FLIPBOOK_DETAIL_INLINE void lerp_four(rig::Transform* joints, const rig::Transform* layer, Float4 weights) noexcept {
    const FourVectors rotations = lerp_quats(rotations_of(joints), rotations_of(layer), weights);
    lerp_around_rotation(joints[0], layer[0], weights[0]);
    lerp_around_rotation(joints[1], layer[1], weights[1]);
    lerp_around_rotation(joints[2], layer[2], weights[2]);
    lerp_around_rotation(joints[3], layer[3], weights[3]);
    store_rotations(rotations, joints);
}

FLIPBOOK_DETAIL_INLINE void normalize_four(rig::Transform* joints) noexcept {
    store_rotations(normalize_quats(rotations_of(joints)), joints);
}

/// Blends every joint by one weight, which is between 0 and 1.
inline void blend_evenly(std::span<rig::Transform> pose, const rig::Transform* layer, float weight) noexcept {
    const std::size_t in_fours = pose.size() / 4 * 4;
    // The processor overlaps the rounds of two short loops far better than those of one long one.
    for (std::size_t joint = 0; joint < in_fours; joint += 4) lerp_four(&pose[joint], &layer[joint], splat(weight));
    for (std::size_t joint = in_fours; joint < pose.size(); ++joint) blend_one(pose[joint], layer[joint], weight);
    for (std::size_t joint = 0; joint < in_fours; joint += 4) normalize_four(&pose[joint]);
}

/// Blends each joint by `weight` times its item of `mask`.
inline void blend_by_mask(std::span<rig::Transform> pose, const rig::Transform* layer, float weight,
                          const float* mask) noexcept {
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const float joint_weight = weight * mask[joint];
        if (joint_weight <= 0) continue;
        if (joint_weight < 1 && joint + 4 <= pose.size()) {
            const Float4 weights = load_float4(&mask[joint]) * weight;
            if (all_greater(weights, splat(0)) && all_greater(splat(1), weights)) {
                lerp_four(&pose[joint], &layer[joint], weights);
                normalize_four(&pose[joint]);
                joint += 3;
                continue;
            }
        }
        blend_one(pose[joint], layer[joint], joint_weight);
    }
}

} // namespace flipbook::detail

namespace flipbook::rig {

/// Blends the pose `layer` into `pose`. A `weight` of 0 leaves `pose` as it is, and 1 replaces it. Rotations take the
/// shorter arc.
///
/// A `mask` multiplies the weight joint by joint; see `Skeleton::mask`. `layer`, and the mask if there is one, must be
/// at least as long as `pose`.
inline void blend(std::span<Transform> pose, std::span<const Transform> layer, float weight,
                  std::span<const float> mask = {}) noexcept {
    FLIPBOOK_ASSERT(layer.size() >= pose.size(), "blend: the layer is shorter than the pose");
    FLIPBOOK_ASSERT(mask.empty() || mask.size() >= pose.size(), "blend: the mask is shorter than the pose");
    weight = detail::clamp_weight(weight);
    if (weight == 0) return;
    if (!mask.empty())
        detail::blend_by_mask(pose, layer.data(), weight, mask.data());
    else if (weight < 1)
        detail::blend_evenly(pose, layer.data(), weight);
    else
        for (std::size_t joint = 0; joint < pose.size(); ++joint) pose[joint] = layer[joint];
}

} // namespace flipbook::rig
