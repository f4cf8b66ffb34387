#include "support/playback.hpp"

namespace {

using Corners = std::array<glm::vec2, 4>;

/// 8x4 pixels of art at (2, 6) in a 16x16 frame whose pivot is its bottom centre.
fb::Frame trimmed_frame(int rotation = 0) {
    const fb::PixelRect rect = rotation % 180 == 0 ? fb::PixelRect{0, 0, 8, 4} : fb::PixelRect{0, 0, 4, 8};
    const fb::Frame frame{
        .rect = rect, .rotation = rotation, .offset = {2, 6}, .size = {16, 16}, .pivot = {0.5f, 1.0f}};
    return fb::Sheet::make({{16, 16}}, {frame}).value()[0];
}

} // namespace

TEST_CASE("a trimmed frame is drawn where its art was") {
    CHECK(trimmed_frame().quad({.position = {100, 50}}).position ==
          Corners{{{94, 40}, {102, 40}, {102, 44}, {94, 44}}});
}

TEST_CASE("a packer's rotation moves the UVs and nothing else") {
    for (const int rotation : {90, 180, 270})
        CHECK(trimmed_frame(rotation).quad().position == trimmed_frame().quad().position);
    // Turned clockwise, the art's top left is stored at the top right.
    CHECK(trimmed_frame(90).quad().uv == Corners{{{0.25f, 0}, {0.25f, 0.5f}, {0, 0.5f}, {0, 0}}});
    CHECK(trimmed_frame(180).quad().uv[0] == glm::vec2(0.5f, 0.25f));
    CHECK(trimmed_frame(270).quad().uv[0] == glm::vec2(0.0f, 0.5f));
}

TEST_CASE("scale, flips and rotation turn about the pivot") {
    const fb::Frame frame = trimmed_frame(); // its top left is at (-6, -10) from the pivot
    CHECK(frame.quad({.scale = {2, 3}}).position[0] == glm::vec2(-12, -30));
    CHECK(frame.quad({.flip_x = true, .flip_y = true}).position[0] == glm::vec2(6, 10));
    const glm::vec2 turned = frame.quad({.rotation = 1.5707964f, .flip_x = true}).position[0];
    CHECK(turned.x == doctest::Approx(10));
    CHECK(turned.y == doctest::Approx(6));
}

TEST_CASE("where y points up the art stays upright") {
    const fb::Quad quad = trimmed_frame().quad({.position = {0, 100}, .y_up = true});
    CHECK(quad.position[0] == glm::vec2(-6, 110));
    CHECK(quad.position[2] == glm::vec2(2, 106));
    CHECK(quad.uv == trimmed_frame().quad().uv);
}

TEST_CASE("snapping rounds the same way on both sides of zero, and trimming adds no jitter") {
    const fb::Frame whole = fb::Sheet::grid({.image = {16, 16}, .frame = {16, 16}, .pivot = {0.5f, 1.0f}}).value()[0];
    CHECK(whole.quad({.position = {-0.5f, 0.5f}, .snap = true}).position[0] == glm::vec2(-8, -15));
    for (int eighths = -16; eighths <= 16; ++eighths) {
        const fb::Placement at{
            .position = {static_cast<float>(eighths) / 8, 0.0f}, .scale = {1.25f, 1.0f}, .snap = true};
        CHECK(trimmed_frame().quad(at).position[0].x - whole.quad(at).position[0].x == 2.5f);
    }
}

TEST_CASE("a pivot that is meant to be on a pixel is exactly there") {
    for (int pixel = 0; pixel <= 97; ++pixel) {
        const fb::Frame frame{.size = {97, 97}, .pivot = {static_cast<float>(pixel) / 97, 0.0f}};
        CHECK(frame.pivot_pixels().x == static_cast<float>(pixel));
    }
}

TEST_CASE("rects overlap only where they share area") {
    const fb::Rect rect{0, 0, 10, 10};
    CHECK(rect.overlaps({9, 9, 5, 5}));
    CHECK(rect.overlaps({2, 2, 1, 1}));
    CHECK_FALSE(rect.overlaps({10, 0, 5, 5}));
    CHECK_FALSE(rect.overlaps({0, -5, 5, 5}));
    CHECK_FALSE(rect.overlaps({5, 5, 0, 0}));
}

TEST_CASE("a quad's bounds have a positive size, however it is flipped") {
    CHECK(trimmed_frame().quad({.flip_x = true, .y_up = true}).bounds() == fb::Rect{-2, 6, 8, 4});
}

TEST_CASE("flip_y turns the art upside down in a world whose y points up too") {
    const fb::Frame frame = grid_8x4()[0];
    CHECK(frame.quad({.y_up = true}).position[0] == glm::vec2(-16, 24));
    CHECK(frame.quad({.flip_y = true, .y_up = true}).position[0] == glm::vec2(-16, -24));
}

TEST_CASE("rectangles that only touch, on any side, do not overlap") {
    const fb::Rect middle{0, 0, 4, 4};
    for (const glm::vec2 side : {glm::vec2(4, 0), glm::vec2(-4, 0), glm::vec2(0, 4), glm::vec2(0, -4)}) {
        CHECK_FALSE(middle.overlaps({side.x, side.y, 4, 4}));
        CHECK(middle.overlaps({side.x * 0.75f, side.y * 0.75f, 4, 4}));
    }
}
