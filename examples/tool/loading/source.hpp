// The file that a command works on. Only this folder includes import.hpp, which is slow to compile.
#pragma once
#include <flipbook/import_base.hpp>

#include <filesystem>

#include "../common/failure.hpp"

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

/// Returns `asked` with the cells that the loader used, if it gave no cell size. The sheet must be a plain image's.
[[nodiscard]] fb::ImageGrid grid_as_loaded(fb::ImageGrid asked, const fb::Sheet& sheet);

/// Loads the file and watches it.
fb::Result<fb::AssetWatcher> watch_source(const Source& source);

} // namespace tool
