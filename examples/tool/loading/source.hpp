// The file that a command works on. Only this folder includes import.hpp, which is slow to compile.
#pragma once
#include <flipbook/asset/asset.hpp>
#include <flipbook/import/io/load_options.hpp>

#include <filesystem>

#include "../failure.hpp"

namespace tool {

struct Source {
    std::filesystem::path path{};
    fb::LoadOptions options{};
};

/// Whether the file was an image and nothing more, so that `LoadOptions::grid` applies to it.
[[nodiscard]] inline bool is_plain_image(const fb::Asset& asset) {
    return asset.page_sources.size() == 1 && !asset.files.empty() && asset.page_sources[0].file == asset.files[0];
}

/// `asset` as it is, unless it is a plain image with no cell size. Then its grid is guessed, and a warning says what
/// came of that.
fb::Result<fb::Asset> with_guessed_grid(const Source& source, fb::Asset asset);

/// `flipbook::load`, and then `with_guessed_grid`.
fb::Result<fb::Asset> load_source(const Source& source);

} // namespace tool
