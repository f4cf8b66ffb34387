// Where sampling writes: some consecutive joints of a pose.
#pragma once
#include <span>

#include "clip.hpp"
#include "transform.hpp"

namespace flipbook::detail {

/// The transforms of the skeleton's joints from `first` on.
struct PosePart {
    int first = 0;
    std::span<rig::Transform> joints;

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int end() const noexcept { return first + count_of(joints); }
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool has(int joint) const noexcept {
        return static_cast<std::size_t>(joint - first) < joints.size(); // an earlier joint wraps to a huge number
    }
    /// Takes an index in the skeleton, which this part must have.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE rig::Transform& operator[](int joint) const noexcept {
        return at(joints, joint - first);
    }
};

/// Returns a property of a transform. The fourth lane of a translation or a scale is 0.
[[nodiscard]] inline Float4 get_property(const rig::Transform& joint, rig::Property property) noexcept {
    if (property == rig::Property::rotation) return to_float4(joint.rotation);
    return to_float4(property == rig::Property::translation ? joint.translation : joint.scale);
}

FLIPBOOK_DETAIL_INLINE void set_property(rig::Transform& joint, rig::Property property, Float4 value) noexcept {
    if (property == rig::Property::rotation)
        store(value, joint.rotation);
    else
        store(value, property == rig::Property::translation ? joint.translation : joint.scale);
}

} // namespace flipbook::detail
