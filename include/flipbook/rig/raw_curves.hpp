// Makes the uncompressed curves of a clip. They lose nothing, and keep no keys for a channel that never changes.
#pragma once
#include <cstddef>
#include <cstdint>

#include "curves_builder.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// Returns true if two values of a property are exactly the same.
[[nodiscard]] inline bool is_same_value(Float4 a, Float4 b, rig::Property property) noexcept {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && (width_of(property) == 3 || a[3] == b[3]);
}

/// Returns the value of a channel's first key.
[[nodiscard]] inline Float4 first_value_of(const rig::Channel& channel) noexcept {
    return to_float4(channel.values[channel.interpolation == rig::Interpolation::cubic ? 1 : 0]);
}

/// Returns true if all of a channel's keys have exactly one value, and any tangents are zero.
[[nodiscard]] inline bool is_constant(const rig::Channel& channel) noexcept {
    for (std::size_t index = 0; index < channel.values.size(); ++index) {
        const bool is_tangent = channel.interpolation == rig::Interpolation::cubic && index % 3 != 1;
        const Float4 expected = is_tangent ? Float4{} : first_value_of(channel);
        if (!is_same_value(to_float4(channel.values[index]), expected, channel.property)) return false;
    }
    return true;
}

/// Returns the uncompressed curves of a valid clip. A constant channel keeps one value, or none if it is at rest.
[[nodiscard]] inline Curves curves_of(const rig::Clip& clip, const rig::Skeleton& skeleton) {
    CurvesBuilder builder(skeleton.rest_pose());
    for (const rig::Channel& channel : clip.channels) {
        if (!is_constant(channel)) {
            builder.add_floats(channel);
            continue;
        }
        const Float4 rest = get_property(skeleton[channel.joint].rest, channel.property);
        const Float4 given = first_value_of(channel);
        const Float4 value = channel.property == rig::Property::rotation ? normalize_quat(given) : given;
        if (!is_same_value(given, rest, channel.property) && !is_same_value(value, rest, channel.property))
            builder.add_constant(channel, value);
    }
    return builder.finish();
}

/// Returns the memory that the keys of a clip's constant channels would take, if `curves_of` kept them.
[[nodiscard]] inline std::int64_t constant_key_bytes(const rig::Clip& clip) noexcept {
    std::int64_t floats = 0;
    for (const rig::Channel& channel : clip.channels)
        if (is_constant(channel)) floats += std::int64_t{count_of(channel.values)} * width_of(channel.property);
    return floats * static_cast<std::int64_t>(sizeof(float));
}

} // namespace flipbook::detail
