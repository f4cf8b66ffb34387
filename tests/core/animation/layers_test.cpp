#include "support/playback.hpp"

static_assert(!std::is_assignable_v<decltype((fb::Layer().art)), fb::Sheet>);

namespace {

struct Doll {
    const fb::AnimationSet<> clips = set_of({
        {"walk",
         {.frames = {0, 1, 2, 3}, .each = ms(100), .points = {{"head", {0, 1}, {18, 4}}, {"head", {2, 2}, {18, 6}}}}},
        {"walk", {.frames = {8, 9, 10, 11}, .each = ms(100), .facing = Facing::up}},
        {"bow", {.frames = {4, 5, 6}, .each = ms(100), .passes = 2, .loop_from = 1}},
    });
    /// Numbered like the body's sheet, in cells a quarter of the size.
    const fb::Sheet small = fb::Sheet::grid({.image = {128, 96}, .frame = {16, 24}}).value();
    fb::Animator<> animator{clips, "walk"};
    std::array<fb::LayerQuad, 4> room{};

    std::span<fb::LayerQuad> draw(const std::vector<fb::Layer>& layers) {
        return fb::layer_quads(animator, layers, {.position = {100, 100}}, room);
    }

    /// The cell that one layer shows, or -1.
    int cell_of(const fb::Layer& layer) {
        const auto quads = draw({layer});
        return quads.empty() ? -1 : static_cast<int>(quads[0].quad.uv[0].x * 8 + quads[0].quad.uv[0].y * 32);
    }

    std::string order_of(const std::vector<fb::Layer>& layers) {
        std::string order;
        for (const fb::LayerQuad& drawn : draw(layers)) order += std::to_string(drawn.layer);
        return order;
    }
};

} // namespace

TEST_CASE_FIXTURE(Doll, "layers show the animator's step, and can be swapped or hidden in the middle of it") {
    animator.update(ms(250));
    animator.face(Facing::left);
    CHECK(draw({{}})[0].quad == animator.quad({.position = {100, 100}}));
    CHECK(draw({{.art = small}})[0].quad == small[2].quad({.position = {100, 100}, .flip_x = true}));
    CHECK(order_of({{}, {.visible = false}, {.art = small}}) == "02");
}

TEST_CASE_FIXTURE(Doll, "the order follows the facing that is shown, and equals keep theirs") {
    const std::vector<fb::Layer> layers{{.order = {.usual = 1, .up = -1}}, {}, {.order = {.left = -1}}};
    CHECK(order_of(layers) == "120");
    animator.face(Facing::up_right); // there is no such art, so up is shown
    CHECK(order_of(layers) == "012");
    animator.face(Facing::left);
    CHECK(order_of(layers) == "210");
}

TEST_CASE_FIXTURE(Doll, "a layer rides on a point, and is hidden on steps without it") {
    const fb::Layer hat{.art = small, .frame = 7, .point = "head"};
    CHECK(draw({hat})[0].quad == small[7].quad({.position = {102, 80}}));
    animator.seek_step(2);
    animator.face(Facing::left);
    CHECK(draw({hat})[0].quad == small[7].quad({.position = {98, 82}, .flip_x = true}));
    CHECK(draw({{.art = small, .frame = 7, .point = "head", .lag = 1, .mirror = false}})[0].quad ==
          small[7].quad({.position = {98, 80}}));
    animator.seek_step(3);
    CHECK(draw({hat}).empty());
}

TEST_CASE_FIXTURE(Doll, "a lagging layer wraps round a loop, waits at a start and catches up at an end") {
    CHECK(cell_of({.lag = 1}) == 3);
    CHECK(cell_of({.lag = 6}) == 2);
    animator.play("bow"); // 4 5 6 5 6
    std::string cells;
    for (int step = 0; step < 6; ++step) {
        cells += std::to_string(cell_of({.lag = 1}));
        animator.update(ms(100));
    }
    CHECK(cells == "445656");
}

TEST_CASE_FIXTURE(Doll, "a layer with a set of its own keeps the sword in the right hand") {
    const auto sword = set_of({{"walk", {.frames = {16, 17, 18, 19}, .each = ms(1)}},
                               {"walk", {.frames = {24, 25}, .each = ms(1), .facing = Facing::left}}});
    animator.update(ms(250));
    CHECK(cell_of({.art = sword}) == 18);
    animator.face(Facing::left);
    CHECK(animator.mirrored());
    CHECK(draw({{.art = sword}})[0].quad == sword.sheet()[25].quad({.position = {100, 100}}));
    animator.play("bow");
    CHECK(cell_of({.art = sword}) == -1);
}

TEST_CASE_FIXTURE(Doll, "a frame that the art lacks, or an idle animator, draws nothing") {
    CHECK(cell_of({.frame = 32}) == -1);
    animator = {};
    CHECK(cell_of({}) == -1);
}

TEST_CASE_FIXTURE(Doll, "at negative speed a lagging layer shows the later step that was just left") {
    animator.seek_step(1);
    animator.set_speed(-1);
    CHECK(cell_of({.lag = 1}) == 2);
    CHECK(cell_of({.lag = 3}) == 0);
    animator.play("bow"); // 6 5 6 5 4
    std::string cells;
    for (int step = 0; step < 5; ++step) {
        cells += std::to_string(cell_of({.lag = 1}));
        animator.update(ms(100));
    }
    CHECK(cells == "66565");
}
