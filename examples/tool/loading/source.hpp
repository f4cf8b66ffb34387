// The file that a command works on. Only this folder includes import.hpp, which is slow to compile.
#pragma once
#include <flipbook/import/asset.hpp>
#include <flipbook/import/load_options.hpp>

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

/// `flipbook::load`, except that a plain image with no cell size has its grid guessed. A warning says what came of
/// that.
fb::Result<fb::Asset> load_source(const Source& source);

} // namespace tool
