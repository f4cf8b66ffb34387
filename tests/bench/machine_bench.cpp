// A state machine of 12 states and 24 transitions for each sprite, beside the hand-written loop; and the time that it
// takes to build large graphs.
#include "workload.hpp"

namespace {

enum State { idle, walk, run, crouch, jump, fall, land, swim, climb, attack, hurt, dead, state_count };

struct Input {
    float speed = 0;
    float rising = 0;
    int health = 3;
    bool grounded = true;
    bool crouching = false;
    bool in_water = false;
    bool on_ladder = false;
};

/// A platformer's hero. On the ground, each update tries about eight transitions and none wins.
fb::StateGraph<int, Input> make_graph() {
    fb::GraphOptions<int, Input> graph{.initial = idle};
    for (int state = 0; state < state_count; ++state) graph.states.push_back({.id = state});
    graph.states[land].next = graph.states[attack].next = graph.states[hurt].next = int{idle};
    graph.states[attack].lock = 5;
    const std::vector<int> ground{idle, walk, run, crouch};
    graph.transitions = {
        {.to = dead, .when = [](const Input& in) { return in.health <= 0; }, .priority = 10},
        {.to = hurt, .on = "hit", .priority = 5},
        {.from = ground, .to = attack, .on = "attack"},
        {.from = ground, .to = swim, .when = &Input::in_water},
        {.from = ground, .to = jump, .when = [](const Input& in) { return in.rising > 0; }},
        {.from = ground, .to = fall, .when = [](const Input& in) { return !in.grounded; }},
        {.from = {idle}, .to = walk, .when = [](const Input& in) { return in.speed > 0; }},
        {.from = {idle}, .to = crouch, .when = &Input::crouching},
        {.from = {idle}, .to = climb, .when = &Input::on_ladder},
        {.from = {walk}, .to = idle, .when = [](const Input& in) { return in.speed <= 0; }},
        {.from = {walk}, .to = run, .when = [](const Input& in) { return in.speed > 1; }},
        {.from = {run}, .to = walk, .when = [](const Input& in) { return in.speed <= 1; }},
        {.from = {crouch}, .to = idle, .when = [](const Input& in) { return !in.crouching; }},
        {.from = {jump}, .to = fall, .when = [](const Input& in) { return in.rising <= 0; }},
        {.from = {jump}, .to = climb, .when = &Input::on_ladder},
        {.from = {jump}, .to = attack, .on = "attack"},
        {.from = {fall}, .to = land, .when = &Input::grounded},
        {.from = {fall}, .to = swim, .when = &Input::in_water},
        {.from = {land}, .to = jump, .when = [](const Input& in) { return in.rising > 0; }},
        {.from = {swim}, .to = fall, .when = [](const Input& in) { return !in.in_water; }},
        {.from = {climb}, .to = fall, .when = [](const Input& in) { return !in.on_ladder; }},
        {.from = {attack}, .to = attack, .on = "attack", .window = {2, 3}, .restart = true},
        {.from = {hurt}, .to = fall, .when = [](const Input& in) { return !in.grounded; }, .at_end = true},
        {.from = {dead}, .to = idle, .on = "revive", .priority = 20},
    };
    return fb::StateGraph<int, Input>::make(graph).value();
}

/// Inputs that lead to each of the states that last, or that pass through the others.
Input random_input(std::mt19937& random) {
    constexpr std::array<Input, 8> inputs{{{},
                                           {.speed = 1},
                                           {.speed = 2},
                                           {.crouching = true},
                                           {.rising = 1, .grounded = false},
                                           {.grounded = false},
                                           {.in_water = true},
                                           {.on_ladder = true}}};
    return inputs[random() % inputs.size()];
}

/// Sprites in different states lie side by side. Each gets a new input or attacks about once a second.
template <bool WithLod>
void machines(benchmark::State& state) {
    auto entries = workload::entries();
    for (const int once : {land, attack, hurt}) entries[static_cast<std::size_t>(once)].animation.passes = 1;
    const auto clips = fb::AnimationSet<int>::make(workload::sheet(), entries).value();
    const auto graph = make_graph();
    struct Character {
        fb::StateMachine<int, Input> machine;
        Input input;
        glm::vec2 position;
        fb::Backlog backlog{};
    };
    std::mt19937 random(3);
    std::vector<Character> characters;
    const auto fresh = graph.start(clips).value();
    for (const workload::Start& start : workload::starts(state)) {
        const glm::vec2 place{static_cast<float>(random() % 1000), static_cast<float>(random() % 1000)};
        auto& [machine, input, position, backlog] =
            characters.emplace_back(Character{fresh, random_input(random), place});
        machine.set_speed(start.speed);
        machine.update(fb::Time{}, input);
        machine.update(start.time, input);
    }
    std::vector<fb::UvRect> uvs(characters.size());
    benchmark::DoNotOptimize(uvs.data());

    std::size_t turn = 0;
    fb::LodSchedule lod;
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        for (std::size_t i = ++turn % 60; i < characters.size(); i += 60) {
            if (random() % 4 == 0) {
                characters[i].machine.fire("attack");
            } else {
                characters[i].input = random_input(random);
            }
        }
        lod.update(dt, workload::camera());
        int index = 0;
        for (auto& [machine, input, position, backlog] : characters) {
            if (const auto owed = WithLod ? lod.due(backlog, index, position) : dt) {
                machine.update(*owed, input);
                uvs[static_cast<std::size_t>(index)] = machine.player().uv();
            }
            ++index;
        }
    });
}

enum class Shape { chain, any_state, nested };

/// Builds a graph with as many states as transitions. Each transition leaves one state, any state, or one of a series
/// of groups that are nested as deeply as possible.
template <Shape GraphShape>
void build_graph(benchmark::State& state) {
    const auto rows = static_cast<int>(state.range(0));
    fb::GraphOptions<int, Input> options;
    for (int row = 0; row < rows; ++row) {
        auto& declared = options.states.emplace_back();
        declared.id = row;
        if (GraphShape == Shape::nested && row % 2 == 0) declared.initial = row + 1;
        if (GraphShape == Shape::nested && row > 0) declared.parent = (row - 1) / 2 * 2;
        options.transitions.push_back({.to = (row + 1) % rows, .when = &Input::grounded, .priority = row % 7});
        if (GraphShape != Shape::any_state) options.transitions.back().from = {row};
    }
    for ([[maybe_unused]] auto iteration : state) {
        auto graph = fb::StateGraph<int, Input>::make(options).value();
        benchmark::DoNotOptimize(graph);
    }
    state.SetItemsProcessed(state.iterations() * rows);
}

BENCHMARK(workload::hand_written)->Name("state machine/hand-written")->Apply(workload::sizes);
BENCHMARK(machines<false>)->Name("state machine/update and uv")->Apply(workload::sizes);
BENCHMARK(machines<true>)->Name("state machine/with level of detail")->Apply(workload::sizes);
BENCHMARK(build_graph<Shape::chain>)->Name("StateGraph::make/each from one state")->Arg(100)->Arg(1000);
BENCHMARK(build_graph<Shape::any_state>)->Name("StateGraph::make/each from any state")->Arg(100)->Arg(1000);
BENCHMARK(build_graph<Shape::nested>)->Name("StateGraph::make/from nested groups")->Arg(100)->Arg(1000);

} // namespace
