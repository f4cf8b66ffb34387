// A state machine for each sprite, beside a hand-written switch; and the time that it takes to build large graphs.
#include "hero_switch.hpp"
#include "heroes.hpp"

namespace {

using heroes::Input;
using heroes::Machines;
using heroes::Switches;

template <bool Listens>
void machines(benchmark::State& state) {
    workload::require_agreement(Machines<Listens, true>(200), Switches<Listens, true>(200));
    workload::measure_way<Machines<Listens>, Switches<Listens>>(state);
}

/// It updates only the heroes that are due, so it does less than the switch, and is not compared with it.
void with_level_of_detail(benchmark::State& state) {
    struct Placed {
        glm::vec2 position;
        fb::Backlog backlog{};
    };
    Machines<false> all(state.range(0));
    std::mt19937 random(4);
    std::vector<Placed> places(all.heroes.size());
    for (Placed& place : places)
        place.position = {static_cast<float>(random() % 1000), static_cast<float>(random() % 1000)};
    benchmark::DoNotOptimize(&all);

    fb::LodSchedule lod;
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        all.game.steer(all.heroes);
        lod.update(dt, workload::camera());
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (const auto owed = lod.due(places[i].backlog, static_cast<int>(i), places[i].position)) {
                all.heroes[i].machine.update(*owed, all.heroes[i].input);
                all.output.uvs[i] = all.heroes[i].machine.player().uv();
            }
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

void sizes(benchmark::internal::Benchmark* family) {
    family->Arg(1'000)->Arg(100'000);
}

BENCHMARK(workload::measure_way<Switches<false>>)->Name("state machine/hand-written")->Apply(sizes);
BENCHMARK(machines<false>)->Name("state machine/update and uv")->Apply(sizes);
BENCHMARK(with_level_of_detail)->Name("state machine/with level of detail")->Apply(sizes);
BENCHMARK(workload::measure_way<Switches<true>>)->Name("state machine, events read/hand-written")->Apply(sizes);
BENCHMARK(machines<true>)->Name("state machine, events read/update and uv")->Apply(sizes);
BENCHMARK(build_graph<Shape::chain>)->Name("StateGraph::make/each from one state")->Arg(100)->Arg(1000);
BENCHMARK(build_graph<Shape::any_state>)->Name("StateGraph::make/each from any state")->Arg(100)->Arg(1000);
BENCHMARK(build_graph<Shape::nested>)->Name("StateGraph::make/from nested groups")->Arg(100)->Arg(1000);

} // namespace
