// A level written as text, a letter for each tile of 16 pixels.
//
//   ground   . grass or air   , tufts   * daisies   : path   ~ water   X earth   = plank
//   on it    T t trees   b bush   r rock   # fence   f flower   m mushrooms   i reeds   o water lily
#pragma once
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "painter.hpp"

namespace stage {

struct Map {
    std::vector<std::string_view> rows;

    [[nodiscard]] glm::ivec2 size() const { return {rows.front().size(), rows.size()}; }

    /// The letter of a tile. Outside the map, it is that of the nearest tile.
    [[nodiscard]] char tile(glm::ivec2 cell) const {
        cell = glm::clamp(cell, glm::ivec2(0), size() - 1);
        return rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    }

    /// Whether the tile under a pixel is one of `letters`.
    [[nodiscard]] bool has(std::string_view letters, glm::vec2 pixel) const {
        return letters.find(tile(glm::ivec2(glm::floor(pixel / 16.0f)))) != std::string_view::npos;
    }

    /// Calls `visit(letter, centre)` for each tile, row by row.
    template <class Visit>
    void each_tile(const Visit& visit) const {
        for (int y = 0; y < size().y; ++y)
            for (int x = 0; x < size().x; ++x) visit(tile({x, y}), glm::vec2(x * 16 + 8, y * 16 + 8));
    }
};

inline void draw_decoration(Painter& painter, char letter, glm::vec2 centre) {
    constexpr std::array cells{art::bush, art::rock, art::fence, art::flower, art::mushrooms, art::reeds, art::lily};
    const std::size_t index = std::string_view("br#fmio").find(letter);
    if (index < cells.size()) painter.prop(cells.at(index), centre + glm::vec2(0, 1));
    if (letter != 'T' && letter != 't') return;
    const fb::Frame tree = painter.trees.sheet[letter == 'T' ? 0 : 1];
    painter.draw(painter.trees, tree.quad({.position = centre + glm::vec2(0, 8)}));
}

/// Lays the grass's ragged edge over a tile of path or water, on each side where that ends.
inline void draw_verges(Painter& painter, const Map& map, glm::vec2 centre, std::string_view alike) {
    const std::array<glm::vec2, 4> sides{{{0, -16}, {-16, 0}, {0, 16}, {16, 0}}};
    for (int side = 0; side < 4; ++side) {
        const auto way = [&](int turns) { return sides.at(static_cast<std::size_t>((side + turns) % 4)); };
        const auto ends = [&](glm::vec2 offset) { return !map.has(alike, centre + offset); };
        if (ends(way(0)) && ends(way(1)))
            painter.prop(art::verge_top_left + side, centre);
        else if (ends(way(0)) && !ends(way(3)))
            painter.prop(art::verge_top + side, centre);
        else if (!ends(way(0)) && !ends(way(1)) && ends(way(0) + way(1)))
            painter.prop(art::nook_top_left + side, centre);
    }
}

inline void draw_from_above(Painter& painter, const Map& map, int water_cell) {
    map.each_tile([&](char letter, glm::vec2 centre) {
        painter.depth = Painter::behind_all;
        if (letter == ':' || map.has("~o", centre)) {
            painter.prop(letter == ':' ? art::path : water_cell, centre);
            draw_verges(painter, map, centre, letter == ':' ? ":" : "~o");
        } else {
            painter.prop(letter == ',' ? art::grass_tufts : letter == '*' ? art::grass_daisies : art::grass, centre);
        }
        if (letter != 'o') painter.depth = centre.y + 6;
        if (letter == 'T' || letter == 't')
            painter.draw(painter.trees,
                         painter.trees.sheet[2].quad({.position = centre + glm::vec2(0, 8)})); // its shadow
        draw_decoration(painter, letter, centre);
    });
}

/// Draws a map as a side view, with its top left at `corner`.
inline void draw_from_the_side(Painter& painter, const Map& map, glm::vec2 corner = {0, 0}) {
    map.each_tile([&](char letter, glm::vec2 centre) {
        draw_decoration(painter, letter, corner + centre);
        if (letter == '=') painter.prop(art::plank, corner + centre);
        if (letter != 'X') return;
        const auto open = [&](float x, float y) { return !map.has("X", centre + glm::vec2(x, y)); };
        const bool edge = open(-16, 0) || open(16, 0);
        const int cell = open(0, -16) ? (edge ? art::ground_edge : art::ground) : (edge ? art::soil_edge : art::soil);
        painter.draw(painter.props,
                     painter.props.sheet[cell].quad({.position = corner + centre, .flip_x = open(16, 0)}));
    });
}

} // namespace stage
