#include <cmath>

#include "common.hpp"

TEST_CASE("a shake changes sides on every jolt, dies away inside its reach and ends at rest") {
    fb::Shake shake;
    shake.start({.reach = {8, 4}, .length = ms(200), .each = ms(20)});
    for (int jolt = 0; jolt < 10; ++jolt) {
        const float strength = 1 - static_cast<float>(jolt) / 10;
        const glm::vec2 offset = shake.offset();
        CHECK((offset.x > 0) == (jolt % 2 == 0));
        CHECK(std::abs(offset.x) >= 3.99f * strength);
        CHECK(std::abs(offset.x) <= 8 * strength);
        CHECK(std::abs(offset.y) <= 4 * strength);
        CHECK(close_to(shake.apply({.position = {5, 6}}).position, glm::vec2(5, 6) + offset));
        shake.update(ms(20));
    }
    CHECK(shake.offset() == glm::vec2(0, 0));
}

TEST_CASE("a shake depends on its seed alone, and survives senseless options") {
    const auto early = [](const fb::ShakeOptions& options) {
        fb::Shake shake;
        shake.start(options);
        shake.update(ms(50));
        return shake.offset();
    };
    CHECK(early({.seed = -3}) == early({.seed = -3}));
    CHECK(early({.seed = 1}) != early({.seed = 2}));
    CHECK(close_to(early({.each = {}}), {0, 0}, 3));
    CHECK(early({.reach = {not_a_number(), 1}}) == glm::vec2(0, 0));
}

TEST_CASE("a shake changes side along x on every offset, and along y on every second one") {
    fb::Shake shake;
    shake.start({.length = fb::seconds(1), .each = fb::ms(10)});
    for (int index = 0; index < 8; ++index) {
        CHECK((shake.offset().x > 0) == (index % 2 == 0));
        CHECK((shake.offset().y > 0) == (index % 4 < 2));
        shake.update(fb::ms(10));
    }
}
