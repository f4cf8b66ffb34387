#include "world.hpp"

namespace {

NamedOptions leaves_at_end(const char* loop) {
    return {.initial = loop,
            .states = {{"idle"}, {loop}},
            .transitions = {{.from = {loop}, .to = "idle", .when = &World::stop, .at_end = true}}};
}

} // namespace

TEST_CASE("at_end waits for the lap, and reports nothing of the next") {
    Scene scene(leaves_at_end("walk"));
    CHECK(scene.tick(350) == "1 2 looped 0 heel");
    scene.world.stop = true;
    CHECK(scene.tick(249) == "1 2");
    CHECK(scene.tick(31) == "finished started 0");
    CHECK(scene.machine.player().time() == ms(30));
}

TEST_CASE("at_end lets a ping-pong come home, and lets it go on if the guard changes its mind") {
    Scene scene(leaves_at_end("sway"));
    scene.world.stop = true;
    CHECK(scene.tick(450) == "1 2 1 0");
    SUBCASE("leaves") {
        CHECK(scene.tick(50) == "finished started 0");
    }
    SUBCASE("stays") {
        scene.world.stop = false;
        CHECK(scene.tick(50) == "looped 1");
    }
}

TEST_CASE("a year with a false at_end guard passes in one update") {
    int asked = 0;
    Scene scene(
        {.initial = "walk",
         .states = {{"idle"}, {"walk"}},
         .transitions = {{.to = "idle", .when = [&asked](const World&) { return ++asked < 0; }, .at_end = true}}});
    scene.machine.update(fb::seconds(365 * 86'400) + ms(150), scene.world);
    CHECK(scene.machine.player().time() == ms(150));
    CHECK(asked < 10);
}

TEST_CASE("after 16 changes the rest of dt is dropped, and a negative dt is zero") {
    Scene scene({.initial = "blink", .states = {{.id = "blink", .next = "blink"}}});
    std::vector<fb::Time> starts;
    for (const auto& event : scene.machine.update(ms(5050), scene.world))
        if (event.kind == fb::EventKind::started) starts.push_back(event.ago);
    REQUIRE(starts.size() == 16);
    CHECK(starts.back() == ms(3450));
    CHECK(scene.machine.player().time() == fb::Time{});
    scene.tick(50);
    scene.tick(-20);
    CHECK(scene.machine.player().time() == ms(50));
}

TEST_CASE("leftover time is real time, played at each state's own speed") {
    Scene scene({.initial = "stab", .states = {{"walk"}, {.id = "stab", .next = "walk", .speed = &World::pace}}});
    scene.world.pace = 1.5f;
    scene.machine.set_speed(2);
    const auto events = scene.machine.update(ms(200), scene.world);
    CHECK(scene.machine.player().time() == ms(200)); // the stab took 100 ms at triple speed
    CHECK(events.motion() == glm::vec2(12, 0));
}

TEST_CASE("a state with a negative speed plays from its end, even as the initial one") {
    const auto clips = world_clips();
    const auto graph = NamedGraph::make({.initial = "stab",
                                         .states = {{"idle"}, {.id = "stab", .next = "idle", .speed = &World::pace}}})
                           .value();
    CHECK(told(graph.start(clips)->update(ms(300), {.pace = -1})) == "started 2 1 0 finished started 0");
}

TEST_CASE("a pose is clamped, reports only its changes and never finishes") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {.id = "stab", .pose = &World::rung}},
                 .transitions = {{.to = "stab", .when = &World::go},
                                 {.from = {"stab"}, .to = "idle", .priority = 1, .at_end = true}}});
    scene.world = {.go = true, .rung = 1};
    CHECK(scene.tick(0) == "started 1");
    CHECK(scene.tick(900).empty());
    scene.world.rung = 99;
    CHECK(scene.tick(900) == "2");
    scene.world.rung = -5;
    CHECK(scene.tick(900) == "0");
    CHECK(scene.machine.state() == "stab");
}

TEST_CASE("a machine in a run of quiet ticks notices a new speed, a trigger and a call to enter") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {"walk"}, {"sway"}},
                 .transitions = {{.from = {"idle"}, .to = "walk", .on = "go"},
                                 {.from = {"sway"}, .to = "walk", .when = &World::go}}});
    scene.world.go = true;
    for (int tick = 0; tick < 3; ++tick) scene.tick(10);
    SUBCASE("speed") {
        scene.machine.set_speed(8);
        CHECK(scene.tick(10) == "1");
    }
    SUBCASE("trigger") {
        scene.machine.fire("go");
        CHECK(scene.tick(10) == "started 0 heel");
    }
    SUBCASE("enter") {
        scene.machine.enter("sway");
        CHECK(scene.tick(10) == "started 0 started 0 heel");
    }
}

TEST_CASE("a paused machine still decides") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {"walk"}},
                 .transitions = {{.to = "walk", .when = &World::go, .start = {.step = 1}}}});
    scene.machine.pause();
    scene.world.go = true;
    CHECK(scene.tick(500) == "started 1");
    CHECK(scene.tick(500).empty());
    scene.machine.resume();
    CHECK(scene.tick(100) == "2");
}

TEST_CASE("events outlive the machine and the context") {
    const auto clips = world_clips();
    const auto graph =
        NamedGraph::make({.initial = "blink", .states = {{"walk"}, {.id = "blink", .next = "walk"}}}).value();
    const auto events = graph.start(clips)->update(ms(100), World{});
    CHECK(told(events) == "started 0 finished started 0 heel");
}

TEST_CASE("a state that is entered on the last step of its lap starts only once") {
    NamedOptions options = leaves_at_end("walk");
    options.initial = "blink";
    options.states.push_back({"blink"});
    options.transitions.push_back({.from = {"blink"}, .to = "walk", .at_end = true, .start = {.step = 2}});
    Scene scene(options);
    scene.world.stop = true;
    CHECK(scene.tick(200) == "finished started 2 finished started 0");
}

TEST_CASE("a trigger that holds a loop at its end is used up there") {
    NamedOptions options = leaves_at_end("walk");
    options.transitions.push_back({.from = {"walk"}, .to = "walk", .on = "encore", .priority = 1, .at_end = true});
    Scene scene(options);
    scene.world.stop = true;
    scene.machine.fire("encore", ms(5000));
    CHECK(scene.tick(600) == "1 2 looped 0 heel 1 2 finished started 0");
}

TEST_CASE("a trigger that wins at a ping-pong's end lasts through its closing step, at any frame rate") {
    for (const int dt : {10, 50, 250}) {
        Scene scene({.initial = "sway",
                     .states = {{"idle"}, {"sway"}},
                     .transitions = {{.from = {"sway"}, .to = "idle", .on = "go", .at_end = true}}});
        for (int time = 0; time < 500; time += dt) {
            if (time < 400) scene.machine.fire("go");
            CHECK(scene.machine.state() == "sway");
            scene.tick(dt);
        }
        CHECK(scene.machine.state() == "idle");
    }
}

TEST_CASE("a window on a lap's last step beats an at_end transition, and is taken") {
    NamedOptions options = leaves_at_end("walk");
    options.states.push_back({"stab"});
    options.transitions.push_back({.from = {"walk"}, .to = "stab", .on = "stab", .priority = 1, .window = {2, 2}});
    Scene scene(options);
    scene.world.stop = true;
    scene.tick(290);
    scene.machine.fire("stab");
    scene.tick(16);
    CHECK(scene.machine.state() == "stab");
}

TEST_CASE("two negative speeds play forwards from the start") {
    Scene scene({.initial = "idle", .states = {{"idle"}, {.id = "stab", .speed = &World::pace}}});
    scene.world.pace = -1;
    scene.machine.set_speed(-1);
    scene.machine.enter("stab");
    CHECK(scene.tick(100) == "started 0 1");
}

TEST_CASE("a pose may be any number, and a guard may be a member function") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {.id = "stab", .pose = &World::pace}},
                 .transitions = {{.to = "stab", .when = &World::hurried}}});
    scene.world.pace = 1e10f;
    CHECK(scene.tick(0) == "started 2");
    scene.world.pace = not_a_number();
    CHECK(scene.tick(0) == "0");
}

TEST_CASE("an at_end transition that would not leave does not make a window end the lap") {
    using Row = fb::TransitionRow<std::string, World>;
    const std::vector<Row> bystanders{{.to = "idle", .on = "never", .at_end = true},
                                      {.to = "idle", .when = &World::stop, .at_end = true},
                                      {.to = "idle", .priority = 5, .at_end = true, .window = {1, 1}},
                                      {.to = "walk", .priority = -1, .at_end = true}};
    for (const float speed : {1.0f, -1.0f}) {
        const int last_step = speed > 0 ? 2 : 0;
        const auto outcome = [&](const Row* bystander) {
            NamedOptions options{.initial = "walk",
                                 .states = {{"idle"}, {"walk"}, {"stab"}},
                                 .transitions = {{.to = "stab", .when = &World::go, .window = {last_step, last_step}}}};
            if (bystander) options.transitions.push_back(*bystander);
            Scene scene(options);
            scene.tick(speed > 0 ? 290 : 10);
            scene.machine.set_speed(speed);
            scene.world.go = true;
            const std::string events = scene.tick(16);
            return events + ", in " + std::string(scene.machine.state());
        };
        CHECK(outcome(nullptr) == (speed > 0 ? "looped 0 heel, in walk" : "looped 2, in walk"));
        for (const Row& bystander : bystanders) CHECK(outcome(&bystander) == outcome(nullptr));
    }
}

TEST_CASE("a machine reports its own speed, and its player the product with the state's") {
    Scene scene({.initial = "walk", .states = {{.id = "walk", .speed = &World::pace}}});
    CHECK(scene.machine.speed() == 1);
    scene.machine.set_speed(0.5f);
    CHECK(scene.machine.speed() == 0.5f);
    scene.world.pace = 3;
    scene.tick(0);
    CHECK(scene.machine.speed() == 0.5f);
    CHECK(scene.machine.player().speed() == 1.5f);
}

TEST_CASE("restart among a transition's play options lets it enter the current state again") {
    Scene scene({.initial = "walk",
                 .states = {{"walk"}},
                 .transitions = {{.to = "walk", .on = "go", .start = {.restart = true}}}});
    scene.machine.fire("go");
    CHECK(scene.tick(150) == "1 started 0 heel");
}
