// The keys of a compiled clip in flat tables, and how a pose is sampled from them.
#pragma once
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "float_curves.hpp"
#include "packed_curves.hpp"

namespace flipbook::detail {

/// A channel that always has one value, which is not its rest value.
struct ConstantCurve {
    int joint = 0;
    rig::Property property = rig::Property::rotation;
    std::array<float, 4> value{};
};

/// All the channels of one compiled clip, each in one of three forms: a constant, floats or packed bits. Sampling keeps
/// no state, so any time costs the same.
struct Curves {
    /// The skeleton's rest pose, which must outlive this object.
    std::span<const rig::Transform> rest;
    /// They are sorted by joint.
    std::vector<ConstantCurve> constants;
    FloatCurves floats;
    PackedCurves packed;

    /// Writes the joints of `pose` at the time `now`.
    void sample(std::int32_t now, PosePart pose) const noexcept {
        if (pose.joints.empty()) return;
        std::memcpy(pose.joints.data(), &at(rest, pose.first), pose.joints.size_bytes());
        for (const ConstantCurve& constant : pose.share_of(constants.data(), constants.data() + constants.size()))
            set_property(pose[constant.joint], constant.property, load_float4(constant.value.data()));
        if (!floats.times.empty()) floats.sample(now, pose);
        if (!packed.curves.empty()) packed.sample(now, pose);
    }

    /// Returns the memory that the tables take on the heap.
    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(constants) + floats.bytes() + packed.bytes(); }
};

} // namespace flipbook::detail
