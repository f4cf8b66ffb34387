// The channels of a compiled clip whose keys are floats, and how they are sampled.
#pragma once
#include <cstdint>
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

/// Channels that differ only in their joints and values. One search for the keys serves them all. Their values are
/// stored in *rows*, one for each key, so that sampling reads two stretches of memory. A cubic key has three rows.
struct CurveGroup {
    int curve_count = 0;
    int key_count = 0;
    /// Where its data starts in the `joints`, `times` and `floats` of `FloatCurves`.
    int first_joint = 0;
    int first_time = 0;
    int first_float = 0;
    rig::Property property = rig::Property::rotation;
    rig::Interpolation interpolation = rig::Interpolation::linear;

    /// Returns the index in `FloatCurves::floats` of one curve's value in one row.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int index_of(int row, int curve) const noexcept {
        return first_float + (row * curve_count + curve) * width_of(property);
    }
};

/// Channels whose keys are floats.
struct FloatCurves {
    /// Groups that share their times are next to each other.
    std::vector<CurveGroup> groups;
    /// The joint of each curve, in rising order within a group.
    std::vector<int> joints;
    /// The key times, as counts of `Time`.
    std::vector<std::int32_t> times;
    /// The key values. One float of padding at the end lets a value of three floats be loaded as four.
    std::vector<float> floats;

    /// Finds a group's keys around the time `now`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE KeyInterval interval_at(const CurveGroup& group,
                                                                 std::int32_t now) const noexcept {
        return key_interval_at(&at(times, group.first_time), group.key_count, now);
    }

    /// Returns the value of one of a group's curves between two keys.
    [[nodiscard]] Float4 value_of(const CurveGroup& group, int curve, const KeyInterval& interval) const noexcept {
        const auto value = [&](int row) { return load_float4(address_of(group, row, curve)); };
        const bool is_rotation = group.property == rig::Property::rotation;
        const float t = interval.fraction;
        if (group.interpolation == rig::Interpolation::step) return value(interval.from);
        if (group.interpolation == rig::Interpolation::linear)
            return is_rotation ? slerp_quat(value(interval.from), value(interval.to), t)
                               : lerp4(value(interval.from), value(interval.to), t);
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
            const int* joint_of = &at(joints, group.first_joint);
            const int begin = count_below(joint_of, group.curve_count, pose.first);
            const int end = count_below(joint_of, group.curve_count, pose.end());
            if (begin == end) continue;
            if (group.first_time != last_searched) interval = interval_at(group, now);
            last_searched = group.first_time;
            if (group.interpolation != rig::Interpolation::linear) {
                for (int curve = begin; curve < end; ++curve)
                    set_property(pose[joint_of[curve]], group.property, value_of(group, curve, interval));
                continue;
            }
            const Rows rows{joint_of + begin, joint_of + end, address_of(group, interval.from, begin),
                            address_of(group, interval.to, begin), interval.fraction};
            if (group.property == rig::Property::rotation)
                slerp_rows(rows, pose);
            else
                lerp_rows(rows, pose,
                          group.property == rig::Property::scale ? &rig::Transform::scale
                                                                 : &rig::Transform::translation);
        }
    }

    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(groups, joints, times, floats); }

private:
    /// Parts of two rows, the joints that they are for, and the fraction of the way from one row to the other.
    struct Rows {
        const int* joint;
        const int* joints_end;
        const float* from;
        const float* to;
        float t;

        FLIPBOOK_DETAIL_INLINE void skip(int curves, int width) noexcept {
            joint += curves;
            from += curves * width;
            to += curves * width;
        }
    };

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE const float* address_of(const CurveGroup& group, int row,
                                                                 int curve) const noexcept {
        return &at(floats, group.index_of(row, curve));
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static FourVectors load_four(const float* row) noexcept {
        return {load_float4(row), load_float4(row + 4), load_float4(row + 8), load_float4(row + 12)};
    }

    FLIPBOOK_DETAIL_INLINE static void lerp_rows(Rows rows, PosePart pose, glm::vec3 rig::Transform::*member) noexcept {
        for (; rows.joint != rows.joints_end; rows.skip(1, 3))
            store(lerp4(load_float4(rows.from), load_float4(rows.to), rows.t), pose[*rows.joint].*member);
    }

    FLIPBOOK_DETAIL_INLINE static void slerp_rows(Rows rows, PosePart pose) noexcept {
        for (; rows.joints_end - rows.joint >= 4; rows.skip(4, 4)) {
            const FourVectors rotations = slerp_quats(load_four(rows.from), load_four(rows.to), splat(rows.t));
            store(rotations.a, pose[rows.joint[0]].rotation);
            store(rotations.b, pose[rows.joint[1]].rotation);
            store(rotations.c, pose[rows.joint[2]].rotation);
            store(rotations.d, pose[rows.joint[3]].rotation);
        }
        for (; rows.joint != rows.joints_end; rows.skip(1, 4))
            store(slerp_quat(load_float4(rows.from), load_float4(rows.to), rows.t), pose[*rows.joint].rotation);
    }
};

} // namespace flipbook::detail
