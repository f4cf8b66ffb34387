// Validated states and transitions, shared by every machine that follows them.
#pragma once
#include <string>
#include <type_traits>
#include <vector>

#include "../base/config.hpp"
#include "../base/result.hpp"
#include "../base/shared_ptr.hpp"
#include "diagram.hpp"
#include "graph_builder.hpp"
#include "graph_rows.hpp"
#include "set_checks.hpp"
#include "state_machine.hpp"

namespace flipbook {

/// The states and transitions that `StateMachine`s follow. A graph is validated once and is read-only after that.
/// Copies are cheap and share one storage, and any number of threads may read it.
///
/// `State` names states and `Id` names animations; each is an enum, an integer or `std::string`. `Context` is whatever
/// the guards need to know about the game.
template <class State, class Context, class Id = State>
class StateGraph {
    static_assert(detail::is_id<State> && detail::is_id<Id>,
                  "flipbook: states and animations are named by an enum, an integer or std::string");

    using Names = detail::PureFunction<std::string, detail::IdView<State>>;

public:
    /// Validates the tables and builds a graph from them, in time that is about linear in their size. Every state that
    /// is named must be declared. An error names the row, what was expected and what was found.
    static Result<StateGraph> make(const GraphOptions<State, Context, Id>& options) {
        auto* compiled = new detail::CompiledGraph;
        StateGraph graph(compiled);
        const Result<void> built = detail::GraphBuilder<State, Context, Id>(*compiled, options).build();
        if (!built) return built.error();
        return graph;
    }

    /// Makes a machine that is in the initial state and plays `set`. It is an error if the set lacks an animation or a
    /// step that the graph names. Some copy of the graph, and of the set, must outlive the machine.
    template <class Set>
    Result<StateMachine<State, Context, typename Set::Player>>
    start(const Set& set FLIPBOOK_DETAIL_LIFETIMEBOUND,
          const StartOptions& options = {}) const& FLIPBOOK_DETAIL_LIFETIMEBOUND {
        using Machine = StateMachine<State, Context, typename Set::Player>;
        static_assert(std::is_same_v<decltype(typename Set::Player().current()), detail::IdView<Id>>,
                      "flipbook: the set's type of id must be the graph's third template argument");
        const Result<void> suitable = detail::validate_set(*compiled_, *detail::Access::compiled(set));
        if (!suitable) return suitable.error();
        return detail::Access::make<Machine>(compiled_.get(), set, options);
    }

    // A temporary graph or set would be gone before the first update.
    template <class Set>
    void start(const Set&&, const StartOptions& = {}) const& = delete;
    template <class Set>
    void start(const Set&, const StartOptions& = {}) const&& = delete;

    /// Writes the graph as text for Graphviz's `dot`. `names` is a function that turns a state into a string. Without
    /// it, a state is shown by its own name, or else by its animation's name, or else by its number. Names
    /// are drawn as plain text, whatever is in them, except that a control character becomes a space.
    [[nodiscard]] std::string to_graphviz(const Names& names = {}) const {
        return draw<detail::GraphvizSyntax<>>(names);
    }
    /// Writes the graph as a Mermaid flowchart. `names` is as for `to_graphviz`.
    [[nodiscard]] std::string to_mermaid(const Names& names = {}) const { return draw<detail::MermaidSyntax<>>(names); }

private:
    friend detail::Access;

    explicit StateGraph(const detail::CompiledGraph* graph) noexcept : compiled_(graph) {}

    template <class Syntax>
    [[nodiscard]] std::string draw(const Names& names) const {
        std::vector<std::string> labels;
        for (int state = 0; state < compiled_->states.size(); ++state) {
            const detail::Key key = compiled_->states[state];
            const detail::StateNode& node = compiled_->node(state);
            const bool named_by_animation = !key.named && node.variants.size() == 1;
            const detail::Key shown = named_by_animation ? compiled_->animations[node.variants[0].animation] : key;
            const detail::IdView<State> id = detail::id_of<State>(key);
            labels.push_back(names         ? names.erased()->invoke(&id)
                             : shown.named ? std::string(shown.name)
                                           : detail::text(key.number));
        }
        return detail::Diagram<Syntax>(*compiled_, labels).write();
    }

    detail::SharedPtr<detail::CompiledGraph> compiled_;
};

} // namespace flipbook
