// Validated states and transitions, shared by every machine that follows them.
#pragma once
#include <string>
#include <type_traits>
#include <vector>

#include "../base/result.hpp"
#include "../base/shared_ptr.hpp"
#include "diagram.hpp"
#include "graph_builder.hpp"
#include "graph_fit.hpp"
#include "graph_rows.hpp"
#include "state_machine.hpp"

namespace flipbook {

/// Read-only once made. Copies share one storage, as a set's do, and any number of threads may read it.
///
/// `State` names states and `Id` names animations; each is an enum, an integer or `std::string`. `Context` is whatever
/// the guards need to know about the game.
template <class State, class Context, class Id = State>
class StateGraph {
    static_assert(detail::is_id<State> && detail::is_id<Id>,
                  "flipbook: states and animations are named by an enum, an integer or std::string");

    using Names = detail::Rule<std::string, detail::IdView<State>>;

public:
    /// Every state that is named must be declared. The error names the row, what was expected and what was found.
    static Result<StateGraph> make(const GraphOptions<State, Context, Id>& options) {
        auto* compiled = new detail::Graph;
        StateGraph graph(compiled);
        const Result<void> built = detail::GraphBuilder<State, Context, Id>(*compiled, options).build();
        if (!built) return built.error();
        return graph;
    }

    /// A machine in the initial state, if `set` has the animations and steps that the graph names.
    template <class Set>
    Result<StateMachine<State, Context, typename Set::Player>> start(const Set& set) const& {
        using Machine = StateMachine<State, Context, typename Set::Player>;
        static_assert(std::is_same_v<decltype(typename Set::Player().current()), detail::IdView<Id>>,
                      "flipbook: the set's type of id must be the graph's third template argument");
        Error fault;
        const auto complain = [&](bool is_transition, int row, const auto&... reason) {
            fault = detail::fail(is_transition ? graph_->transition_row(row) : graph_->state_row(row), ": ", reason...);
            return false;
        };
        if (!detail::graph_fits(*graph_, *detail::Access::compiled(set), complain)) return fault;
        return detail::Access::make<Machine>(graph_.get(), set);
    }

    // A temporary graph or set would be gone before the first update.
    template <class Set>
    void start(const Set&&) const& = delete;
    template <class Set>
    void start(const Set&) const&& = delete;

    /// The graph in Graphviz's language. `names` turns a state into text; without it, a state is shown by its own name,
    /// or else its animation's name, or else its number.
    [[nodiscard]] std::string to_graphviz(const Names& names = {}) const {
        return draw<detail::GraphvizSyntax<>>(names);
    }
    /// The same as a Mermaid flowchart.
    [[nodiscard]] std::string to_mermaid(const Names& names = {}) const { return draw<detail::MermaidSyntax<>>(names); }

private:
    explicit StateGraph(const detail::Graph* graph) noexcept : graph_(graph) {}

    template <class Syntax>
    [[nodiscard]] std::string draw(const Names& names) const {
        std::vector<std::string> labels;
        for (int state = 0; state < graph_->states.size(); ++state) {
            const detail::Key key = graph_->states[state];
            const detail::Key shown = key.named ? key : graph_->animations[graph_->node(state).animation];
            const detail::IdView<State> id = detail::id_of<State>(key);
            labels.push_back(names         ? names.question()->ask(&id)
                             : shown.named ? std::string(shown.name)
                                           : detail::text(key.number));
        }
        return detail::Diagram<Syntax>(*graph_, labels).write();
    }

    detail::SharedPtr<detail::Graph> graph_;
};

} // namespace flipbook
