// Validates the tables of a state graph and compiles them.
#pragma once
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "../base/result.hpp"
#include "compiled_graph.hpp"
#include "graph_index.hpp"
#include "graph_rows.hpp"

namespace flipbook::detail {

/// Fills a `CompiledGraph` from the user's tables. `Graph` is a parameter only so that clang compiles the code of its
/// vectors in files that build a graph, and not in every file.
template <class State, class Context, class Id, class Graph = CompiledGraph>
class GraphBuilder {
public:
    GraphBuilder(CompiledGraph& graph, const GraphOptions<State, Context, Id>& options)
        : graph_(graph), options_(options) {}

    Result<void> build() {
        if (count_of(options_.states) > max_states)
            return fail("states: expected at most ", max_states, ", found ", options_.states.size());
        for (int row = 0; row < count_of(options_.states); ++row) {
            const Key id = key_of(at(options_.states, row).id);
            if (const int first = graph_.states.add(id); first != row)
                return fail("states[", row, "]: expected a new id, found ", id, " of states[", first, "] again");
        }
        graph_.initial = declared("initial", options_.initial);
        if (error_) return fail("graph: ", error_->message);

        // Each stage relies on those before it. For example, `initial` is checked once nesting is known to be sound.
        if (!for_each_state(&GraphBuilder::add_node)) return *error_;
        index_nesting(graph_);
        if (!for_each_state(&GraphBuilder::validate_parent)) return *error_;
        if (!for_each_state(&GraphBuilder::validate_initial)) return *error_;
        for (int row = 0; row < count_of(options_.transitions); ++row) {
            add_transition(at(options_.transitions, row));
            if (error_) return fail(CompiledGraph::transition_row(row), ": ", error_->message);
        }
        TransitionIndexer<Graph>(graph_).build();
        return {};
    }

private:
    /// Records an error, unless there is an earlier one.
    template <class... Parts>
    void refuse(const Parts&... parts) {
        if (!error_) error_ = fail(parts...);
    }

    /// Runs `stage` for each state. At the first error it puts the row's name in the message and returns false.
    bool for_each_state(void (GraphBuilder::*stage)(int)) {
        for (int state = 0; state < graph_.states.size(); ++state) {
            (this->*stage)(state);
            if (!error_) continue;
            error_ = fail(graph_.state_row(state), ": ", error_->message);
            return false;
        }
        return true;
    }

    /// The index of the state that a row's `field` names, or -1 if the field is empty. An unknown state is an error.
    int declared(const char* field, const std::optional<State>& state) {
        const int index = state ? graph_.states.find(key_of(*state)) : -1;
        if (state && index < 0) refuse("expected `", field, "` to be a declared state, found ", key_of(*state));
        return index;
    }

    void add_node(int state) {
        const StateRow<State, Context, Id>& row = at(options_.states, state);
        StateNode& node = graph_.nodes.emplace_back();
        node.row = state;
        node.parent = declared("parent", row.parent);
        node.initial = declared("initial", row.initial);
        node.next = row.next.is_previous ? back_to_previous : declared("next", row.next.state);
        if (row.terminal) node.next = -1;
        node.lock = row.lock;
        node.terminal = row.terminal;
        node.keep_facing = row.keep_facing;
        node.speed = row.speed.erased();
        node.shown_step = row.pose.erased();
        node.mix = row.mix.erased();
        const bool reads_context = row.speed || row.pose || row.mix;
        node.needs_general_update = reads_context;
        node.blend = row.blend;
        if (row.blend < Time{}) refuse("expected a `blend` of zero or more, found a negative one");

        const bool plays =
            row.animation || !row.variants.empty() || reads_context || row.keep_facing || row.blend != Time{};
        const bool controls_leaving = row.lock || node.next != -1 || row.terminal;
        if (row.initial && (plays || controls_leaving))
            refuse("expected a group to have only `parent`, `initial` and `history`, found more");
        if (row.history && !row.initial) refuse("expected `history` on a group, found it on a state without `initial`");
        if (row.history) node.history = histories_++;
        if (histories_ > max_histories) refuse("expected at most ", max_histories, " groups with history, found more");

        if (!row.initial) add_animations(row, node);
        graph_.has_variants = graph_.has_variants || node.has_variants();
    }

    template <class Node>
    void add_animations(const StateRow<State, Context, Id>& row, Node& node) {
        if (!row.variants.empty()) {
            if (row.animation) refuse("expected either `animation` or `variants`, found both");
            add_variants(row, node);
        } else if (row.animation || std::is_same_v<State, Id>) {
            node.variants.push_back(
                {graph_.animations.add(row.animation ? key_of(*row.animation) : key_of(row.id)), 1});
        } else {
            refuse("expected an `animation`, as states and animations have different types of id, found none");
        }
    }

    /// Weights become integers, so that every platform draws alike. A variant with no weight is left out.
    template <class Node>
    void add_variants(const StateRow<State, Context, Id>& row, Node& node) {
        if (count_of(row.variants) > max_variants)
            refuse("expected at most ", max_variants, " variants, found ", row.variants.size());
        std::uint64_t sum = 0;
        for (const Variant<Id>& variant : row.variants) {
            const auto weight = static_cast<double>(variant.weight);
            const bool in_range = is_finite(weight) && (weight == 0 || (weight > 0.0000999 && weight <= 1e6));
            if (!in_range)
                refuse("expected the weight of variant ", key_of(variant.animation),
                       " to be 0, or from 0.0001 to 1000000, found another");
            if (!in_range || weight == 0) continue;
            sum += static_cast<std::uint64_t>(round_product(weight, 65536, INT64_MAX / 4));
            node.variants.push_back({graph_.animations.add(key_of(variant.animation)), sum});
        }
        if (sum == 0) refuse("expected a variant with a weight above 0, found none");
    }

    void validate_parent(int state) {
        const int parent = graph_.node(state).parent;
        if (parent >= 0 && !graph_.node(parent).is_group())
            refuse("expected `parent` to be a group, found ", graph_.states[parent], ", which has no `initial`");
        if (graph_.node(state).tree_begin < 0) refuse("expected its parents to end at the top, found a cycle");
    }

    void validate_initial(int state) {
        const StateNode& node = graph_.node(state);
        if (node.is_group() && (node.initial == state || !graph_.within(node.initial, state)))
            refuse("expected `initial` to be inside the group, found ", graph_.states[node.initial]);
    }

    void add_transition(const TransitionRow<State, Context>& row) {
        CompiledTransition& transition = graph_.transitions.emplace_back();
        for (const State& source : row.from) transition.from.push_back(declared("from", source));
        transition.to = declared("to", row.to);
        transition.guard = row.when.erased();
        transition.trigger = row.on.empty() ? -1 : graph_.triggers.add(key_of(row.on));
        transition.priority = row.priority;
        transition.at_end = row.at_end;
        transition.window = row.window;
        transition.start = row.start;
        transition.restart = row.restart || row.start.restart;
        transition.blend = row.blend;
        transition.condition = row.condition;
        transition.row = count_of(graph_.transitions) - 1;
        if (row.window.first < 0 || row.window.first > row.window.last)
            refuse("expected a `window` from an earlier step to a later, found ", row.window.first, " to ",
                   row.window.last);
        if (row.start.step && *row.start.step < 0) refuse("expected a `start` step from 0, found ", *row.start.step);
        if (row.blend < Time{}) refuse("expected a `blend` of zero or more, found a negative one");
    }

    Graph& graph_;
    const GraphOptions<State, Context, Id>& options_;
    std::optional<Error> error_;
    int histories_ = 0;
};

} // namespace flipbook::detail
