#include <fstream>

#include "support/random_graph.hpp"
#include "world.hpp"

namespace {

NamedOptions with_variants(std::vector<fb::Variant<std::string>> variants) {
    return {.initial = "rest", .states = {{.id = "rest", .variants = std::move(variants)}, {.id = "walk"}}};
}

} // namespace

TEST_CASE("variants are drawn by their weights, and a seed repeats its choices") {
    const Scene scene(with_variants({{"idle", 0.75f}, {"stab", 0}, {"blink", 0.25f}}));
    int blinks = 0;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const auto machine = scene.graph.start(scene.clips, {seed}).value();
        REQUIRE(machine.save() == scene.graph.start(scene.clips, {seed})->save());
        REQUIRE(machine.player().current() != "stab");
        blinks += machine.player().current() == "blink" ? 1 : 0;
    }
    CHECK((blinks > 440 && blinks < 560));
}

TEST_CASE("a variant that is drawn again loops, and one that gives way finishes") {
    Scene scene(with_variants({{"idle"}, {"walk"}}));
    for (int lap = 0; lap < 20; ++lap) {
        const bool was_idle = scene.machine.player().current() == "idle";
        const std::string events = scene.tick(was_idle ? 200 : 300);
        const bool is_idle = scene.machine.player().current() == "idle";
        CHECK(events == std::string(was_idle ? "1 " : "1 2 ") + (is_idle == was_idle ? "looped" : "finished started") +
                            (is_idle ? " 0" : " 0 heel"));
    }
    CHECK_FALSE(scene.machine.last_change());
}

TEST_CASE("variants that all finish end as one animation does") {
    NamedOptions options = with_variants({{"stab"}, {"blink"}});
    Scene held(options);
    held.tick(5000);
    CHECK(held.machine.player().finished());
    options.states[0].next = "walk";
    Scene moving_on(options);
    moving_on.tick(300);
    CHECK(moving_on.machine.state() == "walk");
}

TEST_CASE("an hour of variants in one update loses no time and no event") {
    NamedOptions options = with_variants({{"idle"}, {"sway"}, {"stab"}});
    options.transitions = {{.to = "walk", .when = &World::go, .at_end = true}, {.to = "rest", .priority = -1}};
    Scene at_once(options);
    Scene by_seconds(options);
    std::vector<fb::Event<>> expected;
    float distance = 0;
    for (int left = 3599; left >= 0; --left) {
        const auto events = by_seconds.machine.update(ms(1000), {});
        gather(expected, events, ms(1000) * left);
        distance += events.motion().x;
    }
    const auto events = at_once.machine.update(ms(3'600'000), {});
    std::vector<fb::Event<>> found;
    gather(found, events);
    CHECK(found == expected);
    CHECK(events.motion().x == doctest::Approx(distance));
    CHECK(at_once.machine.save() == by_seconds.machine.save());
}

TEST_CASE("random variants follow the split rule, at any speed") {
    using namespace random_playback;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const auto set = fb::AnimationSet<int>::make(grid_8x4(), random_entries(dice, 4)).value();
        fb::GraphOptions<int, Switches> options;
        options.states = {{.id = 0, .speed = &Switches::speed, .variants = {{0, 3}, {1}, {2}}},
                          {.id = 3, .terminal = true}};
        if (dice.one_in(2)) options.transitions.push_back({.to = 0, .at_end = dice.one_in(2)});
        if (dice.one_in(3)) options.transitions.push_back({.to = 3, .priority = 1, .window = {4, 4}});
        const auto graph = RandomGraph::make(options).value();
        auto whole = graph.start(set, {.seed = 1}).value();
        for (int round = 0; round < 4; ++round) {
            const Switches context{.speed = dice.speed()};
            whole.update(ms(0), context);
            auto split = whole;
            const fb::Time first = dice.time(3000);
            const fb::Time second = dice.time(3000);
            std::vector<fb::Event<int>> in_one;
            std::vector<fb::Event<int>> in_two;
            gather(in_one, whole.update(first + second, context));
            gather(in_two, split.update(first, context), second);
            gather(in_two, split.update(second, context));
            REQUIRE(in_one == in_two);
            REQUIRE(whole.save() == split.save());
        }
    }
}

TEST_CASE("only a graph with variants saves version 2, which holds the random state") {
    Scene scene(with_variants({{"idle"}, {"walk"}}));
    auto other = scene.graph.start(scene.clips, {.seed = 9}).value();
    CHECK(scene.machine.save()[4] == 2);
    REQUIRE(other.restore(scene.machine.save()));
    CHECK(told(other.update(ms(5000), {})) == scene.tick(5000));
    CHECK(Scene({.initial = "idle", .states = {{.id = "idle"}}}).machine.save()[4] == 1);
}

TEST_CASE("the version 2 sample opens, and goes on to make the choices of its seed") {
    // It was saved 1,150 ms after a start with seed 9. It must open in every release: never write it again.
    std::ifstream file(FLIPBOOK_STATE_FIXTURES "/machine_v2.bin", std::ios::binary);
    const std::vector<std::uint8_t> sample{std::istreambuf_iterator<char>(file), {}};
    Scene scene(with_variants({{"idle"}, {"walk"}}));
    REQUIRE(refusal(scene.machine.restore(sample)) == "(accepted)");
    CHECK(sample[4] == 2);

    auto replayed = scene.graph.start(scene.clips, {.seed = 9}).value();
    replayed.update(ms(1150), {});
    CHECK(scene.tick(5000) == told(replayed.update(ms(5000), {})));
}

TEST_CASE("bad variants are refused") {
    CHECK(refusal(NamedGraph::make(with_variants({{"idle", 0}}))).ends_with("a weight above 0, found none"));
    CHECK_FALSE(NamedGraph::make(with_variants({{"idle"}, {"walk", -1}})));
    CHECK_FALSE(NamedGraph::make(with_variants({{"idle"}, {"walk", not_a_number()}})));
    const auto graph = NamedGraph::make(with_variants({{"idle"}, {"fly"}})).value();
    const auto clips = world_clips();
    CHECK(refusal(graph.start(clips)).ends_with(R"(animation "fly", found none)"));
}
