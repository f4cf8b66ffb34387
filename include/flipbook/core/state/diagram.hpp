// Writes a state graph as text for Graphviz or Mermaid.
#pragma once
#include <string>
#include <vector>

#include "../base/result.hpp"
#include "compiled_graph.hpp"
#include "diagram_syntax.hpp"

namespace flipbook::detail {

/// Writes one graph in one syntax. States get the ids `s0`, `s1` and so on, so the user's names appear only as labels.
template <class Syntax>
class Diagram {
public:
    /// `names` has one entry for each state.
    Diagram(const CompiledGraph& graph, const std::vector<std::string>& names) : graph_(graph), names_(names) {}

    [[nodiscard]] std::string write() {
        write_nodes(0, graph_.states.size(), 1);
        write_arrow(pseudo_state("start"), id(graph_.initial), "");
        for (int row = 0; row < count_of(graph_.transitions); ++row) {
            const CompiledTransition& transition = at(graph_.transitions, row);
            if (transition.from.empty()) write_arrow(pseudo_state("any"), id(transition.to), conditions(row));
            for (const int source : transition.from) write_arrow(id(source), id(transition.to), conditions(row));
        }
        for (int state = 0; state < graph_.states.size(); ++state)
            if (const int next = graph_.node(state).next; next != -1)
                write_arrow(id(state), next == back_to_previous ? pseudo_state("previous") : id(next), "next");
        return out_ + Syntax::closing;
    }

private:
    static std::string id(int state) { return text("s", state); }

    /// Makes a label safe to put in quotes. A control character, which cannot be drawn, becomes a space.
    static std::string escaped(std::string label) {
        for (char& letter : label)
            if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7F') letter = ' ';
        return Syntax::escaped(label);
    }

    void write_line(int depth, const std::string& line) {
        out_.append(static_cast<std::size_t>(depth) * 2, ' ').append(line).append("\n");
    }

    void write_arrow(const std::string& from, const std::string& to, const std::string& label) {
        write_line(1, Syntax::arrow(from, to, escaped(label)));
    }

    /// The id of a node that is not a state, such as "any". The node is declared when it is first used.
    std::string pseudo_state(const std::string& name) {
        if (declared_pseudo_states_.find(name) == std::string::npos) {
            write_line(1, Syntax::node(name, text("(", name, ")")));
            declared_pseudo_states_ += name;
        }
        return name;
    }

    /// Writes the entries `[begin, end)` of `CompiledGraph::depth_first`, which are the members of one group.
    void write_nodes(int begin, int end, int depth) {
        while (begin < end) {
            const int state = at(graph_.depth_first, begin);
            const StateNode& node = graph_.node(state);
            const std::string label = escaped(description(state));
            if (node.is_group()) {
                write_line(depth, Syntax::group(id(state), label));
                write_nodes(begin + 1, node.tree_end, depth + 1);
                write_line(depth, Syntax::group_closing);
            } else {
                write_line(depth, Syntax::node(id(state), label));
            }
            begin = node.tree_end;
        }
    }

    [[nodiscard]] std::string description(int state) const {
        const StateNode& node = graph_.node(state);
        std::string label = at(names_, state);
        if (node.parent >= 0 && graph_.node(node.parent).initial == state) label += ", initial";
        if (node.history >= 0) label += ", history";
        if (node.has_variants()) label += text(", ", node.variants.size(), " variants");
        if (node.lock) label += text(", lock ", *node.lock);
        if (node.terminal) label += ", terminal";
        return label;
    }

    [[nodiscard]] std::string conditions(int row) const {
        const CompiledTransition& transition = at(graph_.transitions, row);
        std::string label = text("row ", transition.row);
        if (!transition.condition.empty()) {
            label += text(", when ", transition.condition);
        } else if (transition.guard.get()) {
            label += ", guard";
        }
        if (transition.trigger >= 0) label += text(", on ", graph_.triggers[transition.trigger].name);
        if (transition.priority != 0) label += text(", priority ", transition.priority);
        if (transition.at_end) label += ", at end";
        if (transition.has_window()) label += text(", from step ", transition.window.first);
        if (transition.window.last != Steps{}.last) label += text(" to ", transition.window.last);
        return label;
    }

    const CompiledGraph& graph_;
    const std::vector<std::string>& names_;
    std::string out_ = Syntax::opening;
    std::string declared_pseudo_states_;
};

} // namespace flipbook::detail
