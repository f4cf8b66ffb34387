// A machine over a few named animations, for tests that each bring a small graph.
#pragma once
#include "support/playback.hpp"

struct World {
    bool go = false;
    bool stop = false;
    float pace = 1;
    int rung = 0;

    [[nodiscard]] bool hurried() const { return pace > 1; }
};

using NamedGraph = fb::StateGraph<std::string, World>;
using NamedOptions = fb::GraphOptions<std::string, World>;

/// Every step lasts 100 ms.
inline fb::AnimationSet<> world_clips() {
    return set_of({
        {"idle", {.frames = {0, 1}, .each = ms(100)}},
        {"walk", {.frames = {2, 3, 4}, .each = ms(100), .markers = {{0, "heel"}}, .motion = {{1, 0}, {1, 0}, {1, 0}}}},
        {"sway", {.frames = {5, 6, 7}, .each = ms(100), .order = fb::Order::ping_pong}},
        {"stab", {.frames = {8, 9, 10}, .each = ms(100), .passes = 1, .motion = {{10, 0}, {0, 0}, {0, 0}}}},
        {"blink", {.frames = {11}, .each = ms(100), .passes = 1}},
    });
}

struct Scene {
    explicit Scene(const NamedOptions& options) : graph(NamedGraph::make(options).value()) { tick(0); }

    std::string tick(int milliseconds) { return told(machine.update(ms(milliseconds), world)); }

    const fb::AnimationSet<> clips = world_clips();
    const NamedGraph graph;
    fb::StateMachine<std::string, World> machine = graph.start(clips).value();
    World world;
};
