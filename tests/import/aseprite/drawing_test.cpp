#include <doctest/doctest.h>

#include "support/binary_loading.hpp"

TEST_CASE("cels lie at their own place, the upper layer on top, clipped at every edge") {
    CHECK(film_of(still({{3, 2}}, {ase::layer("a"), ase::layer("b"), ase::cel(1, "WW/.G/WB", {{1, -1}}),
                                   ase::cel(0, "WRRRW", {{-1, 0}})})) == "RRG/.WB");
    CHECK(film_of(still({{2, 1}}, {ase::layer("a"), ase::cel(0, "R", {{-32768, 32767}})})) == "..");
}

TEST_CASE("a cel may be stored plain, or have no pixels") {
    CHECK(film_of(still({{2, 1}}, {ase::layer("a"), ase::plain_cel(0, "RG")})) == "RG");
    CHECK(film_of(still({}, {ase::layer("a"), ase::cel(0, {{0, 0}, {}})})) == ".");
}

TEST_CASE("a frame without a cel is empty, and a linked cel has its own position") {
    CHECK(film_of(ase::file({{2, 1}}, {{{ase::layer("a"), ase::cel(0, "R")}},
                                       {},
                                       {{ase::linked_cel(0, 0, {{1, 0}})}},
                                       {{ase::linked_cel(0, 2)}}})) == "R. .. .R R.");
}

TEST_CASE("hidden layers, layers in hidden groups and reference layers are not drawn") {
    CHECK(film_of(still({{4, 1}}, {ase::layer("hidden", {.flags = 0}), ase::layer("outer", {.flags = 0, .kind = 1}),
                                   ase::layer("inner", {.kind = 1, .level = 1}), ase::layer("deep", {.level = 2}),
                                   ase::layer("traced", {.flags = 65}), ase::layer("shown"), ase::cel(0, "R"),
                                   ase::cel(3, ".R"), ase::cel(4, "..R"), ase::cel(5, "...G")})) == "...G");
}

TEST_CASE("a z-index counts groups and hidden layers, and wins ties in its own direction") {
    const auto top = [](int z_of_red, int z_of_green) {
        return film_of(still({}, {ase::layer("red"), ase::layer("hidden", {.flags = 0}),
                                  ase::layer("group", {.kind = 1}), ase::layer("green", {.level = 1}),
                                  ase::cel(0, "R", {.z_index = z_of_red}), ase::cel(3, "G", {.z_index = z_of_green})}));
    };
    CHECK(top(2, 0) == "G");
    CHECK(top(3, 0) == "R");
    CHECK(top(0, -2) == "G");
    CHECK(top(0, -3) == "R");
}

TEST_CASE("the background stays at the bottom, solid and in normal mode") {
    CHECK(film_of(still({{2, 1}}, {ase::layer("back", {.flags = 9, .mode = 1, .opacity = 0}), ase::layer("a"),
                                   ase::cel(0, "BB"), ase::cel(1, "R", {.z_index = -9})})) == "RB");
}

TEST_CASE("a layer's opacity multiplies its cel's, if the header says that it is valid") {
    const std::vector chunks{ase::layer("a", {.opacity = 128}), ase::cel(0, "R", {.opacity = 128})};
    CHECK(first_pixel_of(still({.flags = 1}, chunks)) == fb::Rgba{255, 0, 0, 64});
    CHECK(first_pixel_of(still({.flags = 0}, chunks)) == fb::Rgba{255, 0, 0, 128});
}

TEST_CASE("a group's opacity applies, to the group as a whole, only if the header says so") {
    const std::vector chunks{ase::layer("group", {.kind = 1, .opacity = 100}), ase::layer("a", {.level = 1}),
                             ase::layer("b", {.level = 1}), ase::cel(1, "R"), ase::cel(2, "G")};
    CHECK(first_pixel_of(still({.flags = 1}, chunks)) == fb::Rgba{0, 255, 0, 255});
    CHECK(first_pixel_of(still({.flags = 3}, chunks)) == fb::Rgba{0, 255, 0, 100});
}

TEST_CASE("the children of a group that is drawn apart neither blend with nor sink below what is outside it") {
    const auto drawn = [](int flags, int group_mode, int child_mode, int z_index) {
        return film_of(
            still({.flags = flags},
                  {ase::layer("under"), ase::layer("outer", {.kind = 1, .mode = group_mode}),
                   ase::layer("inner", {.kind = 1, .level = 1}), ase::layer("child", {.level = 2, .mode = child_mode}),
                   ase::cel(0, "R"), ase::cel(3, "G", {.z_index = z_index})}));
    };
    constexpr int addition = 16;
    CHECK(drawn(1, 0, addition, 0) == "Y");
    CHECK(drawn(3, 0, addition, 0) == "G");
    CHECK(drawn(1, addition, 0, 0) == "G");
    CHECK(drawn(3, addition, 0, 0) == "Y");
    CHECK(drawn(1, 0, 0, -5) == "R");
    CHECK(drawn(3, 0, 0, -5) == "G");
}

TEST_CASE("a group that is drawn apart is one step for a z-index") {
    const std::vector chunks{ase::layer("a"), ase::layer("group", {.kind = 1}), ase::layer("b", {.level = 1}),
                             ase::layer("c"), ase::cel(0, "R", {.z_index = 2}), ase::cel(3, "G")};
    CHECK(film_of(still({.flags = 3}, chunks)) == "R");
    CHECK(film_of(still({.flags = 1}, chunks)) == "G");
}

TEST_CASE("grey pixels keep their alpha") {
    CHECK(first_pixel_of(still({.depth = 16}, {ase::layer("a"), ase::cel(0, {{1, 1}, {70, 90}})})) ==
          fb::Rgba{70, 70, 70, 90});
}

TEST_CASE("the clear index draws nothing except over a background, and an index past the palette is clear") {
    const auto drawn = [](int layer_flags) {
        return film_of(still({.size = {4, 1}, .depth = 8, .clear_index = 1},
                             {ase::palette(3, 0, support::sketch("RGB").pixels),
                              ase::layer("a", {.flags = layer_flags}), ase::cel(0, {{4, 1}, {0, 1, 2, 3}})}));
    };
    CHECK(drawn(1) == "R.B.");
    CHECK(drawn(9) == "RGBG");
    CHECK(drawn(8) == "....");
}

TEST_CASE("a palette keeps its alpha, and a change to it holds from that frame on") {
    const Bytes pixels = ase::cel(0, {{2, 1}, {1, 2}});
    CHECK(film_of(ase::file({.size = {2, 1}, .depth = 8},
                            {{{ase::palette(3, 0, support::sketch("KRG").pixels), ase::layer("a"), pixels}},
                             {{ase::linked_cel(0, 0), ase::palette(3, 2, support::sketch("B").pixels)}},
                             {{ase::linked_cel(0, 0)}}})) == "RG RB RB");
    CHECK(first_pixel_of(still({.depth = 8}, {ase::palette(300, 1, {{1, 2, 3, 4}}), ase::layer("a"), pixels})) ==
          fb::Rgba{1, 2, 3, 4});
}

TEST_CASE("old palettes have packets and may have six bits, and give way to a new one") {
    const auto old = [](int type, int full) {
        return ase::chunk(type, support::ByteWriter().u16({2}).u8({1, 1, full, 0, 0}).u8({2, 1, 0, full, 0}));
    };
    const ase::Header header{.size = {2, 1}, .depth = 8};
    const Bytes pixels = ase::cel(0, {{2, 1}, {1, 3}});
    CHECK(film_of(still(header, {old(0x0004, 255), ase::layer("a"), pixels})) == "RG");
    CHECK(film_of(still(header, {old(0x0011, 63), ase::layer("a"), pixels})) == "RG");
    CHECK(film_of(still(header, {ase::palette(4, 0, support::sketch("KBKW").pixels), old(0x0004, 255), ase::layer("a"),
                                 pixels})) == "BW");
}

TEST_CASE("a tile is flipped in x, then in y, then across its diagonal") {
    const auto drawn = [](std::int64_t tile) {
        return film_of(still({{2, 2}}, {ase::tileset(7, 2, "WW/WW/RG/BY"), ase::layer("a", {.kind = 2, .tileset = 7}),
                                        ase::tile_cel(0, {1, 1}, {tile})}));
    };
    CHECK(drawn(ase::tile_id) == "RG/BY");
    CHECK(drawn(ase::tile_id + ase::flip_x) == "GR/YB");
    CHECK(drawn(ase::tile_id + ase::flip_y) == "BY/RG");
    CHECK(drawn(ase::tile_id + ase::diagonal) == "RB/GY");
    CHECK(drawn(ase::tile_id + ase::flip_x + ase::diagonal) == "BR/YG");
    CHECK(drawn(0) == "../..");
    CHECK(drawn(2 * ase::tile_id) == "../..");
}

TEST_CASE("tiles start at their cel's position, and a turned tile that is not square loses what does not fit") {
    CHECK(film_of(still({{3, 2}}, {ase::tileset(0, 3, "../RG/BY"), ase::layer("a", {.kind = 2}),
                                   ase::tile_cel(0, {2, 2}, {256, 512, 512, 256 + ase::diagonal}, {{-1, 0}})})) ==
          "GBY/YR.");
}

TEST_CASE("in the oldest tilesets tile 0 is drawn, and no tile has all bits set") {
    CHECK(film_of(still({{2, 1}}, {ase::tileset(0, 1, "R", 2), ase::layer("a", {.kind = 2}),
                                   ase::tile_cel(0, {2, 1}, {0, 0xFFFF'FFFF})})) == "R.");
}

TEST_CASE("a tileset from another file needs a copy of its pixels, if it is drawn") {
    const auto map = [](int tileset_flags, int layer_flags) {
        return still({}, {ase::tileset(0, 2, "./R", tileset_flags), ase::layer("ground", {layer_flags, 2}),
                          ase::tile_cel(0, {1, 1}, {ase::tile_id})});
    };
    CHECK(film_of(map(7, 1)) == "R");
    CHECK(film_of(map(5, 0)) == ".");
    CHECK(refusal_of(map(5, 1)).ends_with(
        "expected the tiles of the layer \"ground\" in this file, found that tileset 0 is missing or kept in another"));
}

TEST_CASE("layers are chosen by name, by group or by path, hidden or not") {
    const Bytes doll = still({{4, 1}}, {ase::layer("body"), ase::layer("gear", {.flags = 0, .kind = 1}),
                                        ase::layer("hat", {.level = 1}), ase::layer("cape", {.flags = 0, .level = 1}),
                                        ase::layer("hat"), ase::cel(0, "R"), ase::cel(2, ".G"), ase::cel(3, "..B"),
                                        ase::cel(4, "...Y")});
    CHECK(film_of(doll) == "R..Y");
    CHECK(film_of(doll, {.layers = {"gear"}}) == ".G..");
    CHECK(film_of(doll, {.layers = {"cape", "body"}}) == "R.B.");
    CHECK(film_of(doll, {.layers = {"hat"}}) == ".G.Y");
    CHECK(film_of(doll, {.layers = {"gear/hat"}}) == ".G..");
    CHECK(refusal_of(doll, {.layers = {"bdoy"}}) ==
          "f: expected a layer named \"bdoy\", found none; the nearest is \"body\"");
    CHECK_FALSE(load_binary(doll, {.layers = {"body/hat"}}));
    CHECK_FALSE(load_binary(doll, {.layers = {"gearhat"}}));
}

TEST_CASE("frames are stored whole unless trimming is asked for, and equal ones once") {
    const Bytes file = ase::file({{3, 1}}, {{{ase::layer("a"), ase::cel(0, ".R")}}, {{ase::linked_cel(0, 0)}}});
    CHECK(support::sketch_of(load_binary(file)->images.at(0)) == ".R.");
    CHECK(support::sketch_of(load_binary(file, {.pack = {.trim = true}})->images.at(0)) == "R");
    CHECK(film_of(file, {.pack = {.trim = true}}) == ".R. .R.");
    CHECK(film_of(file, {.color_key = fb::Rgba{255, 0, 0}}) == "... ...");
    CHECK(load_binary(file, {.uv = {.inset = true}})->sheet.uv_options().inset);
}
