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
    /// Their `first_key` counts from the start of `keys`.
    std::vector<KeyRun> runs{};
    std::vector<PackedKey> keys{};
};

/// Errors are in the curve's own measure: a distance, or for a rotation radians.
class KeyReduction {
public:
    /// All three must outlive this. `ticks` include the time of each of the curve's keys.
    KeyReduction(const Curves& raw, const Curve& curve, std::span<const std::int32_t> ticks)
        : raw_(raw), curve_(curve), ticks_(ticks), turns_(curve.property == rig::Property::rotation) {
        glm::vec3 low = to_vec3(first());
        glm::vec3 high = low;
        for (int probe = 0; probe <= last_probe(ticks); ++probe) {
            const Lanes found = value(probe);
            low = (glm::min)(low, to_vec3(found));
            high = (glm::max)(high, to_vec3(found));
            drift_ = greater(drift_, error(first(), found));
        }
        centre_ = (low + high) * 0.5f;
        unit_ = (glm::max)((high - low) * (0.5f / PackedKey::most_steps), glm::vec3(1e-30f));
        const std::int32_t* times = &at(raw.times, curve.first_time);
        for (int key = 1; key < curve.key_count; ++key) jumps_ = jumps_ || times[key] == times[key - 1];
    }

    [[nodiscard]] Lanes centre() const noexcept { return to_lanes(centre_); }
    [[nodiscard]] Lanes unit() const noexcept { return to_lanes(unit_); }
    [[nodiscard]] Lanes first() const noexcept { return value(0); }
    [[nodiscard]] bool is_constant(float allowed) const noexcept { return !jumps_ && drift_ <= allowed; }

    /// Empty if packed keys cannot come that close. They have no way to jump, and only 16 bits.
    [[nodiscard]] ReducedKeys keys(float allowed) const {
        if (jumps_) return {};
        ReducedKeys kept{.keys = {packed(0)}};
        for (int start = 0; start + 1 < count_of(ticks_); start += KeyRun::length) {
            KeyRun run{1, count_of(kept.keys) - 1};
            const int end = lesser(start + KeyRun::length, count_of(ticks_) - 1);
            for (int from = start; from < end;) {
                int to = from;
                // Floats would take far more room, so a span with no key to spare may use more than its share.
                while (to < end && fits(from, to + 1, to == from ? 3 * allowed : allowed)) ++to;
                if (to == from) return {};
                run.bits |= 1U << (to - start);
                kept.keys.push_back(packed(to));
                from = to;
            }
            kept.runs.push_back(run);
        }
        return kept;
    }

private:
    [[nodiscard]] Lanes value(int probe) const noexcept {
        const std::int32_t time = time_of_probe(ticks_, probe);
        return raw_.value_of(curve_, span_at(&at(raw_.times, curve_.first_time), curve_.key_count, time));
    }

    [[nodiscard]] PackedKey packed(int tick) const noexcept {
        const Lanes exact = value(tick * probes_per_tick);
        return turns_ ? PackedKey::of_rotation(exact)
                      : PackedKey::of_numbers(to_lanes((to_vec3(exact) - centre_) / unit_));
    }

    [[nodiscard]] float error(Lanes shown, Lanes truth) const noexcept {
        if (!turns_) return glm::length(to_vec3(shown - truth));
        const Lanes gap = shown - truth * std::copysign(1.0f, dot_lanes(shown, truth));
        return 2 * std::sqrt(dot_lanes(gap, gap));
    }

    /// Whether keys at these two ticks need none between them.
    [[nodiscard]] bool fits(int from, int to, float allowed) const noexcept {
        const std::array<PackedKey, 2> pair{packed(from), packed(to)};
        const std::int64_t start = at(ticks_, from);
        for (int probe = from * probes_per_tick; probe <= to * probes_per_tick; ++probe) {
            const float t = fraction_of(time_of_probe(ticks_, probe) - start, at(ticks_, to) - start,
                                        curve_.interpolation == rig::Interpolation::step);
            const Lanes shown = turns_ ? PackedKey::rotation_between(pair.data(), t)
                                       : centre() + unit() * PackedKey::numbers_between(pair.data(), t);
            if (error(shown, value(probe)) > allowed) return false;
        }
        return true;
    }

    const Curves& raw_;
    const Curve& curve_;
    std::span<const std::int32_t> ticks_;
    bool turns_;
    bool jumps_ = false;
    /// The furthest that it goes from its first value.
    float drift_ = 0;
    glm::vec3 centre_{0.0f, 0.0f, 0.0f};
    glm::vec3 unit_{1.0f, 1.0f, 1.0f};
};

} // namespace flipbook::detail
