#include <flipbook/project.hpp>

#include "core/state/world.hpp"

namespace {

NamedOptions sound_graph() {
    return {.initial = "idle",
            .states = {{.id = "idle"}, {.id = "walk"}, {.id = "stab", .lock = 5, .next = fb::previous}},
            .transitions = {{.from = {"idle"}, .to = "walk", .when = &World::go, .condition = "go"},
                            {.from = {"walk"}, .to = "idle", .when = &World::stop},
                            {.to = "stab", .on = "hit"}}};
}

std::string findings_of(const NamedOptions& options) {
    std::string words;
    for (const fb::GraphFinding& finding : fb::lint_graph(NamedGraph::make(options).value(), world_clips()))
        words += finding.rule + " " + finding.place + ";";
    return words;
}

} // namespace

TEST_CASE("lint finds states that nothing reaches or leaves, and rows that never win") {
    NamedOptions options = sound_graph();
    CHECK(findings_of(options).empty());
    SUBCASE("a terminal state need not be left") {
        options.states.push_back({.id = "blink", .terminal = true});
        CHECK(findings_of(options) == "unreachable-state states[3];");
    }
    SUBCASE("a loop never takes its next") {
        options.states[2] = {.id = "stab", .animation = "sway", .next = "idle"};
        CHECK(findings_of(options) == "dead-end-state states[2];");
    }
    SUBCASE("a row that loses leads nowhere") {
        options.states.push_back({.id = "blink", .next = "idle"});
        options.transitions.push_back({.from = {"idle"}, .to = "blink", .when = &World::go, .condition = "go"});
        CHECK(findings_of(options) == "unreachable-state states[3];unused-transition transitions[3];");
        options.transitions.back().condition = "something else";
        CHECK(findings_of(options).empty());
    }
    SUBCASE("a window lets a row past one that the lock holds back") {
        options.transitions.push_back({.from = {"stab"}, .to = "walk", .on = "hit"});
        CHECK(findings_of(options) == "unused-transition transitions[3];");
        options.transitions.back().window = {1, 2};
        CHECK(findings_of(options).empty());
    }
}

TEST_CASE("a row's condition is drawn, and explains the last change") {
    Scene scene(sound_graph());
    CHECK(scene.graph.to_graphviz().find("row 0, when go") != std::string::npos);
    scene.world.go = true;
    scene.tick(0);
    CHECK(scene.machine.last_condition() == "go");
    scene.machine.enter("idle");
    CHECK(scene.machine.last_condition().empty());
}
