#include "support/playback.hpp"

TEST_CASE("cells are numbered row by row, and neighbours share an edge exactly") {
    const auto sheet = fb::Sheet::grid({.image = {291, 142}, .frame = {97, 71}}).value();
    CHECK(sheet.size() == 6);
    CHECK(sheet.columns() == 3);
    CHECK(sheet.rows() == 2);
    CHECK(sheet[4].rect == fb::PixelRect{97, 71, 97, 71});
    CHECK(sheet[0].uv.bottom_right == sheet[4].uv.top_left);
    CHECK(sheet[5].uv.bottom_right == glm::vec2(1.0f, 1.0f));
}

TEST_CASE("the margin counts once, and spacing only between cells") {
    const auto cells = [](int width) {
        return fb::Sheet::grid({.image = {width, 17}, .frame = {16, 16}, .margin = {1, 1}, .spacing = {2, 2}})->size();
    };
    CHECK(cells(34) == 1);
    CHECK(cells(35) == 2); // 1 + 16 + 2 + 16
}

TEST_CASE("a grid over a region has the atlas's UVs") {
    const auto sheet =
        fb::Sheet::grid({.image = {128, 64}, .frame = {16, 16}, .margin = {0, 8}, .region = {64, 8, 40, 24}}).value();
    CHECK(sheet.size() == 2);
    CHECK(sheet[1].rect == fb::PixelRect{80, 16, 16, 16});
    CHECK(sheet[1].uv == fb::UvRect{{0.625f, 0.25f}, {0.75f, 0.5f}});
}

TEST_CASE("the inset and the bottom-left origin change only UVs") {
    const auto uv_with = [](fb::UvOptions uv) {
        return fb::Sheet::grid({.image = {64, 32}, .frame = {16, 16}, .uv = uv}).value()[1].uv;
    };
    CHECK(uv_with({.inset = true}) == fb::UvRect{{16.5f / 64, 0.5f / 32}, {31.5f / 64, 15.5f / 32}});
    CHECK(uv_with({.origin = fb::UvOrigin::bottom_left}) == fb::UvRect{{0.25f, 1.0f}, {0.5f, 0.5f}});
}

TEST_CASE("rows and columns give indices, and never spill into the next row") {
    const auto sheet = grid_8x4();
    CHECK(sheet.row(1, 3, 2) == std::vector{10, 11, 12});
    CHECK(sheet.column(7, 2, 2) == std::vector{23, 31});
    CHECK(sheet.row(0, 2, 7) == std::vector{7, -1});
    CHECK(sheet.column(-1, 1) == std::vector{-1});
    CHECK(sheet.row(0, 2, INT32_MAX) == std::vector{-1, -1});
    CHECK(sheet.row(0, -3).empty());
}

TEST_CASE("a mirrored copy draws what a flipped original does") {
    auto sheet =
        fb::Sheet::make(
            {{64, 64}},
            {{.rect = {8, 4, 10, 6}, .rotation = 90, .offset = {3, 5}, .size = {16, 20}, .pivot = {0.25f, 1.0f}}})
            .value();
    REQUIRE(sheet.add_mirrored(0) == 1);
    const fb::Quad copy = sheet[1].quad();
    const fb::Quad flipped = sheet[0].quad({.flip_x = true});
    for (const auto& [mine, theirs] : {std::pair{0U, 1U}, {1U, 0U}, {2U, 3U}, {3U, 2U}}) {
        CHECK(copy.position[mine] == flipped.position[theirs]);
        CHECK(copy.uv[mine] == flipped.uv[theirs]);
    }
    REQUIRE(sheet.add_mirrored(1) == 2);
    CHECK(sheet[2] == sheet[0]);
    CHECK(sheet.add_mirrored(3) == -1);
    CHECK(sheet.size() == 3);
}

TEST_CASE("a bad grid is refused with what was expected and found") {
    using fb::Sheet;
    CHECK(refusal(Sheet::grid({.frame = {8, 8}})) ==
          "grid: expected an image from 1 to 16777216 pixels a side, found 0x0");
    CHECK(refusal(Sheet::grid({.image = {16, 16}, .frame = {16, 16}, .margin = {1, 0}})) ==
          "grid: expected a frame that fits in 16x16 pixels after a margin of 1x0, found 16x16");
    CHECK(refusal(Sheet::grid({.image = {16, 16}, .frame = {8, 8}, .region = {8, 8, 9, 8}})) ==
          "grid: expected a region inside the 16x16 image, found 9x8 at (8, 8)");
    CHECK(refusal(Sheet::grid({.image = {1 << 20, 1 << 20}, .frame = {1, 1}})) ==
          "grid: expected at most 4194304 cells, found 1048576x1048576");
    CHECK_FALSE(Sheet::grid({.image = {16, 16}, .frame = {0, 8}}));
    CHECK_FALSE(Sheet::grid({.image = {16, 16}, .frame = {8, 8}, .spacing = {-8, 0}}));
    CHECK_FALSE(Sheet::grid({.image = {16, 16}, .frame = {8, 8}, .margin = {INT32_MAX, 0}}));
    CHECK_FALSE(Sheet::grid({.image = {16, 16}, .frame = {8, 8}, .pivot = {not_a_number(), 0.0f}}));
}

TEST_CASE("a bad frame is refused by its index") {
    const auto with = [](const fb::Frame& frame) { return refusal(fb::Sheet::make({{32, 32}}, {{}, frame})); };
    CHECK(with({.rect = {30, 0, 4, 4}}) == "frame 1: expected a rect inside the 32x32 page, found 4x4 at (30, 0)");
    CHECK(with({.page = 1}) == "frame 1: expected a page below 1, found 1");
    CHECK(with({.rotation = 45}) == "frame 1: expected a rotation of 0, 90, 180 or 270, found 45");
    CHECK(with({.rect = {INT32_MAX, 0, INT32_MAX, 1}}) != "(accepted)");
}

TEST_CASE("a frame's flips exchange its UVs along the art's own axes, however it was rotated") {
    const auto uv_of = [](int rotation, bool flip_x, bool flip_y) {
        const fb::Frame frame{.rect = {16, 0, 16, 32}, .rotation = rotation, .flip_x = flip_x, .flip_y = flip_y};
        return fb::Sheet::make({{64, 64}}, {frame}).value()[0].uv;
    };
    const fb::UvRect u_swapped{{0.5f, 0.0f}, {0.25f, 0.5f}};
    const fb::UvRect v_swapped{{0.25f, 0.5f}, {0.5f, 0.0f}};
    CHECK(uv_of(0, true, false) == u_swapped);
    CHECK(uv_of(0, false, true) == v_swapped);
    CHECK(uv_of(90, true, false) == v_swapped);
    CHECK(uv_of(90, false, true) == u_swapped);
}

TEST_CASE("a frame can be added to a grid, which keeps its cells, unless it leaves the page") {
    fb::Sheet sheet = fb::Sheet::grid({.image = {64, 64}, .frame = {32, 32}}).value();
    CHECK(sheet.add({.rect = {0, 16, 64, 48}}) == 4);
    CHECK(sheet[4].size == glm::ivec2(64, 48));
    CHECK(sheet[4].uv == fb::UvRect{{0.0f, 0.25f}, {1.0f, 1.0f}});
    CHECK(sheet.add({.rect = {0, 17, 64, 48}}) == -1);
    CHECK(sheet.size() == 5);
    CHECK(sheet.cell(1, 1) == 3);
}

TEST_CASE("an inset leaves an empty frame empty, and does not turn it inside out") {
    const fb::Frame blank{.rect = {16, 16, 0, 0}, .size = {8, 8}};
    const fb::Sheet sheet = fb::Sheet::make({{64, 64}}, {blank}, {.inset = true}).value();
    CHECK(sheet[0].uv == fb::UvRect{{0.25f, 0.25f}, {0.25f, 0.25f}});
}
