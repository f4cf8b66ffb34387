#include "theme.hpp"

#include <initializer_list>

#include "widgets.hpp"

namespace tool {

void set_theme(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowBorderSize = 0;
    style.FramePadding = {5, 2};
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.PopupRounding = style.WindowRounding = 4;
    style.ScrollbarSize = 11;
    style.DisabledAlpha = 0.4f;
    style.ScaleAllSizes(scale);

    const auto paint = [&style](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(colors::bright, {ImGuiCol_Text});
    paint(IM_COL32(134, 140, 164, 255), {ImGuiCol_TextDisabled});
    paint(IM_COL32(40, 43, 60, 255), {ImGuiCol_PopupBg, ImGuiCol_WindowBg});
    paint(IM_COL32(20, 21, 31, 255), {ImGuiCol_FrameBg});
    paint(IM_COL32(46, 50, 70, 255), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(colors::surface, {ImGuiCol_Button, ImGuiCol_Tab, ImGuiCol_Separator, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                            ImGuiCol_TableHeaderBg});
    paint(IM_COL32(74, 82, 114, 255), {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered,
                                       ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
    paint(colors::selected, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrabActive});
    paint(IM_COL32(62, 86, 140, 255), {ImGuiCol_Header});
    paint(with_alpha(colors::selected, 150), {ImGuiCol_SliderGrab, ImGuiCol_TextSelectedBg}); // text lies over these
    paint(IM_COL32(140, 176, 255, 255), {ImGuiCol_CheckMark});
    paint(0, {ImGuiCol_ScrollbarBg});
    paint(IM_COL32(10, 10, 16, 150), {ImGuiCol_ModalWindowDimBg});
}

} // namespace tool
