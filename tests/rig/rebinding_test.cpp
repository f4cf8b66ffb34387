// Moving a player to another set, and what happens if its set is gone.
#include <type_traits>

#include "player_sets.hpp"
#include "support/aborts.hpp"

namespace figures {

static_assert(!std::is_constructible_v<rig::Player<>, rig::ClipSet<>>);

TEST_CASE("a rebind keeps a fade, unless the clip it fades from is gone") {
    const auto set = stands();
    const auto moved = rig::ClipSet<>::make(chain(1), {{"10", stand_at(100)}, {"0", stand_at(0)}}).value();
    const auto fewer = rig::ClipSet<>::make(chain(1), {{"10", stand_at(7)}}).value();
    const auto other = gaits();
    rig::Player player{set, "0"};
    player.fade_to("10", fb::ms(100));
    player.update(fb::ms(50));
    CHECK_FALSE(player.rebind(other));
    CHECK(player.rebind(moved));
    CHECK(close(x_of(player), 50));
    CHECK(player.rebind(fewer));
    CHECK(x_of(player) == 7);
}

/// Two clips of six steps. In "slash", joint 0 goes from 0 to 6 along x, with a "hit" on step 3; in "guard", along y.
rig::ClipSet<> fencing(int step_ms) {
    const fb::Time each = fb::ms(step_ms);
    return rig::ClipSet<>::make(
               chain(1),
               {{"slash",
                 {.channels = {slide(0, {0, 0, 0}, {6, 0, 0}, each * 6)}, .each = each, .markers = {{3, "hit"}}}},
                {"guard", {.channels = {slide(0, {0, 0, 0}, {0, 6, 0}, each * 6)}, .each = each}}})
        .value();
}

int hits_in(const rig::Events<>& events) {
    int hits = 0;
    for (const rig::Event<>& event : events) hits += event.name == "hit" ? 1 : 0;
    return hits;
}

TEST_CASE("keeping the step through a retiming fires a marker exactly once") {
    const auto original = fencing(100);
    for (const auto& [elapsed, new_step] : {std::pair{310, 120}, std::pair{290, 80}}) {
        const auto retimed = fencing(new_step);
        rig::Player player{original, "slash"};
        const int before = hits_in(player.update(fb::ms(elapsed)));

        rig::Player restored{retimed};
        REQUIRE(restored.restore(player.save({.keep_step = true})));
        REQUIRE(player.rebind(retimed, {.keep_step = true}));
        CHECK(restored.time() == player.time());
        CHECK(close(x_of(player), static_cast<float>(elapsed) / 100));
        CHECK(before + hits_in(player.update(fb::ms(200))) == 1);
    }
}

TEST_CASE("keeping the step also keeps that of a clip that is fading out") {
    const auto original = fencing(100);
    const auto slower = fencing(200);
    rig::Player player{original, "slash"};
    player.update(fb::ms(200));
    player.fade_to("guard", fb::ms(200));
    player.update(fb::ms(100));

    rig::Player restored{slower};
    REQUIRE(restored.restore(player.save({.keep_step = true})));
    rig::Player same_time = player;
    REQUIRE(same_time.rebind(slower));
    REQUIRE(player.rebind(slower, {.keep_step = true}));
    // It is half of "slash" at step 3, and half of "guard" at step 1.
    CHECK(close(shown(player)[0].translation, {1.5f, 0.5f, 0}));
    CHECK(close(shown(restored)[0].translation, {1.5f, 0.5f, 0}));
    CHECK(close(shown(same_time)[0].translation, {0.75f, 0.25f, 0}));
}

TEST_CASE("can_rebind names the clip that the new set lacks") {
    const auto set = gaits();
    const auto other = fencing(100);
    rig::Player player{set, "run"};
    CHECK(player.can_rebind(set));
    CHECK(says(player.can_rebind(other), "\"run\""));
    CHECK_FALSE(player.rebind(other));
}

#if defined(FLIPBOOK_CAN_FORK) && defined(FLIPBOOK_DETAIL_LIFETIME_CHECKS)
TEST_CASE("a debug build stops when a player or its events outlive their set, and names the set") {
    auto set = fencing(100);
    rig::Player player{set, "slash"};
    const rig::Events<> events = player.update(fb::ms(350));
    set = fencing(120);
    const auto stops = [](const auto& work) {
        return abort_message(work).starts_with("flipbook: the clip set of \"slash\", \"guard\" was used after");
    };
    CHECK(stops([&] { player.rebind(set); }));
    CHECK(stops([&] { player.update(fb::ms(100)); }));
    CHECK(stops([&] { shown(player); }));
    CHECK(stops([&] { hits_in(events); }));
    CHECK(stops([&] { static_cast<void>(events.motion()); }));
}
#endif

} // namespace figures
