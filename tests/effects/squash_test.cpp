#include "common.hpp"

TEST_CASE("a squash keeps the area and the feet where they were, all the way back to rest") {
    const auto sheet = fb::Sheet::grid({.image = {16, 16}, .frame = {16, 16}, .pivot = {0.5f, 1}}).value();
    const fb::Placement standing{.position = {100, 50}, .scale = {2, 2}};
    fb::Squash squash;
    CHECK(squash.height() == 1);
    squash.start({.height = 0.5f, .length = ms(100), .ease = fb::Ease::linear});
    for (const float height : {16.0f, 20.0f, 24.0f, 28.0f, 32.0f, 32.0f}) {
        const fb::Quad quad = sheet[0].quad(squash.apply(standing));
        const glm::vec2 size = quad.position[2] - quad.position[0];
        CHECK(size.y == doctest::Approx(height));
        CHECK(size.x * size.y == doctest::Approx(32 * 32));
        CHECK(close_to((quad.position[2] + quad.position[3]) * 0.5f, standing.position));
        squash.update(ms(25));
    }
}

TEST_CASE("a height that cannot keep the area is held to one that can") {
    CHECK(close_to(fb::squashed({}, 2).scale, {0.5f, 2}));
    CHECK(close_to(fb::squashed({}, 0).scale, {16, 1.0f / 16}));
    CHECK(close_to(fb::squashed({}, not_a_number()).scale, {1, 1}));
}
