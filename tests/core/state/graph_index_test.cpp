#include "support/allocations.hpp"
#include "support/playback.hpp"
#include "support/random_playback.hpp"

namespace {

using NumberedGraph = fb::StateGraph<int, int, std::string>;
using NumberedOptions = fb::GraphOptions<int, int, std::string>;

fb::AnimationSet<> one_shot_clips() {
    return set_of({{"once", {.frames = {0, 1}, .each = ms(100), .passes = 1}},
                   {"long", {.frames = {0, 1, 2, 3}, .each = ms(100), .passes = 1}}});
}

/// `count` states, each with a transition to it from any state that is taken when the context is its number.
NumberedOptions any_state_graph(int count) {
    NumberedOptions options;
    for (int state = 0; state < count; ++state) {
        options.states.push_back({.id = state, .animation = "once"});
        options.transitions.push_back({.to = state, .when = [state](int wanted) { return wanted == state; }});
    }
    return options;
}

/// Group `2n + 1` holds state `2n` and group `2n + 3`. Each group has a transition to its own state.
NumberedOptions nested_graph(int count) {
    NumberedOptions options;
    for (int state = 0; state < count; state += 2) {
        options.states.push_back({.id = state, .animation = "once", .parent = state + 1});
        options.states.push_back({.id = state + 1, .initial = state});
        if (state > 0) options.states.back().parent = state - 1;
        options.transitions.push_back(
            {.from = {state + 1}, .to = state, .when = [state](int wanted) { return wanted == state; }});
    }
    return options;
}

std::size_t bytes_to_make(const NumberedOptions& options) {
    const std::size_t before = bytes_allocated_so_far;
    NumberedGraph::make(options).value();
    return bytes_allocated_so_far - before;
}

} // namespace

TEST_CASE("a graph with ten times the rows does not take a hundred times the memory") {
    CHECK(bytes_to_make(any_state_graph(1000)) < 30 * bytes_to_make(any_state_graph(100)));
    CHECK(bytes_to_make(nested_graph(1000)) < 30 * bytes_to_make(nested_graph(100)));
}

TEST_CASE("a transition leaves every state inside its group, however deep, and no other") {
    const auto clips = one_shot_clips();
    const auto graph = NumberedGraph::make(nested_graph(1024)).value();
    auto machine = graph.start(clips).value();
    machine.enter(1023);
    CHECK(machine.state() == 1022);
    CHECK((machine.in(1) && machine.in(501) && !machine.in(500)));
    machine.update(ms(1), 500);
    CHECK(machine.state() == 500);
    CHECK_FALSE(machine.in(503));
    machine.update(ms(1), 502);
    CHECK(machine.state() == 500);
}

TEST_CASE("among hundreds of transitions, guards are asked by priority and then by row, and a lock stops the rest") {
    const auto clips = one_shot_clips();
    for (int seed = 0; seed < 10; ++seed) {
        random_playback::Dice dice(seed);
        const int lock = dice.roll(-1, 6);
        NumberedOptions options{.states = {{.id = 0, .animation = "once", .parent = 2, .lock = lock},
                                           {.id = 1, .animation = "once"},
                                           {.id = 2, .initial = 0}}};
        std::vector<int> asked;
        for (int row = 0; row < 300; ++row) {
            const int source = dice.roll(0, 3);
            options.transitions.push_back({.from = source < 3 ? std::vector{source} : std::vector<int>{},
                                           .when =
                                               [&asked, row](int) {
                                                   asked.push_back(row);
                                                   return false;
                                               },
                                           .priority = dice.roll(0, 5),
                                           .window = dice.one_in(9) ? fb::Steps{0, 0} : fb::Steps{}});
        }
        std::vector<int> expected;
        for (int priority = 5; priority >= 0; --priority) {
            for (int row = 0; const auto& transition : options.transitions) {
                const bool applies = transition.from != std::vector{1};
                const bool passes_lock = priority >= lock || transition.window != fb::Steps{};
                if (transition.priority == priority && applies && passes_lock) expected.push_back(row);
                ++row;
            }
        }
        options.transitions.push_back({.from = {1}, .on = "elsewhere"});
        const auto graph = NumberedGraph::make(options).value();
        auto machine = graph.start(clips).value();
        for (const bool with_trigger : {false, true}) { // a live trigger makes the machine use its other set
            if (with_trigger) machine.fire("elsewhere");
            asked.clear();
            machine.update(ms(1), 0);
            CHECK(asked == expected);
        }
    }
}

TEST_CASE("a group has the steps of its longest state, at any depth") {
    const auto clips = one_shot_clips();
    NumberedOptions options = nested_graph(8);
    options.states[4].animation = "long"; // it is inside groups 1, 3 and 5, and not inside 7
    options.transitions = {{.from = {1, 3, 5}, .window = {3, 3}}, {.from = {7}, .window = {2, 2}}};
    const auto graph = NumberedGraph::make(options).value();
    CHECK(refusal(graph.start(clips)) ==
          "transitions[1]: expected a `window` that opens within the 2 steps of state 7, found step 2");
}
