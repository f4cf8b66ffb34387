// Blends one pose into another.
#pragma once
#include <span>

#include "transform.hpp"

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
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const float joint_weight = mask.empty() ? weight : weight * mask[joint];
        if (joint_weight >= 1)
            pose[joint] = layer[joint];
        else if (joint_weight > 0)
            pose[joint] = detail::lerp_transforms(pose[joint], layer[joint], joint_weight);
    }
}

} // namespace flipbook::rig
