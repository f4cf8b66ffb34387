// What the mouse does in the diagram: select, move, connect, pan and zoom.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "sections.hpp"

namespace tool::graph {

namespace {

float distance_to(const std::vector<glm::vec2>& path, glm::vec2 place) {
    float nearest = glm::distance(path[0], place);
    for (int index = 1; index < count_of(path); ++index) {
        const glm::vec2 start = at(path, index - 1);
        const glm::vec2 way = at(path, index) - start;
        const float share = std::clamp(glm::dot(place - start, way) / std::max(glm::dot(way, way), 1e-6f), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(start + share * way, place));
    }
    return nearest;
}

Hover hover_at(const Diagram& diagram, glm::vec2 place) {
    for (int index = count_of(diagram.nodes) - 1; index >= 0; --index) {
        const Node& node = at(diagram.nodes, index);
        const bool is_on_handle = glm::distance(handle_of(node), place) < 0.8f;
        if (is_on_handle || node.grip().contains(place)) return {.node = index, .is_on_handle = is_on_handle};
    }
    Hover hover;
    float nearest = 0.5f;
    for (int index = 0; index < count_of(diagram.arrows); ++index) {
        const Arrow& arrow = at(diagram.arrows, index);
        for (int reason = 0; reason < count_of(arrow.reasons); ++reason)
            if (arrow.line_of(reason).contains(place)) return {.arrow = index, .reason = reason};
        if (const float distance = distance_to(arrow.path, place); distance < nearest) {
            nearest = distance;
            hover = {.arrow = index, .reason = 0};
        }
    }
    return hover;
}

Selection selection_at(const Diagram& diagram, const Hover& hover) {
    if (hover.node >= 0 && !at(diagram.nodes, hover.node).name.empty())
        return Selection::of_state(at(diagram.nodes, hover.node).name);
    if (hover.arrow < 0) return {};
    const Arrow& arrow = at(diagram.arrows, hover.arrow);
    const int transition = at(arrow.reasons, hover.reason).transition;
    return transition >= 0 ? Selection::of_transition(transition)
                           : Selection::of_state(at(diagram.nodes, arrow.from).name);
}

Canvas canvas_for(PanelState& view, const Area& screen) {
    if (view.fits) {
        const glm::vec2 fitting = screen.size() / (view.diagram.bounds.grown(1.5f).size() * em());
        view.zoom = std::clamp(std::min(fitting.x, fitting.y), 0.1f, 1.0f);
        view.centre = view.diagram.bounds.centre();
    }
    const float scale = em(view.zoom);
    return {glm::round(screen.centre() - view.centre * scale), scale};
}

void zoom_about(PanelState& view, glm::vec2 place, float wheel) {
    float zoom = std::clamp(view.zoom * std::pow(1.15f, wheel), 0.1f, 2.0f);
    if (std::abs(zoom - 1) < 0.06f && std::abs(wheel) >= 1) zoom = 1; // where text is sharp
    view.centre = place + (view.centre - place) * view.zoom / zoom;
    view.zoom = zoom;
    view.fits = false;
}

void press(Editor& editor, const Hover& hover, glm::vec2 pointer, glm::vec2 place) {
    PanelState& view = editor.graph;
    const bool is_left = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    const std::string name = hover.node >= 0 ? at(view.diagram.nodes, hover.node).name : "";
    using Kind = DiagramDrag::Kind;
    const bool connects = hover.is_on_handle || ImGui::GetIO().KeyShift;
    view.drag = {!is_left || hover.node < 0 ? Kind::pan : connects ? Kind::connect : Kind::move, name, pointer};
    if (!is_left) return;
    if (hover.node >= 0 || hover.arrow >= 0) view.selection = selection_at(view.diagram, hover);
    if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return;
    if (hover.node < 0 && hover.arrow < 0) view.new_state = {place};
    if (!name.empty() && !view.player.enter(name))
        editor.refuse(text(in_quotes(name), " is left out, since the art lacks its animation."));
}

void carry_on(PanelState& view, const Canvas& canvas, glm::vec2 pointer) {
    DiagramDrag& drag = *view.drag;
    if (!drag.has_moved && glm::distance(pointer, drag.pointer) < em(0.3f)) return;
    const glm::vec2 moved = (pointer - std::exchange(drag.pointer, pointer)) / canvas.scale;
    drag.has_moved = true;
    if (drag.kind == DiagramDrag::Kind::connect || moved == glm::vec2(0, 0)) return;
    view.fits = false;
    if (drag.kind == DiagramDrag::Kind::pan) {
        view.centre -= moved;
        return;
    }
    const int dragged = view.diagram.find(drag.node);
    for (auto& [name, centre] : view.places)
        if (dragged >= 0 && view.diagram.is_within(view.diagram.find(name), dragged)) centre += moved;
    view.diagram = make_diagram(*view.shown, view.places);
}

void release(Editor& editor, const Hover& hover, glm::vec2 place, bool is_inside) {
    PanelState& view = editor.graph;
    const DiagramDrag drag = *std::exchange(view.drag, std::nullopt);
    if (!drag.has_moved && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        view.selection = selection_at(view.diagram, hover);
        if (view.selection == Selection())
            view.new_state = {place};
        else
            ImGui::OpenPopup("selection");
    } else if (!drag.has_moved && hover.node < 0 && hover.arrow < 0) {
        view.selection = {};
    } else if (drag.kind == DiagramDrag::Kind::connect && drag.has_moved && is_inside) {
        if (hover.node < 0) view.new_state = {place, drag.node};
        if (hover.node >= 0 && !at(view.diagram.nodes, hover.node).name.empty())
            connect(editor, drag.node, at(view.diagram.nodes, hover.node).name);
    }
}

void selection_menu(Editor& editor) {
    if (!ImGui::BeginPopup("selection")) return;
    const Selection selection = editor.graph.selection;
    if (selection.kind == Selection::Kind::state) {
        if (menu_item("Play it now")) editor.graph.player.enter(selection.name);
        if (menu_item("Start here")) editor.apply(editing::set_initial_state(selection.name));
    }
    if (menu_item("Delete")) delete_selection(editor);
    ImGui::EndPopup();
}

void explain(const PanelState& view, const Hover& hover) {
    if (hover.is_on_handle) return tooltip("Drag to another state to add a transition");
    if (hover.node >= 0 && at(view.diagram.nodes, hover.node).name.empty())
        return tooltip("A transition from here leaves every state");
    if (hover.arrow < 0) return;
    const int index = at(at(view.diagram.arrows, hover.arrow).reasons, hover.reason).transition;
    tooltip(index < 0 ? "When the animation finishes" : printable(summary_of(at(view.shown->transitions, index))));
}

} // namespace

void diagram_section(Editor& editor) {
    PanelState& view = editor.graph;
    constexpr ImGuiButtonFlags any_button =
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
    ImGui::InvisibleButton("canvas", to_imgui(glm::max(to_glm(ImGui::GetContentRegionAvail()), 1.0f)), any_button);
    map_item("canvas");
    const Area screen{to_glm(ImGui::GetItemRectMin()), to_glm(ImGui::GetItemRectMax())};
    const Canvas canvas = canvas_for(view, screen);
    const bool has_pointer = ImGui::IsMousePosValid();
    const glm::vec2 pointer = has_pointer ? to_glm(ImGui::GetIO().MousePos) : view.drag.value_or(DiagramDrag()).pointer;
    const glm::vec2 place = canvas.in_diagram(pointer);
    const bool is_inside = screen.contains(pointer) && (ImGui::IsItemHovered() || view.drag);
    const Hover hover = is_inside ? hover_at(view.diagram, place) : Hover();

    if (is_inside && ImGui::GetIO().MouseWheel != 0) zoom_about(view, place, ImGui::GetIO().MouseWheel);
    if (ImGui::IsItemActivated()) press(editor, hover, pointer, place);
    if (view.drag) carry_on(view, canvas, pointer);
    if (view.drag && !ImGui::IsItemActive()) release(editor, hover, place, is_inside);
    explain(view, hover);

    ImGui::PushClipRect(to_imgui(screen.least), to_imgui(screen.greatest), true);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(screen.least), to_imgui(screen.greatest),
                                              IM_COL32(23, 24, 35, 255), em(0.3f));
    draw_diagram(editor, canvas_for(view, screen), hover);
    if (view.diagram.nodes.empty()) {
        const char* const hint = "There is no graph yet. Double-click here to add its first state.";
        label_at(glm::round(screen.centre() - glm::vec2(text_width(hint), em()) / 2.0f), hint, colors::dim);
    }
    ImGui::PopClipRect();
    selection_menu(editor);
}

} // namespace tool::graph
