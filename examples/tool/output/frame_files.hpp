// Writes each frame of a sheet as a PNG file of its own.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "pixel_limits.hpp"

namespace tool {

/// Writes `0.png`, `1.png`, ... into `folder`, each upright and untrimmed. A frame whose art reaches outside its
/// untrimmed size is enlarged to hold it. Returns notes for the user, and throws `Failure`.
[[nodiscard]] std::vector<std::string> write_frames(const fb::Asset& asset, const std::filesystem::path& folder,
                                                    PixelBudget budget);

} // namespace tool
