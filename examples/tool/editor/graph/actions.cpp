// Adds and deletes states and transitions, for the diagram, its menus and the keys.
#include <algorithm>
#include <set>

#include "sections.hpp"

namespace tool::graph {

namespace {

editing::Command add_state_for(const editing::Graph& graph, const std::string& animation) {
    editing::GraphState state{free_state_name(graph, animation)};
    if (state.name != animation) state.animations = {animation};
    return editing::add_state(state);
}

editing::GraphTransition transition_between(const std::string& from, const std::string& to) {
    // A transition into its own state does nothing unless it restarts it, and without a wait it would do so forever.
    return {.from = from.empty() ? std::vector<std::string>() : std::vector{from},
            .to = to,
            .at_end = from == to,
            .restart = from == to};
}

void add_chosen_state(Editor& editor, const NewState& wish, const std::string& animation) {
    PanelState& view = editor.graph;
    const std::shared_ptr<const editing::Graph> graph = editor.document.graph();
    const std::string name = free_state_name(*graph, animation);
    std::vector commands{add_state_for(*graph, animation)};
    if (wish.from) commands.push_back(editing::add_transition(transition_between(*wish.from, name)));
    if (!editor.apply(editing::together("Add a state", commands))) return;
    view.fits = !wish.place || graph->states.empty();
    if (!view.fits) view.places[name] = wish.place.value_or(glm::vec2(0, 0));
    view.selection = wish.from ? Selection::of_transition(count_of(graph->transitions)) : Selection::of_state(name);
}

} // namespace

std::vector<std::string> animation_names(const fb::Asset& asset) {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const fb::Entry<>& entry : asset.animations)
        if (seen.insert(entry.id).second) names.push_back(entry.id);
    return names;
}

std::string free_state_name(const editing::Graph& graph, const std::string& name) {
    std::string free = name;
    for (int number = 2; graph.find(free) >= 0; ++number) free = text(name, "_", number);
    return free;
}

void new_state_menu(Editor& editor) {
    PanelState& view = editor.graph;
    if (!view.new_state) return;
    if (!std::exchange(view.is_menu_open, true)) ImGui::OpenPopup("new state");
    ImGui::SetNextWindowSizeConstraints({em(15), 0}, {em(15), em(28)});
    if (!ImGui::BeginPopup("new state")) {
        view.new_state.reset();
        view.is_menu_open = false;
        return;
    }
    const NewState wish = *view.new_state;
    const std::vector<std::string> names = animation_names(*editor.document.asset());
    ImGui::TextDisabled("%s", names.empty() ? "Make an animation first" : "A state that plays");
    for (const std::string& name : names)
        if (list_row("option", name, false)) add_chosen_state(editor, wish, name);

    std::vector<editing::Command> missing;
    for (const std::string& name : names)
        if (view.shown->find(name) < 0) missing.push_back(editing::add_state({name}));
    constexpr std::size_t most_at_once = 64;
    if (missing.size() > 1 && missing.size() <= most_at_once && !wish.from) {
        ImGui::Separator();
        if (menu_item("One for each animation")) editor.apply(editing::together("Add states", missing));
    }
    ImGui::EndPopup();
}

void connect(Editor& editor, const std::string& from, const std::string& to) {
    if (!editor.apply(editing::add_transition(transition_between(from, to)))) return;
    editor.graph.selection = Selection::of_transition(count_of(editor.document.graph()->transitions) - 1);
    if (from != to) editor.say("The transition is taken at once until you give it a condition or a trigger.");
}

void delete_selection(Editor& editor) {
    const Selection selection = editor.graph.selection;
    bool is_deleted = false;
    switch (selection.kind) {
    case Selection::Kind::state: is_deleted = editor.apply(editing::remove_state(selection.name)); break;
    case Selection::Kind::transition: is_deleted = editor.apply(editing::remove_transition(selection.index)); break;
    case Selection::Kind::parameter: is_deleted = editor.apply(editing::remove_parameter(selection.name)); break;
    case Selection::Kind::nothing: break;
    }
    if (is_deleted) editor.graph.selection = {};
}

} // namespace tool::graph
