#include "source.hpp"

#include <flipbook/import.hpp>

#include "../text.hpp"
#include "guess_grid.hpp"

namespace tool {

namespace {

/// The guess as the options that would have said the same, and those that seem to be missing.
std::string describe(const GridGuess& guess, const fb::Sheet& sheet) {
    std::string words = text("guessed --frame ", guess.frame);
    if (guess.margin != glm::ivec2(0, 0)) words += text(" --margin ", guess.margin);
    if (guess.spacing != glm::ivec2(0, 0)) words += text(" --spacing ", guess.spacing);
    const glm::ivec2 cells(sheet.columns(), sheet.rows());
    words += text(" (", cells, " cells)");
    if (cells == glm::ivec2(3, 4) || cells == glm::ivec2(12, 8)) words += "; it may suit --layout rpgmaker";
    if (guess.frame == glm::ivec2(64, 64) && cells.x == 13 && cells.y >= 21) words += "; it may suit --layout lpc";
    if (const auto color = guess.backdrop) {
        std::array<char, 8> hex{};
        std::snprintf(hex.data(), hex.size(), "%02x%02x%02x", color->r, color->g, color->b);
        words += text("; --color-key ", hex.data(), " would clear its background");
    }
    return words;
}

} // namespace

fb::Result<fb::Asset> load_source(const Source& source) {
    const fb::ImageGrid& grid = source.options.grid;
    fb::Result<fb::Asset> asset = fb::load(source.path, source.options);
    if (!asset || !is_plain_image(*asset) || grid.frame != glm::ivec2(0, 0) || grid.layout != fb::Layout::rows)
        return asset;

    const fb::Result<GridGuess> guess = guess_grid(asset->images[0], grid.margin, grid.spacing);
    if (!guess) {
        asset->warnings.push_back(
            text("cannot guess the grid: ", guess.error().message, "; the image is one frame unless you give --frame"));
        return asset;
    }
    fb::LoadOptions options = source.options;
    options.grid = {.frame = guess->frame, .margin = guess->margin, .spacing = guess->spacing, .pivot = grid.pivot};
    asset = fb::load(source.path, options);
    if (asset) asset->warnings.push_back(describe(*guess, asset->sheet));
    return asset;
}

} // namespace tool
