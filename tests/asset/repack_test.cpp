#include <doctest/doctest.h>

#include "support/binary_loading.hpp"

TEST_CASE("a repacked asset has the same drawings, names and animations on new pages") {
    fb::Asset asset =
        load_binary(ase::file({{3, 1}}, {{{ase::layer("a"), ase::cel(0, "R")}, 30}, {{ase::cel(0, "..R")}, 40}}))
            .value();
    asset.page_sources.at(0) = {.file = "old.png", .premultiplied = true};
    const fb::Asset packed = fb::repack(asset, {.trim = true}).value();
    CHECK(film_of(packed) == "R.. ..R");
    CHECK(support::sketch_of(packed.images.at(0)) == "R");
    CHECK(packed.animations == asset.animations);
    CHECK(packed.frame_names == asset.frame_names);
    CHECK(packed.page_sources == std::vector<fb::PageSource>{{.premultiplied = true}});
}

TEST_CASE("an asset cannot be repacked without its pixels, or from two kinds of alpha") {
    fb::Asset asset = load_binary(still({{2, 2}}, {})).value();
    asset.images.at(0) = {};
    CHECK(fb::repack(asset).error().message == "pack: sheet 0: page 0: expected a 2x2 image, found 0x0");
    asset.page_sources.push_back({.premultiplied = true});
    CHECK(fb::repack(asset).error().message ==
          "pack: expected pages with one kind of alpha, found premultiplied and straight ones");
}
