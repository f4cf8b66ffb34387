// Boxes and points as one kind of thing, since the editor treats them alike. Nothing here needs a window.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// A box or a point of an animation. A point's `rect` has no size.
struct Shape {
    bool is_point = false;
    std::string name{};
    /// Its `last` is a real step, even where the animation says "to the end".
    fb::Steps steps{};
    fb::Rect rect{};

    [[nodiscard]] bool is_namesake_of(const Shape& other) const {
        return is_point == other.is_point && name == other.name;
    }
    [[nodiscard]] const char* noun() const { return is_point ? "point" : "box"; }

    friend bool operator==(const Shape&, const Shape&) = default;
};

/// Lists an animation's boxes and then its points.
[[nodiscard]] std::vector<Shape> shapes_of(const fb::Animation<>& animation);

/// Replaces an animation's boxes and points. One that it has already stays exactly as it is written.
void store_shapes(fb::Animation<>& animation, const std::vector<Shape>& shapes);

/// Changes the rectangle of `held` to `rect` on some steps, or with no `rect` takes it off them. Shapes of its name on
/// others of those steps move and grow by as much. A shape that reaches outside the steps is split there.
[[nodiscard]] std::vector<Shape> reshaped(const std::vector<Shape>& shapes, const Shape& held, fb::Steps steps,
                                          const std::optional<fb::Rect>& rect);

/// Sorts shapes into the rows of a timeline. A row holds the indices of shapes of one name that share no step, in the
/// order of their steps.
[[nodiscard]] std::vector<std::vector<int>> shape_rows(const std::vector<Shape>& shapes);

/// Returns `wanted`'s name, with a number after it if a shape of that name is already on one of its steps.
[[nodiscard]] std::string free_shape_name(const std::vector<Shape>& shapes, const Shape& wanted);

} // namespace tool
