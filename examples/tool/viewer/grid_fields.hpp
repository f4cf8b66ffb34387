// The fields that say how a plain image is cut.
#pragma once
#include <flipbook/loader.hpp>

#include <glm/vec2.hpp>

#include "../common/failure.hpp"

namespace tool {

/// Draws two whole numbers with arrows, `width` wide in all, and then their label. Returns true if it changed one.
bool pair_field(const char* label, glm::ivec2& pair, int least, float width, const char* tip);

/// Draws the cell size, margin, spacing and layout, each `width` wide before its label. With `in_a_row`, they go side
/// by side as far as they fit. Returns true if it changed the grid.
bool grid_fields(fb::ImageGrid& grid, float width, bool in_a_row = false);

/// Goes on to the next of the columns in which `grid_fields` puts its fields, or to a new row.
void next_grid_field(float width);

} // namespace tool
