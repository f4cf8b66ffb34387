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
struct KeySpan {
    int from = 0;
    int to = 0;
    float fraction = 0;
    float seconds = 0;
};

/// The last of `count` items (at least one) that `reached` accepts, or else the first. Where keys are is a coin toss
/// to the branch predictor, so the halving is done by selection.
template <class Item, class Test>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE const Item* last_reached(const Item* first, int count,
                                                              const Test& reached) noexcept {
    while (count > 1) {
        const int half = count / 2;
        first = reached(first[half]) ? first + half : first;
        count -= half;
    }
    return first;
}

[[nodiscard]] inline KeySpan span_at(const std::int32_t* times, int count, std::int32_t now) noexcept {
    const std::int32_t* key = last_reached(times, count, [now](std::int32_t time) { return time <= now; });
    const auto from = static_cast<int>(key - times);
    if (from == count - 1 || now < *key) return {from, from};
    const auto length = static_cast<float>(std::int64_t{key[1]} - key[0]);
    return {from, from + 1, static_cast<float>(std::int64_t{now} - key[0]) / length, length / Time::units_per_second};
}

/// How far `done` is along `whole`. It is 1 only at the very end, which a curve that holds relies on.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE float fraction_of(std::int64_t done, std::int64_t whole) noexcept {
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
enum class Way : std::uint8_t { hold, line, arc };

/// A channel whose keys are bits in `Curves::stream`.
struct PackedCurve {
    int joint = 0;
    int first_byte = 0;
    KeyFormat format{};
    rig::Property property = rig::Property::rotation;
    std::uint8_t left_out = none_left_out;
    Way way = Way::line;
    /// Whether some ticks have no key. Its `KeyRun`s then lie before `first_byte`, the first one nearest.
    bool sparse = false;

    /// The value at `t` of the way between two keys from `KeyFormat::read`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes between(const TwoLanes& keys, float t) const noexcept {
        if (way == Way::arc)
            return slerp_lanes(completed(format.value_of(keys.first), left_out),
                               completed(format.value_of(keys.second), left_out), t);
        if (way == Way::hold && t < 1) [[unlikely]]
            t = 0;
        const Lanes stored = format.value_of(keys.first + (keys.second - keys.first) * t);
        return property == rig::Property::rotation ? completed(stored, left_out) : stored;
    }
};

/// A channel that stays at one value, other than its rest.
struct Constant {
    int joint = 0;
    rig::Property property = rig::Property::rotation;
    std::array<float, 4> value{};
};

FLIPBOOK_DETAIL_INLINE void set_property(rig::Transform& joint, rig::Property property, Lanes value) noexcept {
    if (property == rig::Property::rotation)
        joint.rotation = to_quat(value);
    else
        (property == rig::Property::translation ? joint.translation : joint.scale) = to_vec3(value);
}

struct Curves {
    /// The skeleton's, which must outlive this.
    std::span<const rig::Transform> rest;
    /// These three are in the order of their joints.
    std::vector<Constant> constants;
    std::vector<Curve> curves;
    std::vector<PackedCurve> packed;
    std::vector<std::int32_t> times;
    /// It ends with a spare, so that a value of three floats can be loaded as four.
    std::vector<float> floats{0.0f};
    /// Every time at which a packed curve may have a key.
    std::vector<std::int32_t> ticks;
    /// It ends with eight spares, so that any key can be loaded whole.
    std::vector<std::uint8_t> stream;

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes value_of(const Curve& curve, const KeySpan& span) const noexcept {
        const auto value = [&](int index) {
            return load_lanes(&at(floats, curve.first_float + index * curve.width()));
        };
        const bool turns = curve.property == rig::Property::rotation;
        const float t = span.fraction;
        if (curve.interpolation == rig::Interpolation::linear) [[likely]] {
            const Lanes from = value(span.from);
            return turns ? slerp_lanes(from, value(span.to), t) : from + (value(span.to) - from) * t;
        }
        if (curve.interpolation == rig::Interpolation::step) return value(span.from);
        const float arrival = t * t * (3 - 2 * t);
        const Lanes sum = value(3 * span.from + 1) * (1 - arrival) + value(3 * span.to + 1) * arrival +
                          (value(3 * span.from + 2) * (1 - t) - value(3 * span.to) * t) * (t * (1 - t) * span.seconds);
        return turns ? unit_lanes(sum) : sum;
    }

    /// `now` is `t` of the way from `tick` to the next.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes value_of(const PackedCurve& curve, int tick, float t,
                                                        std::int32_t now) const noexcept {
        const std::uint8_t* keys = &at(stream, curve.first_byte);
        int key = tick;
        if (curve.sparse) {
            const int within = tick % KeyRun::length;
            KeyRun run;
            std::memcpy(&run, keys - sizeof run * static_cast<std::size_t>(tick / KeyRun::length + 1), sizeof run);
            const std::int64_t from = at(ticks, tick - within + run.tick_until(within));
            t = fraction_of(now - from, at(ticks, tick - within + run.tick_after(within)) - from);
            key = run.key_until(within);
        }
        return curve.between(curve.format.read(keys, key), t);
    }

    /// Writes the joints from `first` on, as many as `pose` holds.
    void sample(std::int32_t now, int first, std::span<rig::Transform> pose) const noexcept {
        const int end = first + count_of(pose);
        if (pose.empty()) return;
        std::memcpy(pose.data(), &at(rest, first), pose.size_bytes());
        for (const Constant& constant : among(constants, first, end))
            set_property(at(pose, constant.joint - first), constant.property, load_lanes(constant.value.data()));
        KeySpan span;
        int searched = -1;
        for (const Curve& curve : among(curves, first, end)) {
            if (curve.first_time != searched) span = span_at(&at(times, curve.first_time), curve.key_count, now);
            searched = curve.first_time;
            set_property(at(pose, curve.joint - first), curve.property, value_of(curve, span));
        }
        if (packed.empty()) return;
        now = clamped(now, ticks.front(), ticks.back());
        const int tick = span_at(ticks.data(), count_of(ticks) - 1, now).from;
        const std::int64_t from = at(ticks, tick);
        const float t = fraction_of(now - from, at(ticks, tick + 1) - from);
        for (const PackedCurve& curve : among(packed, first, end))
            set_property(at(pose, curve.joint - first), curve.property, value_of(curve, tick, t, now));
    }

    [[nodiscard]] std::int64_t bytes() const noexcept {
        const auto size = [](const auto& list) { return static_cast<std::int64_t>(list.size() * sizeof list[0]); };
        return size(constants) + size(curves) + size(packed) + size(times) + size(floats) + size(ticks) + size(stream);
    }

private:
    /// The curves of the joints from `first` up to `end`.
    template <class SomeCurve>
    [[nodiscard]] static std::span<const SomeCurve> among(const std::vector<SomeCurve>& list, int first,
                                                          int end) noexcept {
        const auto start_of = [&](int joint) {
            if (list.empty() || list.front().joint >= joint) return list.data();
            return last_reached(list.data(), count_of(list), [joint](const SomeCurve& c) { return c.joint < joint; }) +
                   1;
        };
        return {start_of(first), start_of(end)};
    }
};

} // namespace flipbook::detail
