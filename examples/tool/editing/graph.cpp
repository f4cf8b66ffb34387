#include "graph.hpp"

#include <algorithm>
#include <utility>

#include "../common/text.hpp"
#include "draft.hpp"

namespace tool::editing {

namespace {

std::vector<std::string> names_in(const Json& node) {
    if (node && !node.is_array()) return {node.value};
    std::vector<std::string> names;
    for (const Json& item : node.children) names.push_back(item.value);
    return names;
}

std::optional<int> optional_integer_in(const Json& node) {
    return node ? std::optional(node.integer()) : std::nullopt;
}

GraphState state_in(const Json& row) {
    GraphState state{.name = row["name"].value,
                     .animations = names_in(row["animation"]),
                     .parent = row["parent"].value,
                     .initial = row["initial"].value,
                     .history = row["history"].boolean(),
                     .speed = row["speed"].value,
                     .pose = row["pose"].value,
                     .lock = optional_integer_in(row["lock"]),
                     .next = row["next"].value,
                     .terminal = row["terminal"].boolean(),
                     .keep_facing = row["keep_facing"].boolean(),
                     .optional = row["optional"].boolean()};
    for (const Json& variant : row["variants"].children)
        state.variants.push_back({variant.key, static_cast<float>(variant.number())});
    return state;
}

GraphTransition transition_in(const Json& row) {
    GraphTransition transition{.from = names_in(row["from"]),
                               .to = row["to"].value,
                               .when = row["when"].value,
                               .on = row["on"].value,
                               .priority = row["priority"].integer(),
                               .at_end = row["at_end"].boolean(),
                               .step = optional_integer_in(row["step"]),
                               .keep_phase = row["keep_phase"].boolean(),
                               .restart = row["restart"].boolean()};
    if (const std::vector<Json>& steps = row["window"].children; steps.size() == 2)
        transition.window = fb::Steps{steps[0].integer(), steps[1].integer()};
    return transition;
}

void read_parameters(const Json& members, std::vector<Parameter>& parameters) {
    for (const Json& member : members.children) {
        const bool is_boolean = member.value == "true" || member.value == "false";
        const double value = is_boolean ? static_cast<double>(member.boolean()) : member.number();
        const auto earlier = std::find_if(parameters.begin(), parameters.end(),
                                          [&](const Parameter& other) { return other.name == member.key; });
        (earlier != parameters.end() ? *earlier : parameters.emplace_back()) = {member.key, static_cast<float>(value),
                                                                                is_boolean};
    }
}

/// Gathers the members of a row that are not the default.
struct RowBuilder {
    Json row = json_object();

    void add(const char* key, Json value) { row.children.push_back(keyed(key, std::move(value))); }
    void add_words(const char* key, const std::string& words) {
        if (!words.empty()) add(key, json_string(words));
    }
    void add_flag(const char* key, bool is_on) {
        if (is_on) add(key, json_boolean(true));
    }
    void add_number(const char* key, std::optional<int> number) {
        if (number) add(key, json_integer(*number));
    }
    void add_names(const char* key, const std::vector<std::string>& names) {
        Json list = json_array();
        for (const std::string& name : names) list.children.push_back(json_string(name));
        if (!names.empty()) add(key, names.size() == 1 ? list.children[0] : list);
    }
};

} // namespace

int Graph::find(std::string_view name) const {
    for (int index = 0; index < count_of(states); ++index)
        if (at(states, index).name == name) return index;
    return -1;
}

Graph graph_of(Draft& draft) {
    Graph graph;
    for (auto base = draft.bases().rbegin(); base != draft.bases().rend(); ++base)
        read_parameters(base->root["parameters"], graph.parameters);
    read_parameters(draft.root()["parameters"], graph.parameters);
    const Json& node = draft.inherited("graph");
    graph.initial = node["initial"].value;
    for (const Json& row : node["states"].children) graph.states.push_back(state_in(row));
    for (const Json& row : node["transitions"].children) graph.transitions.push_back(transition_in(row));
    return graph;
}

Json json_of(const Parameter& parameter) {
    return keyed(parameter.name,
                 parameter.is_boolean ? json_boolean(parameter.value != 0) : json_real(parameter.value));
}

Json json_of(const GraphState& state) {
    RowBuilder builder;
    builder.add_words("name", state.name);
    builder.add_names("animation", state.animations);
    Json variants = json_object();
    for (const auto& [name, weight] : state.variants) variants.children.push_back(keyed(name, json_real(weight)));
    if (!state.variants.empty()) builder.add("variants", variants);
    builder.add_words("parent", state.parent);
    builder.add_words("initial", state.initial);
    builder.add_flag("history", state.history);
    builder.add_words("speed", state.speed);
    builder.add_words("pose", state.pose);
    builder.add_number("lock", state.lock);
    builder.add_words("next", state.next);
    builder.add_flag("terminal", state.terminal);
    builder.add_flag("keep_facing", state.keep_facing);
    builder.add_flag("optional", state.optional);
    return builder.row;
}

Json json_of(const GraphTransition& transition) {
    RowBuilder builder;
    builder.add_names("from", transition.from);
    builder.add_words("to", transition.to);
    builder.add_words("when", transition.when);
    builder.add_words("on", transition.on);
    if (transition.priority != 0) builder.add_number("priority", transition.priority);
    builder.add_flag("at_end", transition.at_end);
    if (const auto& steps = transition.window)
        builder.add("window", json_array({json_integer(steps->first), json_integer(steps->last)}));
    builder.add_number("step", transition.step);
    builder.add_flag("keep_phase", transition.keep_phase);
    builder.add_flag("restart", transition.restart);
    return builder.row;
}

} // namespace tool::editing
