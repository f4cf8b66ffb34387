#include "graph_commands.hpp"

#include <algorithm>
#include <utility>

#include "../common/text.hpp"
#include "graph_writer.hpp"

namespace tool::editing {

namespace {

GraphState& existing_state(Graph& graph, const std::string& name) {
    const int index = name.empty() ? -1 : graph.find(name);
    if (index < 0) throw Failure(text("there is no state named ", in_quotes(name)));
    return at(graph.states, index);
}

GraphTransition& existing_transition(Graph& graph, int index) {
    if (index < 0 || index >= count_of(graph.transitions)) throw Failure(text("there is no transition ", index));
    return at(graph.transitions, index);
}

void check_state_name(const Graph& graph, const std::string& name) {
    if (name.empty()) throw Failure("a state needs a name");
    if (graph.find(name) >= 0) throw Failure(text("there is already a state named ", in_quotes(name)));
}

const GraphTransition& with_target(const GraphTransition& transition) {
    if (transition.to.empty()) throw Failure("a transition needs a state to go to");
    return transition;
}

/// Changes every use of a state's name. An empty `new_name` takes the uses away.
void redirect(Graph& graph, const std::string& name, const std::string& new_name) {
    const auto mend = [&](std::string& use) { use = use == name ? new_name : use; };
    mend(graph.initial);
    for (GraphState& state : graph.states) {
        mend(state.parent);
        mend(state.next);
        if (!new_name.empty()) mend(state.initial);
    }
    for (GraphTransition& transition : graph.transitions) {
        mend(transition.to);
        for (std::string& source : transition.from) mend(source);
        // With no sources left it would leave every state.
        if (std::erase(transition.from, "") > 0 && transition.from.empty()) transition.to.clear();
    }
}

std::vector<std::string> members_of(const Graph& graph, const std::string& group) {
    std::vector<std::string> members;
    for (const GraphState& state : graph.states)
        if (!state.name.empty() && state.parent == group) members.push_back(state.name);
    return members;
}

/// The members of a group that goes take its place.
void erase_state(Graph& graph, const std::string& name) {
    const GraphState gone = std::exchange(existing_state(graph, name), {});
    const std::vector<std::string> members = members_of(graph, name);
    for (const std::string& member : members) existing_state(graph, member).parent = gone.parent;
    for (GraphTransition& transition : graph.transitions) {
        std::vector<std::string>& from = transition.from;
        if (members.empty() || std::erase(from, name) == 0) continue;
        for (const std::string& member : members)
            if (std::count(from.begin(), from.end(), member) == 0) from.push_back(member);
    }
    redirect(graph, name, members.empty() ? "" : gone.initial);
}

/// Gives each group whose initial member has left another, and removes a group that has none.
void mend_groups(Graph& graph) {
    for (GraphState& group : graph.states) {
        if (!group.is_group()) continue;
        const std::vector<std::string> members = members_of(graph, group.name);
        if (members.empty()) {
            erase_state(graph, std::string(group.name));
            return mend_groups(graph);
        }
        if (std::count(members.begin(), members.end(), group.initial) == 0) group.initial = members[0];
    }
}

} // namespace

Command add_state(GraphState state) {
    return change_graph("Add a state", [state = std::move(state)](Graph& graph) {
        check_state_name(graph, state.name);
        graph.states.push_back(state);
    });
}

Command change_state(std::string name, GraphState state) {
    const char* const label = name == state.name ? "Change a state" : "Rename a state";
    return change_graph(label, [name = std::move(name), state = std::move(state)](Graph& graph) {
        GraphState& row = existing_state(graph, name);
        const bool is_renamed = state.name != name;
        if (is_renamed) check_state_name(graph, state.name);
        row = state;
        if (is_renamed && row.plays_own_name()) row.animations = {name};
        if (is_renamed && row.animations == std::vector{row.name}) row.animations.clear();
        if (is_renamed) redirect(graph, name, state.name);
        mend_groups(graph);
    });
}

Command remove_state(std::string name) {
    return change_graph("Delete a state", [name = std::move(name)](Graph& graph) {
        erase_state(graph, name);
        mend_groups(graph);
    });
}

Command add_group(std::string name, std::string member) {
    return change_graph("Add a group", [name = std::move(name), member = std::move(member)](Graph& graph) {
        check_state_name(graph, name);
        const std::string parent = std::exchange(existing_state(graph, member).parent, name);
        if (!parent.empty() && existing_state(graph, parent).initial == member)
            existing_state(graph, parent).initial = name;
        graph.states.push_back({.name = name, .parent = parent, .initial = member});
    });
}

Command set_initial_state(std::string name) {
    return change_graph("Set the initial state", [name = std::move(name)](Graph& graph) {
        const bool is_first = &existing_state(graph, name) == graph.states.data();
        if (!is_first || !graph.initial.empty()) graph.initial = name;
    });
}

Command add_transition(GraphTransition transition) {
    return change_graph("Add a transition", [transition = std::move(transition)](Graph& graph) {
        existing_state(graph, transition.to);
        graph.transitions.push_back(transition);
    });
}

Command change_transition(int index, GraphTransition transition) {
    return change_graph("Change a transition", [index, transition = std::move(transition)](Graph& graph) {
        existing_transition(graph, index) = with_target(transition);
    });
}

Command remove_transition(int index) {
    return change_graph("Delete a transition", [index](Graph& graph) { existing_transition(graph, index).to.clear(); });
}

Command rename_animation_in_graph(std::string name, std::string new_name) {
    return change_graph("Rename an animation", [name = std::move(name), new_name = std::move(new_name)](Graph& graph) {
        for (GraphState& state : graph.states) {
            const bool played_it = state.plays_own_name() ? state.name == name : state.animations == std::vector{name};
            if (played_it)
                state.animations = state.name == new_name ? std::vector<std::string>() : std::vector{new_name};
            std::replace(state.animations.begin(), state.animations.end(), name, new_name);
            for (WeightedAnimation& variant : state.variants)
                if (variant.name == name) variant.name = new_name;
        }
    });
}

} // namespace tool::editing
