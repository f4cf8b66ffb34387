// Finds the parts of a state graph that can never take effect.
#pragma once
#include <string>
#include <vector>

#include "../base/result.hpp"
#include "compiled_graph.hpp"
#include "state_graph.hpp"

namespace flipbook {

/// Reports one part of a graph that is valid, but is probably not what its author meant.
struct GraphFinding {
    /// `unreachable-state`, `dead-end-state`, `unused-transition` or, in a project, `unused-parameter`.
    std::string rule{};
    /// The row, such as `states[2]`. In a project it is the JSON path, such as `graph.states[2]`.
    std::string place{};
    /// The state or parameter. For a transition it is the state that it leads to.
    std::string name{};
    /// Says on one line what is wrong and how to mend it.
    std::string message{};

    friend bool operator==(const GraphFinding&, const GraphFinding&) = default;
};

namespace detail {

/// What lint knows about guards that are C++ functions: only that the same words mean the same test.
struct OpaqueGuards {
    [[nodiscard]] static bool is_never_true(const CompiledTransition& /*transition*/) noexcept { return false; }

    /// Whether the guard of `second` is sure to be true whenever that of `first` is.
    [[nodiscard]] static bool implies(const CompiledTransition& first, const CompiledTransition& second) noexcept {
        return !second.guard.get() || (!second.condition.empty() && second.condition == first.condition);
    }
};

/// Lints a graph for a set that suits it. `Guards` has the members of `OpaqueGuards`.
template <class Guards>
class GraphLinter {
public:
    GraphLinter(const CompiledGraph& graph, const CompiledSet& compiled, const Guards& guards)
        : graph_(graph), compiled_(compiled), guards_(guards), targets_(graph.nodes.size()),
          reached_(graph.nodes.size()), wins_(graph.transitions.size()), beaten_by_(graph.transitions.size(), -1) {}

    [[nodiscard]] std::vector<GraphFinding> run() {
        int leaves = 0;
        for (int state = 0; state < graph_.states.size(); ++state) {
            if (graph_.node(state).is_group()) continue;
            find_targets(state);
            ++leaves;
        }
        reach_from(graph_.initial);
        for (int state = 0; state < graph_.states.size(); ++state)
            if (!graph_.node(state).is_group()) lint_state(state, leaves == 1);
        for (int row = 0; row < count_of(graph_.transitions); ++row)
            if (at(wins_, row) == 0) report_transition(row);
        return findings_;
    }

private:
    /// Whether `stronger`, which has precedence, is enabled in this state whenever `weaker` is.
    [[nodiscard]] bool always_beats(const StateNode& node, const CompiledTransition& stronger,
                                    const CompiledTransition& weaker) const {
        const auto waits_for_end = [&](const CompiledTransition& row) { return row.at_end || node.locks_out(row); };
        const bool covers_window = stronger.window.contains(weaker.window.first) && //
                                   stronger.window.contains(weaker.window.last);
        const bool covers_trigger = stronger.trigger < 0 || stronger.trigger == weaker.trigger;
        return covers_window && covers_trigger && (!waits_for_end(stronger) || waits_for_end(weaker)) &&
               guards_.implies(weaker, stronger);
    }

    /// Finds the transitions that can win in a state, and the states and groups to which it can lead.
    void find_targets(int state) {
        const StateNode& node = graph_.node(state);
        std::vector<const CompiledTransition*> winners;
        const auto visit = [&](const RankedTransition& ranked) {
            const CompiledTransition& transition = *ranked.transition;
            const auto row = static_cast<int>(&transition - graph_.transitions.data());
            if (guards_.is_never_true(transition)) return false;
            for (const CompiledTransition* stronger : winners) {
                if (!always_beats(node, *stronger, transition)) continue;
                at(beaten_by_, row) = stronger->row;
                return false;
            }
            if (count_of(winners) < most_compared) winners.push_back(&transition);
            at(wins_, row) = 1;
            if (transition.restart || !graph_.within(state, transition.to)) add_target(state, transition.to);
            return false;
        };
        static_cast<void>(find_transition(node.transitions, visit));
        if (node.next != -1 && can_finish(node))
            add_target(state, node.next == back_to_previous ? graph_.initial : node.next);
    }

    void add_target(int state, int target) {
        while (graph_.node(target).is_group()) target = graph_.node(target).initial;
        at(targets_, state).push_back(target);
    }

    [[nodiscard]] bool can_finish(const StateNode& node) const noexcept {
        for (const CompiledVariant& variant : node.variants)
            if (!compiled_.track_of(graph_.animation_in(compiled_, variant), 0).endless) return !node.shown_step.get();
        return false;
    }

    void reach_from(int initial) {
        while (graph_.node(initial).is_group()) initial = graph_.node(initial).initial;
        std::vector<int> waiting{initial};
        while (!waiting.empty()) {
            const int state = waiting.back();
            waiting.pop_back();
            if (at(reached_, state) != 0) continue;
            at(reached_, state) = 1;
            waiting.insert(waiting.end(), at(targets_, state).begin(), at(targets_, state).end());
        }
    }

    void lint_state(int state, bool is_only_state) {
        const StateNode& node = graph_.node(state);
        const std::string place = text("states[", node.row, "]");
        if (at(reached_, state) == 0)
            findings_.push_back({"unreachable-state", place, name_of_state(state),
                                 "nothing leads here from the initial state, so only `enter` can play it; add a "
                                 "transition or a `next` that does"});

        bool can_leave = node.terminal || is_only_state || (node.next == back_to_previous && can_finish(node));
        for (const int target : at(targets_, state)) can_leave = can_leave || target != state;
        if (can_leave) return;
        const bool next_is_unused = node.next != -1 && !can_finish(node);
        findings_.push_back({"dead-end-state", place, name_of_state(state),
                             next_is_unused
                                 ? "its animation never finishes, so its `next` is never taken and nothing "
                                   "leaves it; give the animation a number of passes"
                                 : "nothing leaves it; add a transition or a `next`, or mark it `terminal`"});
    }

    void report_transition(int row) {
        const CompiledTransition& transition = at(graph_.transitions, row);
        std::string message = "it leaves only terminal states, which ignore it";
        if (guards_.is_never_true(transition)) {
            message = "its condition is never true";
        } else if (const int stronger = at(beaten_by_, row); stronger >= 0) {
            message = text("it can never win, because ", CompiledGraph::transition_row(stronger),
                           " is enabled whenever it is and has precedence; give it a higher priority");
        }
        findings_.push_back({"unused-transition", CompiledGraph::transition_row(transition.row),
                             name_of_state(transition.to), message});
    }

    [[nodiscard]] std::string name_of_state(int state) const {
        const Key key = graph_.states[state];
        return key.named ? std::string(key.name) : text(key.number);
    }

    /// A transition is compared with at most this many stronger ones, so that a huge graph does not take long.
    static constexpr int most_compared = 256;

    const CompiledGraph& graph_;
    const CompiledSet& compiled_;
    const Guards& guards_;
    /// For each state, the states that it can lead to, and whether anything reaches it.
    std::vector<std::vector<int>> targets_;
    std::vector<int> reached_;
    /// For each transition, whether it can win in some state, and the row of one that always beats it in some state.
    std::vector<int> wins_;
    std::vector<int> beaten_by_;
    std::vector<GraphFinding> findings_;
};

} // namespace detail

/// Finds the states of a graph that nothing reaches or nothing leaves, and the transitions that can never win. `set` is
/// what the graph will play. If `graph.start(set)` would fail, the only finding has the rule `unsuitable-set`.
template <class State, class Context, class Id, class Set>
[[nodiscard]] std::vector<GraphFinding> lint_graph(const StateGraph<State, Context, Id>& graph, const Set& set) {
    const detail::CompiledGraph& compiled = *detail::Access::compiled(graph);
    const Result<void> suitable = detail::validate_set(compiled, *detail::Access::compiled(set));
    if (!suitable) return {{.rule = "unsuitable-set", .message = suitable.error().message}};
    const detail::OpaqueGuards guards;
    return detail::GraphLinter(compiled, *detail::Access::compiled(set), guards).run();
}

} // namespace flipbook
