#include "source.hpp"

#include <flipbook/import.hpp>

#include "../common/text.hpp"
#include "guess_grid.hpp"

namespace tool {

namespace {

/// The guess as the options that would have said the same, and those that seem to be missing.
std::string describe(const GridGuess& guess, const fb::Sheet& sheet, fb::Layout layout) {
    std::string words = text("guessed --frame ", guess.frame);
    if (guess.margin != glm::ivec2(0, 0)) words += text(" --margin ", guess.margin);
    if (guess.spacing != glm::ivec2(0, 0)) words += text(" --spacing ", guess.spacing);
    const glm::ivec2 cells(sheet.columns(), sheet.rows());
    words += text(" (", cells, " cells)");
    if (layout == fb::Layout::rows && (cells == glm::ivec2(3, 4) || cells == glm::ivec2(12, 8)))
        words += "; it may suit --layout rpgmaker";
    if (guess.frame == glm::ivec2(64, 64) && cells.x == 13 && cells.y >= 21) words += "; it may suit --layout lpc";
    if (const auto color = guess.backdrop) {
        std::array<char, 8> hex{};
        std::snprintf(hex.data(), hex.size(), "%02x%02x%02x", color->r, color->g, color->b);
        words += text("; --color-key ", hex.data(), " would clear its background");
    }
    return words;
}

} // namespace

fb::Result<fb::Asset> with_guessed_grid(const Source& source, fb::Asset asset) {
    const fb::ImageGrid& grid = source.options.grid;
    if (!is_plain_image(asset) || grid.frame != glm::ivec2(0, 0) || grid.layout == fb::Layout::lpc) return asset;

    const fb::Result<GridGuess> guess = guess_grid(asset.images[0], grid.margin, grid.spacing);
    if (grid.layout == fb::Layout::rpg_maker) {
        // RPG Maker marks a sheet of one character by a `$` in its name, which a download has often lost.
        if (!guess || asset.sheet.columns() == 3 || asset.images[0].size / guess->frame != glm::ivec2(3, 4))
            return asset;
    } else if (!guess) {
        asset.warnings.push_back(
            text("cannot guess the grid: ", guess.error().message, "; the image is one frame unless you give --frame"));
        return asset;
    }
    fb::LoadOptions options = source.options;
    options.grid = {guess->frame, guess->margin, guess->spacing, grid.layout, grid.pivot};
    fb::Result<fb::Asset> cut = fb::load(source.path, options);
    if (cut) cut->warnings.push_back(describe(*guess, cut->sheet, grid.layout));
    return cut;
}

fb::Result<fb::Asset> load_source(const Source& source) {
    fb::Result<fb::Asset> asset = fb::load(source.path, source.options);
    return asset ? with_guessed_grid(source, std::move(*asset)) : asset.error();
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

fb::Result<fb::AssetWatcher> watch_source(const Source& source) {
    return fb::watch(source.path, source.options);
}

} // namespace tool
