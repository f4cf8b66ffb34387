// Writes an asset as an atlas: PNG pages, and a JSON file that loads back to the same animations.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "pixel_limits.hpp"

namespace tool {

/// The kinds of JSON. Aseprite lists its frames either by name or in an array, and most engines read only one of those.
enum class AtlasFormat { flipbook, aseprite, aseprite_array };

/// Where and how to write an atlas.
struct AtlasOutput {
    std::filesystem::path path{};
    AtlasFormat format = AtlasFormat::flipbook;
    fb::PackOptions packing{};
};

/// Throws `WrongCall` or `Failure` if `out` cannot be the name of an atlas. It is quick, so call it before the work.
void check_atlas_name(const std::filesystem::path& out);

/// Throws `Failure` if the frames are too large to pack.
void check_size_to_pack(const fb::Sheet& sheet, PixelBudget budget);

/// Packs the frames, writes the pages and the JSON file, and prints a line for each. Missing folders are made.
/// The path must have passed `check_atlas_name`. What the format cannot say is added to `notes`. Throws `Failure`.
void write_atlas(const fb::Asset& asset, const AtlasOutput& output, std::vector<std::string>& notes);

} // namespace tool
