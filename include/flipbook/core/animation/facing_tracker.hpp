// Turns a stick or the arrow keys into a facing that does not flicker.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "../sheet/frame_checks.hpp"
#include "facing.hpp"

namespace flipbook {

/// Says which facing a `FacingTracker` gives for input that lies between two axes.
enum class Diagonal : std::uint8_t {
    dominant_axis,     ///< The longer axis, or the vertical one on a tie.
    last_changed_axis, ///< The axis that was pressed most recently.
    fixed_priority,    ///< Whichever of the two comes first in `priority`.
    eight_way,         ///< The diagonal facing itself.
};

/// The settings of a `FacingTracker`.
struct FacingOptions {
    /// What diagonal input gives.
    Diagonal diagonal = Diagonal::dominant_axis;
    /// The order of preference for `Diagonal::fixed_priority`.
    std::array<Facing, 4> priority{Facing::down, Facing::up, Facing::left, Facing::right};
    /// Input of this length or less does not change the facing.
    float dead_zone = 0.2f;
    /// How far input must go past the border between two facings to cross it, as a fraction of the ratio of its two
    /// axes. At 0.25 the facing turns about 6 degrees past a diagonal.
    float hysteresis = 0.25f;
    /// Set this if the input's y points up.
    bool y_up = false;
    /// Turns only to the left and the right, for art that is drawn from the side. Input that is nearly vertical keeps
    /// the facing, and `diagonal` is not used.
    bool sides_only = false;
};

/// Turns a stick or the arrow keys into a facing that does not flicker. Call `update` once a tick, and pass the result
/// to `face`. It is a small, trivially copyable value.
class FacingTracker {
public:
    FacingTracker() noexcept = default;
    /// Makes a tracker with these settings, which faces `initial` until there is input.
    explicit FacingTracker(const FacingOptions& options, Facing initial = Facing::down) noexcept
        : options_(options), facing_(initial) {}

    /// Takes this tick's input and returns the facing. NaN and infinity count as no input.
    Facing update(glm::vec2 input) noexcept {
        const Axes before = held_;
        held_ = {};
        if (!detail::is_finite(input)) return facing_;
        // In double these products are exact, so every CPU draws the borders in the same place.
        const auto x = static_cast<double>(input.x);
        const auto y = static_cast<double>(options_.y_up ? -input.y : input.y);
        const auto dead_zone = static_cast<double>(options_.dead_zone);
        if (x * x + y * y <= dead_zone * dead_zone) return facing_;

        const bool was_held = before.x != 0 || before.y != 0;
        const double slack = was_held ? 1 + static_cast<double>(detail::max_of(options_.hysteresis, 0.0f)) : 1;
        held_ = {held_sign(x, y, before.x, slack), held_sign(y, x, before.y, slack)};
        if (options_.sides_only) {
            if (held_.x != 0) facing_ = towards({held_.x, 0});
        } else if (held_.x == 0 || held_.y == 0 || options_.diagonal == Diagonal::eight_way) {
            facing_ = towards(held_);
        } else {
            facing_ = choose_axis(before, detail::magnitude(x), detail::magnitude(y), slack);
        }
        return facing_;
    }

    /// The facing that `update` last returned.
    [[nodiscard]] Facing facing() const noexcept { return facing_; }

private:
    /// The input as if it came from keys: -1, 0 or 1 for each axis, with y down.
    struct Axes {
        int x = 0;
        int y = 0;
    };

    /// Picks the horizontal or the vertical facing when both axes are held.
    [[nodiscard]] Facing choose_axis(Axes before, double size_x, double size_y, double slack) const noexcept {
        const Facing horizontal = towards({held_.x, 0});
        const Facing vertical = towards({0, held_.y});
        const bool x_changed = held_.x != before.x;
        const bool y_changed = held_.y != before.y;
        if (options_.diagonal == Diagonal::fixed_priority) {
            for (const Facing wanted : options_.priority)
                if (wanted == horizontal || wanted == vertical) return wanted;
        } else if (options_.diagonal == Diagonal::last_changed_axis && !(x_changed && y_changed)) {
            return x_changed ? horizontal : y_changed ? vertical : facing_;
        }
        const double across = size_x * (facing_ == horizontal ? slack : 1);
        const double along = size_y * (facing_ == vertical ? slack : 1);
        return across > along ? horizontal : vertical;
    }

    /// Tells whether an axis is held, and which way. Input within 67.5 degrees of an axis holds it, which cuts the
    /// circle into eight equal sectors. `slack` widens the sector that the input was in.
    static int held_sign(double axis, double other, int was, double slack) noexcept {
        constexpr double tangent = 0.41421356237309503; // of 22.5 degrees
        const int sign = axis > 0 ? 1 : axis < 0 ? -1 : 0;
        const double border = sign == was ? tangent / slack : detail::min_of(tangent * slack, 1.0);
        return detail::magnitude(axis) >= border * detail::magnitude(other) ? sign : 0;
    }

    /// The facing for these axes, at least one of which must be held.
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
