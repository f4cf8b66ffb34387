// The kinds of field that states, transitions and parameters share.
#include <algorithm>
#include <cstdlib>

#include "sections.hpp"

namespace tool::graph {

namespace {

/// Returns the part of the library's message that follows the JSON path of an expression, or nothing if it is about
/// something else.
std::string mistake_in(const std::string& message, const std::string& path) {
    return message.starts_with(path + ", ") ? message.substr(path.size() + 2) : std::string();
}

std::string path_of(const editing::Graph& graph, const Selection& selection, const std::string& key) {
    const bool is_state = selection.kind == Selection::Kind::state;
    return text(is_state ? "$.graph.states[" : "$.graph.transitions[",
                is_state ? graph.find(selection.name) : selection.index, "].", key);
}

/// Underlines, in the last field, the character that a mistake such as `column 7: expected a value` is about.
void mark_column(const std::string& words, const std::string& mistake) {
    const glm::vec2 least = to_glm(ImGui::GetItemRectMin());
    const glm::vec2 greatest = to_glm(ImGui::GetItemRectMax());
    outline(least, greatest, colors::error);
    const std::string_view prefix = "column ";
    if (!mistake.starts_with(prefix) || text_width(words) > greatest.x - least.x - em())
        return; // the field has scrolled
    std::size_t end = 0;
    for (int column = std::atoi(mistake.c_str() + prefix.size()); column > 1 && end < words.size(); --column)
        for (++end; end < words.size() && (words[end] & 0xC0) == 0x80;) ++end;
    const std::string token = words.substr(end, words.find(' ', end) - end);
    const float left = least.x + ImGui::GetStyle().FramePadding.x + text_width(words.substr(0, end));
    ImGui::GetWindowDrawList()->AddRectFilled({left, greatest.y - em(0.27f)},
                                              {left + std::max(text_width(token), em(0.5f)), greatest.y - em(0.13f)},
                                              colors::error);
}

/// Returns the name that a mistake says is no parameter, or nothing.
std::string unknown_name_in(const std::string& mistake) {
    const std::string_view sign = "expected a parameter, found \"";
    const std::size_t found = mistake.find(sign);
    if (found == std::string::npos) return {};
    const std::size_t start = found + sign.size();
    return mistake.substr(start, mistake.find('"', start) - start);
}

void check_typed(Editor& editor, TypedExpression& typed, const editing::Command& command) {
    editing::Document& document = editor.document;
    const std::string path = path_of(*document.graph(), typed.owner, typed.key);
    const fb::Result<void> shown = document.preview(command);
    // A graph that is faulty already takes any change, so the library is asked again.
    const std::string message =
        (shown ? editing::check_graph(*document.graph(), *document.asset()).error() : shown.error()).message;
    typed.mistake = mistake_in(message, path);
    if (!shown && typed.mistake.empty()) typed.mistake = message;
}

/// Offers to add the parameter that an expression lacks.
void offer_parameter(Editor& editor, TypedExpression& typed, const editing::Command& command) {
    const std::string name = unknown_name_in(typed.mistake);
    if (name.empty()) return;
    const bool adds_number = button("Add as number");
    ImGui::SameLine();
    const bool adds_boolean = button("Add as boolean");
    if (!adds_number && !adds_boolean) return;
    editor.document.cancel();
    if (!editor.apply(editing::add_parameter({name, 0, adds_boolean}))) return;
    check_typed(editor, typed, command);
    editor.document.commit();
}

} // namespace

void section_heading(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    paragraph(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void field_label(const char* words, std::string_view tip, float kept) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(words);
    tooltip(tip);
    ImGui::SameLine(em(4.8f));
    ImGui::SetNextItemWidth(-1 - kept);
}

bool optional_int_field(const char* label, std::optional<int>& number, int least, const char* hint) {
    const std::optional<std::string> typed = name_field(label, number ? text(*number) : "", hint);
    if (!typed || typed->find_first_not_of(" -0123456789") != std::string::npos) return false;
    number.reset();
    if (typed->find_first_of("0123456789") != std::string::npos)
        number = static_cast<int>(std::clamp<long long>(std::strtoll(typed->c_str(), nullptr, 10), least, 1'000'000));
    return true;
}

void expression_field(Editor& editor, const std::string& key, const std::string& current, const char* hint,
                      const std::function<editing::Command(const std::string&)>& set) {
    std::optional<TypedExpression>& typed = editor.graph.typed;

    const auto is_mine = [&] { return typed && typed->key == key; };
    const auto command = [&](const std::string& words) {
        return set(words.find_first_not_of(' ') == std::string::npos ? "" : words);
    };

    const std::string before = is_mine() ? typed->words : current;
    std::string words = before;
    text_field(("##" + key).c_str(), words, hint);
    const bool is_typing = ImGui::IsItemActive();
    if (words != before) {
        typed = {editor.graph.selection, key, words};
        check_typed(editor, *typed, command(words));
    }
    if (!is_mine()) return;
    if (typed->mistake.empty()) {
        if (is_typing) return;
        editor.document.commit();
        return typed.reset();
    }
    // The text stays in the field to be mended, but the file keeps what it had.
    if (ImGui::IsItemDeactivated()) editor.document.cancel();
    mark_column(typed->words, typed->mistake);
    notice(printable(typed->mistake), colors::error);
    map_item("mistake", typed->mistake);
    offer_parameter(editor, *typed, command(typed->words));
}

void parameter_fields(Editor& editor, const editing::Parameter& parameter) {
    editing::Parameter changed = parameter;
    section_heading("Parameter");
    field_label("Name", "A new name is put into every expression that uses it");
    changed.name = name_field("##name", parameter.name).value_or(parameter.name);
    field_label("Type");
    if (const auto type = choice_field("##type", parameter.is_boolean ? "boolean" : "number", {"number", "boolean"}))
        changed.is_boolean = *type == 1;
    field_label("Default", "The value that a new character has");
    if (bool is_on = parameter.value != 0; !parameter.is_boolean)
        changed.value =
            static_cast<float>(number_field("##default", parameter.value, -1e9, 1e9).value_or(parameter.value));
    else if (checkbox("##default", is_on))
        changed.value = is_on ? 1 : 0;
    if (changed != parameter && editor.apply(editing::change_parameter(parameter.name, changed)))
        editor.graph.selection.name = changed.name;
    ImGui::Spacing();
    if (button("Delete")) delete_selection(editor);
}

} // namespace tool::graph
