#include "world.hpp"

TEST_CASE("a machine carries on in another graph, whether it is rebound or restored") {
    NamedOptions options{.initial = "idle",
                         .states = {{.id = "idle"}, {.id = "walk"}, {.id = "stab", .next = fb::previous}},
                         .transitions = {{.from = {"idle"}, .to = "stab", .on = "hit"}}};
    Scene old(options);
    old.machine.enter("walk");
    old.machine.enter("stab");
    old.machine.face(Facing::left);
    old.tick(150);
    old.machine.fire("hit", ms(1000));
    const auto saved = old.machine.save({.keep_step = true});

    std::vector<fb::Entry<>> entries{{"walk", {.frames = {0, 1}, .each = ms(100)}},
                                     {"idle", {.frames = {2}, .each = ms(100)}}};
    std::string expected = "started 0 1";
    options.transitions.clear();
    SUBCASE("the step is kept, and so is the previous state") {
        entries.push_back({"stab", {.frames = {3, 4}, .each = ms(200), .passes = 1}});
        std::swap(options.states[0], options.states[2]);
        expected = "finished started 0";
    }
    SUBCASE("a state whose animation is gone starts its new one") {
        options.states[2].animation = "walk";
    }
    SUBCASE("a state that is gone becomes the initial one") {
        options.states.pop_back();
        options.initial = "walk";
    }
    SUBCASE("a state that has become a group enters it") {
        options.states[2] = {.id = "stab", .initial = "walk"};
        options.states[1].parent = "stab";
    }
    const auto graph = NamedGraph::make(options).value();
    const auto set = set_of(entries);
    auto restored = graph.start(set).value();
    CHECK_FALSE(restored.restore(saved));
    REQUIRE(restored.restore(saved, {.allow_changes = true}));
    REQUIRE(old.machine.rebind(graph, set, {.keep_step = true}));
    CHECK(old.machine.save() == restored.save());
    CHECK(old.tick(100) == expected);
    CHECK(old.machine.player().current() == "walk");
    CHECK(old.machine.player().facing() == Facing::left);
}

TEST_CASE("a machine stays as it is if the new set does not suit the new graph") {
    Scene scene({.initial = "idle", .states = {{.id = "idle"}}});
    const auto graph = NamedGraph::make({.initial = "fly", .states = {{.id = "fly"}}}).value();
    CHECK_FALSE(scene.machine.rebind(graph, scene.clips));
    CHECK(scene.machine.state() == "idle");
}
