// Fits a graph to one sprite's art: chooses among fallback animations, and leaves out the optional states that it
// lacks.
#pragma once
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "../asset/names.hpp"
#include "../containers/algorithms.hpp"
#include "../core/base/vector.hpp"
#include "../core/state/graph_builder.hpp"
#include "../core/state/set_checks.hpp"
#include "compiled_sprite.hpp"
#include "graph_tables.hpp"

namespace flipbook::detail {

template <class = void>
class GraphFitter {
public:
    /// `tables` has a row for each row of `description`, and `whole` was made from them.
    GraphFitter(const GraphDescription& description, GraphTables tables, const SpriteGraph& whole,
                const AnimationSet<>& art)
        : description_(description), tables_(std::move(tables)), whole_(whole), graph_(*Access::compiled(whole)),
          art_(art), kept_(tables_.states.size(), 1) {}

    Result<SpriteGraph> fit() {
        for (int state = 0; state < count_of(tables_.states); ++state)
            if (const Result<void> chosen = choose_animations(state); !chosen)
                return fail("graph.states[", state, "].", chosen.error().message);
        for (int place = count_of(graph_.depth_first) - 1; place >= 0; --place) // members come before their group
            mend_group(at(graph_.depth_first, place));
        if (!is_kept(graph_.initial))
            return fail("graph.initial: expected a state that the art has an animation for, found the optional state ",
                        in_quotes(tables_.initial));

        Result<SpriteGraph> graph = has_changed_ ? build_kept_rows() : whole_;
        if (!graph) return graph;
        const Result<void> suitable = validate_set(*Access::compiled(*graph), *Access::compiled(art_));
        if (!suitable) return fail("graph.", suitable.error().message);
        return graph;
    }

private:
    [[nodiscard]] bool is_kept(int state) const noexcept { return at(kept_, state) != 0; }
    [[nodiscard]] bool is_kept(const std::string& name) const noexcept {
        return is_kept(graph_.states.find(key_of(name)));
    }

    /// A state is optional if it says so, or if a group around it does.
    [[nodiscard]] bool is_optional(int state) const noexcept {
        while (state >= 0 && !at(description_.states, state).optional) state = graph_.node(state).parent;
        return state >= 0;
    }

    [[nodiscard]] Error lacks(const char* key, const std::string& animation) const {
        return fail(key, ": expected an animation of the art, found ", in_quotes(animation),
                    suggest(animation, art_.ids()));
    }

    Result<void> choose_animations(int state) {
        SpriteStateRow& row = at(tables_.states, state);
        if (row.initial) return {};
        if (!row.variants.empty()) return choose_variants(state);
        const std::vector<std::string>& listed = at(description_.states, state).animations;
        const std::string& wanted = listed.empty() ? row.id : listed.front();
        if (art_.contains(wanted)) return {};
        has_changed_ = true;
        for (const std::string& fallback : listed) {
            row.animation = fallback;
            if (art_.contains(fallback)) return {};
        }
        at(kept_, state) = 0;
        if (is_optional(state)) return {};
        return lacks(listed.empty() ? "name" : "animation", wanted);
    }

    /// An optional state plays those of its variants that the art has.
    Result<void> choose_variants(int state) {
        std::vector<Variant<std::string>> present;
        for (const Variant<std::string>& variant : at(tables_.states, state).variants) {
            if (!art_.contains(variant.animation) && !is_optional(state)) return lacks("variants", variant.animation);
            if (art_.contains(variant.animation) && variant.weight > 0) present.push_back(variant);
        }
        has_changed_ = has_changed_ || present.size() != at(tables_.states, state).variants.size();
        at(kept_, state) = present.empty() ? 0 : 1;
        at(tables_.states, state).variants = std::move(present);
        return {};
    }

    /// If a group's initial member is left out, its first other member stands in. With none, the group is left out.
    void mend_group(int state) {
        const StateNode& node = graph_.node(state);
        if (!node.is_group() || is_kept(node.initial)) return;
        for (int place = node.tree_begin + 1; place < node.tree_end; ++place) {
            const int member = at(graph_.depth_first, place);
            at(tables_.states, state).initial = std::string(graph_.states[member].name);
            if (is_kept(member)) return;
        }
        at(kept_, state) = 0;
    }

    /// A `next` that leads to a state that is left out goes on to that state's own `next`.
    [[nodiscard]] NextState<std::string> next_of(int state) const {
        int next = graph_.node(state).next;
        for (int hops = 0; next >= 0 && !is_kept(next); ++hops)
            next = hops < graph_.states.size() ? graph_.node(next).next : -1;
        if (next == back_to_previous) return previous;
        if (next < 0) return {};
        return std::string(graph_.states[next].name);
    }

    /// Builds the graph without the rows that are left out. The others keep their numbers in the file.
    Result<SpriteGraph> build_kept_rows() {
        GraphTables kept;
        kept.initial = tables_.initial;
        std::vector<int> state_rows;
        std::vector<int> transition_rows;
        for (int state = 0; state < count_of(tables_.states); ++state) {
            if (!is_kept(state)) continue;
            kept.states.push_back(std::move(at(tables_.states, state)));
            kept.states.back().next = next_of(state);
            state_rows.push_back(state);
        }
        for (int row = 0; row < count_of(tables_.transitions); ++row) {
            SpriteTransitionRow& transition = at(tables_.transitions, row);
            const bool from_any = transition.from.empty();
            erase_where(transition.from, [&](const std::string& source) { return !is_kept(source); });
            if (!is_kept(transition.to) || (transition.from.empty() && !from_any)) continue;
            kept.transitions.push_back(std::move(transition));
            transition_rows.push_back(row);
        }

        auto* compiled = new CompiledGraph;
        auto graph = Access::make<SpriteGraph>(compiled);
        const Result<void> built = GraphBuilder<std::string, ParameterValues, std::string>(*compiled, kept).build();
        if (!built) return fail("graph.", built.error().message);
        for (std::size_t index = 0; index < state_rows.size(); ++index) compiled->nodes[index].row = state_rows[index];
        for (std::size_t index = 0; index < transition_rows.size(); ++index)
            compiled->transitions[index].row = transition_rows[index];
        return graph;
    }

    const GraphDescription& description_;
    GraphTables tables_;
    const SpriteGraph& whole_;
    const CompiledGraph& graph_;
    const AnimationSet<>& art_;
    /// For each state, 0 if it is left out.
    std::vector<int> kept_;
    bool has_changed_ = false;
};

/// Validates a graph and makes it. With null for `art`, its animations are not checked.
template <class = void>
Result<SpriteGraph> compile_graph(const GraphDescription& description, const Vector<ParameterDescription>& parameters,
                                  const AnimationSet<>* art) {
    Result<GraphTables> tables = GraphTablesBuilder(description, parameters).build();
    if (!tables) return tables.error();
    Result<SpriteGraph> whole = SpriteGraph::make(*tables);
    if (!whole) return fail("graph.", whole.error().message);
    if (!art) return whole;
    return GraphFitter(description, std::move(*tables), *whole, *art).fit();
}

} // namespace flipbook::detail
