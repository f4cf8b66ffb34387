#include "widgets.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "../common/text.hpp"
#include "fonts.hpp"

namespace tool {

namespace {

std::string_view name_in(std::string_view label) {
    return label.substr(label.find_last_of('#') + 1); // npos + 1 is 0
}

/// Returns true if the pointer has been on the last item for a moment, without using it.
bool pointer_has_rested() {
    static glm::vec2 item(0, 0);
    static int last_frame = 0;
    static double since = 0;
    const glm::vec2 corner = to_glm(ImGui::GetItemRectMin());
    const bool moved = std::exchange(item, corner) != corner;
    const bool returned = std::exchange(last_frame, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1;
    if (moved || returned || ImGui::IsAnyMouseDown() || ImGui::IsItemActive()) since = ImGui::GetTime();
    return ImGui::GetTime() > since + 0.4;
}

/// Edits a string of any length, and returns true when it changes.
bool input_string(const char* label, std::string& words, const char* hint, ImGuiInputTextFlags flags) {
    const auto resize = [](ImGuiInputTextCallbackData* data) {
        std::string& target = *static_cast<std::string*>(data->UserData);
        target.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = target.data();
        return 0;
    };
    const bool changed = ImGui::InputTextWithHint(label, hint, words.data(), words.capacity() + 1,
                                                  flags | ImGuiInputTextFlags_CallbackResize, resize, &words);
    need_glyphs(words);
    map_item(name_in(label), words);
    return changed;
}

} // namespace

void paragraph(std::string_view words, ImU32 color) {
    need_glyphs(words);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void notice(std::string_view words, ImU32 color) {
    ImGui::Indent(em(0.5f));
    paragraph(words, color);
    ImGui::Unindent(em(0.5f));
    const float left = ImGui::GetItemRectMin().x - em(0.5f);
    ImGui::GetWindowDrawList()->AddRectFilled({left, ImGui::GetItemRectMin().y}, {left + 2, ImGui::GetItemRectMax().y},
                                              color);
}

void label_at(glm::vec2 corner, std::string_view words, ImU32 color) {
    if (words.empty()) return;
    need_glyphs(words);
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), color, words.data(), words.data() + words.size());
}

float text_width(std::string_view words) {
    return words.empty() ? 0.0f : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

std::string fitted_name(std::string_view name, float width) {
    const std::string whole = printable(name, 200);
    std::string shown = whole;
    for (std::size_t start = 1; start < whole.size() && text_width(shown) > width; ++start) {
        const bool starts_a_character = (whole[start] & 0xC0) != 0x80;
        if (starts_a_character) shown = ".." + whole.substr(start);
    }
    return shown;
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || !pointer_has_rested()) return;
    need_glyphs(words);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(28));
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void outline(glm::vec2 least, glm::vec2 greatest, ImU32 color, float thickness) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 inner_least = least + thickness;
    const glm::vec2 inner_greatest = greatest - thickness;
    list.AddRectFilled(to_imgui(least), {greatest.x, inner_least.y}, color);
    list.AddRectFilled({least.x, inner_greatest.y}, to_imgui(greatest), color);
    list.AddRectFilled({least.x, inner_least.y}, {inner_least.x, inner_greatest.y}, color);
    list.AddRectFilled({inner_greatest.x, inner_least.y}, {greatest.x, inner_greatest.y}, color);
}

void same_line_if_room(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void panel(const char* name, glm::vec2 size, Scrolling scrolling, const std::function<void()>& draw) {
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    map_panel(name);
    if (ImGui::BeginChild(name, to_imgui(size), {}, scrolling == Scrolling::off ? fixed : 0)) draw();
    ImGui::EndChild();
}

bool button(const char* label, std::string_view tip, bool enabled, float width) {
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    map_item(name_in(label), enabled ? "" : "disabled");
    tooltip(tip);
    return clicked;
}

bool toggle_button(const char* label, bool on, std::string_view tip) {
    ImGui::PushStyleColor(ImGuiCol_Button, on ? colors::selected : ImGui::GetColorU32(ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? colors::selected : ImGui::GetColorU32(ImGuiCol_ButtonHovered));
    const bool clicked = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    map_item(name_in(label), on ? "on" : "off");
    tooltip(tip);
    return clicked;
}

bool checkbox(const char* label, bool& on, std::string_view tip) {
    const bool changed = ImGui::Checkbox(label, &on);
    map_item(name_in(label), on ? "on" : "off");
    tooltip(tip);
    return changed;
}

bool menu_item(const char* label, const char* shortcut, bool enabled, bool ticked) {
    const bool chosen = ImGui::MenuItem(label, shortcut, ticked, enabled);
    map_item(name_in(label), enabled ? "" : "disabled");
    return chosen;
}

bool list_row(std::string_view kind, std::string_view name, bool selected) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const std::string shown = fitted_name(name, ImGui::GetContentRegionAvail().x - em(0.6f));
    ImGui::PushID(text(kind, name).c_str());
    const bool clicked = ImGui::Selectable("##row", selected);
    ImGui::PopID();
    map_item(text(kind, " ", name), selected ? "on" : "off");
    if (shown != name) tooltip(printable(name, 200));
    label_at(corner + glm::vec2(em(0.3f), 0), shown, colors::bright);
    return clicked;
}

bool text_field(const char* label, std::string& words, const char* hint) {
    input_string(label, words, hint, 0);
    return ImGui::IsItemDeactivatedAfterEdit();
}

bool prompt_field(const char* label, std::string& words, const char* hint) {
    input_string(label, words, hint, 0);
    // ImGui's flag for this would keep the text back until Enter.
#if IMGUI_VERSION_NUM < 18700
    const bool enter = ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_Enter)) ||
                       ImGui::IsKeyDown(ImGui::GetKeyIndex(ImGuiKey_KeyPadEnter));
#else
    const bool enter = ImGui::IsKeyDown(ImGuiKey_Enter) || ImGui::IsKeyDown(ImGuiKey_KeypadEnter);
#endif
    return enter && ImGui::IsItemDeactivated();
}

std::optional<std::string> name_field(const char* label, std::string_view current, const char* hint) {
    // Older versions of ImGui do not hand back a field's text on the frame when a click takes the focus from it.
    static std::string last_typed;
    std::string words(current);
    if (input_string(label, words, hint, ImGuiInputTextFlags_AutoSelectAll)) last_typed = words;
    if (ImGui::IsItemDeactivatedAfterEdit() && last_typed != current) return last_typed;
    return std::nullopt;
}

std::optional<double> number_field(const char* label, double current, double least, double most) {
    std::optional<std::string> typed = name_field(label, decimal(current, 3));
    if (!typed) return std::nullopt;
    std::replace(typed->begin(), typed->end(), ',', '.');
    if (typed->find_first_not_of("0123456789.+- ") != std::string::npos) return std::nullopt;
    char* end = nullptr;
    const double number = std::strtod(typed->c_str(), &end);
    return end == typed->c_str() ? std::nullopt : std::optional(std::clamp(number, least, most));
}

std::optional<int> int_field(const char* label, int current, int least, int most) {
    const std::optional<double> number = number_field(label, current, least, most);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::optional<int> choice_field(const char* label, std::string_view current, const std::vector<std::string>& options) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::CalcItemWidth(), ImGui::GetFrameHeight());
    if (ImGui::IsRectVisible(to_imgui(size))) map_area(name_in(label), corner, corner + size, current);
    const glm::vec2 padding = to_glm(ImGui::GetStyle().FramePadding);
    const std::string shown = fitted_name(current, size.x - size.y - padding.x);
    float widest = size.x;
    std::optional<int> chosen;
    if (ImGui::BeginCombo(label, "", ImGuiComboFlags_HeightLarge)) {
        for (const std::string& option : options) widest = std::max(widest, text_width(option) + em(2));
        for (int index = 0; index < count_of(options); ++index)
            if (list_row("option", at(options, index), at(options, index) == current) && at(options, index) != current)
                chosen = index;
        ImGui::SetCursorPos(
            {std::min(widest, em(30)) - em(), ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y});
        ImGui::Dummy({0, 0}); // widens the list to its longest option
        ImGui::EndCombo();
    }
    label_at(corner + padding, shown, ImGui::GetColorU32(ImGuiCol_Text));
    return chosen;
}

} // namespace tool
