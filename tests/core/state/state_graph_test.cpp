#include "world.hpp"

namespace {

template <class Graph, class Set>
concept Starts = requires {
    std::declval<Graph>().start(std::declval<Set>()).value();
};

static_assert(Starts<NamedGraph&, fb::AnimationSet<>&> && Starts<const NamedGraph&, const fb::AnimationSet<>&>);
static_assert(!Starts<NamedGraph, fb::AnimationSet<>&> && !Starts<NamedGraph&, fb::AnimationSet<>>);

/// Why a graph with `idle`, these states and these transitions cannot be made or started.
std::string fault_with(std::vector<fb::StateRow<std::string, World>> states,
                       std::vector<fb::TransitionRow<std::string, World>> transitions = {}) {
    states.insert(states.begin(), {"idle"});
    const auto graph = NamedGraph::make({"idle", std::move(states), std::move(transitions)});
    const auto clips = world_clips();
    return graph ? refusal(graph->start(clips)) : refusal(graph);
}

} // namespace

TEST_CASE("a bad state is refused by its row") {
    CHECK(refusal(NamedGraph::make({.initial = "idle"})) ==
          "graph: expected `initial` to be a declared state, found \"idle\"");
    CHECK(fault_with({{"idle"}}) == "states[1]: expected a new id, found \"idle\" of states[0] again");
    CHECK(fault_with({{.id = "stab", .next = "rest"}}) ==
          "states[1] (\"stab\"): expected `next` to be a declared state, found \"rest\"");
    CHECK(fault_with({{.id = "walk", .parent = "idle"}}) ==
          "states[1] (\"walk\"): expected `parent` to be a group, found \"idle\", which has no `initial`");
    CHECK(fault_with({{.id = "a", .initial = "idle"}}) ==
          "states[1] (\"a\"): expected `initial` to be inside the group, found \"idle\"");
    CHECK(fault_with({{.id = "a", .parent = "b", .initial = "b"}, {.id = "b", .parent = "a", .initial = "a"}}) ==
          "states[1] (\"a\"): expected its parents to end at the top, found a cycle");
    CHECK(fault_with({{.id = "a", .initial = "idle", .lock = 1}})
              .ends_with("only `parent`, `initial` and `history`, found more"));
    CHECK(
        fault_with({{.id = "a", .initial = "idle", .mix = [](const World&) { return 1.0f; }}}).ends_with("found more"));
    CHECK(fault_with({{.id = "a", .initial = "idle", .blend = fb::ms(1)}}).ends_with("found more"));
    CHECK(fault_with({{.id = "stab", .blend = fb::ms(-1)}}) ==
          "states[1] (\"stab\"): expected a `blend` of zero or more, found a negative one");
    CHECK(fault_with({{.id = "walk", .history = true}}).ends_with("found it on a state without `initial`"));
}

TEST_CASE("a ninth group with history is refused") {
    std::vector<fb::StateRow<std::string, World>> states;
    for (const std::string name : {"a", "b", "c", "d", "e", "f", "g", "h", "i"}) {
        CHECK(fault_with(states) == "(accepted)");
        states.push_back({.id = name, .initial = name + "1", .history = true});
        states.push_back({.id = name + "1", .animation = "idle", .parent = name});
    }
    CHECK(fault_with(states) == "states[17] (\"i\"): expected at most 8 groups with history, found more");
}

TEST_CASE("a bad transition is refused by its row") {
    CHECK(fault_with({}, {{.to = "idle"}, {.from = {"run"}, .to = "idle"}}) ==
          "transitions[1]: expected `from` to be a declared state, found \"run\"");
    CHECK(fault_with({}, {{.to = "idle", .window = {2, 1}}}) ==
          "transitions[0]: expected a `window` from an earlier step to a later, found 2 to 1");
}

TEST_CASE("a set that lacks what the graph names is refused by row") {
    CHECK(fault_with({{"swim"}}) == "states[1] (\"swim\"): expected the set to have animation \"swim\", found none");
    CHECK(fault_with({{.id = "walk", .lock = 1}}) ==
          "states[1] (\"walk\"): expected a finite animation under a `lock`, found that \"walk\" loops forever");
    CHECK(fault_with({}, {{.to = "idle", .start = {.step = 2}}}) ==
          "transitions[0]: expected a `start` step below 2, found 2");
    CHECK(fault_with({}, {{.from = {"idle"}, .to = "idle", .window = {2, 3}}}) ==
          "transitions[0]: expected a `window` that opens within the 2 steps of state \"idle\", found step 2");
}

TEST_CASE("enum states drive a set keyed by name, with guards that the graph owns") {
    enum class Mood { calm, busy };
    using Graph = fb::StateGraph<Mood, int, std::string>;
    const auto clips = world_clips();
    std::vector<Graph> graphs{
        Graph::make({
                        .initial = Mood::calm,
                        .states = {{.id = Mood::calm, .animation = "idle"}, {.id = Mood::busy, .animation = "walk"}},
                        .transitions = {{.to = Mood::busy,
                                         .when = [limits = std::vector{3, 9}](int load) { return load > limits[1]; }}},
                    })
            .value()};
    auto machine = graphs[0].start(clips).value();
    graphs.resize(50, Graph(graphs[0]));
    machine.update(ms(0), 10);
    CHECK(machine.state() == Mood::busy);
    CHECK(machine.player().current() == "walk");
    CHECK(graphs[0].to_mermaid().find("s1(\"walk\")") != std::string::npos);
    CHECK(graphs[0].to_mermaid([](Mood mood) { return mood == Mood::calm ? "Calm" : "Busy"; }).find("s1(\"Busy\")") !=
          std::string::npos);
    CHECK(refusal(Graph::make({.states = {{Mood::calm}}})).starts_with("states[0] (0): expected an `animation`"));
}

TEST_CASE("a graph prints as Graphviz and as Mermaid, and names stay text") {
    const auto graph =
        NamedGraph::make({
                             .initial = "ground",
                             .states = {{.id = "ground", .initial = "idle"},
                                        {.id = "idle", .parent = "ground"},
                                        {.id = "\"x\"\n", .lock = 5, .next = fb::previous}},
                             .transitions = {{.to = "\"x\"\n", .on = "<hit>", .priority = 9, .window = {1, 2}}},
                         })
            .value();
    CHECK(graph.to_graphviz() == R"dot(digraph states {
  node [shape=box, style=rounded];
  subgraph cluster_s0 { label="ground"; s0 [shape=point];
    s1 [label="idle, initial"];
  }
  s2 [label="\"x\" , lock 5"];
  start [label="(start)"];
  start -> s0 [label=""];
  any [label="(any)"];
  any -> s2 [label="row 0, on <hit>, priority 9, from step 1 to 2"];
  previous [label="(previous)"];
  s2 -> previous [label="next"];
}
)dot");
    CHECK(graph.to_mermaid() == R"mermaid(flowchart TD
  subgraph s0 ["ground"]
    s1("idle, initial")
  end
  s2("#34;x#34; , lock 5")
  start("(start)")
  start --> s0
  any("(any)")
  any -->|"row 0, on #60;hit#62;, priority 9, from step 1 to 2"| s2
  previous("(previous)")
  s2 -->|"next"| previous
)mermaid");
}
