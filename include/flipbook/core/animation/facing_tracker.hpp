// Turns a stick or the arrow keys into a facing that does not flicker.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "../sheet/frame_checks.hpp"
#include "facing.hpp"

namespace flipbook {

/// What a direction between two axes gives.
enum class Diagonal : std::uint8_t {
    dominant_axis,     ///< the longer axis; vertical on ties
    last_changed_axis, ///< the axis that was pressed most recently
    fixed_priority,    ///< whichever of the two comes first in `priority`
    eight_way,         ///< the diagonal facing itself
};

struct FacingOptions {
    Diagonal diagonal = Diagonal::dominant_axis;
    std::array<Facing, 4> priority{Facing::down, Facing::up, Facing::left, Facing::right};
    /// Input no longer than this keeps the facing.
    float dead_zone = 0.2f;
    /// How far past a border input must go to cross it, as a fraction of the ratio of its two axes. At 0.25 the facing
    /// turns about 6 degrees past a diagonal.
    float hysteresis = 0.25f;
    /// The input's y points up.
    bool y_up = false;
    /// Turns only to the left and the right, for art that is drawn from the side. Input that is nearly vertical keeps
    /// the facing, and `diagonal` is not used.
    bool sides_only = false;
};

/// A small, trivially copyable value. Call `update` once a tick, and pass the result to `face`.
class FacingTracker {
public:
    FacingTracker() noexcept = default;
    explicit FacingTracker(const FacingOptions& options, Facing initial = Facing::down) noexcept
        : options_(options), facing_(initial) {}

    /// NaN and infinity count as no input.
    Facing update(glm::vec2 input) noexcept {
        const Axes before = held_;
        held_ = {};
        if (!detail::is_finite(input)) return facing_;
        // In double these products are exact, so every CPU draws the borders in the same place.
        const auto x = static_cast<double>(input.x);
        const auto y = static_cast<double>(options_.y_up ? -input.y : input.y);
        const auto dead_zone = static_cast<double>(options_.dead_zone);
        if (x * x + y * y <= dead_zone * dead_zone) return facing_;

        const bool steering = before.x != 0 || before.y != 0;
        const double slack = steering ? 1 + static_cast<double>(detail::max_of(options_.hysteresis, 0.0f)) : 1;
        held_ = {held_sign(x, y, before.x, slack), held_sign(y, x, before.y, slack)};
        if (options_.sides_only) return held_.x == 0 ? facing_ : facing_ = towards({held_.x, 0});
        if (held_.x == 0 || held_.y == 0 || options_.diagonal == Diagonal::eight_way) return facing_ = towards(held_);

        const Facing horizontal = towards({held_.x, 0});
        const Facing vertical = towards({0, held_.y});
        const bool x_changed = held_.x != before.x;
        const bool y_changed = held_.y != before.y;
        if (options_.diagonal == Diagonal::fixed_priority) {
            for (const Facing wanted : options_.priority)
                if (wanted == horizontal || wanted == vertical) return facing_ = wanted;
        } else if (options_.diagonal == Diagonal::last_changed_axis && !(x_changed && y_changed)) {
            return facing_ = x_changed ? horizontal : y_changed ? vertical : facing_;
        }
        const double across = detail::magnitude(x) * (facing_ == horizontal ? slack : 1);
        const double along = detail::magnitude(y) * (facing_ == vertical ? slack : 1);
        return facing_ = across > along ? horizontal : vertical;
    }

    [[nodiscard]] Facing facing() const noexcept { return facing_; }

private:
    /// -1, 0 or 1 for each axis, as if the input were keys; y points down.
    struct Axes {
        int x = 0;
        int y = 0;
    };

    /// An axis counts as held within 67.5 degrees of it, which cuts the circle into eight equal sectors.
    static int held_sign(double axis, double other, int was, double slack) noexcept {
        constexpr double tangent = 0.41421356237309503; // of 22.5 degrees
        const int sign = axis > 0 ? 1 : axis < 0 ? -1 : 0;
        const double border = sign == was ? tangent / slack : detail::min_of(tangent * slack, 1.0);
        return detail::magnitude(axis) >= border * detail::magnitude(other) ? sign : 0;
    }

    /// At least one axis must be held.
    static Facing towards(Axes axes) noexcept {
        const int on_the_right = axes.x == 0 ? (axes.y > 0 ? 0 : 4) : 2 - axes.y;
        const auto facing = static_cast<Facing>(on_the_right);
        return axes.x < 0 ? mirror_of(facing) : facing;
    }

    FacingOptions options_;
    Axes held_;
    Facing facing_ = Facing::down;
};

} // namespace flipbook
