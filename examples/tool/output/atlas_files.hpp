// Writes an asset as an atlas: PNG pages, and a JSON file that loads back to the same animations.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>

#include "pixel_limits.hpp"

namespace tool {

/// Throws `WrongCall` or `Failure` if `out` cannot be the name of an atlas. It is quick, so call it before the work.
void check_atlas_name(const std::filesystem::path& out);

/// Throws `Failure` if the frames are too large to pack.
void check_size_to_pack(const fb::Sheet& sheet, PixelBudget budget);

/// Packs the frames, writes the pages and the JSON file, and prints a line for each. Missing folders are made.
/// `out` must have passed `check_atlas_name`. Throws `Failure`.
void write_atlas(const fb::Asset& asset, const std::filesystem::path& out, const fb::PackOptions& options);

} // namespace tool
