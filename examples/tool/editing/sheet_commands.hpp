// The commands that say how the art is cut, and where its pivots are.
#pragma once
#include <flipbook/loader.hpp>

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "../common/failure.hpp"
#include "command.hpp"

namespace tool::editing {

/// Writes the `frame`, `margin`, `spacing` and `layout` of the file's grid. `Document::grid` gives the present ones.
[[nodiscard]] Command set_grid(fb::ImageGrid grid);
/// Sets the colour that becomes clear, or with none takes the key away.
[[nodiscard]] Command set_color_key(std::optional<fb::Rgba> color);

/// Writes those of the command line's options that are not the default.
[[nodiscard]] Command set_options(fb::LoadOptions options);

/// Gives every frame this pivot, as a fraction of its size.
[[nodiscard]] Command set_pivot(glm::vec2 pivot);
/// Gives some frames of the sheet this pivot, as a fraction of their size.
[[nodiscard]] Command set_pivot(std::vector<int> frames, glm::vec2 pivot);

} // namespace tool::editing
