#include "support/playback.hpp"

namespace {

/// What is shown for each of the eight facings, when art is drawn for those given. A star marks a mirror image.
std::string shown_with(const std::vector<Facing>& drawn, bool mirror = true) {
    std::vector<fb::Entry<>> entries;
    entries.reserve(drawn.size());
    for (const Facing facing : drawn)
        entries.push_back(
            {"clip", {.frames = {static_cast<int>(facing)}, .each = ms(1), .facing = facing, .mirror = mirror}});
    const auto clips = set_of(entries);
    fb::Animator animator{clips, "clip"};
    std::string text;
    for (int facing = 0; facing < 8; ++facing) {
        animator.face(static_cast<Facing>(facing));
        text +=
            std::string(fb::name_of(static_cast<Facing>(animator.frame_index()))) + (animator.mirrored() ? "* " : " ");
    }
    return text;
}

} // namespace

TEST_CASE("the nearest art is shown; ties go to the vertical, then to the unmirrored") {
    CHECK(shown_with({Facing::right}) == "right right right right right right* right* right* ");
    CHECK(shown_with({Facing::right}, false) == "right right right right right right right right ");
    CHECK(shown_with({Facing::up, Facing::right, Facing::down}) == "down down right up up up right* down ");
    CHECK(shown_with({Facing::left, Facing::right}) == "right right right right right left left left ");
    CHECK(shown_with({Facing::down_left, Facing::up_left}) ==
          "down_left down_left* down_left* up_left* up_left up_left down_left down_left ");
}

TEST_CASE("turning keeps the step and its fraction, or else the phase") {
    const auto clips = set_of({{"walk", {.frames = {0, 1}, .durations = {ms(100), ms(300)}, .facing = Facing::down}},
                               {"walk", {.frames = {8, 9}, .durations = {ms(200), ms(40)}, .facing = Facing::right}},
                               {"walk", {.frames = {16, 17, 18, 19}, .each = ms(200), .facing = Facing::up}}});
    fb::Animator animator{clips, "walk"};
    animator.update(ms(175));
    animator.face(Facing::right);
    CHECK(animator.time() == ms(210));
    animator.face(Facing::up);
    CHECK(animator.time() == ms(700));
    CHECK(animator.update(ms(0)).empty());
}

TEST_CASE("turning neither finishes an animation nor revives it") {
    const auto clips = set_of({{"die", {.frames = {0, 1}, .each = ms(100), .passes = 1, .facing = Facing::down}},
                               {"die", {.frames = {8, 9, 10}, .each = ms(10), .passes = 1, .facing = Facing::right}}});
    fb::Animator animator{clips, "die"};
    animator.update(ms(199));
    animator.face(Facing::right);
    CHECK(told(animator.update(ms(1))) == "finished");
    animator.face(Facing::down);
    CHECK(animator.finished());
    CHECK(animator.frame_index() == 1);
}

TEST_CASE("a direction picks one of four facings") {
    CHECK(fb::facing_of({0.3f, -0.2f}, Facing::down) == Facing::right);
    CHECK(fb::facing_of({-1, -1}, Facing::down) == Facing::up);
    CHECK(fb::facing_of({0, 0}, Facing::up_left) == Facing::up_left);
    CHECK(fb::facing_of({not_a_number(), 1.0f}, Facing::left) == Facing::left);
}

TEST_CASE("shown_facing is the way that the nearest art faces on screen") {
    const auto set = set_of({{"walk", {.frames = {0}, .each = ms(100)}}});
    fb::Animator animator{set};
    animator.face(Facing::up_left);
    CHECK(animator.shown_facing() == Facing::up_left);
    animator.play("walk");
    CHECK(animator.shown_facing() == Facing::left);
    CHECK(fb::mirror_of(animator.shown_facing()) == Facing::right);
    animator.face(Facing::up);
    CHECK(animator.shown_facing() == Facing::right);
}

TEST_CASE("side_of gives left or right however steep the direction, and keeps the facing for a vertical one") {
    CHECK(fb::side_of({-1, -1}, Facing::right) == Facing::left);
    CHECK(fb::side_of({0.1f, 9}, Facing::left) == Facing::right);
    CHECK(fb::side_of({0, -1}, Facing::left) == Facing::left);
}
