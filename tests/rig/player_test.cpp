#include <random>
#include <type_traits>

#include "player_sets.hpp"
#include "support/allocations.hpp"

namespace figures {

static_assert(std::is_trivially_copyable_v<rig::Player<>> && sizeof(rig::Player<>) <= 256);

TEST_CASE("a player with no clip shows the rest pose, and one with no set does nothing") {
    const auto set = stands(2);
    CHECK(shown(rig::Player<>(set), 2) == set.skeleton().rest_pose());
    rig::Player<> nothing;
    CHECK_FALSE(nothing.fade_to("10", fb::ms(100)));
    nothing.set_mix(2);
    nothing.restart();
    CHECK(nothing.update(1.0).empty());
    CHECK(nothing.update(1.0).motion() == rig::Motion{});
    CHECK(shown(nothing) == Pose(1));
    CHECK(nothing.restore(nothing.save()));
}

TEST_CASE("a marker fires once a lap, with the time since") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    std::vector<fb::Time> ago;
    for (const rig::Event<>& event : player.update(fb::ms(2600)))
        if (event.name == "footfall") ago.push_back(event.ago);
    CHECK(ago == std::vector{fb::ms(2100), fb::ms(1100), fb::ms(100)});
    CHECK(player.step() == 18);
}

TEST_CASE("a cross-fade is even over its time, for every joint of a large skeleton") {
    const auto set = stands(70);
    rig::Player player{set, "0"};
    player.fade_to("10", fb::ms(200));
    CHECK(player.current() == "10");
    CHECK(x_of(player) == 0);
    player.update(fb::ms(50));
    CHECK(close(x_of(player), 2.5f));
    CHECK(close(shown(player, 70)[69].translation.x, 2.5f));
    CHECK(shown(player, 70)[40] == set.skeleton()[40].rest);
    player.pause();
    player.update(fb::seconds(9));
    player.resume();
    player.set_speed(0);
    player.fade_to("10", fb::ms(200)); // asked for on every tick
    player.update(fb::ms(100));
    CHECK(close(x_of(player), 7.5f));
    player.update(fb::ms(50));
    CHECK_FALSE(player.fading());
    CHECK(x_of(player) == 10);
}

TEST_CASE("however often a fade is interrupted, the pose never jumps") {
    const auto set = stands();
    std::mt19937 random(7);
    rig::Player player{set, "0"};
    for (int tick = 0; tick < 3000; ++tick) {
        const float before = x_of(player);
        if (random() % (tick < 1500 ? 2 : 25) == 0)
            player.fade_to(std::to_string(random() % 5 * 10), fb::ms(100 + random() % 400));
        REQUIRE(x_of(player) == before);
        player.update(fb::ms(1));
        // Three fades at once, each over at most 40 units in at least 100 ms.
        REQUIRE(close(x_of(player), before, 3 * 0.4f));
    }
    player.fade_to("30", fb::ms(100));
    player.update(fb::seconds(1));
    CHECK(x_of(player) == 30);
}

TEST_CASE("a blend space keeps its clips in step, and covers the ground at the speed of its mix") {
    const auto set = gaits();
    rig::Player player{set, "move"};
    for (const float speed : {1.0f, 1.5f, 2.5f, 3.9f, 4.0f}) {
        const float phase = shown(player, 2)[1].translation.y;
        player.set_mix(speed);
        CHECK(close(shown(player, 2)[1].translation.y, phase));
        CHECK(close(player.update(fb::ms(3330)).motion().translation.z, speed * 3.33f, 1e-3f));
        CHECK(close(shown(player, 2)[1].translation.y, static_cast<float>(player.time().seconds())));
    }
    player.set_mix(99);
    CHECK(shown(player, 2)[1].translation.x == 1);
    player.set_mix(-99);
    CHECK(shown(player, 2)[1].translation.x == 0);
}

TEST_CASE("a tick allocates nothing") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    Pose pose(2);
    std::vector<glm::mat4> model(2);
    CHECK(allocations_in([&] {
              player.fade_to("move", fb::ms(400));
              player.set_mix(2);
              const rig::Events<> events = player.update(fb::ms(100));
              player.pose(pose);
              set.skeleton().local_to_model(pose, model);
              rig::solve_chain(set.skeleton(), pose, model,
                               {1, 1, events.motion().translation * (events.empty() ? 0.0f : 1.0f)});
          }) == 0);
}

TEST_CASE("a set lists its clips and then its blend spaces") {
    const auto set = gaits();
    CHECK(set.ids() == std::vector<std::string_view>{"walk", "run", "idle", "move"});
    CHECK(rig::ClipSet<int>::make(chain(1), {{7, stand_at(0)}, {3, stand_at(0)}})->ids() == std::vector{7, 3});
}

TEST_CASE("seek_step jumps to the start of a step, with no events and no motion") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    player.update(fb::ms(10));
    player.seek_step(15);
    CHECK(player.step() == 15);
    CHECK(player.time() == fb::ms(500));
    CHECK(close(shown(player, 2)[1].translation.y, 0.5f));
    const rig::Events<> events = player.update(fb::Time{});
    CHECK(events.empty());
    CHECK(events.motion() == rig::Motion{});

    player.seek_step(99);
    CHECK(player.step() == 29);
    player.seek_step(-1);
    CHECK(player.step() == 0);
    rig::Player<> idle;
    idle.seek_step(3);
    CHECK(idle.step() == -1);
}

TEST_CASE("the restart option starts the current clip again, and can fade from where it was") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    player.update(fb::ms(400));
    player.play("walk");
    CHECK(player.time() == fb::ms(400));

    player.fade_to("walk", fb::ms(200), {.restart = true});
    CHECK(player.time() == fb::Time{});
    CHECK((*player.update(fb::ms(100)).begin()).kind == fb::EventKind::started);
    CHECK(close(shown(player, 2)[1].translation.y, (0.5f + 0.1f) / 2));

    player.play("walk", {.step = 6, .restart = true});
    CHECK(player.step() == 6);
    CHECK_FALSE(player.fading());
}

} // namespace figures
