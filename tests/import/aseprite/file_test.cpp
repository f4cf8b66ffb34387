#include <doctest/doctest.h>

#include "support/binary_loading.hpp"

namespace {

/// A sprite with one of each kind of chunk.
Bytes busy_sprite() {
    return ase::file(
        {{2, 2}}, {{{ase::palette(2, 0, support::sketch("RG").pixels), ase::tileset(0, 2, "./R"),
                     ase::layer("group", {.kind = 1}), ase::layer("a", {.level = 1}), ase::layer("map", {.kind = 2}),
                     ase::tags({{"walk", 0, 1}}), ase::user_data("go"), ase::slice("box", 2, {{0, 0, 0, 1, 1, 0, 0}}),
                     ase::cel(1, "RG/BY"), ase::tile_cel(2, {1, 1}, {ase::tile_id})}},
                   {{ase::linked_cel(1, 0)}}});
}

Bytes with_byte(Bytes bytes, std::size_t offset, int value) {
    bytes.at(offset) = static_cast<std::uint8_t>(value);
    return bytes;
}

} // namespace

TEST_CASE("a sprite without tags is one animation, and a duration of 0 is the header's") {
    const fb::Asset asset = load_binary(ase::file({.usual_duration = 70}, {{{}, 30}, {{}, 0}})).value();
    REQUIRE(asset.find("default"));
    CHECK(asset.find("default")->durations == std::vector{fb::ms(30), fb::ms(70)});
    CHECK(asset.warnings.empty());
}

TEST_CASE("tags give their frames, direction and repeat") {
    const Bytes list =
        ase::tags({{"a", 0, 1, 0, 0}, {"b", 1, 2, 1, 1}, {"c", 0, 2, 2, 3}, {"d", 2, 2, 3}, {"e", 0, 0, 9}});
    const fb::Asset asset = load_binary(ase::file({}, {{{list}}, {}, {}})).value();
    REQUIRE(asset.animations.size() == 5);
    CHECK(asset.find("a")->passes == fb::forever);
    CHECK(asset.find("b")->frames == std::vector{1, 2});
    CHECK(asset.find("b")->order == fb::Order::reverse);
    CHECK(asset.find("c")->order == fb::Order::ping_pong);
    CHECK(asset.find("c")->passes == 3);
    CHECK(asset.find("d")->order == fb::Order::ping_pong_reverse);
    CHECK(asset.find("e")->order == fb::Order::forward);
}

TEST_CASE("user data goes to the tag or cel before it, and to linked cels, and is not confused with any other") {
    const Bytes precise_bounds = ase::chunk(0x2006, support::ByteWriter().pad(36));
    const fb::Asset asset =
        load_binary(
            ase::file({}, {{{ase::user_data("sprite"), ase::tags({{"a", 0, 0}, {"b", 1, 2}}), ase::user_data("first"),
                             ase::user_data("second"), ase::user_data("spare"), ase::layer("events", {.flags = 0}),
                             ase::user_data("layer"), ase::cel(0, "R"), precise_bounds, ase::user_data("step"),
                             ase::slice("box", 0, {}), ase::user_data("slice")}},
                           {},
                           {{ase::linked_cel(0, 0)}}}))
            .value();
    CHECK(asset.find("a")->markers == std::vector<fb::Marker>{{0, "first"}, {0, "step"}});
    CHECK(asset.find("b")->markers == std::vector<fb::Marker>{{0, "second"}, {1, "step"}});
}

TEST_CASE("slices become boxes and pivots, past a nine-patch centre, until a key hides them") {
    const Bytes slice = ase::slice("feet", 3, {{1, -1, 2, 3, 4, 9, 9, 9, 9, 3, 4}, {2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}});
    const fb::Asset asset = load_binary(ase::file({{8, 8}}, {{{slice}}, {}, {}})).value();
    CHECK(asset.find("default")->boxes == std::vector<fb::Box>{{"feet", {1, 1}, {-1, 2, 3, 4}}});
    CHECK(asset.sheet[1].pivot_pixels() == glm::vec2(2, 6));
}

TEST_CASE("a slice without a name does not stop the sprite from being played") {
    const fb::Asset asset = load_binary(still({}, {ase::slice("", 0, {{0, 0, 0, 1, 1}})})).value();
    CHECK(asset.find("default")->boxes.at(0).name == "slice");
    CHECK(fb::make_set(asset));
}

TEST_CASE("unknown chunks, longer chunks and old chunk counts are stepped over") {
    const Bytes layer_with_uuid =
        ase::chunk(0x2004, support::ByteWriter().u16({1, 0, 0, 0, 0, 0}).u32({255}).add(ase::name("a")).pad(16));
    const Bytes padded_cel =
        ase::chunk(0x2005, ase::cel_start(0, 2, {}).u16({1, 1}).add(ase::zlib({255, 0, 0, 255})).letters("and more"));
    CHECK(film_of(still({.flags = 5, .long_counts = false},
                        {ase::chunk(0x7777, support::ByteWriter().pad(9)), layer_with_uuid, padded_cel})) == "R");
}

TEST_CASE("a frame may have more chunks than 16 bits can count") {
    std::vector<Bytes> chunks(70'000, ase::chunk(0x7777, {}));
    chunks.insert(chunks.end(), {ase::layer("a"), ase::cel(0, "R")});
    CHECK(film_of(still({}, chunks)) == "R");
}

TEST_CASE("pixels that are not square and layers of an unknown kind are warnings") {
    const fb::Asset asset =
        load_binary(still({.aspect = {2, 1}}, {ase::layer("new", {.kind = 9}), ase::cel(0, "R")})).value();
    CHECK(asset.warnings == std::vector<std::string>{"f: the pixels are 2:1 and not square; draw them at that scale",
                                                     "f: the layer \"new\" is left out: its kind, 9, is unknown"});
}

TEST_CASE("a sprite that is cut off anywhere is an error with a byte offset") {
    const Bytes whole = busy_sprite();
    REQUIRE(film_of(whole) == "RG/BY RG/BY");
    for (auto end = whole.begin(); end != whole.end(); ++end)
        CHECK(refusal_of({whole.begin(), end}).starts_with("f: byte "));
    CHECK(refusal_of({whole.begin(), whole.end() - 2})
              .ends_with("expected frame 1 of 40 bytes, found the end of the file after 38"));
}

TEST_CASE("a sprite with any one byte changed loads or is refused") {
    const Bytes whole = busy_sprite();
    for (std::size_t offset = 0; offset < whole.size(); ++offset)
        for (const int value : {0, 3, 255}) {
            const auto asset = load_binary(with_byte(whole, offset, value), {.limits = {.max_pixels = 4096}});
            CHECK((asset ? asset->sheet.size() > 0 : asset.error().message.starts_with("f: ")));
        }
}

TEST_CASE("a sprite that contradicts itself says where and how") {
    const Bytes a = ase::layer("a"); // 25 bytes, from byte 144
    CHECK(refusal_of(still({.depth = 24}, {})) == "f: byte 12: expected 8, 16 or 32 bits a pixel, found 24");
    CHECK(refusal_of(still({{0, 5}}, {})) == "f: byte 8: expected a canvas with pixels, found 0x5");
    CHECK(refusal_of(ase::file({}, {})) == "f: byte 6: expected at least one frame, found none");
    CHECK(refusal_of(with_byte(still({}, {}), 132, 'x')) ==
          "f: byte 132: expected a frame's signature, found \"x\\xF1\"");
    CHECK(refusal_of(with_byte(still({}, {a}), 144, 0)) == "f: byte 144: expected a chunk of 6 to 25 bytes, found 0");
    CHECK(refusal_of(with_byte(still({}, {a}), 144, 20)) ==
          "f: byte 144: expected a chunk that holds all its fields, found one of 20 bytes");
    CHECK(refusal_of(still({}, {ase::layer("a", {.mode = 19})})) ==
          "f: byte 144: expected a blend mode from 0 to 18, found 19");
    CHECK(refusal_of(still({}, {a, ase::layer("b", {.level = 1})})) ==
          "f: byte 169: expected a group around the layer \"b\" at level 1, found none");
    CHECK(refusal_of(still({}, {a, ase::cel(1, "R")})) ==
          "f: byte 169: expected a cel on one of 1 layers, found one on layer 1");
    CHECK(refusal_of(still({}, {a, ase::linked_cel(0, 0)})) ==
          "f: byte 169: expected a link to a cel on an earlier frame, found none on frame 0");
    CHECK(refusal_of(still({}, {a, ase::tile_cel(0, {1, 1}, {0})})) ==
          "f: byte 169: expected pixels on the layer \"a\", found tiles");
    CHECK(refusal_of(still({}, {a, ase::cel(0, "R"), ase::cel(0, "G")})) ==
          "f: byte 128: expected a frame with one cel for layer 0, found two");
}

TEST_CASE("a cel's data must be exactly its pixels, undamaged") {
    const auto with_cel = [](const Bytes& cel) { return still({}, {ase::layer("a"), cel}); };
    CHECK(refusal_of(with_cel(ase::cel(0, {{1, 2}, Bytes(4)}))) ==
          "f: byte 195: expected 8 bytes for a 1x2 image, found 4");
    CHECK(refusal_of(with_cel(ase::cel(0, {{1, 1}, Bytes(4000)}))) ==
          "f: byte 195: expected zlib data for a 1x1 image, found it damaged or too long");
    CHECK(refusal_of(with_byte(with_cel(ase::cel(0, "R")), 203, 7)) ==
          "f: byte 195: expected zlib data that matches its checksum, found it damaged");
    CHECK(refusal_of(with_cel(ase::plain_cel(0, {{1, 2}, Bytes(4)}))) ==
          "f: byte 195: expected the data of a 1x2 image, found only 4 bytes");
    CHECK(refusal_of(with_cel(ase::cel(0, {{16000, 16000}, Bytes(4)}))) ==
          "f: byte 195: expected the data of a 16000x16000 image, found only 15 bytes");
}

TEST_CASE("a sprite past a limit is refused before it is drawn") {
    CHECK(
        refusal_of(still({{65535, 65535}}, {})) ==
        "f: byte 6: 1 frames of 65535x65535: expected at most 268435456 decoded pixels (max_pixels), found 4294836225");
    CHECK_FALSE(load_binary(ase::file({{4096, 4096}}, std::vector<ase::Frame>(17))));
    CHECK(refusal_of(busy_sprite(), {.limits = {.max_frames = 1}}).ends_with("(max_frames), found 2"));
    CHECK(refusal_of(busy_sprite(), {.limits = {.max_nesting = 0}}).ends_with("(max_nesting), found 1"));
    CHECK(refusal_of(still({}, {ase::layer("a"), ase::cel(0, "RRR")}), {.limits = {.max_pixels = 2}}) ==
          "f: byte 195: expected at most 2 pixels in cels and tiles (max_pixels), found 3");
}

TEST_CASE("a small sprite cannot ask for endless drawing, or a canvas for each of many nested groups") {
    std::vector<Bytes> stacked;
    for (int i = 0; i < 10; ++i) stacked.insert(stacked.end(), {ase::layer("a"), ase::cel(i, {{16384, 16384}, {}})});
    CHECK(refusal_of(still({{16384, 16384}}, stacked)).starts_with("f: expected layers that cover at most 8 times"));
    const Bytes nested = still({.size = {16384, 16384}, .flags = 3},
                               {ase::layer("group", {.kind = 1}), ase::layer("a", {.level = 1}), ase::cel(1, "R")});
    CHECK(refusal_of(nested).ends_with("found groups that need 2 canvases of 16384x16384"));
}
