// A state graph as text for Graphviz or Mermaid.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "../base/result.hpp"
#include "graph.hpp"

namespace flipbook::detail {

/// The two languages differ only in these words. (Templates, so that only code which draws a graph compiles them.)
template <class = void>
struct GraphvizSyntax {
    static constexpr const char* opening = "digraph states {\n  node [shape=box, style=rounded];\n";
    static constexpr const char* closing = "}\n";
    static constexpr const char* group_closing = "}";

    static std::string escaped(char letter) {
        return letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string(1, letter);
    }
    static std::string group(const std::string& id,
                             const std::string& label) { // arrows end on nodes, so the group gets a dot
        return text("subgraph cluster_", id, " { label=\"", label, "\"; ", id, " [shape=point];");
    }
    static std::string node(const std::string& id, const std::string& label) {
        return text(id, " [label=\"", label, "\"];");
    }
    static std::string arrow(const std::string& from, const std::string& to, const std::string& label) {
        return text(from, " -> ", to, " [label=\"", label, "\"];");
    }
};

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

template <class Syntax>
class Diagram {
public:
    /// `names` has one for each state.
    Diagram(const Graph& graph, const std::vector<std::string>& names) : graph_(graph), names_(names) {}

    [[nodiscard]] std::string write() {
        write_members(-1, 1);
        write_arrow(outsider("start"), id(graph_.initial), "");
        for (int row = 0; row < count_of(graph_.edges); ++row) {
            const Edge& edge = at(graph_.edges, row);
            if (edge.from.empty()) write_arrow(outsider("any"), id(edge.to), conditions(row));
            for (const int source : edge.from) write_arrow(id(source), id(edge.to), conditions(row));
        }
        for (int state = 0; state < graph_.states.size(); ++state)
            if (const int next = graph_.node(state).next; next != -1)
                write_arrow(id(state), next == back_to_previous ? outsider("previous") : id(next), "next");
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

    /// A node that is no state. It is declared on first use.
    std::string outsider(const std::string& name) {
        if (outsiders_.find(name) == std::string::npos) write_line(1, Syntax::node(name, text("(", name, ")")));
        outsiders_ += name;
        return name;
    }

    void write_members(int group, int depth) {
        for (int state = 0; state < graph_.states.size(); ++state) {
            const Node& node = graph_.node(state);
            if (node.parent != group) continue;
            std::string label = at(names_, state);
            if (group >= 0 && graph_.node(group).initial == state) label += ", initial";
            if (node.history >= 0) label += ", history";
            if (node.lock) label += text(", lock ", *node.lock);
            if (node.terminal) label += ", terminal";
            write_line(depth, node.is_group() ? Syntax::group(id(state), escaped(label))
                                              : Syntax::node(id(state), escaped(label)));
            if (!node.is_group()) continue;
            write_members(state, depth + 1);
            write_line(depth, Syntax::group_closing);
        }
    }

    [[nodiscard]] std::string conditions(int row) const {
        const Edge& edge = at(graph_.edges, row);
        std::string label = text("row ", row);
        if (edge.guard.get()) label += ", guard";
        if (edge.trigger >= 0) label += text(", on ", graph_.triggers[edge.trigger].name);
        if (edge.priority != 0) label += text(", priority ", edge.priority);
        if (edge.at_end) label += ", at end";
        if (edge.windowed()) label += text(", from step ", edge.window.first);
        if (edge.window.last != Steps{}.last) label += text(" to ", edge.window.last);
        return label;
    }

    const Graph& graph_;
    const std::vector<std::string>& names_;
    std::string out_ = Syntax::opening;
    std::string outsiders_;
};

} // namespace flipbook::detail
