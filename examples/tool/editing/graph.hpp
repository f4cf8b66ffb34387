// The parameters, states and transitions of a file as plain data. docs/flipbook-json.md says what each member means.
// An empty name or expression is one that the file does not give.
#pragma once
#include <flipbook/loader.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../common/failure.hpp"
#include "json/json.hpp"

namespace tool::editing {

class Draft;

struct Parameter {
    std::string name{};
    float value = 0;
    bool is_boolean = false;

    friend bool operator==(const Parameter&, const Parameter&) = default;
};

struct WeightedAnimation {
    std::string name{};
    float weight = 1;

    friend bool operator==(const WeightedAnimation&, const WeightedAnimation&) = default;
};

struct GraphState {
    std::string name{};
    std::vector<std::string> animations{};
    std::vector<WeightedAnimation> variants{};
    std::string parent{};
    std::string initial{};
    bool history = false;
    std::string speed{};
    std::string pose{};
    std::optional<int> lock{};
    std::string next{};
    bool terminal = false;
    bool keep_facing = false;
    bool optional = false;

    [[nodiscard]] bool is_group() const { return !initial.empty(); }
    /// Returns true if it plays the animation that has its own name.
    [[nodiscard]] bool plays_own_name() const { return !is_group() && animations.empty() && variants.empty(); }

    friend bool operator==(const GraphState&, const GraphState&) = default;
};

struct GraphTransition {
    std::vector<std::string> from{};
    std::string to{};
    std::string when{};
    std::string on{};
    int priority = 0;
    bool at_end = false;
    std::optional<fb::Steps> window{};
    std::optional<int> step{};
    bool keep_phase = false;
    bool restart = false;

    friend bool operator==(const GraphTransition&, const GraphTransition&) = default;
};

/// A file with no graph has no states.
struct Graph {
    std::vector<Parameter> parameters{};
    std::string initial{};
    std::vector<GraphState> states{};
    std::vector<GraphTransition> transitions{};

    /// Returns the index of the state or the group of this name, or -1.
    [[nodiscard]] int find(std::string_view name) const;

    friend bool operator==(const Graph&, const Graph&) = default;
};

/// Reads the graph that a file has or inherits, and the parameters of the file and its bases.
[[nodiscard]] Graph graph_of(Draft& draft);

/// Each of these writes only the members that are not the default.
[[nodiscard]] Json json_of(const Parameter& parameter);
[[nodiscard]] Json json_of(const GraphState& state);
[[nodiscard]] Json json_of(const GraphTransition& transition);

/// Has the library check a graph against an asset's animations, and returns what lint finds in it. It reads no art, so
/// it is quick enough for each key that is typed. An error starts with a JSON path, such as `$.graph.states[0]`.
fb::Result<std::vector<fb::GraphFinding>> check_graph(const Graph& graph, const fb::Asset& asset);

} // namespace tool::editing
