// The arithmetic behind the editor's stage: where pixels are, and what a drag does to boxes and points.
#include <doctest/doctest.h>

#include <cmath>

#include "tool/editor/stage_geometry.hpp"
#include "tool/editor/stage_shapes.hpp"

namespace fb = flipbook;

namespace {

tool::Shape blade_on(int first, int last, fb::Rect rect) {
    return {false, "blade", {first, last}, rect};
}

} // namespace

TEST_CASE("the stage puts a box where an animator does, on a mirrored, trimmed and rotated frame") {
    const fb::Frame packed{
        .rect = {2, 2, 10, 6}, .rotation = 90, .offset = {5, 3}, .size = {21, 16}, .pivot = {0.3f, 1}};
    const auto sheet = fb::Sheet::make({{64, 64}}, {packed}).value();
    const fb::Rect rect{4, 2, 7, 5};
    const auto set =
        fb::AnimationSet<>::make(sheet, {{"a", {.frames = {0}, .each = fb::ms(10), .boxes = {{"b", {}, rect}}}}})
            .value();
    for (const fb::Facing way : {fb::Facing::right, fb::Facing::left}) {
        fb::Animator<> animator(set, "a");
        animator.face(way);
        fb::Placement placement{.position = {100, 200}, .scale = {3, 3}, .snap = true};
        const fb::Rect expected = animator.box("b", placement).value();
        placement.flip_x = animator.mirrored();
        const auto frame = tool::FrameOnScreen::of(sheet[0], placement);
        CHECK(frame.to_screen(rect) == expected);
        CHECK(frame.to_frame(frame.to_screen(glm::vec2(4, 2))) == glm::vec2(4, 2));
        CHECK(frame.turned({1, 1}) == glm::ivec2(way == fb::Facing::left ? -1 : 1, 1));
    }
}

TEST_CASE("a box is held by its edges, its corners or its middle, however small it is") {
    CHECK(tool::grip_at({10, 10, 40, 40}, {30, 30}, 5) == tool::Grip(0, 0));
    CHECK(tool::grip_at({10, 10, 40, 40}, {6, 30}, 5) == tool::Grip(-1, 0));
    CHECK(tool::grip_at({10, 10, 40, 40}, {48, 53}, 5) == tool::Grip(1, 1));
    CHECK(tool::grip_at({10, 10, 40, 40}, {56, 30}, 5) == std::nullopt);
    CHECK(tool::grip_at({10, 10, 4, 4}, {12, 12}, 5) == tool::Grip(0, 0));
}

TEST_CASE("a dragged box lands on whole pixels and never turns inside out") {
    CHECK(tool::dragged_rect({1.5f, 2, 4, 4}, {0, 0}, {1.2f, -0.7f}) == fb::Rect{3, 1, 4, 4});
    CHECK(tool::dragged_rect({1, 2, 4, 4}, {-1, 0}, {-2.2f, 9}) == fb::Rect{-1, 2, 6, 4});
    CHECK(tool::dragged_rect({1, 2, 4, 4}, {-1, 1}, {50, -50}) == fb::Rect{4, 2, 1, 1});
    CHECK_FALSE(std::signbit(tool::dragged_rect({0, 0, 4, 4}, {0, 0}, {-0.2f, 0}).x));
    CHECK(tool::rect_between({5.9f, 1.1f}, {2.5f, 3.5f}) == fb::Rect{2, 1, 4, 3});
}

TEST_CASE("a change on some steps splits a box there, and moves its namesakes on those steps as far") {
    const std::vector shapes{blade_on(0, 2, {0, 0, 4, 4}), blade_on(3, 5, {10, 0, 2, 2})};
    CHECK(tool::reshaped(shapes, shapes[0], {1, 3}, fb::Rect{1, 0, 5, 4}) ==
          std::vector{blade_on(0, 0, {0, 0, 4, 4}), blade_on(1, 2, {1, 0, 5, 4}), blade_on(3, 3, {11, 0, 3, 2}),
                      blade_on(4, 5, {10, 0, 2, 2})});
    CHECK(tool::reshaped(shapes, shapes[0], {1, 1}, std::nullopt) ==
          std::vector{blade_on(0, 0, {0, 0, 4, 4}), blade_on(2, 2, {0, 0, 4, 4}), shapes[1]});
    CHECK(tool::reshaped(shapes, shapes[0], {1, 1}, shapes[0].rect) == shapes);
}

TEST_CASE("a second box of one name on one step is left alone, and has a row of its own") {
    const std::vector shapes{blade_on(0, 1, {0, 0, 4, 4}), blade_on(1, 1, {9, 9, 1, 1}), blade_on(2, 2, {5, 5, 1, 1})};
    CHECK(tool::reshaped(shapes, shapes[0], {0, 1}, std::nullopt) == std::vector{shapes[1], shapes[2]});
    CHECK(tool::shape_rows(shapes) == std::vector<std::vector<int>>{{0, 2}, {1}});
    CHECK(tool::free_shape_name(shapes, blade_on(2, 3, {})) == "blade2");
    CHECK(tool::free_shape_name(shapes, blade_on(3, 3, {})) == "blade");
}

TEST_CASE("storing an animation's own shapes changes nothing") {
    const fb::Animation<> before{.frames = {0, 1, 2},
                                 .boxes = {{"open", {}, {0, 0, 1, 1}}, {"closed", {1, 2}, {0, 0, 1, 1}}},
                                 .points = {{"hand", {2}, {3, 4}}}};
    fb::Animation<> after = before;
    tool::store_shapes(after, tool::shapes_of(before));
    CHECK(after == before);
}
