// A clip as it is played: flat tables of keys, sampled without any state.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "clip.hpp"
#include "packed_key.hpp"
#include "transform.hpp"

namespace flipbook::detail {

/// Two neighbouring keys, and how far from one to the other an instant lies. Outside the keys, both are the nearest.
struct KeyInterval {
    int from = 0;
    int to = 0;
    float fraction = 0;
    float seconds = 0;
};

/// The last of `count` items (at minimum one) that `holds` accepts, or else the first. Where keys are is a coin toss
/// to the branch predictor, so the halving is done by selection.
template <class Item, class Test>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE const Item* find_last_or_first(const Item* first, int count,
                                                                    const Test& holds) noexcept {
    while (count > 1) {
        const int half = count / 2;
        first = holds(first[half]) ? first + half : first;
        count -= half;
    }
    return first;
}

[[nodiscard]] inline KeyInterval key_interval_at(const std::int32_t* times, int count, std::int32_t now) noexcept {
    const std::int32_t* key = find_last_or_first(times, count, [now](std::int32_t time) { return time <= now; });
    const auto from = static_cast<int>(key - times);
    if (from == count - 1 || now < *key) return {from, from};
    const auto length = static_cast<float>(std::int64_t{key[1]} - key[0]);
    return {from, from + 1, static_cast<float>(std::int64_t{now} - key[0]) / length, length / Time::units_per_second};
}

/// How far `done` is along `whole`. It is 1 only at the very end, which a curve that holds relies on.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE float key_fraction(std::int64_t done, std::int64_t whole) noexcept {
    return done < whole ? min_of(static_cast<float>(done) / static_cast<float>(whole), 0.99999994f) : 1;
}

/// A channel whose keys are floats. Channels with equal times share them, and with that the search.
struct Curve {
    int joint = 0;
    int key_count = 0;
    /// Into `Curves::times` and `Curves::floats`.
    int first_time = 0;
    int first_float = 0;
    rig::Property property = rig::Property::rotation;
    rig::Interpolation interpolation = rig::Interpolation::linear;

    /// Floats in one value.
    [[nodiscard]] int width() const noexcept { return property == rig::Property::rotation ? 4 : 3; }
};

/// How a packed curve gets from one key to the next. Between close rotations, a line is as good as the arc and cheaper.
enum class PackedInterpolation : std::uint8_t { step, linear, slerp };

/// A channel whose keys are bits in `Curves::stream`.
struct PackedCurve {
    int joint = 0;
    int first_byte = 0;
    KeyFormat format{};
    rig::Property property = rig::Property::rotation;
    std::uint8_t omitted_component = no_omitted_component;
    PackedInterpolation interpolation = PackedInterpolation::linear;
    /// Whether some knots have no key. Its `KeyBlock`s then lie before `first_byte`, the first one nearest.
    bool sparse = false;

    /// The value at `t` of the interpolation interpolate two keys from `KeyFormat::read`.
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

/// A channel that stays at one value, other than its rest.
struct ConstantCurve {
    int joint = 0;
    rig::Property property = rig::Property::rotation;
    std::array<float, 4> value{};
};

FLIPBOOK_DETAIL_INLINE void set_property(rig::Transform& joint, rig::Property property, Float4 value) noexcept {
    if (property == rig::Property::rotation)
        joint.rotation = to_quat(value);
    else
        (property == rig::Property::translation ? joint.translation : joint.scale) = to_vec3(value);
}

struct Curves {
    /// The skeleton's, which must outlive this.
    std::span<const rig::Transform> rest;
    /// These three are in the order of their joints.
    std::vector<ConstantCurve> constants;
    std::vector<Curve> curves;
    std::vector<PackedCurve> packed;
    std::vector<std::int32_t> times;
    /// It ends with a spare, so that a value of three floats can be loaded as four.
    std::vector<float> floats{0.0f};
    /// Every time at which a packed curve may have a key.
    std::vector<std::int32_t> knots;
    /// It ends with eight spares, so that any key can be loaded whole.
    std::vector<std::uint8_t> stream;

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
        const float end_weight = t * t * (3 - 2 * t);
        const Float4 sum =
            value(3 * interval.from + 1) * (1 - end_weight) + value(3 * interval.to + 1) * end_weight +
            (value(3 * interval.from + 2) * (1 - t) - value(3 * interval.to) * t) * (t * (1 - t) * interval.seconds);
        return is_rotation ? normalize_quat(sum) : sum;
    }

    /// `now` is `t` of the interpolation from `knot` to the next.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(const PackedCurve& curve, int knot, float t,
                                                         std::int32_t now) const noexcept {
        const std::uint8_t* keys = &at(stream, curve.first_byte);
        int key = knot;
        if (curve.sparse) {
            const int within = knot % KeyBlock::length;
            KeyBlock block;
            std::memcpy(&block, keys - sizeof block * static_cast<std::size_t>(knot / KeyBlock::length + 1),
                        sizeof block);
            const std::int64_t from = at(knots, knot - within + block.knot_at_or_before(within));
            t = key_fraction(now - from, at(knots, knot - within + block.knot_after(within)) - from);
            key = block.key_at_or_before(within);
        }
        return curve.interpolate(curve.format.read(keys, key), t);
    }

    /// Writes the joints from `first` on, as many as `pose` holds.
    void sample(std::int32_t now, int first, std::span<rig::Transform> pose) const noexcept {
        const int end = first + count_of(pose);
        if (pose.empty()) return;
        std::memcpy(pose.data(), &at(rest, first), pose.size_bytes());
        for (const ConstantCurve& constant : in_joint_range(constants, first, end))
            set_property(at(pose, constant.joint - first), constant.property, load_float4(constant.value.data()));
        KeyInterval interval;
        int searched = -1;
        for (const Curve& curve : in_joint_range(curves, first, end)) {
            if (curve.first_time != searched)
                interval = key_interval_at(&at(times, curve.first_time), curve.key_count, now);
            searched = curve.first_time;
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

    [[nodiscard]] std::int64_t bytes() const noexcept {
        const auto size = [](const auto& list) { return static_cast<std::int64_t>(list.size() * sizeof list[0]); };
        return size(constants) + size(curves) + size(packed) + size(times) + size(floats) + size(knots) + size(stream);
    }

private:
    /// The curves of the joints from `first` up to `end`.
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
