// A figure that is large enough for the rules that compare drawings, and ways to spoil one of its frames.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "lint_art.hpp"

/// The side of the figure's square cells, which lie in one row.
inline constexpr int figure_cell = 32;

/// An asset of `count` drawings of a figure that faces right. Only a hand moves, by one pixel a drawing.
inline fb::Asset figure_asset(const std::string& name, const fb::Animation<>& animation = {}, int count = 6) {
    const fb::Image body = support::sketch("..RRRW../..RRRWK./..RRRWWW/..RRRW../YYBBGG../YYBBGG../YYBBGG../YYBBGG../"
                                           "YYBBGG../.YBBGG../..BBGG../..BBGG../..K..K../..K..K../..KK.KK.");
    fb::Image page = fb::Image::filled({figure_cell * count, figure_cell});
    for (int cell = 0; cell < count; ++cell) {
        const int left = cell * figure_cell + 12;
        for (int y = 0; y < body.size.y; ++y)
            for (int x = 0; x < body.size.x; ++x) page.at(left + x, 8 + y) = body.at(x, y);
        page.at(left + 6, 12 + cell) = {255, 255, 255};
    }
    return grid_asset(page, {.frame = {figure_cell, figure_cell}}, name, animation);
}

/// Returns the asset after `change` has edited one of its frames.
template <class Change>
fb::Asset with_frame_changed(fb::Asset asset, std::size_t index, Change change) {
    std::vector<fb::Frame> frames = asset.sheet.frames();
    change(frames.at(index));
    asset.sheet = fb::Sheet::make(asset.sheet.pages(), frames).value();
    return asset;
}

/// Returns the asset with a black pixel in one of its cells.
inline fb::Asset with_dot(fb::Asset asset, int cell, int x, int y, std::uint8_t alpha = 255) {
    asset.images[0].at(cell * figure_cell + x, y) = {0, 0, 0, alpha};
    return asset;
}
