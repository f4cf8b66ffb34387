// Loads the file that a command works on. Only this header's source file needs every format's parser.
#pragma once
#include <flipbook/loader.hpp>

#include <array>
#include <filesystem>
#include <optional>

#include "../common/failure.hpp"

namespace tool {

/// A sprite file or folder, and how to load it. The grid of an image is always guessed unless the options give it.
struct Source {
    std::filesystem::path path{};
    fb::LoadOptions options{};
};

/// Loads the file, and calls `note_guessed_grid`. An error says if --lenient would have helped.
fb::Result<fb::Asset> load_source(const Source& source);

/// Loads the file and watches it.
fb::Result<fb::AssetWatcher> watch_source(const Source& source);

/// Returns the source for another file that is opened in the same window. The grid, layers and colour key that were
/// asked for describe the old file, so the new one does not inherit them.
[[nodiscard]] Source source_for_another_file(const Source& old, const std::filesystem::path& path);

/// Returns true if the file was one image and nothing more, so that it was cut by one grid.
[[nodiscard]] bool is_plain_image(const fb::Asset& asset);

/// Fills in the cells that the loader used for a plain image, if `asked` gave no cell size.
[[nodiscard]] fb::ImageGrid grid_as_loaded(fb::ImageGrid asked, const fb::Sheet& sheet);

/// What --layout calls each value of `fb::Layout`.
inline constexpr std::array<const char*, 4> layout_names{"rows", "rpgmaker", "lpc", "none"};

/// Suggests a layout if a grid has the shape of a well-known kind of sheet.
[[nodiscard]] std::optional<fb::Layout> suggested_layout(glm::ivec2 frame, glm::ivec2 cells);

/// If the asset is a plain image whose grid was guessed, adds a warning with the flags that say the same.
void note_guessed_grid(const Source& source, fb::Asset& asset);

} // namespace tool
