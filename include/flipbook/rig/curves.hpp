// The keys of a compiled clip in flat tables, and how a pose is sampled from them.
#pragma once
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "curve.hpp"
#include "key_search.hpp"
#include "transform.hpp"

namespace flipbook::detail {

FLIPBOOK_DETAIL_INLINE void set_property(rig::Transform& joint, rig::Property property, Float4 value) noexcept {
    if (property == rig::Property::rotation)
        joint.rotation = to_quat(value);
    else
        (property == rig::Property::translation ? joint.translation : joint.scale) = to_vec3(value);
}

/// All the channels of one compiled clip. Sampling keeps no state, so any time costs the same.
struct Curves {
    /// The skeleton's rest pose, which must outlive this object.
    std::span<const rig::Transform> rest;
    /// Each of these three lists is sorted by joint.
    std::vector<ConstantCurve> constants;
    std::vector<Curve> curves;
    std::vector<PackedCurve> packed;
    /// The key times of `curves`, as counts of `Time`.
    std::vector<std::int32_t> times;
    /// The key values of `curves`. One float of padding at the end lets a value of three floats be loaded as four.
    std::vector<float> floats{0.0f};
    /// The *knots* are the times at which a packed curve may have a key. All packed curves share them.
    std::vector<std::int32_t> knots;
    /// The keys of `packed`. Eight bytes of padding at the end let any key be read with one 64-bit load.
    std::vector<std::uint8_t> stream;

    /// Returns the value of a float curve between two of its keys.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(const Curve& curve,
                                                         const KeyInterval& interval) const noexcept {
        const auto value = [&](int index) {
            return load_float4(&at(floats, curve.first_float + index * curve.width()));
        };
        const bool is_rotation = curve.property == rig::Property::rotation;
        const float t = interval.fraction;
        if (curve.interpolation == rig::Interpolation::linear) [[likely]] {
            const Float4 from = value(interval.from);
            return is_rotation ? slerp_quat(from, value(interval.to), t) : from + (value(interval.to) - from) * t;
        }
        if (curve.interpolation == rig::Interpolation::step) return value(interval.from);
        // This is the cubic Hermite spline. Each key is stored as its incoming tangent, its value and its outgoing
        // tangent.
        const float end_weight = t * t * (3 - 2 * t);
        const Float4 sum =
            value(3 * interval.from + 1) * (1 - end_weight) + value(3 * interval.to + 1) * end_weight +
            (value(3 * interval.from + 2) * (1 - t) - value(3 * interval.to) * t) * (t * (1 - t) * interval.seconds);
        return is_rotation ? normalize_quat(sum) : sum;
    }

    /// Returns the value of a packed curve at the time `now`, which is the fraction `t` of the way from `knot` to the
    /// next knot.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(const PackedCurve& curve, int knot, float t,
                                                         std::int32_t now) const noexcept {
        const std::uint8_t* keys = &at(stream, curve.first_byte);
        int key = knot;
        if (curve.sparse) {
            const int in_block = knot % KeyBlock::length;
            KeyBlock block;
            std::memcpy(&block, keys - sizeof block * static_cast<std::size_t>(knot / KeyBlock::length + 1),
                        sizeof block);
            const std::int64_t from = at(knots, knot - in_block + block.knot_at_or_before(in_block));
            t = key_fraction(now - from, at(knots, knot - in_block + block.knot_after(in_block)) - from);
            key = block.key_at_or_before(in_block);
        }
        return curve.interpolate(curve.format.read(keys, key), t);
    }

    /// Writes the joints from `first` on at the time `now`, as many as `pose` holds.
    void sample(std::int32_t now, int first, std::span<rig::Transform> pose) const noexcept {
        const int end = first + count_of(pose);
        if (pose.empty()) return;
        std::memcpy(pose.data(), &at(rest, first), pose.size_bytes());
        for (const ConstantCurve& constant : in_joint_range(constants, first, end))
            set_property(at(pose, constant.joint - first), constant.property, load_float4(constant.value.data()));
        KeyInterval interval;
        int last_searched = -1;
        for (const Curve& curve : in_joint_range(curves, first, end)) {
            if (curve.first_time != last_searched)
                interval = key_interval_at(&at(times, curve.first_time), curve.key_count, now);
            last_searched = curve.first_time;
            set_property(at(pose, curve.joint - first), curve.property, value_of(curve, interval));
        }
        if (packed.empty()) return;
        now = clamped(now, knots.front(), knots.back());
        const int knot = key_interval_at(knots.data(), count_of(knots) - 1, now).from;
        const std::int64_t from = at(knots, knot);
        const float t = key_fraction(now - from, at(knots, knot + 1) - from);
        for (const PackedCurve& curve : in_joint_range(packed, first, end))
            set_property(at(pose, curve.joint - first), curve.property, value_of(curve, knot, t, now));
    }

    /// Returns the memory that the tables take.
    [[nodiscard]] std::int64_t bytes() const noexcept {
        const auto size = [](const auto& list) { return static_cast<std::int64_t>(list.size() * sizeof list[0]); };
        return size(constants) + size(curves) + size(packed) + size(times) + size(floats) + size(knots) + size(stream);
    }

private:
    /// Returns the curves whose joint is at least `first` and less than `end`.
    template <class SomeCurve>
    [[nodiscard]] static std::span<const SomeCurve> in_joint_range(const std::vector<SomeCurve>& list, int first,
                                                                   int end) noexcept {
        const auto start_of = [&](int joint) {
            if (list.empty() || list.front().joint >= joint) return list.data();
            return find_last_or_first(list.data(), count_of(list),
                                      [joint](const SomeCurve& c) { return c.joint < joint; }) +
                   1;
        };
        return {start_of(first), start_of(end)};
    }
};

} // namespace flipbook::detail
