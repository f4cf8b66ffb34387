#include <algorithm>
#include <fstream>
#include <iterator>

#include "world.hpp"

namespace {

/// The graph that fixtures/machine_v1.bin was saved from. That file must open in every release: never write it again.
NamedOptions fixture_graph() {
    return {.initial = "ground",
            .states = {{.id = "ground", .initial = "idle", .history = true},
                       {.id = "idle", .parent = "ground"},
                       {.id = "walk", .parent = "ground"},
                       {.id = "stab", .lock = 1, .next = "ground"},
                       {.id = "blink", .next = fb::previous}},
            .transitions = {{.from = {"ground"}, .to = "blink", .on = "blink"}}};
}

std::vector<std::uint8_t> version_1_sample() {
    std::ifstream file(FLIPBOOK_STATE_FIXTURES "/machine_v1.bin", std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

TEST_CASE("the version 1 sample opens whole, even in a reordered graph") {
    // It was saved 150 ms into a stab at double speed, facing left, after a walk, with 225 ms of a blink's buffer left.
    NamedOptions options = fixture_graph();
    std::reverse(options.states.begin(), options.states.end());
    Scene scene(options);
    REQUIRE(refusal(scene.machine.restore(version_1_sample())) == "(accepted)");
    CHECK(scene.machine.state() == "stab");
    CHECK(scene.machine.player().time() == ms(150));
    CHECK(scene.machine.player().facing() == Facing::left);
    CHECK(scene.tick(125) == "2 finished started 0 finished started 0 heel");
    CHECK(scene.machine.last_change() == fb::StateChange<std::string>{"blink", "walk", -1});
}

TEST_CASE("a machine's damaged or foreign bytes are an error that changes nothing") {
    Scene scene(fixture_graph());
    const auto before = scene.machine.save();
    const auto bytes = version_1_sample();
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        auto damaged = bytes;
        damaged[at] ^= 0x01U;
        CHECK_FALSE(scene.machine.restore(damaged));
        CHECK_FALSE(scene.machine.restore(std::span(bytes).first(at)));
    }
    CHECK(refusal(scene.machine.restore(scene.machine.player().save())) ==
          "saved state, byte 0: expected the tag FBSM of a state machine, found other data");
    CHECK(refusal(scene.machine.restore(Scene({.initial = "sway", .states = {{"sway"}}}).machine.save())) ==
          "saved state, byte 11: expected a known state, found \"sway\"");
    CHECK(refusal(scene.machine.restore(
                      Scene({.initial = "idle", .states = {{.id = "idle", .animation = "walk"}}}).machine.save()))
              .ends_with("expected the animation of state \"idle\" alone, found another"));
    CHECK(scene.machine.save() == before);
}

TEST_CASE("a machine carries on in a set that fits its graph, and only then") {
    Scene scene({.initial = "stab", .states = {{"idle"}, {.id = "stab", .next = "idle"}}});
    const auto without_idle = set_of({{"stab", {.frames = {20, 21}, .each = ms(100), .passes = 1}}});
    const auto skin = set_of(
        {{"stab", {.frames = {20, 21}, .each = ms(100), .passes = 1}}, {"idle", {.frames = {30}, .each = ms(100)}}});
    scene.tick(150);
    CHECK_FALSE(scene.machine.rebind(without_idle));
    CHECK(scene.machine.player().frame_index() == 9);
    CHECK(scene.machine.rebind(skin));
    CHECK(scene.machine.player().frame_index() == 21);
    scene.tick(50);
    CHECK(scene.machine.player().frame_index() == 30);
}

TEST_CASE("a default-constructed machine is harmless") {
    const auto clips = world_clips();
    fb::StateMachine<std::string, World> machine;
    machine.face(Facing::up);
    CHECK(machine.update(ms(100), {}).empty());
    CHECK_FALSE((machine.fire("a") || machine.enter("a") || machine.in("a") || machine.rebind(clips)));
    CHECK(machine.state().empty());
    CHECK_FALSE(machine.restore(machine.save()));
}

TEST_CASE("a machine says why it cannot be rebound") {
    Scene scene({.initial = "stab", .states = {{"idle"}, {"stab"}}});
    CHECK(refusal(scene.machine.can_rebind(scene.clips)) == "(accepted)");
    CHECK(refusal(scene.machine.can_rebind(set_of({{"stab", {.frames = {20}, .each = ms(100)}}}))) ==
          "rebind: states[0] (\"idle\"): expected the set to have animation \"idle\", found none");
    CHECK(refusal(fb::StateMachine<std::string, World>().can_rebind(scene.clips)).ends_with("found an empty one"));
}

TEST_CASE("with keep_step a retimed machine stays at the same fraction of its step") {
    Scene scene({.initial = "stab", .states = {{"stab"}}});
    const auto slower = set_of({{"stab", {.frames = {8, 9, 10}, .each = ms(200), .passes = 1}}});
    scene.tick(150);
    auto restored = scene.graph.start(slower).value();
    REQUIRE(restored.restore(scene.machine.save()));
    CHECK(restored.player().time() == ms(150));
    REQUIRE(restored.restore(scene.machine.save({.keep_step = true})));
    CHECK(restored.player().time() == ms(300));
    REQUIRE(scene.machine.rebind(slower, {.keep_step = true}));
    CHECK(scene.machine.player().time() == ms(300));
}

TEST_CASE("a state whose finished animation becomes a loop starts to loop") {
    for (const bool has_at_end : {false, true}) {
        NamedOptions options{.initial = "stab", .states = {{"stab"}}};
        if (has_at_end) options.transitions.push_back({.to = "stab", .on = "never", .at_end = true});
        Scene scene(options);
        const auto looping = set_of({{"stab", {.frames = {8, 9, 10}, .each = ms(100)}}});
        scene.tick(500);
        REQUIRE(scene.machine.rebind(looping));
        CHECK(scene.tick(150) == "looped 0 1");
    }
}
