// Validates the tables of a state graph and compiles them.
#pragma once
#include <optional>
#include <type_traits>
#include <vector>

#include "../base/result.hpp"
#include "graph.hpp"
#include "graph_rows.hpp"

namespace flipbook::detail {

/// `Built` is a parameter so that clang, too, compiles its vectors only for code which builds a graph.
template <class State, class Context, class Id, class Built = Graph>
class GraphBuilder {
public:
    GraphBuilder(Graph& graph, const GraphOptions<State, Context, Id>& options) : graph_(graph), options_(options) {}

    Result<void> build() {
        if (count_of(options_.states) > most_states)
            return fail("states: expected at most ", most_states, ", found ", options_.states.size());
        for (int row = 0; row < count_of(options_.states); ++row) {
            const Key id = key_of(at(options_.states, row).id);
            if (const int first = graph_.states.add(id); first != row)
                return fail("states[", row, "]: expected a new id, found ", id, " of states[", first, "] again");
        }
        graph_.initial = declared("initial", options_.initial);
        if (!fault_) return fail("graph: ", fault_.error().message);

        // Each pass may rely on the one before: nesting is walked only once it is known to end.
        for (const auto pass :
             {&GraphBuilder::add_node, &GraphBuilder::validate_parent, &GraphBuilder::validate_initial}) {
            for (int state = 0; state < graph_.states.size(); ++state) {
                (this->*pass)(state);
                if (!fault_) return fail(graph_.state_row(state), ": ", fault_.error().message);
            }
        }
        for (int row = 0; row < count_of(options_.transitions); ++row) {
            add_edge(at(options_.transitions, row));
            if (!fault_) return fail(Graph::transition_row(row), ": ", fault_.error().message);
        }
        for (int state = 0; state < graph_.states.size(); ++state) list_exits(state);
        return {};
    }

private:
    template <class... Parts>
    void refuse(const Parts&... parts) {
        if (fault_) fault_ = fail(parts...);
    }

    int declared(const char* field, const std::optional<State>& state) {
        const int index = state ? graph_.states.find(key_of(*state)) : -1;
        if (state && index < 0) refuse("expected `", field, "` to be a declared state, found ", key_of(*state));
        return index;
    }

    void add_node(int state) {
        const StateRow<State, Context, Id>& row = at(options_.states, state);
        Node& node = graph_.nodes.emplace_back();
        node.parent = declared("parent", row.parent);
        node.initial = declared("initial", row.initial);
        node.next = row.next.back ? back_to_previous : declared("next", row.next.state);
        if (row.terminal) node.next = -1;
        node.lock = row.lock;
        node.terminal = row.terminal;
        node.keep_facing = row.keep_facing;
        node.speed = row.speed.question();
        node.pose = row.pose.question();
        node.mix = row.mix.question();
        node.reads_context = row.speed || row.pose || row.mix;
        node.blend = row.blend;
        if (row.blend < Time{}) refuse("expected a `blend` of zero or more, found a negative one");

        const bool plays = row.animation || node.reads_context || row.keep_facing || row.blend != Time{};
        if (row.initial && (plays || row.lock || node.next != -1 || row.terminal))
            refuse("expected a group to have only `parent`, `initial` and `history`, found more");
        if (row.history && !row.initial) refuse("expected `history` on a group, found it on a state without `initial`");
        if (row.history) node.history = histories_++;
        if (histories_ > most_histories)
            refuse("expected at most ", most_histories, " groups with history, found more");

        if (row.animation) {
            node.animation = graph_.animations.add(key_of(*row.animation));
        } else if (std::is_same_v<State, Id> && !row.initial) {
            node.animation = graph_.animations.add(key_of(row.id));
        } else if (!row.initial) {
            refuse("expected an `animation`, as states and animations have different types of id, found none");
        }
    }

    void validate_parent(int state) {
        const int parent = graph_.node(state).parent;
        if (parent >= 0 && !graph_.node(parent).is_group())
            refuse("expected `parent` to be a group, found ", graph_.states[parent], ", which has no `initial`");
        int above = parent;
        for (int depth = 0; above >= 0 && depth < graph_.states.size(); ++depth) above = graph_.node(above).parent;
        if (above >= 0) refuse("expected its parents to end at the top, found a cycle");
    }

    void validate_initial(int state) {
        const Node& node = graph_.node(state);
        if (node.is_group() && (node.initial == state || !graph_.within(node.initial, state)))
            refuse("expected `initial` to be inside the group, found ", graph_.states[node.initial]);
    }

    void add_edge(const TransitionRow<State, Context>& row) {
        Edge& edge = graph_.edges.emplace_back();
        for (const State& source : row.from) edge.from.push_back(declared("from", source));
        edge.to = declared("to", row.to);
        edge.guard = row.when.question();
        edge.trigger = row.on.empty() ? -1 : graph_.triggers.add(key_of(row.on));
        edge.priority = row.priority;
        edge.at_end = row.at_end;
        edge.window = row.window;
        edge.start = row.start;
        edge.restart = row.restart;
        edge.blend = row.blend;
        if (row.window.first < 0 || row.window.first > row.window.last)
            refuse("expected a `window` from an earlier step to a later, found ", row.window.first, " to ",
                   row.window.last);
        if (row.start.step && *row.start.step < 0) refuse("expected a `start` step from 0, found ", *row.start.step);
        if (row.blend < Time{}) refuse("expected a `blend` of zero or more, found a negative one");
    }

    void list_exits(int state) {
        auto& node = at(graph_.nodes, state);
        if (node.is_group() || node.terminal) return;
        for (const Edge& edge : graph_.edges) {
            bool applies = edge.from.empty();
            for (const int source : edge.from) applies = applies || graph_.within(state, source);
            if (!applies) continue;
            auto place = node.exits.begin();
            while (place != node.exits.end() && place->edge->priority >= edge.priority) ++place;
            node.exits.insert(place, {&edge, !edge.restart && graph_.within(state, edge.to),
                                      node.lock && edge.priority < *node.lock && !edge.windowed()});
            node.has_at_end = node.has_at_end || edge.at_end;
            node.has_window = node.has_window || edge.windowed();
        }
        for (int exit = 0; exit < count_of(node.exits); ++exit)
            if (const Edge& edge = *at(node.exits, exit).edge;
                edge.trigger < 0 && !edge.at_end && !at(node.exits, exit).locked)
                node.open_exits.push_back(
                    {edge.guard.get() ? edge.guard->call : nullptr, edge.guard.get(), edge.window, exit});
    }

    Built& graph_;
    const GraphOptions<State, Context, Id>& options_;
    Result<void> fault_;
    int histories_ = 0;
};

} // namespace flipbook::detail
