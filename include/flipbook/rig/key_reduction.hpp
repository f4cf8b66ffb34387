// Makes one channel smaller: a constant, or the fewest packed keys that stay close to it.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "curves.hpp"

namespace flipbook::detail {

/// Errors are measured at *probes*: each tick, and evenly between it and the next.
inline constexpr int probes_per_tick = 4;

[[nodiscard]] inline int last_probe(std::span<const std::int32_t> ticks) noexcept {
    return (count_of(ticks) - 1) * probes_per_tick;
}

[[nodiscard]] inline std::int32_t time_of_probe(std::span<const std::int32_t> ticks, int probe) noexcept {
    const std::int64_t from = at(ticks, probe / probes_per_tick);
    const int part = probe % probes_per_tick;
    const std::int64_t length = part == 0 ? 0 : at(ticks, probe / probes_per_tick + 1) - from;
    return static_cast<std::int32_t>(from + length * part / probes_per_tick);
}

struct ReducedKeys {
    PackedCurve curve{};
    /// None if every tick has a key.
    std::vector<KeyRun> runs{};
    std::vector<Quanta> keys{};

    [[nodiscard]] std::size_t bytes() const noexcept {
        return runs.size() * sizeof(KeyRun) + keys.size() * static_cast<std::size_t>(curve.format.bits()) / 8;
    }
};

/// Errors are in the curve's own measure: a distance, or for a rotation radians.
class KeyReduction {
public:
    /// All three must outlive this. `ticks` include the time of each of the curve's keys.
    KeyReduction(const Curves& raw, const Curve& curve, std::span<const std::int32_t> ticks)
        : raw_(raw), curve_(curve), ticks_(ticks), turns_(curve.property == rig::Property::rotation) {
        const std::int32_t* times = &at(raw.times, curve.first_time);
        for (int key = 1; key < curve.key_count; ++key) jumps_ = jumps_ || times[key] == times[key - 1];
    }

    [[nodiscard]] Lanes first() const noexcept { return value(0); }

    [[nodiscard]] Lanes rest() const noexcept {
        const rig::Transform& joint = at(raw_.rest, curve_.joint);
        if (turns_) return to_lanes(joint.rotation);
        return to_lanes(curve_.property == rig::Property::scale ? joint.scale : joint.translation);
    }

    [[nodiscard]] bool stays_near(Lanes constant, float allowed) const noexcept {
        for (int probe = 0; probe <= last_probe(ticks_); ++probe)
            if (error(constant, value(probe)) > allowed) return false;
        return !jumps_;
    }

    /// Empty if packed keys cannot come that close. They have no way to jump, and 16 bits at most.
    [[nodiscard]] ReducedKeys keys(float allowed) const {
        if (jumps_) return {};
        // The allowance goes either all on rounding, or half on that and the rest on dropping keys.
        ReducedKeys dense = rounded(allowed);
        if (turns_ && dense.curve.way == Way::line && !all_fit(dense, 1.5f * allowed)) dense.curve.way = Way::arc;
        // Floats would take far more room, so a span with no key to spare may use more than its share.
        if (!all_fit(dense, 3 * allowed)) return {};
        ReducedKeys finer = rounded(allowed / 2);
        finer.curve.way = dense.curve.way;
        ReducedKeys sparse = thinned(finer, allowed);
        // Sparse keys take longer to find, so they have to save a third.
        return !sparse.keys.empty() && 3 * sparse.bytes() < 2 * dense.bytes() ? sparse : dense;
    }

private:
    [[nodiscard]] Lanes value(int probe) const noexcept {
        const std::int32_t time = time_of_probe(ticks_, probe);
        const Lanes found = raw_.value_of(curve_, span_at(&at(raw_.times, curve_.first_time), curve_.key_count, time));
        return turns_ ? found : to_lanes(to_vec3(found));
    }

    /// The value at each tick. Each rotation is on its predecessor's side of the sphere.
    [[nodiscard]] std::vector<glm::vec4> values() const {
        std::vector<glm::vec4> all(ticks_.size());
        Lanes previous{};
        for (int tick = 0; tick < count_of(ticks_); ++tick) {
            const Lanes found = value(tick * probes_per_tick);
            previous = found * (turns_ && dot_lanes(found, previous) < 0 ? -1.0f : 1.0f);
            store_lanes(previous, &at(all, tick).x);
        }
        return all;
    }

    /// Makes the component that stays furthest from zero positive, and takes it out. Returns which it was.
    static std::uint8_t leave_out_largest(std::vector<glm::vec4>& rotations) {
        const glm::vec4 signs = glm::sign(rotations.front());
        glm::vec4 least(1.0f);
        for (const glm::vec4& rotation : rotations) least = (glm::min)(least, rotation * signs);
        int largest = 0;
        for (int lane = 1; lane < 4; ++lane) largest = least[lane] > least[largest] ? lane : largest;
        // Near zero, it would magnify the rounding of the other three.
        if (least[largest] < 0.35f) return none_left_out;
        for (glm::vec4& rotation : rotations) {
            rotation *= signs[largest];
            rotation[largest] = 0;
        }
        return static_cast<std::uint8_t>(largest);
    }

    /// A key on every tick, in steps that cause an error of about `allowed`. None if a key would be too wide.
    [[nodiscard]] ReducedKeys rounded(float allowed) const {
        std::vector<glm::vec4> exact = values();
        ReducedKeys all{{.joint = curve_.joint,
                         .property = curve_.property,
                         .left_out = turns_ ? leave_out_largest(exact) : std::uint8_t{none_left_out},
                         .way = curve_.interpolation == rig::Interpolation::step ? Way::hold : Way::line}};
        KeyFormat& format = all.curve.format;
        // A quaternion moves half as far as its angle.
        format.unit = max_of(turns_ ? min_of(allowed / 2, 1.0f / 64) : allowed, 1e-30f);
        for (const glm::vec4& key : exact)
            for (int lane = 0; lane < 4; ++lane)
                format.unit = max_of(format.unit, magnitude(key[lane]) / KeyFormat::most_steps);
        all.keys.resize(exact.size());
        for (int lane = 0; lane < 4; ++lane) {
            std::int16_t least = INT16_MAX;
            std::int16_t most = INT16_MIN;
            for (int tick = 0; tick < count_of(exact); ++tick) {
                const auto steps = static_cast<std::int16_t>(std::lround(at(exact, tick)[lane] / format.unit));
                at(at(all.keys, tick), lane) = steps;
                least = min_of(least, steps);
                most = max_of(most, steps);
            }
            at(format.least, lane) = least;
            at(format.widths, lane) = static_cast<std::uint8_t>(std::bit_width(static_cast<unsigned>(most - least)));
        }
        return format.bits() <= KeyFormat::most_bits ? all : ReducedKeys{};
    }

    /// Without the keys that their neighbours can stand in for.
    [[nodiscard]] ReducedKeys thinned(const ReducedKeys& all, float allowed) const {
        if (all.keys.empty()) return {};
        ReducedKeys kept{.curve = all.curve, .keys = {all.keys.front()}};
        kept.curve.sparse = true;
        for (int start = 0; start + 1 < count_of(ticks_); start += KeyRun::length) {
            KeyRun run{1, count_of(kept.keys) - 1};
            const int end = min_of(start + KeyRun::length, count_of(ticks_) - 1);
            for (int from = start; from < end;) {
                int to = from + 1;
                while (to < end && fits(all, from, to + 1, allowed)) ++to;
                run.bits |= 1U << (to - start);
                kept.keys.push_back(at(all.keys, to));
                from = to;
            }
            kept.runs.push_back(run);
        }
        return kept;
    }

    [[nodiscard]] float error(Lanes shown, Lanes truth) const noexcept {
        if (!turns_) return glm::length(to_vec3(shown - truth));
        const Lanes gap = shown - truth * std::copysign(1.0f, dot_lanes(shown, truth));
        return 2 * std::sqrt(dot_lanes(gap, gap));
    }

    [[nodiscard]] bool all_fit(const ReducedKeys& all, float allowed) const noexcept {
        for (int tick = 0; tick + 1 < count_of(all.keys); ++tick)
            if (!fits(all, tick, tick + 1, allowed)) return false;
        return true;
    }

    /// Whether the keys at these two ticks need none between them.
    [[nodiscard]] bool fits(const ReducedKeys& all, int from, int to, float allowed) const noexcept {
        const KeyFormat& format = all.curve.format;
        const TwoLanes keys{load_shorts(at(all.keys, from).data()) - load_shorts(format.least.data()),
                            load_shorts(at(all.keys, to).data()) - load_shorts(format.least.data())};
        // Opposite quaternions have no one arc between them.
        if (turns_ && dot_lanes(format.value_of(keys.first), format.value_of(keys.second)) < -0.9f) return false;
        const std::int64_t start = at(ticks_, from);
        for (int probe = from * probes_per_tick; probe <= to * probes_per_tick; ++probe) {
            const float t = fraction_of(time_of_probe(ticks_, probe) - start, at(ticks_, to) - start);
            if (error(all.curve.between(keys, t), value(probe)) > allowed) return false;
        }
        return true;
    }

    const Curves& raw_;
    const Curve& curve_;
    std::span<const std::int32_t> ticks_;
    bool turns_;
    bool jumps_ = false;
};

} // namespace flipbook::detail
