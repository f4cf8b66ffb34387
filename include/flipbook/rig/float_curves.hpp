// The channels of a compiled clip whose keys are floats, and how they are sampled.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "four_vectors.hpp"
#include "heap_size.hpp"
#include "key_search.hpp"
#include "pose_part.hpp"

namespace flipbook::detail {

/// Returns the number of floats in one value of a property.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE int width_of(rig::Property property) noexcept {
    return property == rig::Property::rotation ? 4 : 3;
}

/// A channel whose keys are floats. Channels with equal key times share one list of them, so one search serves them
/// all.
struct Curve {
    int joint = 0;
    int key_count = 0;
    /// Where its data starts in the `times` and `floats` of `FloatCurves`.
    int first_time = 0;
    int first_float = 0;
    rig::Property property = rig::Property::rotation;
    rig::Interpolation interpolation = rig::Interpolation::linear;
};

/// Linear channels that have the same property and key times, as all those of a baked clip do. Their values are stored
/// in *rows*, one for each key, so that one tight loop samples them from two stretches of memory.
struct CurveGroup {
    /// Fewer channels than this are quicker as single curves.
    static constexpr int min_curves = 4;

    int curve_count = 0;
    int key_count = 0;
    /// Where its data starts in the `group_joints`, `times` and `floats` of `FloatCurves`.
    int first_joint = 0;
    int first_time = 0;
    int first_float = 0;
    rig::Property property = rig::Property::rotation;

    /// Returns the index in `FloatCurves::floats` of one curve's value at one key.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int index_of(int key, int curve) const noexcept {
        return first_float + (key * curve_count + curve) * width_of(property);
    }
};

/// The channels of one clip whose keys are floats.
struct FloatCurves {
    /// Groups that share their times are next to each other.
    std::vector<CurveGroup> groups;
    /// The joint of each curve of each group, in rising order within the group.
    std::vector<int> group_joints;
    /// The channels that are in no group, sorted by joint.
    std::vector<Curve> singles;
    /// The key times, as counts of `Time`.
    std::vector<std::int32_t> times;
    /// The key values. One float of padding at the end lets a value of three floats be loaded as four.
    std::vector<float> floats;

    /// Returns the value of a single curve between two of its keys.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(const Curve& curve,
                                                         const KeyInterval& interval) const noexcept {
        const float* values = &at(floats, curve.first_float);
        const std::ptrdiff_t width = width_of(curve.property);
        const auto value = [=](int index) { return load_float4(values + index * width); };
        const bool is_rotation = curve.property == rig::Property::rotation;
        const float t = interval.fraction;
        if (curve.interpolation == rig::Interpolation::linear) [[likely]]
            return is_rotation ? slerp_quat(value(interval.from), value(interval.to), t)
                               : lerp4(value(interval.from), value(interval.to), t);
        if (curve.interpolation == rig::Interpolation::step) return value(interval.from);
        // This is the cubic Hermite spline. Each key is stored as its incoming tangent, its value and its outgoing
        // tangent.
        const float end_weight = t * t * (3 - 2 * t);
        const Float4 sum =
            value(3 * interval.from + 1) * (1 - end_weight) + value(3 * interval.to + 1) * end_weight +
            (value(3 * interval.from + 2) * (1 - t) - value(3 * interval.to) * t) * (t * (1 - t) * interval.seconds);
        return is_rotation ? normalize_quat(sum) : sum;
    }

    /// Writes the value of each curve at the time `now`, if `pose` has its joint.
    void sample(std::int32_t now, PosePart pose) const noexcept {
        KeyInterval interval;
        int last_searched = -1;
        for (const CurveGroup& group : groups) {
            if (group.first_time != last_searched)
                interval = key_interval_at(&at(times, group.first_time), group.key_count, now);
            last_searched = group.first_time;
            sample_group(group, interval, pose);
        }
        for (const Curve& curve : pose.share_of(singles.data(), singles.data() + singles.size())) {
            if (curve.first_time != last_searched)
                interval = key_interval_at(&at(times, curve.first_time), curve.key_count, now);
            last_searched = curve.first_time;
            set_property(pose[curve.joint], curve.property, value_of(curve, interval));
        }
    }

    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(groups, group_joints, singles, times, floats); }

private:
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static FourVectors load_four(const float* row) noexcept {
        return {load_float4(row), load_float4(row + 4), load_float4(row + 8), load_float4(row + 12)};
    }

    void sample_group(const CurveGroup& group, const KeyInterval& interval, PosePart pose) const noexcept {
        const int* all_joints = &at(group_joints, group.first_joint);
        const std::span<const int> joints = pose.share_of(all_joints, all_joints + group.curve_count);
        const auto skipped = static_cast<int>(joints.data() - all_joints);
        const float* from = &at(floats, group.index_of(interval.from, skipped));
        const float* to = &at(floats, group.index_of(interval.to, skipped));
        const float t = interval.fraction;
        std::size_t i = 0;
        if (group.property != rig::Property::rotation) {
            const auto member =
                group.property == rig::Property::scale ? &rig::Transform::scale : &rig::Transform::translation;
            for (; i < joints.size(); ++i)
                store(lerp4(load_float4(from + 3 * i), load_float4(to + 3 * i), t), pose[joints[i]].*member);
            return;
        }
        for (; i + 4 <= joints.size(); i += 4) {
            const FourVectors rotations = slerp_quats(load_four(from + 4 * i), load_four(to + 4 * i), splat(t));
            store(rotations.a, pose[joints[i]].rotation);
            store(rotations.b, pose[joints[i + 1]].rotation);
            store(rotations.c, pose[joints[i + 2]].rotation);
            store(rotations.d, pose[joints[i + 3]].rotation);
        }
        for (; i < joints.size(); ++i)
            store(slerp_quat(load_float4(from + 4 * i), load_float4(to + 4 * i), t), pose[joints[i]].rotation);
    }
};

} // namespace flipbook::detail
