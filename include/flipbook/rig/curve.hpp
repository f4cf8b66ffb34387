// The three forms in which a compiled clip stores one channel: floats, packed bits, or a constant.
#pragma once
#include <array>
#include <cstdint>

#include "clip.hpp"
#include "packed_key.hpp"

namespace flipbook::detail {

/// A channel whose keys are floats. Channels with equal key times share one list of them, so one search serves them
/// all.
struct Curve {
    int joint = 0;
    int key_count = 0;
    /// Where its data starts in `Curves::times` and in `Curves::floats`.
    int first_time = 0;
    int first_float = 0;
    rig::Property property = rig::Property::rotation;
    rig::Interpolation interpolation = rig::Interpolation::linear;

    /// Returns the number of floats in one value.
    [[nodiscard]] int width() const noexcept { return property == rig::Property::rotation ? 4 : 3; }
};

/// How a packed curve gets from one key to the next. Between close rotations, `linear` is as good as `slerp` and is
/// faster.
enum class PackedInterpolation : std::uint8_t { step, linear, slerp };

/// A compressed channel, whose keys are bit fields in `Curves::stream`. It can have a key only at one of the clip's
/// knots.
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

    /// Returns the value at the fraction `t` between two keys from `KeyFormat::read`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 interpolate(const Float4Pair& keys, float t) const noexcept {
        if (interpolation == PackedInterpolation::slerp)
            return slerp_quat(restore_quat(format.value_of(keys.first), omitted_component),
                              restore_quat(format.value_of(keys.second), omitted_component), t);
        if (interpolation == PackedInterpolation::step && t < 1) [[unlikely]]
            t = 0;
        const Float4 stored = format.value_of(keys.first + (keys.second - keys.first) * t);
        return property == rig::Property::rotation ? restore_quat(stored, omitted_component) : stored;
    }
};

/// A channel that always has one value, which is not its rest value.
struct ConstantCurve {
    int joint = 0;
    rig::Property property = rig::Property::rotation;
    std::array<float, 4> value{};
};

} // namespace flipbook::detail
