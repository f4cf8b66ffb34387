#include "common.hpp"

TEST_CASE("a fade is opaque until it starts, and keeps the opacity that it ends on") {
    fb::Fade fade;
    CHECK(fade.opacity() == 1);
    fade.start({.length = ms(400)});
    fade.update(ms(100));
    CHECK(fade.tint() == glm::vec4(1, 1, 1, 0.75f));
    fade.update(fb::seconds(60));
    CHECK(fade.opacity() == 0);
}

TEST_CASE("a fade can turn back from where it is, or cut straight to its end") {
    fb::Fade fade;
    fade.start({.length = ms(400)});
    fade.update(ms(200));
    fade.start({.from = fade.opacity(), .to = 7, .length = ms(100)});
    fade.update(ms(50));
    CHECK(fade.opacity() == 0.75f);
    fade.start({.to = 0.25f, .length = {}});
    CHECK(fade.opacity() == 0.25f);
}
