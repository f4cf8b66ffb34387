#include "source.hpp"

#include <flipbook/loader.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

#include "../common/text.hpp"

namespace tool {

namespace {

fb::LoadOptions options_with_guessing(const Source& source) {
    fb::LoadOptions options = source.options;
    options.grid.guess = true;
    return options;
}

/// Adds a hint to the error of a failed load, if a lenient load succeeds.
fb::Error with_lenient_hint(const Source& source, const fb::Error& error) {
    fb::LoadOptions options = options_with_guessing(source);
    const bool passed_a_limit = error.message.find("(max_") != std::string::npos; // trying again would only cost time
    if (options.lenient || passed_a_limit) return error;
    options.lenient = true;
    return fb::load(source.path, options) ? fb::Error{error.message + "; give --lenient to load it all the same"}
                                          : error;
}

/// Suggests the corner's colour as a key if the image has no clear pixels.
std::string color_key_hint(const fb::Image& image) {
    if (std::any_of(image.pixels.begin(), image.pixels.end(), [](fb::Rgba pixel) { return pixel.a == 0; })) return "";
    const fb::Rgba corner = image.at(0, 0);
    std::array<char, 8> hex{};
    std::snprintf(hex.data(), hex.size(), "%02x%02x%02x", corner.r, corner.g, corner.b);
    return text("; --color-key ", hex.data(), " would clear its background");
}

} // namespace

fb::Result<fb::Asset> load_source(const Source& source) {
    fb::Result<fb::Asset> asset = fb::load(source.path, options_with_guessing(source));
    if (!asset) return with_lenient_hint(source, asset.error());
    note_guessed_grid(source, *asset);
    return asset;
}

fb::Result<fb::AssetWatcher> watch_source(const Source& source) {
    fb::Result<fb::AssetWatcher> watcher = fb::watch(source.path, options_with_guessing(source));
    if (!watcher) return with_lenient_hint(source, watcher.error());
    return watcher;
}

Source source_for_another_file(const Source& old, const std::filesystem::path& path) {
    Source source{path, old.options};
    source.options.grid = {};
    source.options.layers.clear();
    source.options.color_key.reset();
    return source;
}

bool is_plain_image(const fb::Asset& asset) {
    return asset.page_sources.size() == 1 && !asset.files.empty() && asset.page_sources[0].file == asset.files[0];
}

fb::ImageGrid grid_as_loaded(fb::ImageGrid asked, const fb::Sheet& sheet) {
    if (asked.frame != glm::ivec2(0, 0) || sheet.size() == 0) return asked;
    const fb::PixelRect first = sheet[0].rect;
    asked.frame = {first.width, first.height};
    asked.margin = {first.x, first.y};
    if (sheet.columns() > 1) asked.spacing.x = sheet[1].rect.x - first.x - first.width;
    if (sheet.rows() > 1) asked.spacing.y = sheet[sheet.columns()].rect.y - first.y - first.height;
    // Along an axis with one cell the spacing makes no difference, so give one number for both.
    if (sheet.columns() == 1) asked.spacing.x = asked.spacing.y;
    if (sheet.rows() == 1) asked.spacing.y = asked.spacing.x;
    return asked;
}

std::optional<fb::Layout> suggested_layout(glm::ivec2 frame, glm::ivec2 cells) {
    if (cells == glm::ivec2(3, 4) || cells == glm::ivec2(12, 8)) return fb::Layout::rpg_maker;
    if (frame == glm::ivec2(64, 64) && cells.x == 13 && cells.y >= 21) return fb::Layout::lpc;
    return std::nullopt;
}

void note_guessed_grid(const Source& source, fb::Asset& asset) {
    const fb::ImageGrid& asked = source.options.grid;
    const bool layout_gives_cells = asked.layout != fb::Layout::rows && asked.layout != fb::Layout::none;
    const bool guessed = is_plain_image(asset) && asked.frame == glm::ivec2(0, 0) && !layout_gives_cells;
    if (!guessed || asset.sheet.size() <= 1) return;

    const fb::ImageGrid grid = grid_as_loaded(asked, asset.sheet);
    const glm::ivec2 cells(asset.sheet.columns(), asset.sheet.rows());
    const std::optional<fb::Layout> layout = suggested_layout(grid.frame, cells);
    std::string note = text("guessed --frame ", grid.frame);
    if (grid.margin != glm::ivec2(0, 0)) note += text(" --margin ", grid.margin);
    if (grid.spacing != glm::ivec2(0, 0)) note += text(" --spacing ", grid.spacing);
    asset.warnings.push_back(
        text(note, " (", cells, " cells)",
             layout ? text("; it may suit --layout ", at(layout_names, static_cast<int>(*layout))) : "",
             color_key_hint(asset.images[0])));
}

} // namespace tool
