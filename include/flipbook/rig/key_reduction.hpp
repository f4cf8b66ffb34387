// Compresses one channel: it quantizes the keys, and drops those that interpolation can replace.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "curves_builder.hpp"

namespace flipbook::detail {

/// A *probe* is a time at which the error is measured. There is one at each knot, and the others are spread evenly up
/// to the next knot.
inline constexpr int probes_per_knot = 4;

[[nodiscard]] inline int last_probe(std::span<const std::int32_t> knots) noexcept {
    return (count_of(knots) - 1) * probes_per_knot;
}

[[nodiscard]] inline std::int32_t time_of_probe(std::span<const std::int32_t> knots, int probe) noexcept {
    const std::int64_t from = at(knots, probe / probes_per_knot);
    const int part = probe % probes_per_knot;
    const std::int64_t length = part == 0 ? 0 : at(knots, probe / probes_per_knot + 1) - from;
    return static_cast<std::int32_t>(from + length * part / probes_per_knot);
}

/// A compressed channel, before it is packed into bits. It has no keys if compression failed.
struct ReducedKeys {
    PackedCurve curve{};
    /// It is empty if every knot has a key.
    std::vector<KeyBlock> blocks{};
    std::vector<QuantizedKey> keys{};

    [[nodiscard]] std::size_t bytes() const noexcept {
        return blocks.size() * sizeof(KeyBlock) + keys.size() * static_cast<std::size_t>(curve.format.bits()) / 8;
    }
};

/// Finds smaller forms of one curve. Errors are in the curve's own unit: a distance, a factor, or for a rotation
/// radians.
class KeyReduction {
public:
    /// `knots` must outlive this object, and include the time of each of the channel's keys.
    KeyReduction(const rig::Channel& channel, std::span<const std::int32_t> knots)
        : knots_(knots), is_rotation_(channel.property == rig::Property::rotation) {
        CurvesBuilder builder({});
        builder.add_floats(channel);
        raw_ = builder.finish().floats;
        for (std::size_t key = 1; key < channel.times.size(); ++key)
            has_jump_ = has_jump_ || channel.times[key] == channel.times[key - 1];
    }

    [[nodiscard]] Float4 first() const noexcept { return value(0); }

    /// Returns true if the whole curve can be replaced by `constant`.
    [[nodiscard]] bool stays_near(Float4 constant, float allowed) const noexcept {
        for (int probe = 0; probe <= last_probe(knots_); ++probe)
            if (error(constant, value(probe)) > allowed) return false;
        return !has_jump_;
    }

    /// Returns packed keys whose error is about `allowed` at most. It fails if the curve has a jump, or needs more than
    /// 16 bits for a component.
    [[nodiscard]] ReducedKeys keys(float allowed) const {
        if (has_jump_) return {};
        // Two forms are tried. The dense one spends all of the allowance on quantization. The sparse one spends half on
        // that, and half on dropping keys.
        ReducedKeys dense = quantized(allowed);
        const bool is_linear_rotation = is_rotation_ && dense.curve.interpolation == PackedInterpolation::linear;
        if (is_linear_rotation && !all_fit(dense, 1.5f * allowed))
            dense.curve.interpolation = PackedInterpolation::slerp;
        // Falling back to floats would take far more memory, so the dense form may exceed its allowance. The compressor
        // still measures the whole skeleton against the tolerance.
        if (!all_fit(dense, 3 * allowed)) return {};
        ReducedKeys finer = quantized(allowed / 2);
        finer.curve.interpolation = dense.curve.interpolation;
        ReducedKeys sparse = decimated(finer, allowed);
        // Sparse keys are slower to find, so they are used only if they save a third of the memory.
        const bool saves_a_third = !sparse.keys.empty() && 3 * sparse.bytes() < 2 * dense.bytes();
        return saves_a_third ? sparse : dense;
    }

private:
    [[nodiscard]] const Curve& curve() const noexcept { return raw_.singles.front(); }

    [[nodiscard]] Float4 value(int probe) const noexcept {
        const Float4 found =
            raw_.value_of(curve(), key_interval_at(raw_.times.data(), curve().key_count, time_of_probe(knots_, probe)));
        return is_rotation_ ? found : to_float4(to_vec3(found));
    }

    /// Returns the value at each knot. Of q and -q, each rotation is the one that is nearer to the previous value.
    [[nodiscard]] std::vector<glm::vec4> values() const {
        std::vector<glm::vec4> all(knots_.size());
        Float4 previous{};
        for (int knot = 0; knot < count_of(knots_); ++knot) {
            const Float4 found = value(knot * probes_per_knot);
            previous = found * (is_rotation_ && dot4(found, previous) < 0 ? -1.0f : 1.0f);
            store_float4(previous, &at(all, knot).x);
        }
        return all;
    }

    /// Picks the component that stays furthest from zero, negates the rotations if it is negative, and sets it to zero.
    /// Returns its index.
    static std::uint8_t omit_largest_component(std::vector<glm::vec4>& rotations) {
        const glm::vec4 signs = glm::sign(rotations.front());
        glm::vec4 minimum(1.0f);
        for (const glm::vec4& rotation : rotations) minimum = (glm::min)(minimum, rotation * signs);
        int largest = 0;
        for (int component = 1; component < 4; ++component)
            largest = minimum[component] > minimum[largest] ? component : largest;
        // Restoring a component that comes near zero would magnify the quantization error of the other three.
        if (minimum[largest] < 0.35f) return no_omitted_component;
        for (glm::vec4& rotation : rotations) {
            rotation *= signs[largest];
            rotation[largest] = 0;
        }
        return static_cast<std::uint8_t>(largest);
    }

    /// Returns a key at every knot, quantized with an error of about `allowed`. It fails if a key would have too many
    /// bits.
    [[nodiscard]] ReducedKeys quantized(float allowed) const {
        std::vector<glm::vec4> exact = values();
        ReducedKeys all{
            {.joint = curve().joint,
             .property = curve().property,
             .omitted_component = is_rotation_ ? omit_largest_component(exact) : std::uint8_t{no_omitted_component},
             .interpolation = curve().interpolation == rig::Interpolation::step ? PackedInterpolation::step
                                                                                : PackedInterpolation::linear}};
        KeyFormat& format = all.curve.format;
        // An error in a quaternion's component causes about twice that error in its angle.
        format.unit = max_of(is_rotation_ ? min_of(allowed / 2, 1.0f / 64) : allowed, 1e-30f);
        for (const glm::vec4& key : exact)
            for (int component = 0; component < 4; ++component)
                format.unit = max_of(format.unit, magnitude(key[component]) / KeyFormat::max_units);
        all.keys.resize(exact.size());
        for (int component = 0; component < 4; ++component) {
            std::int16_t minimum = INT16_MAX;
            std::int16_t maximum = INT16_MIN;
            for (int knot = 0; knot < count_of(exact); ++knot) {
                const auto units = static_cast<std::int16_t>(std::lround(at(exact, knot)[component] / format.unit));
                at(at(all.keys, knot), component) = units;
                minimum = min_of(minimum, units);
                maximum = max_of(maximum, units);
            }
            at(format.minimum, component) = minimum;
            at(format.widths, component) =
                static_cast<std::uint8_t>(std::bit_width(static_cast<unsigned>(maximum - minimum)));
        }
        return format.bits() <= KeyFormat::max_bits ? all : ReducedKeys{};
    }

    /// Returns `all` without the keys that interpolation between their neighbours can replace.
    [[nodiscard]] ReducedKeys decimated(const ReducedKeys& all, float allowed) const {
        if (all.keys.empty()) return {};
        ReducedKeys kept{.curve = all.curve, .keys = {all.keys.front()}};
        kept.curve.sparse = true;
        for (int start = 0; start + 1 < count_of(knots_); start += KeyBlock::length) {
            KeyBlock block{1, count_of(kept.keys) - 1};
            const int end = min_of(start + KeyBlock::length, count_of(knots_) - 1);
            for (int from = start; from < end;) {
                int to = from + 1;
                while (to < end && fits(all, from, to + 1, allowed)) ++to;
                block.bits |= 1U << (to - start);
                kept.keys.push_back(at(all.keys, to));
                from = to;
            }
            kept.blocks.push_back(block);
        }
        return kept;
    }

    [[nodiscard]] float error(Float4 approximate, Float4 exact) const noexcept {
        if (!is_rotation_) return glm::length(to_vec3(approximate - exact));
        const Float4 difference = approximate - exact * std::copysign(1.0f, dot4(approximate, exact));
        return 2 * std::sqrt(dot4(difference, difference));
    }

    [[nodiscard]] bool all_fit(const ReducedKeys& all, float allowed) const noexcept {
        for (int knot = 0; knot + 1 < count_of(all.keys); ++knot)
            if (!fits(all, knot, knot + 1, allowed)) return false;
        return true;
    }

    /// Returns true if interpolating between the keys at the knots `from` and `to` stays within `allowed` of the curve.
    [[nodiscard]] bool fits(const ReducedKeys& all, int from, int to, float allowed) const noexcept {
        const KeyFormat& format = all.curve.format;
        const Float4Pair keys{load_int16x4(at(all.keys, from).data()) - load_int16x4(format.minimum.data()),
                              load_int16x4(at(all.keys, to).data()) - load_int16x4(format.minimum.data())};
        // Between opposite quaternions, the direction of the arc is not defined.
        if (is_rotation_ && dot4(format.value_of(keys.first), format.value_of(keys.second)) < -0.9f) return false;
        const std::int64_t start = at(knots_, from);
        const std::int64_t length = at(knots_, to) - start;
        for (int probe = from * probes_per_knot; probe <= to * probes_per_knot; ++probe) {
            const std::int64_t passed = time_of_probe(knots_, probe) - start;
            const float t = static_cast<float>(passed) / static_cast<float>(length);
            if (error(all.curve.interpolate(keys, t, passed == length), value(probe)) > allowed) return false;
        }
        return true;
    }

    /// The channel alone, as floats.
    FloatCurves raw_;
    std::span<const std::int32_t> knots_;
    bool is_rotation_;
    bool has_jump_ = false;
};

} // namespace flipbook::detail
