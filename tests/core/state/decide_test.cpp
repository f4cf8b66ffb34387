#include "world.hpp"

TEST_CASE("the highest priority wins, then the first declared") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {"walk"}, {"sway"}, {"stab"}},
                 .transitions = {{.from = {"idle"}, .to = "walk", .when = &World::go, .priority = -1},
                                 {.from = {"idle"}, .to = "sway", .when = &World::go},
                                 {.from = {"idle"}, .to = "stab", .when = &World::go}}});
    CHECK_FALSE(scene.machine.last_change());
    scene.world.go = true;
    CHECK(scene.tick(150) == "1 started 0");
    CHECK(scene.machine.last_change() == fb::StateChange<std::string>{"idle", "sway", 1});
}

TEST_CASE("states that are passed through report nothing, and a cycle of true guards ends") {
    Scene scene({.initial = "idle",
                 .states = {{"idle"}, {"walk"}, {"sway"}},
                 .transitions = {{.from = {"idle", "sway"}, .to = "walk", .when = &World::go},
                                 {.from = {"walk"}, .to = "sway"}}});
    scene.world.go = true;
    CHECK(scene.tick(0) == "started 0");
    CHECK(scene.machine.state() == "sway");
}

TEST_CASE("a winner that leads to the current state holds it, unless it restarts") {
    for (const bool restart : {false, true}) {
        Scene scene({.initial = "walk",
                     .states = {{"idle"}, {"walk"}},
                     .transitions = {{.to = "walk", .on = "again", .priority = 1, .restart = restart},
                                     {.from = {"walk"}, .to = "idle", .when = &World::stop}}});
        scene.machine.fire("again", ms(900));
        scene.world.stop = !restart;
        CHECK(scene.tick(50) == (restart ? "started 0 heel" : ""));
        CHECK(scene.machine.state() == "walk");
        scene.world.stop = true;
        scene.tick(0); // the winner used the trigger up
        CHECK(scene.machine.state() == "idle");
    }
}

TEST_CASE("next applies even while a transition holds the state") {
    Scene scene({.initial = "blink",
                 .states = {{"idle"}, {.id = "blink", .next = "idle"}},
                 .transitions = {{.from = {"blink"}, .to = "blink"}}});
    CHECK(scene.tick(130) == "finished started 0");
    CHECK(scene.machine.last_change() == fb::StateChange<std::string>{"blink", "idle", -1});
}

TEST_CASE("a lock lets through its own priority, and anything inside a window") {
    Scene scene({.initial = "stab",
                 .states = {{"idle"}, {"walk"}, {"sway"}, {.id = "stab", .lock = 5}},
                 .transitions = {{.from = {"stab"}, .to = "idle", .priority = 4},
                                 {.from = {"stab"}, .to = "walk", .when = &World::go, .priority = 5},
                                 {.from = {"stab"}, .to = "sway", .when = &World::stop, .window = {2, 2}}}});
    scene.tick(100);
    CHECK(scene.machine.state() == "stab");
    SUBCASE("priority") {
        scene.world.go = true;
        scene.tick(0);
        CHECK(scene.machine.state() == "walk");
    }
    SUBCASE("window") {
        scene.world.stop = true;
        scene.tick(250);
        CHECK(scene.machine.state() == "sway");
        CHECK(scene.machine.player().time() == ms(150));
    }
}

TEST_CASE("previous is the last loop that was left, or else the initial state") {
    Scene scene({.initial = "stab",
                 .states = {{"walk"}, {.id = "stab"}, {.id = "blink", .next = fb::previous}},
                 .transitions = {{.to = "blink", .on = "blink"}}});
    const auto after_a_blink = [&] {
        scene.machine.fire("blink");
        scene.tick(0);
        scene.tick(100);
        return scene.machine.state();
    };
    CHECK(after_a_blink() == "stab");
    scene.machine.enter("walk");
    scene.machine.enter("stab");
    CHECK(after_a_blink() == "walk");
}

TEST_CASE("a group with history resumes its member, and an inner one without starts afresh") {
    Scene scene({.initial = "outer",
                 .states = {{.id = "outer", .initial = "idle", .history = true},
                            {.id = "idle", .parent = "outer"},
                            {.id = "inner", .parent = "outer", .initial = "walk"},
                            {.id = "walk", .parent = "inner"},
                            {.id = "sway", .parent = "inner"},
                            {.id = "blink", .next = "outer"}},
                 .transitions = {{.from = {"outer"}, .to = "blink", .on = "blink"}}});
    CHECK(scene.machine.state() == "idle");
    CHECK(scene.machine.enter("sway"));
    CHECK((scene.machine.in("sway") && scene.machine.in("inner") && scene.machine.in("outer")));
    scene.machine.fire("blink");
    scene.tick(0);
    CHECK_FALSE(scene.machine.in("outer"));
    scene.tick(100);
    CHECK(scene.machine.state() == "walk");
    CHECK_FALSE(scene.machine.enter("nowhere"));
}

TEST_CASE("a buffered trigger repeats the attack that has just finished") {
    Scene scene({.initial = "stab",
                 .states = {{"idle"}, {.id = "stab", .lock = 1, .next = "idle"}},
                 .transitions = {{.from = {"idle"}, .to = "stab", .on = "stab"}}});
    scene.tick(250);
    scene.machine.fire("stab", ms(100));
    CHECK(scene.tick(60) == "finished started 0");
    CHECK(scene.machine.state() == "stab");
}

TEST_CASE("a buffer counts from the firing, and firing again renews it") {
    const auto caught = [](int buffer, bool renew) {
        Scene scene({.initial = "stab",
                     .states = {{"idle"}, {.id = "stab", .lock = 1}},
                     .transitions = {{.to = "idle", .on = "rest"}}});
        scene.machine.fire("rest", ms(buffer));
        scene.tick(100);
        if (renew) scene.machine.fire("rest", ms(buffer));
        scene.tick(100);
        scene.tick(500);
        return scene.machine.state() == "idle";
    };
    CHECK(caught(301, false));
    CHECK_FALSE(caught(300, false));
    CHECK(caught(201, true));
}

TEST_CASE("four triggers can be live at once") {
    NamedOptions options{.initial = "idle", .states = {{"idle"}, {"walk"}}};
    for (const char* name : {"a", "b", "c", "d", "e"})
        options.transitions.push_back({.from = {"walk"}, .to = "idle", .on = name});
    Scene scene(options);
    for (const char* name : {"a", "b", "c", "d", "a"}) CHECK(scene.machine.fire(name));
    CHECK_FALSE(scene.machine.fire("e"));
    scene.tick(0);
    CHECK(scene.machine.fire("e"));
    CHECK_FALSE(scene.machine.fire("unknown"));
}

TEST_CASE("next never leaves a terminal state or a pose, and a pose's lock never lifts") {
    Scene scene({.initial = "blink",
                 .states = {{"idle"},
                            {.id = "blink", .next = "idle", .terminal = true},
                            {.id = "stab", .lock = 1, .next = "idle", .pose = &World::rung}},
                 .transitions = {{.to = "idle"}, {.from = {"stab"}, .to = "idle", .when = &World::go, .priority = 1}}});
    CHECK(scene.tick(900) == "finished");
    scene.machine.enter("stab");
    CHECK(scene.tick(900) == "started 0");
    scene.world.go = true;
    scene.tick(0);
    CHECK(scene.machine.state() == "idle");
}

TEST_CASE("a state that keeps its facing cannot be turned until it is left") {
    Scene scene({.initial = "stab", .states = {{"idle"}, {.id = "stab", .next = "idle", .keep_facing = true}}});
    scene.machine.face(Facing::left);
    CHECK_FALSE(scene.machine.player().mirrored());
    scene.tick(300);
    scene.machine.face(Facing::left);
    CHECK(scene.machine.player().mirrored());
}
