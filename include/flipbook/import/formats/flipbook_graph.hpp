// The `parameters` and the `graph` of flipbook's own JSON. Only their form is checked here; a project checks the rest.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../../project/description.hpp"
#include "../io/data_node.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// Reads a name, which must not be empty.
[[nodiscard]] inline std::string name_in(const DataNode& node) {
    if (node.string().empty()) node.expected("a name");
    return std::string(node.string());
}

/// Reads a name that may be missing, and is then empty.
[[nodiscard]] inline std::string optional_name_in(const DataNode& node) {
    return node ? name_in(node) : std::string();
}

/// Reads one name or a list of them.
[[nodiscard]] inline std::vector<std::string> names_in(const DataNode& node) {
    std::vector<std::string> names;
    if (node && !node.is_array())
        names.push_back(name_in(node));
    else
        for (const DataNode& item : node.items()) names.push_back(name_in(item));
    return names;
}

/// Reads the text of an expression. A number or a boolean is an expression too.
[[nodiscard]] inline std::optional<std::string> expression_in(const DataNode& node) {
    if (!node) return {};
    if (node.is_boolean()) return node.boolean(false) ? "true" : "false";
    if (node.is_object() || node.is_array()) node.expected("an expression in quotes");
    return std::string(node.string());
}

[[nodiscard]] inline int any_integer_in(const DataNode& node, int fallback = 0) {
    return node.integer(INT32_MIN + 1, INT32_MAX, fallback);
}

/// Reads one member of `parameters`, in place of any of the same name that a base has.
inline void read_parameter(const DataNode& member, Vector<ParameterDescription>& parameters) {
    ParameterDescription parameter{.name = std::string(member.key()), .is_boolean = !member.as_number()};
    const bool is_word = member.is_string() && (member.string() == "true" || member.string() == "false");
    if (parameter.is_boolean && !member.is_boolean() && !is_word) member.expected("a number, true or false");
    parameter.value = parameter.is_boolean ? static_cast<float>(member.boolean(false)) : member.real();
    for (ParameterDescription& earlier : parameters) {
        if (earlier.name != parameter.name) continue;
        earlier = parameter;
        return;
    }
    parameters.push_back(parameter);
}

[[nodiscard]] inline StateDescription state_in(const DataNode& row) {
    allow_keys(row, words::state_keys, flipbook_json_version);
    StateDescription state{.name = name_in(row["name"]),
                           .animations = names_in(row["animation"]),
                           .parent = optional_name_in(row["parent"]),
                           .initial = optional_name_in(row["initial"]),
                           .history = row["history"].boolean(false),
                           .next = optional_name_in(row["next"]),
                           .terminal = row["terminal"].boolean(false),
                           .speed = expression_in(row["speed"]),
                           .pose = expression_in(row["pose"]),
                           .keep_facing = row["keep_facing"].boolean(false),
                           .optional = row["optional"].boolean(false)};
    if (row["lock"]) state.lock = any_integer_in(row["lock"]);
    if (row["animation"] && state.animations.empty()) row["animation"].expected("at least one name");
    for (const DataNode& variant : named_members_in(row["variants"], most_named_members))
        state.variants.push_back({std::string(variant.key()), variant.real()});
    if (row["variants"] && state.variants.empty()) row["variants"].expected("at least one animation and its weight");
    return state;
}

[[nodiscard]] inline TransitionDescription transition_in(const DataNode& row) {
    allow_keys(row, words::transition_keys, flipbook_json_version);
    TransitionDescription transition{.from = names_in(row["from"]),
                                     .to = name_in(row["to"]),
                                     .when = expression_in(row["when"]),
                                     .on = optional_name_in(row["on"]),
                                     .priority = any_integer_in(row["priority"]),
                                     .at_end = row["at_end"].boolean(false),
                                     .keep_phase = row["keep_phase"].boolean(false),
                                     .restart = row["restart"].boolean(false)};
    if (row["step"]) transition.step = row["step"].count();
    if (row["window"]) {
        const Vector<DataNode> steps = tuple_in(row["window"], 2, "[first, last]");
        transition.window.first = steps[0].count();
        transition.window.last = steps[1].integer(transition.window.first, INT32_MAX);
    }
    return transition;
}

[[nodiscard]] inline GraphDescription graph_in(const DataNode& node) {
    allow_keys(node, words::graph_keys, flipbook_json_version);
    GraphDescription graph{.initial = optional_name_in(node["initial"])};
    for (const DataNode& row : node["states"].items())
        if (!node.failed()) graph.states.push_back(state_in(row));
    if (graph.states.empty()) node["states"].expected("at least one state");
    for (const DataNode& row : node["transitions"].items())
        if (!node.failed()) graph.transitions.push_back(transition_in(row));
    return graph;
}

} // namespace flipbook::detail
