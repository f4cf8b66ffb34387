#include <chrono>
#include <type_traits>

#include "common.hpp"

TEST_CASE_TEMPLATE("a timed effect is a small value that runs for its length", Effect, fb::Squash, fb::Shake, fb::Flash,
                   fb::Fade) {
    static_assert(std::is_trivially_copyable_v<Effect> && sizeof(Effect) <= 64);
    Effect effect;
    CHECK_FALSE(effect.active());
    effect.start({.length = ms(100)});
    const Effect fresh = effect;

    SUBCASE("to the unit") {
        effect.update(ms(100) - fb::Time::from_count(1));
        CHECK(effect.active());
        effect.update(fb::Time::from_count(1));
        CHECK_FALSE(effect.active());
    }
    SUBCASE("however the time is split, and in whatever form it comes") {
        Effect whole = fresh;
        whole.update(ms(75));
        for (int tick = 0; tick < 6; ++tick) effect.update(fb::fps(240));
        effect.update(0.025f);
        effect.update(std::chrono::milliseconds(25));
        CHECK(effect == whole);
        CHECK(effect != fresh);
    }
    SUBCASE("never backwards") {
        effect.update(ms(-50));
        effect.update(not_a_number());
        CHECK(effect == fresh);
    }
    SUBCASE("and again when it is started again") {
        effect.update(fb::seconds(1e30));
        CHECK_FALSE(effect.active());
        effect.start({.length = ms(100)});
        CHECK(effect == fresh);
    }
    SUBCASE("or not at all if it has none") {
        effect.start({.length = ms(-1)});
        effect.update(ms(1));
        CHECK_FALSE(effect.active());
    }
}
