// Draws the diagram, and lights the current state and the arrow that led to it.
#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "../../viewer/fonts.hpp"
#include "sections.hpp"

namespace tool::graph {

namespace {

constexpr ImU32 line_color = IM_COL32(128, 136, 166, 255);
constexpr ImU32 edge_color = IM_COL32(84, 91, 124, 255);
constexpr ImU32 chosen_color = IM_COL32(140, 176, 255, 255);
constexpr ImU32 start_color = IM_COL32(120, 210, 140, 255);
constexpr ImU32 label_fill = IM_COL32(23, 24, 35, 235);

class DiagramPainter {
public:
    DiagramPainter(const Editor& editor, const Canvas& canvas, const Hover& hover)
        : editor_(editor), view_(editor.graph), diagram_(view_.diagram), canvas_(canvas), hover_(hover),
          list_(*ImGui::GetWindowDrawList()) {}

    void draw() const {
        draw_groups_in(-1);
        for (int index = 0; index < count_of(diagram_.arrows); ++index) draw_arrow(index);
        for (int index = 0; index < count_of(diagram_.arrows); ++index) draw_label(index);
        for (int index = 0; index < count_of(diagram_.nodes); ++index) {
            if (!at(diagram_.nodes, index).has_members) draw_state(index);
            draw_badges(index);
        }
        const bool is_connecting =
            view_.drag && view_.drag->kind == DiagramDrag::Kind::connect && view_.drag->has_moved;
        if (const int from = is_connecting ? diagram_.find(view_.drag->node) : -1; from >= 0)
            draw_path({handle_of(at(diagram_.nodes, from)), canvas_.in_diagram(view_.drag->pointer)}, chosen_color,
                      0.14f, false);
    }

private:
    [[nodiscard]] ImVec2 point(glm::vec2 place) const { return to_imgui(canvas_.on_screen(place)); }
    [[nodiscard]] float pixels(float length) const { return length * canvas_.scale; }

    void fill(const Area& area, ImU32 color, float rounding) const {
        const Area box = canvas_.on_screen(area);
        list_.AddRectFilled(to_imgui(box.least), to_imgui(box.greatest), color, pixels(rounding));
    }

    /// Writes one line about a centre. Text that would be too small to read is left out.
    void write(glm::vec2 centre, const std::string& words, ImU32 color, float size = 1) const {
        const float height = pixels(size);
        if (words.empty() || height < em(0.4f)) return;
        need_glyphs(words);
        const glm::vec2 corner =
            glm::round(canvas_.on_screen(centre) - glm::vec2(text_width(words) * height / em(), height) / 2.0f);
        list_.AddText(ImGui::GetFont(), height, to_imgui(corner), color, words.data(), words.data() + words.size());
    }

    void map(const std::string& name, const Area& area, std::string_view value = {}) const {
        const Area box = canvas_.on_screen(area);
        map_area(name, box.least, box.greatest, value);
    }

    [[nodiscard]] bool is_current(const Node& node) const {
        return !node.name.empty() && view_.player.character().in(node.name);
    }
    [[nodiscard]] bool is_selected(const Node& node) const { return view_.selection == Selection::of_state(node.name); }

    [[nodiscard]] bool was_taken(const Arrow& arrow, const Reason& reason) const {
        const std::optional<LogLine>& change = view_.player.last_change();
        if (!change || change->transition != reason.transition) return false;
        return at(diagram_.nodes, arrow.from).name.empty() ||
               diagram_.is_within(diagram_.find(change->from), arrow.from);
    }

    [[nodiscard]] ImU32 color_of(int index, int reason, ImU32 usual) const {
        const Arrow& arrow = at(diagram_.arrows, index);
        if (was_taken(arrow, at(arrow.reasons, reason))) return colors::accent;
        if (view_.selection == Selection::of_transition(at(arrow.reasons, reason).transition)) return chosen_color;
        return hover_.arrow == index && hover_.reason == reason ? colors::bright : usual;
    }

    void draw_path(std::vector<glm::vec2> path, ImU32 color, float thickness, bool is_dashed) const {
        const glm::vec2 tip = path.back();
        constexpr float head = 0.7f;
        while (path.size() > 1 && glm::distance(path.back(), tip) < head) path.pop_back();
        const glm::vec2 way = (tip - path.back()) / std::max(glm::distance(tip, path.back()), 0.001f);
        const glm::vec2 side = glm::vec2(way.y, -way.x) * 0.3f;
        path.push_back(tip - way * head);
        const float width = std::max(pixels(thickness), 1.0f);
        float travelled = 0;
        for (int index = 1; index < count_of(path); ++index) {
            const glm::vec2 start = at(path, index - 1);
            const int pieces = is_dashed ? 1 + static_cast<int>(glm::distance(start, at(path, index)) / 0.1f) : 1;
            const glm::vec2 piece = (at(path, index) - start) / static_cast<float>(pieces);
            for (int count = 0; count < pieces; ++count) {
                const glm::vec2 from = start + piece * static_cast<float>(count);
                if (!is_dashed || std::fmod(travelled, 0.7f) < 0.42f)
                    list_.AddLine(point(from), point(from + piece), color, width);
                travelled += glm::length(piece);
            }
        }
        list_.AddTriangleFilled(point(tip), point(path.back() - side), point(path.back() + side), color);
    }

    void draw_arrow(int index) const {
        const Arrow& arrow = at(diagram_.arrows, index);
        ImU32 color = line_color;
        for (int reason = 0; reason < count_of(arrow.reasons); ++reason) color = color_of(index, reason, color);
        draw_path(arrow.path, color, color == line_color ? 0.09f : 0.16f, arrow.reasons[0].transition < 0);
        // A dot runs along the arrow, so that taking the same one again shows too.
        const auto taken = [&](const Reason& reason) { return was_taken(arrow, reason); };
        if (std::none_of(arrow.reasons.begin(), arrow.reasons.end(), taken)) return;
        const double share = (view_.player.time() - view_.player.last_change().value_or(LogLine()).time) / fb::ms(350);
        if (share < 1)
            list_.AddCircleFilled(point(at(arrow.path, static_cast<int>(share * count_of(arrow.path)))), pixels(0.32f),
                                  colors::accent);
    }

    void draw_label(int index) const {
        const Arrow& arrow = at(diagram_.arrows, index);
        for (int reason = 0; reason < count_of(arrow.reasons); ++reason) {
            const Reason& line = at(arrow.reasons, reason);
            const bool is_chosen = view_.selection == Selection::of_transition(line.transition);
            if (pixels(small_print) >= em(0.4f))
                fill(arrow.line_of(reason), is_chosen ? IM_COL32(48, 66, 112, 255) : label_fill, 0.25f);
            const ImU32 color = color_of(index, reason, colors::dim);
            write(arrow.line_of(reason).centre(), line.words, color == chosen_color ? colors::bright : color,
                  small_print);
            const std::string name = line.transition >= 0 ? text("transition ", line.transition)
                                                          : "next " + at(diagram_.nodes, arrow.from).name;
            map(name, arrow.line_of(reason), was_taken(arrow, line) ? "taken" : "");
        }
    }

    void draw_group(int index) const {
        const Node& node = at(diagram_.nodes, index);
        fill(node.area.grown(is_selected(node) ? 0.2f : 0.08f), is_selected(node) ? chosen_color : edge_color, 0.6f);
        fill(node.area, IM_COL32(33, 35, 50, 255), 0.5f);
        fill(node.grip(), hover_.node == index ? IM_COL32(66, 72, 100, 255) : IM_COL32(48, 52, 74, 255), 0.5f);
        write(node.grip().centre(), node.title, is_current(node) ? colors::accent : colors::bright);
    }

    void draw_groups_in(int parent) const {
        for (int index = 0; index < count_of(diagram_.nodes); ++index) {
            if (!at(diagram_.nodes, index).has_members || at(diagram_.nodes, index).parent != parent) continue;
            draw_group(index);
            draw_groups_in(index);
        }
    }

    void draw_state(int index) const {
        const Node& node = at(diagram_.nodes, index);
        const bool is_any = node.name.empty();
        const bool is_lit = is_current(node);
        const float rounding = is_any ? 1.45f : 0.45f;
        if (is_selected(node)) fill(node.area.grown(0.3f), chosen_color, rounding + 0.3f);
        fill(node.area.grown(is_lit ? 0.14f : 0.07f),
             is_lit                 ? colors::accent
             : hover_.node == index ? colors::dim
                                    : edge_color,
             rounding + 0.1f);
        fill(node.area, is_lit ? IM_COL32(92, 76, 44, 255) : is_any ? colors::background : colors::surface, rounding);
        const glm::vec2 centre = node.area.centre();
        write(centre - glm::vec2(0, node.subtitle.empty() ? 0 : 0.55f), node.title,
              is_any ? colors::dim : colors::bright);
        write(centre + glm::vec2(0, 0.52f), node.subtitle, is_lit ? colors::bright : colors::dim, small_print);
        const fb::Animator<> player = view_.player.character().player();
        const fb::Animation<>* const animation = is_lit ? editor_.document.asset()->find(player.current()) : nullptr;
        if (!animation) return;
        const float share =
            std::min(static_cast<float>(player.step() + 1) / static_cast<float>(animation->frames.size()), 1.0f);
        const glm::vec2 start(node.area.least.x + 0.4f, node.area.greatest.y - 0.34f);
        fill({start, start + glm::vec2((node.area.size().x - 0.8f) * share, 0.16f)}, colors::accent, 0);
    }

    [[nodiscard]] bool has_finding(const Node& node) const {
        const auto& findings = *editor_.document.findings();
        return findings && std::any_of(findings->begin(), findings->end(), [&](const fb::Finding& finding) {
                   return finding.place.starts_with("graph.states") && finding.animation == node.name;
               });
    }

    /// Draws the mark of an initial state, the mark of a finding, and the handle.
    void draw_badges(int index) const {
        const Node& node = at(diagram_.nodes, index);
        const glm::vec2 left(node.area.least.x + 0.25f, node.grip().centre().y);
        if (node.is_initial)
            list_.AddTriangleFilled(point(left - glm::vec2(0, 0.35f)), point(left + glm::vec2(0.5f, 0)),
                                    point(left + glm::vec2(0, 0.35f)), start_color);
        if (has_finding(node)) {
            list_.AddCircleFilled(point(node.area.least + 0.1f), pixels(0.5f), colors::error);
            write(node.area.least + 0.1f, "!", colors::background, small_print);
        }
        const glm::vec2 handle = handle_of(node);
        const bool is_lit = hover_.node == index && !view_.drag;
        list_.AddCircleFilled(point(handle), pixels(is_lit ? 0.6f : 0.42f), is_lit ? chosen_color : edge_color);
        for (const glm::vec2 arm : {glm::vec2(0.56f, 0.1f), glm::vec2(0.1f, 0.56f)})
            fill(Area::around(handle, glm::max(arm, 1 / canvas_.scale)), is_lit ? colors::background : colors::bright,
                 0);
        map(node.name.empty() ? "any state" : "state " + node.name, node.grip(), is_current(node) ? "current" : "");
        map(node.name.empty() ? "any handle" : "handle " + node.name, Area::around(handle, {1, 1}));
    }

    const Editor& editor_;
    const PanelState& view_;
    const Diagram& diagram_;
    Canvas canvas_;
    Hover hover_;
    ImDrawList& list_;
};

} // namespace

void draw_diagram(const Editor& editor, const Canvas& canvas, const Hover& hover) {
    DiagramPainter(editor, canvas, hover).draw();
}

} // namespace tool::graph
