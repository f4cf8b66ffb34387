// The small values of flipbook's JSON, written and read.
#pragma once
#include <flipbook/loader.hpp>

#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "../common/failure.hpp"
#include "json/json.hpp"

namespace tool::editing {

[[nodiscard]] Json json_pixels(glm::ivec2 pixels);
[[nodiscard]] Json json_vector(glm::vec2 vector);

/// Spells a duration in milliseconds, with the fewest digits that keep it exact.
[[nodiscard]] Json json_milliseconds(fb::Time duration);
[[nodiscard]] bool same_milliseconds(double a, double b);

/// Gives an object one duration for all steps, as its `ms` or its `fps`. `order` is the order of its keys.
void set_each(Json& object, fb::Time each, std::string_view order);

[[nodiscard]] std::optional<fb::Facing> facing_named(std::string_view name);

/// Reads a `grid`. With none, it gives the defaults.
[[nodiscard]] fb::ImageGrid grid_in(const Json& node);
/// Writes the cells and the layout into a `grid`, and leaves out those that are the default.
void write_grid(Json& node, const fb::ImageGrid& grid);

} // namespace tool::editing
