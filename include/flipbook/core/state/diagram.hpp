// Writes a state graph as text for Graphviz or Mermaid.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "../base/result.hpp"
#include "compiled_graph.hpp"

namespace flipbook::detail {

/// The words of Graphviz's language. Each syntax is a template only so that code which draws no graph need not
/// compile it.
template <class = void>
struct GraphvizSyntax {
    static constexpr const char* opening = "digraph states {\n  node [shape=box, style=rounded];\n";
    static constexpr const char* closing = "}\n";
    static constexpr const char* group_closing = "}";

    static std::string escaped(char letter) {
        return letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string(1, letter);
    }
    /// An arrow can only end on a node, so each group gets a dot for its arrows.
    static std::string group(const std::string& id, const std::string& label) {
        return text("subgraph cluster_", id, " { label=\"", label, "\"; ", id, " [shape=point];");
    }
    static std::string node(const std::string& id, const std::string& label) {
        return text(id, " [label=\"", label, "\"];");
    }
    static std::string arrow(const std::string& from, const std::string& to, const std::string& label) {
        return text(from, " -> ", to, " [label=\"", label, "\"];");
    }
};

/// The words of a Mermaid flowchart.
template <class = void>
struct MermaidSyntax {
    static constexpr const char* opening = "flowchart TD\n";
    static constexpr const char* closing = "";
    static constexpr const char* group_closing = "end";

    static std::string escaped(char letter) {
        const bool special = std::string_view("\"#&<>`|").find(letter) != std::string_view::npos;
        return special ? text("#", int{letter}, ";") : std::string(1, letter);
    }
    static std::string group(const std::string& id, const std::string& label) {
        return text("subgraph ", id, " [\"", label, "\"]");
    }
    static std::string node(const std::string& id, const std::string& label) { return text(id, "(\"", label, "\")"); }
    static std::string arrow(const std::string& from, const std::string& to, const std::string& label) {
        return label.empty() ? text(from, " --> ", to) : text(from, " -->|\"", label, "\"| ", to);
    }
};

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

    /// Names stay text, whatever is in them.
    static std::string escaped(std::string_view label) {
        std::string safe;
        for (const char letter : label)
            safe += Syntax::escaped(static_cast<unsigned char>(letter) < ' ' ? ' ' : letter);
        return safe;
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
        if (node.lock) label += text(", lock ", *node.lock);
        if (node.terminal) label += ", terminal";
        return label;
    }

    [[nodiscard]] std::string conditions(int row) const {
        const CompiledTransition& transition = at(graph_.transitions, row);
        std::string label = text("row ", row);
        if (transition.guard.get()) label += ", guard";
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
