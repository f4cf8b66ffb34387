// One compressed channel of a compiled clip, and how its keys are found.
#pragma once
#include <cstdint>
#include <cstring>
#include <span>

#include "clip.hpp"
#include "key_search.hpp"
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
        const Float4 stored = format.value_between(keys, t);
        return property == rig::Property::rotation ? restore_quat(stored, omitted_component) : stored;
    }
};

/// Where a time is among a curve's keys: at the fraction `t` of the way from the key at `index` to the next.
struct KeyPlace {
    /// The start of all the curve's keys.
    const std::uint8_t* keys;
    int index;
    float t;
};

/// Finds the keys around one time in any of a clip's packed curves. It searches the knots once for them all.
class KeyFinder {
public:
    FLIPBOOK_DETAIL_INLINE KeyFinder(std::span<const std::int32_t> knots, const std::uint8_t* stream,
                                     std::int32_t now) noexcept
        : stream_(stream), now_(clamped(now, knots.front(), knots.back())) {
        const std::int32_t* knot =
            find_last_or_first(knots.data(), count_of(knots) - 1, [now](std::int32_t time) { return time <= now; });
        knot_ = static_cast<int>(knot - knots.data());
        t_ = fraction_between(knot[0], knot[1]);
        in_block_ = knot_ % KeyBlock::length;
        block_knots_ = knot - in_block_;
        block_offset_ = sizeof(KeyBlock) * static_cast<std::size_t>(knot_ / KeyBlock::length + 1);
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE KeyPlace find(const PackedCurve& curve) const noexcept {
        const std::uint8_t* keys = stream_ + curve.first_byte;
        if (!curve.sparse) return {keys, knot_, t_};
        KeyBlock block;
        std::memcpy(&block, keys - block_offset_, sizeof block);
        return {keys, block.key_at_or_before(in_block_),
                fraction_between(block_knots_[block.knot_at_or_before(in_block_)],
                                 block_knots_[block.knot_after(in_block_)])};
    }

private:
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE float fraction_between(std::int64_t from, std::int64_t to) const noexcept {
        return static_cast<float>(now_ - from) / static_cast<float>(to - from);
    }

    const std::uint8_t* stream_;
    std::int64_t now_;
    /// The time is the fraction `t_` of the way from the knot with the index `knot_` to the next.
    int knot_ = 0;
    float t_ = 0;
    /// For sparse curves: the knot's index in its `KeyBlock`, that block's knots, and how far before a curve's keys the
    /// block is stored.
    int in_block_ = 0;
    const std::int32_t* block_knots_ = nullptr;
    std::size_t block_offset_ = 0;
};

} // namespace flipbook::detail
