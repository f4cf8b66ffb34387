// Keeps a program from linking to a loader that was compiled with other settings.
#pragma once
#include <glm/vec2.hpp>

#include "asset.hpp"

namespace flipbook::detail {

/// Changes with the settings that move the members of an asset, such as glm's aligned types or a debug `std::vector`.
/// It is the template argument of each function whose code may be in the loader's library, and so is part of that
/// function's symbol. If the library was compiled with other settings, linking fails, and no memory is corrupted.
inline constexpr int type_layout = static_cast<int>(sizeof(Asset) * 100 + alignof(glm::vec2));

} // namespace flipbook::detail
