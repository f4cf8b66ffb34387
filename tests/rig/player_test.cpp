#include <random>
#include <type_traits>

#include "figures.hpp"
#include "support/aborts.hpp"
#include "support/allocations.hpp"

namespace figures {

static_assert(std::is_trivially_copyable_v<rig::Player<>> && sizeof(rig::Player<>) <= 256);
static_assert(!std::is_constructible_v<rig::Player<>, rig::ClipSet<>>);

/// Each clip stands at the x of its name.
rig::ClipSet<> stands(int joints = 1) {
    std::vector<rig::Entry<>> entries;
    for (const int x : {0, 10, 20, 30, 40}) {
        rig::Clip clip = stand_at(static_cast<float>(x));
        clip.channels.push_back(clip.channels[0]);
        clip.channels[1].joint = joints - 1;
        clip.channels.resize(joints > 1 ? 2 : 1);
        entries.push_back({std::to_string(x), clip});
    }
    return rig::ClipSet<>::make(chain(joints), entries).value();
}

/// A walk of 1 a second and a run of 4 a second, in which joint 1 rises from 0 to 1 over a lap.
rig::ClipSet<> gaits() {
    rig::Clip walk = stride(1);
    rig::Clip run = stride(2, fb::ms(500));
    walk.channels.push_back(slide(1, {0, 0, 0}, y_axis));
    run.channels.push_back(slide(1, {1, 0, 0}, {1, 1, 0}, fb::ms(500)));
    walk.markers = {{15, "footfall"}};
    return rig::ClipSet<>::make(chain(2), {{"walk", walk}, {"run", run}, {"idle", stand_at(0)}},
                                {.blend_spaces = {{"move", {{1, "walk"}, {4, "run"}}}}})
        .value();
}

float x_of(const rig::Player<>& player) {
    return shown(player)[0].translation.x;
}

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

TEST_CASE("two updates leave the state of one, and saved bytes bring it back, in the middle of any fade") {
    const auto set = gaits();
    const std::vector<std::string> ids{"walk", "run", "idle", "move"};
    std::mt19937 random(3);
    rig::Player player{set, "move"};
    for (int round = 0; round < 500; ++round) {
        player.fade_to(ids[random() % 4], fb::ms(random() % 600), {.keep_phase = round % 3 == 0});
        player.set_mix(static_cast<float>(random() % 50) / 10);
        player.set_speed(static_cast<float>(random() % 40) / 10 - 1);
        const fb::Time a = fb::Time::from_count(static_cast<int>(random() % 50'000));
        const fb::Time b = fb::Time::from_count(static_cast<int>(random() % 50'000));
        rig::Player<> restored(set);
        REQUIRE(restored.restore(player.save()));
        const rig::Motion first = player.update(a).motion();
        const rig::Motion parts = first + player.update(b).motion();
        const rig::Motion whole = restored.update(a + b).motion();
        REQUIRE(restored.save() == player.save());
        REQUIRE(shown(restored, 2) == shown(player, 2));
        REQUIRE(close(parts.translation, whole.translation, 0.01f));
    }
}

TEST_CASE("damaged bytes are an error and change nothing") {
    const auto set = stands();
    rig::Player player{set, "0"};
    player.fade_to("10", fb::ms(100));
    const std::vector<std::uint8_t> bytes = player.save();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::vector<std::uint8_t> damaged = bytes;
        damaged[i] ^= 0x10U;
        CHECK_FALSE(player.restore(damaged));
        CHECK_FALSE(player.restore(std::span(bytes).first(i)));
    }
    CHECK(player.save() == bytes);
    const auto other = gaits();
    CHECK(says(rig::Player<>(other).restore(bytes), "found \"10\""));
}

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

TEST_CASE("root motion leaves the pose, crosses the ends of laps, and is undone backwards") {
    const rig::Clip hop{.channels = {slide(0, {5, 0, 0}, {5, 1, 2})}, .root = 0};
    const auto set = rig::ClipSet<>::make(chain(1), {{"hop", hop}}).value();
    rig::Player player{set, "hop"};
    CHECK(close(player.update(fb::ms(750)).motion().translation, {0, 0, 1.5f}));
    CHECK(close(shown(player)[0].translation, {5, 0.75f, 0}));
    CHECK(close(player.update(fb::ms(500)).motion().translation, {0, 0, 1}));
    CHECK(close(player.update(fb::ms(-2000)).motion().translation, {0, 0, -4}));
    CHECK(player.update(fb::seconds(86'400)).motion().translation.z == 172'800);
    CHECK(close(set.motion("hop", fb::ms(900), fb::ms(2400)).translation, {0, 0, 3}));
}

TEST_CASE("motion and pose together are the clip, under a parent that is turned and scaled") {
    const auto skeleton =
        rig::Skeleton::make({{"z_up", -1, {{1, 0, 2}, glm::angleAxis(-quarter, x_axis), glm::vec3(0.5f)}},
                             {"hips", 0},
                             {"hand", 1, {x_axis}}})
            .value();
    rig::Clip curve{.channels = {slide(1, {1, 0, 2}, {4, -3, 2}),
                                 {.joint = 1, .times = {{}, fb::seconds(1)}, .values = {turn(0), turn(quarter)}}}};
    const rig::Clip plain = curve;
    curve.root = 1;
    curve.root_turns = true;
    const auto set = rig::ClipSet<>::make(skeleton, {{"plain", plain}, {"curve", curve}}).value();
    rig::Player player{set, "curve"};
    rig::Motion sum;
    for (int tick = 1; tick < 40; ++tick) {
        sum += player.update(fb::ms(25)).motion();
        const glm::vec3 hand =
            sum.translation + glm::angleAxis(sum.turn, y_axis) * place(matrices(skeleton, shown(player, 3)), 2);
        REQUIRE(close(hand, place(matrices(skeleton, sampled(set, "plain", fb::ms(25 * tick))), 2)));
    }
    sum += player.update(fb::ms(3025)).motion(); // four quarter turns close the circle
    CHECK(close(sum.translation, {0, 0, 0}));
    CHECK(close(sum.turn, 4 * quarter));
}

TEST_CASE("root motion is weighted by a fade") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    player.fade_to("run", fb::ms(400));
    // From 1 to 4 a second over 0.4 s is 1 in all; then 0.6 s at 4.
    CHECK(close(player.update(fb::seconds(1)).motion().translation.z, 3.4f));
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
