#include "support/playback.hpp"

namespace {

/// The pivot of a 32x48 cell is at (16, 24).
struct Fighter {
    const fb::AnimationSet<> clips = set_of({{"punch",
                                              {
                                                  .frames = {0, 1},
                                                  .each = ms(100),
                                                  .boxes = {{"fist", {1, 1}, {24, 10, 8, 4}},
                                                            {.name = "body", .rect = {12, 4, 8, 44}},
                                                            {"fist", {1, 1}, {0, 0, 1, 1}}},
                                                  .points = {{"hand", {0, 0}, {20, 30}}, {"hand", {1, 1}, {30, 12}}},
                                              }}});
    fb::Animator<> animator{clips, "punch"};

    [[nodiscard]] std::string box_names() const {
        std::string names;
        for (const fb::PlacedBox& box : animator.boxes()) names += std::string(box.name) + " ";
        return names;
    }
};

} // namespace

TEST_CASE_FIXTURE(Fighter, "the boxes of a step are listed in the order given, and the first answers to a name") {
    CHECK(box_names() == "body ");
    animator.seek_step(1);
    CHECK(box_names() == "fist body fist ");
    CHECK(animator.box("fist") == fb::Rect{8, -14, 8, 4});
}

TEST_CASE_FIXTURE(Fighter, "a point moves with its step and mirrors about the pivot") {
    CHECK(animator.point("hand") == glm::vec2(4, 6));
    animator.seek_step(1);
    animator.face(Facing::left);
    CHECK(animator.point("hand") == glm::vec2(-14, -12));
    CHECK(animator.point("hand", {.flip_x = true}) == glm::vec2(14, -12));
    CHECK_FALSE(animator.point("foot"));
}

TEST_CASE_FIXTURE(Fighter, "a box in the world has a positive size under any placement") {
    animator.seek_step(1);
    animator.face(Facing::left);
    CHECK(animator.box("fist", {.position = {100, 50}, .scale = {2, 2}, .y_up = true}) == fb::Rect{68, 70, 16, 8});
    const fb::Rect turned = animator.box("fist", {.rotation = 1.5707964f}).value();
    CHECK(turned.x == doctest::Approx(10));
    CHECK(turned.y == doctest::Approx(-16));
    CHECK(turned.width == doctest::Approx(4));
    CHECK(turned.height == doctest::Approx(8));
}

TEST_CASE("a box over the whole frame lies exactly on its quad") {
    const auto clips =
        set_of({{"clip", {.frames = {0}, .each = ms(1), .boxes = {{.name = "all", .rect = {0, 0, 32, 48}}}}}});
    fb::Animator animator{clips, "clip"};
    animator.face(Facing::left);
    const fb::Placement at{
        .position = {10.3f, 7.7f}, .scale = {1.5f, 2.0f}, .rotation = 0.4f, .flip_y = true, .snap = true};
    CHECK((*animator.boxes(at).begin()).corners == animator.quad(at).position);
}

TEST_CASE_FIXTURE(Fighter, "an event has the boxes and points of its own step, though the tick has passed over it") {
    animator.face(Facing::left);
    std::vector<fb::Event<>> log;
    gather(log, animator.update(ms(250))); // started, 0, 1, looped, 0
    CHECK_FALSE(animator.box("fist"));
    CHECK_FALSE(log[1].box("fist"));
    CHECK(log[2].box("fist", {.position = {100, 0}}) == fb::Rect{84, -14, 8, 4});
    CHECK(log[2].point("hand") == glm::vec2(-14, -12));
    CHECK_FALSE(fb::Event<>().box("fist"));
}

TEST_CASE("each lap of a ping-pong moves by the steps that it shows") {
    const auto set = set_of(
        {{"sway",
          {.frames = {0, 1, 2}, .each = ms(100), .order = fb::Order::ping_pong, .motion = {{1, 0}, {2, 0}, {4, 0}}}}});
    CHECK(fb::Animator{set, "sway"}.update(ms(1200)).motion() == glm::vec2(3 * (1 + 2 + 4 + 2), 0));
}
