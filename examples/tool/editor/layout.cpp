// Arranges the editor's panels, with bars between them that can be dragged.
#include <algorithm>
#include <cmath>

#include "../common/text.hpp"
#include "animations_panel.hpp"
#include "window_parts.hpp"

namespace tool {

namespace {

/// Draws a bar after the last panel, or below it, and returns how far it was dragged on this frame.
float splitter(const char* name, bool upright) {
    const float thickness = std::floor(em(0.6f));
    const glm::vec2 last = to_glm(ImGui::GetItemRectSize());
    if (upright)
        ImGui::SameLine(0, 0);
    else
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    ImGui::InvisibleButton(
        name, to_imgui(glm::max(upright ? glm::vec2(thickness, last.y) : glm::vec2(last.x, thickness), 1.0f)));
    map_panel("bar");
    map_item(name);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const glm::vec2 inset = std::floor(thickness / 2) * (upright ? glm::vec2(1, 0) : glm::vec2(0, 1));
    const glm::vec2 least = to_glm(ImGui::GetItemRectMin()) + inset;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(least), to_imgui(to_glm(ImGui::GetItemRectMax()) - inset),
                                              lit ? colors::selected : colors::surface);
    const bool dragged = ImGui::IsItemActive() && ImGui::IsMousePosValid();
    const glm::vec2 moved = dragged ? to_glm(ImGui::GetIO().MousePos) - least : glm::vec2(0, 0);
    if (upright)
        ImGui::SameLine(0, 0);
    else
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    return upright ? moved.x : moved.y;
}

/// Returns a size in pixels that leaves both sides of a bar some room.
float within(float size_in_em, float room) {
    return std::floor(std::clamp(em(size_in_em), em(3), std::max(room - em(8), em(3))));
}

/// A size changes only when its bar is dragged, so it comes back after the window has been too small for it.
void resize(float& size_in_em, float shown, float moved) {
    if (moved != 0) size_in_em = (shown + moved + 0.5f) / em();
}

void editor_panel(Editor& editor, const char* name, Panel which, glm::vec2 size, void (*draw)(Editor&)) {
    panel(name, size, which == Panel::parts ? Scrolling::on : Scrolling::off, [&] {
        constexpr ImGuiHoveredFlags anywhere =
            ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem;
        const bool clicked =
            ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
        if (clicked && ImGui::IsWindowHovered(anywhere)) editor.focus = which;
        const bool needs_animation = which == Panel::stage || which == Panel::timeline || which == Panel::parts;
        if (!needs_animation || editor.viewer.playback.playing_anything())
            draw(editor);
        else
            paragraph(text("Make an animation from the sheet's cells, and its ", name, " will be here."), colors::dim);
    });
}

void sprite_list(Session& session) {
    const fb::ProjectReport& project = session.project();
    ImGuiListClipper clipper;
    clipper.Begin(count_of(project.sprites));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const fb::ProjectSprite& sprite = at(project.sprites, index);
            const bool is_open = sprite.file == session.source().path;
            if (list_row("sprite", sprite.name, is_open) && !is_open) session.ask_to_open(sprite);
        }
    }
    for (const fb::Error& error : project.errors) notice(printable(error.message), colors::error);
}

void findings_list(Editor& editor) {
    const fb::Finding* clicked = notes_panel(editor.viewer);
    if (clicked == nullptr) return;
    if (clicked->place.empty()) {
        if (editor.view == View::graph) editor.view = View::sheet;
        go_to(editor.viewer.playback, *clicked);
    } else {
        editor.view = View::graph;
        graph::reveal(editor, *clicked);
    }
}

void left_panels(Session& session, PanelSizes& sizes) {
    Editor& editor = *session.editor();
    if (!session.project().sprites.empty()) {
        const float height = within(sizes.sprites, ImGui::GetContentRegionAvail().y - em(12));
        panel("sprites", {0, height}, Scrolling::on, [&] { sprite_list(session); });
        resize(sizes.sprites, height, splitter("sprites", false));
    }
    const float findings = within(sizes.findings, ImGui::GetContentRegionAvail().y - em(14));
    editor_panel(editor, "animations", Panel::animations, {0, -findings}, animations_editor);
    resize(sizes.findings, findings, -splitter("findings", false));
    panel("findings", {0, 0}, Scrolling::on, [&] { findings_list(editor); });
}

void animation_panels(Editor& editor, PanelSizes& sizes) {
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()), 1.0f);
    const float timeline = within(sizes.timeline, room.y);
    const glm::vec2 first(std::floor(room.x * sizes.sheet_share), -timeline);
    ImGui::BeginGroup();
    if (editor.view == View::sheet)
        editor_panel(editor, "sheet", Panel::sheet, first, sheet_editor);
    else
        editor_panel(editor, "parts", Panel::parts, first, parts_panel);
    sizes.sheet_share = std::clamp(sizes.sheet_share + splitter("sheet", true) / room.x, 0.1f, 0.9f);
    editor_panel(editor, "stage", Panel::stage, {0, -timeline}, stage_editor);
    ImGui::EndGroup();
    resize(sizes.timeline, timeline, -splitter("timeline", false));
    editor_panel(editor, "timeline", Panel::timeline, {0, 0}, timeline_editor);
}

void status_line(const Editor& editor) {
    map_panel("status");
    const std::string words = printable(with_flag_names(editor.status.words));
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    label_at(corner, words, editor.status.is_error ? colors::error : colors::dim);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, em()});
    map_item(editor.status.is_error ? "error" : "remark", words);
    if (text_width(words) > ImGui::GetItemRectSize().x) tooltip(words);
}

} // namespace

void lay_out_editor(Session& session, PanelSizes& sizes) {
    ImGui::Separator();
    if (session.editor() == nullptr) {
        if (!session.error().empty()) notice(printable(with_flag_names(session.error())), colors::error);
        paragraph("Drop an image, a sprite file or a project's folder here.", colors::dim);
        panel("sprites", {0, 0}, Scrolling::on, [&] { sprite_list(session); });
        return;
    }
    Editor& editor = *session.editor();
    for (const std::string* error : {&editor.document.error(), &editor.viewer.painter.error()})
        if (!error->empty()) notice(printable(*error), colors::error);

    const float status = ImGui::GetTextLineHeightWithSpacing() + ImGui::GetStyle().ItemSpacing.y;
    const float left = within(sizes.left, ImGui::GetContentRegionAvail().x);
    panel("left", {left, -status}, Scrolling::off, [&] { left_panels(session, sizes); });
    resize(sizes.left, left, splitter("left", true));
    if (editor.view != View::graph) graph::leave(editor);
    panel("right", {0, -status}, Scrolling::off, [&] {
        if (editor.view == View::graph)
            editor_panel(editor, "graph", Panel::graph, {0, 0}, graph::graph_panel);
        else
            animation_panels(editor, sizes);
    });
    ImGui::Separator();
    status_line(editor);
}

} // namespace tool
