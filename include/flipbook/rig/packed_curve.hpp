// One compressed channel of a compiled clip.
#pragma once
#include <cstdint>

#include "clip.hpp"
#include "packed_key.hpp"

namespace flipbook::detail {

/// How a packed curve gets from one key to the next. Between close rotations, `linear` is as good as `slerp` and is
/// faster.
enum class PackedInterpolation : std::uint8_t { step, linear, slerp };

/// A compressed channel, whose keys are bit fields in `PackedCurves::stream`. It can have a key only at one of the
/// clip's knots.
struct PackedCurve {
    int joint = 0;
    int first_byte = 0;
    KeyFormat format{};
    rig::Property property = rig::Property::rotation;
    /// The component of a rotation that is not stored; see `restore_quat`.
    std::uint8_t omitted_component = no_omitted_component;
    PackedInterpolation interpolation = PackedInterpolation::linear;
    /// True if some knots have no key. The curve's `KeyBlock`s are then stored just before `first_byte`, in reverse
    /// order.
    bool sparse = false;

    /// Returns the value at the fraction `t` between two keys from `KeyFormat::read`. `at_second` is true if the second
    /// key's time has come, which a step curve cannot tell from a rounded `t`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 interpolate(const Float4Pair& keys, float t,
                                                            bool at_second) const noexcept {
        if (interpolation == PackedInterpolation::slerp)
            return slerp_quat(restore_quat(format.value_of(keys.first), omitted_component),
                              restore_quat(format.value_of(keys.second), omitted_component), t);
        if (interpolation == PackedInterpolation::step) [[unlikely]]
            t = at_second ? 1 : 0;
        const Float4 stored = format.value_of(lerp4(keys.first, keys.second, t));
        return property == rig::Property::rotation ? restore_quat(stored, omitted_component) : stored;
    }
};

} // namespace flipbook::detail
