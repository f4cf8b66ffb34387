// Writes a packed asset as the JSON that Aseprite exports, which most engines can read.
#pragma once
#include <flipbook/loader.hpp>

#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Returns the JSON for an asset of one page, whose file is `image`. Its frames are named `0`, `1`, ... as Phaser
/// needs, and are listed in an array or keyed by those names. What the format cannot say is added to `notes`. Throws
/// `Failure`.
[[nodiscard]] std::string aseprite_json(const fb::Asset& packed, const std::string& image, bool as_array,
                                        std::vector<std::string>& notes);

} // namespace tool
