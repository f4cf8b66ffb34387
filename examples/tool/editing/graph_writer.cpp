#include "graph_writer.hpp"

#include <algorithm>
#include <utility>

#include "../common/index.hpp"
#include "draft.hpp"

namespace tool::editing {

namespace {

constexpr std::string_view graph_key_order = "initial states transitions";

/// Writes the members that differ. The others keep their spelling, such as `"when": true` or `"from": ["idle"]`.
void write_row(Json& row, const Json& before, const Json& after) {
    std::string order;
    for (const Json& member : after.children) order += member.key + " ";
    for (const Json& member : after.children) {
        if (same_value(member, before[member.key])) continue;
        Json* const written = row.find(member.key);
        const bool stays_a_list = written && written->is_array() && written->children.size() == 1 && !member.is_array();
        // A renamed variant keeps its place, which decides what a seed draws.
        if (written && written->is_object() && written->children.size() == member.children.size())
            for (int index = 0; index < count_of(member.children); ++index)
                if (const std::string& key = at(member.children, index).key; !(*written)[key])
                    rename_member(*written, std::string(at(written->children, index).key), key);
        set_member(row, member.key, stays_a_list ? json_array({member}) : member, order);
    }
    for (const Json& member : before.children)
        if (!after[member.key]) erase_member(row, member.key);
}

template <class Row>
void write_rows(Json& graph, std::string_view key, const std::vector<Row>& before, const std::vector<Row>& after,
                std::string Row::*name) {
    if (before == after) return;
    Json& list = member_or_new(graph, key, json_array(), graph_key_order);
    for (int index = count_of(before); index < count_of(after); ++index) append_child(list, json_of(at(after, index)));
    for (int index = count_of(before) - 1; index >= 0; --index) {
        if ((at(after, index).*name).empty())
            erase_child(list, index);
        else
            write_row(at(list.children, index), json_of(at(before, index)), json_of(at(after, index)));
    }
}

} // namespace

Command change_graph(std::string label, std::function<void(Graph&)> change) {
    return {std::move(label), [change = std::move(change)](Draft& draft) {
                const Graph before = graph_of(draft);
                Graph after = before;
                change(after);
                if (after == before) return;
                if (std::all_of(after.states.begin(), after.states.end(),
                                [](const GraphState& state) { return state.name.empty(); })) {
                    erase_member(draft.root(), "graph");
                    if (draft.inherited("graph"))
                        throw Failure("the graph of a file with a base needs a state, or the base's would come back");
                    return;
                }
                Json& graph = draft.own("graph", json_object());
                write_rows(graph, "states", before.states, after.states, &GraphState::name);
                write_rows(graph, "transitions", before.transitions, after.transitions, &GraphTransition::to);
                if (after.initial.empty())
                    erase_member(graph, "initial");
                else
                    set_member(graph, "initial", json_string(after.initial), graph_key_order);
            }};
}

} // namespace tool::editing
