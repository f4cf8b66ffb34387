// The character, the controls that stand in for the game, and the log.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>

#include "sections.hpp"

namespace tool::graph {

namespace {

/// Returns the ends of a slider that reaches beyond every number that a parameter is used with.
glm::vec2 range_of(const editing::Graph& graph, const editing::Parameter& parameter) {
    float reach = std::abs(parameter.value);
    bool is_signed = parameter.value < 0;
    const auto read = [&](const std::string& expression) {
        const std::vector<std::string> words = words_in(expression);
        if (std::count(words.begin(), words.end(), parameter.name) == 0) return;
        is_signed = is_signed || expression.find("abs(" + parameter.name) != std::string::npos ||
                    expression.find(parameter.name + " < 0") != std::string::npos;
        for (const std::string& word : words) {
            if (word.find_first_of("-.0123456789") != 0) continue;
            reach = std::max(reach, static_cast<float>(std::min(std::abs(std::strtod(word.c_str(), nullptr)), 1e9)));
            is_signed = is_signed || word[0] == '-';
        }
    };
    for (const editing::GraphState& state : graph.states) read(state.speed + " " + state.pose);
    for (const editing::GraphTransition& transition : graph.transitions) read(transition.when);
    reach = reach > 0 ? 2 * std::min(reach, 1e9f) : 1;
    return {is_signed ? -reach : 0, reach};
}

void parameter_row(Editor& editor, const editing::Graph& graph, const editing::Parameter& parameter) {
    PanelState& view = editor.graph;
    fb::Character& character = view.player.character();
    const Selection selection{Selection::Kind::parameter, parameter.name};
    const float name_width = std::floor(ImGui::GetContentRegionAvail().x * 0.36f);
    ImGui::PushID(parameter.name.c_str());
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    if (ImGui::Selectable("##name", view.selection == selection, 0, {name_width - em(0.5f), ImGui::GetFrameHeight()}))
        view.selection = selection;
    map_item("parameter " + parameter.name);
    label_at(corner + to_glm(ImGui::GetStyle().FramePadding), fitted_name(parameter.name, name_width - em()),
             colors::bright);
    ImGui::SameLine(name_width);

    float value = character.get(parameter.name).value_or(parameter.value);
    if (parameter.is_boolean) {
        if (bool is_on = value != 0; checkbox(("##value " + parameter.name).c_str(), is_on))
            character.set(parameter.name, is_on);
    } else {
        const glm::vec2 range = range_of(graph, parameter);
        ImGui::SetNextItemWidth(-em(3.8f));
        // The format is not shown, but says what the slider rounds to.
        ImGui::PushStyleColor(ImGuiCol_Text, 0);
        if (ImGui::SliderFloat("##slider", &value, range.x, range.y, range.y >= 6 ? "%.0f" : "%.2f",
                               ImGuiSliderFlags_NoInput))
            character.set(parameter.name, value);
        ImGui::PopStyleColor();
        map_item("slider " + parameter.name);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        if (const auto typed = number_field(("##value " + parameter.name).c_str(), value, -1e9, 1e9))
            character.set(parameter.name, *typed);
    }
    ImGui::PopID();
}

void trigger_buttons(Player& player, const editing::Graph& graph) {
    std::set<std::string_view> seen;
    for (const editing::GraphTransition& transition : graph.transitions) {
        if (transition.on.empty() || !seen.insert(transition.on).second) continue;
        const std::string shown = fitted_name(transition.on, em(12));
        const float width = text_width(shown) + em(1.4f);
        if (seen.size() == 1)
            section_heading("Triggers");
        else
            same_line_if_room(width);
        ImGui::PushID(count_of(seen));
        if (ImGui::Button("##fire", {width, 0})) player.fire(transition.on);
        ImGui::PopID();
        map_item("fire " + transition.on);
        label_at(to_glm(ImGui::GetItemRectMin()) + glm::vec2(em(0.7f), ImGui::GetStyle().FramePadding.y), shown,
                 colors::bright);
    }
}

void ask_for_parameter(Editor& editor, bool is_boolean) {
    const auto add = [is_boolean](Editor& asked, const std::string& name) {
        if (asked.apply(editing::add_parameter({name, 0, is_boolean})))
            asked.graph.selection = {Selection::Kind::parameter, name};
    };
    editor.prompt = {
        .title = "The parameter's name", .place = {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, .take = add};
}

} // namespace

void parameters_section(Editor& editor) {
    const std::shared_ptr<const editing::Graph> graph = editor.document.graph();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Parameters");
    ImGui::SameLine();
    if (button("+ Number", "Add a number that the game sets, such as a speed")) ask_for_parameter(editor, false);
    ImGui::SameLine();
    if (button("+ Boolean", "Add a value that the game sets to true or false")) ask_for_parameter(editor, true);
    for (const editing::Parameter& parameter : graph->parameters) parameter_row(editor, *graph, parameter);
    trigger_buttons(editor.graph.player, *graph);
}

void character_section(Editor& editor) {
    Player& player = editor.graph.player;
    if (button(player.paused ? "Play###pause" : "Pause###pause", "Space", true, em(3.6f)))
        player.paused = !player.paused;
    ImGui::SameLine();
    if (button("Restart", "Start a new character (Home)")) player.restart();
    ImGui::SameLine();
    if (button("Turn", "Face the next way"))
        player.character().face(
            static_cast<fb::Facing>((static_cast<int>(player.character().player().facing()) / 2 * 2 + 2) % 8));
    if (!player.project() || !editor.viewer.playback.playing_anything()) return;

    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()), 1.0f);
    dress(editor, player.character());
    draw_character(editor.viewer, player.project(), player.character(), corner, room);
    map_area("state", corner, corner + room, player.character().state());
    const std::string marker = fitted_name(player.fresh_marker(), room.x - em());
    if (marker.empty()) return;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner),
                                              to_imgui(corner + glm::vec2(text_width(marker) + em(0.8f), em(1.3f))),
                                              colors::accent, em(0.2f));
    label_at(corner + glm::vec2(em(0.4f), em(0.15f)), marker, colors::background);
}

void log_section(Editor& editor) {
    PanelState& view = editor.graph;
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Log");
    int index = 0;
    for (const LogLine& line : view.player.log()) {
        const auto tenths = line.time.count() * 10 / fb::Time::units_per_second;
        const std::string time = text(tenths / 10, ".", tenths % 10, " s");
        const std::string change = printable(line.from.empty() ? line.to : text(line.from, " > ", line.to), 60);
        const std::string why = printable(line.why, 300);
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const float width = ImGui::GetContentRegionAvail().x;
        const float start = std::round(
            std::min(em(4) + (change.empty() ? 0 : std::max(text_width(change) + em(0.8f), em(7.5f))), width * 0.7f));
        ImGui::PushID(index);
        const float height = ImGui::CalcTextSize(why.c_str(), nullptr, false, width - start).y;
        if (ImGui::Selectable("##line", false, 0, {0, height}) && line.transition >= 0)
            view.selection = Selection::of_transition(line.transition);
        ImGui::PopID();
        map_item(text("line ", index), text(change, ": ", why));
        label_at(corner + glm::vec2(std::round(em(3.3f) - text_width(time)), 0), time, with_alpha(colors::dim, 170));
        label_at(corner + glm::vec2(em(4), 0), fitted_name(change, start - em(4)),
                 index == 0 ? colors::accent : colors::bright);
        ImGui::SetCursorScreenPos({corner.x + start, corner.y});
        paragraph(why, change.empty() ? colors::error : colors::dim);
        ++index;
    }
}

} // namespace tool::graph
