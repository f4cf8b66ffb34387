#include "common.hpp"

TEST_CASE("a flash is at its strongest at once, lingers and is gone") {
    fb::Flash flash;
    CHECK(flash.amount() == 0);
    flash.start({.color = {1, 0, 0, 0.5f}, .length = ms(100)});
    CHECK(flash.color() == glm::vec4(1, 0, 0, 0.5f));
    flash.update(ms(50));
    CHECK(flash.amount() == 0.5f * 0.75f);
    flash.update(ms(50));
    CHECK(flash.amount() == 0);
}
