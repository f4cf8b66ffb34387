#include "graph_panel.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "sections.hpp"

namespace tool::graph {

namespace {

/// Keeps each state where it was under a new name. New groups need room, so then all are laid out again.
void carry_places(PanelState& view, const editing::Graph& graph) {
    const auto groups_of = [](const editing::Graph& some) {
        std::vector<int> parents;
        for (const editing::GraphState& state : some.states)
            if (!state.parent.empty()) parents.push_back(some.find(state.parent));
        return parents;
    };
    if (!view.shown) return;
    if (groups_of(graph) != groups_of(*view.shown)) return view.places.clear();
    if (graph.states.size() != view.shown->states.size()) return;
    for (int index = 0; index < count_of(graph.states); ++index) {
        const std::string& old_name = at(view.shown->states, index).name;
        const std::string& name = at(graph.states, index).name;
        if (view.places.contains(old_name)) view.places.emplace(name, view.places[old_name]);
        if (view.selection == Selection::of_state(old_name) && graph.find(old_name) < 0) view.selection.name = name;
    }
}

void follow_document(Editor& editor) {
    PanelState& view = editor.graph;
    editing::Document& document = editor.document;
    if (view.shown != document.graph()) {
        carry_places(view, *document.graph());
        view.shown = document.graph();
        view.diagram = make_diagram(*view.shown, view.places);
    }
    const auto& project = document.project();
    if (project && !document.is_previewing()) view.player.follow(*project, document.sprite_name(), document.graph());
    if (!project) notice(printable(project.error().message), colors::error);
    view.player.advance(editor.viewer.dt);
    editor.viewer.animating = editor.viewer.animating || !view.player.paused;
}

void toolbar(Editor& editor) {
    PanelState& view = editor.graph;
    const bool has_states = !view.shown->states.empty();
    if (button("Add state", "Or double-click where it should go")) view.new_state = NewState();
    ImGui::SameLine();
    if (button("Arrange", "Lay the states out again", has_states)) {
        view.places.clear();
        view.diagram = make_diagram(*view.shown, view.places);
        view.fits = true;
    }
    ImGui::SameLine();
    if (button("Fit", "Show the whole diagram", has_states)) view.fits = true;
    ImGui::SameLine(0, em(1.5f));
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", has_states ? "Drag from a state's + to another to add a transition." : "");
}

void selection_section(Editor& editor) {
    const std::shared_ptr<const editing::Graph> graph = editor.document.graph();
    const Selection selection = editor.graph.selection;
    using Kind = Selection::Kind;
    if (editor.graph.typed && editor.graph.typed->owner != selection) leave(editor);
    // A field that is being typed in must not turn into that of another row.
    ImGui::PushID(
        text(static_cast<int>(selection.kind), " ", selection.index, " ", graph->find(selection.name)).c_str());
    const auto parameter = std::find_if(graph->parameters.begin(), graph->parameters.end(),
                                        [&](const editing::Parameter& some) { return some.name == selection.name; });
    if (selection.kind == Kind::state && graph->find(selection.name) >= 0) {
        state_fields(editor, *graph, at(graph->states, graph->find(selection.name)));
    } else if (selection.kind == Kind::transition && selection.index < count_of(graph->transitions)) {
        transition_fields(editor, *graph, selection.index);
    } else if (selection.kind == Kind::parameter && parameter != graph->parameters.end()) {
        parameter_fields(editor, *parameter);
    } else {
        editor.graph.selection = {};
        section_heading("Graph");
        paragraph("A state plays an animation. A transition leads to another state when its condition is true, or when "
                  "the game fires its trigger.",
                  colors::dim);
        ImGui::Spacing();
        paragraph("Click a state, an arrow or a parameter's name to change it. Double-click a state to play it.",
                  colors::dim);
    }
    ImGui::PopID();
}

void handle_keys(Editor& editor) {
    const ViewerInput& input = editor.viewer.input;
    PanelState& view = editor.graph;
    if (input.pressed({GLFW_KEY_SPACE})) view.player.paused = !view.player.paused;
    if (input.pressed({GLFW_KEY_HOME})) view.player.restart();
    if (editor.focus != Panel::graph) return;
    if (input.pressed({GLFW_KEY_DELETE}) || input.pressed({GLFW_KEY_BACKSPACE})) delete_selection(editor);
    if (!input.pressed({GLFW_KEY_ESCAPE})) return;
    if (!view.drag) view.selection = {};
    view.drag.reset();
}

} // namespace

void graph_panel(Editor& editor) {
    follow_document(editor);
    const glm::vec2 corner = to_glm(ImGui::GetCursorPos());
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()), em(8));
    const float gap = std::floor(em(0.8f));
    const glm::vec2 side = glm::floor(glm::min(glm::vec2(em(19), em(14.5f)), room * glm::vec2(0.36f, 0.4f)));
    const glm::vec2 main = room - side - gap;
    // A long list of parameters takes what the selection's fields can spare.
    const float needed =
        ImGui::GetFrameHeightWithSpacing() * static_cast<float>(editor.graph.shown->parameters.size() + 4);
    const float taken = std::floor(std::max(std::min(needed - side.y, main.y - em(24)), 0.0f));
    const auto section = [&](const char* name, glm::vec2 offset, glm::vec2 size, Scrolling scrolling,
                             void (*draw)(Editor&)) {
        ImGui::SetCursorPos(to_imgui(corner + offset));
        panel(name, glm::max(size, 1.0f), scrolling, [&] { draw(editor); });
    };

    // The fields come first, so that a click in the diagram ends their typing before it changes the selection.
    section("selection", {main.x + gap, 0}, {side.x, main.y - taken}, Scrolling::on, selection_section);
    section("parameters", main + gap - glm::vec2(0, taken), side + glm::vec2(0, taken), Scrolling::on,
            parameters_section);
    section("character", {0, main.y + gap}, {side.y, side.y}, Scrolling::off, character_section);
    section("log", {side.y + gap, main.y + gap}, {main.x - side.y - gap, side.y}, Scrolling::on, log_section);
    section("graph", {0, 0}, main, Scrolling::off, [](Editor& shown) {
        toolbar(shown);
        diagram_section(shown);
        new_state_menu(shown);
        draw_prompt(shown);
    });
    handle_keys(editor);
}

void leave(Editor& editor) {
    const std::optional<TypedExpression> typed = std::exchange(editor.graph.typed, std::nullopt);
    if (!typed) return;
    if (typed->mistake.empty()) return editor.document.commit();
    editor.document.cancel();
    editor.refuse(text(in_quotes(typed->words), " was not kept: ", typed->mistake));
}

void reveal(Editor& editor, const fb::Finding& finding) {
    const std::string_view transitions = "graph.transitions[";
    if (finding.place.starts_with(transitions))
        editor.graph.selection = Selection::of_transition(std::atoi(finding.place.c_str() + transitions.size()));
    else
        editor.graph.selection = {finding.place.starts_with("graph") ? Selection::Kind::state
                                                                     : Selection::Kind::parameter,
                                  finding.animation};
    editor.graph.fits = true;
}

} // namespace tool::graph
