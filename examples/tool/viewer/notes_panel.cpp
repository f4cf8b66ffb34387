// What the loader and lint had to say.
#include <algorithm>

#include "../common/text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

/// Returns true if the finding was clicked.
bool show_finding(const fb::Finding& finding) {
    const bool has_place = !finding.animation.empty();
    const std::string facing = finding.facing ? text(" ", fb::name_of(*finding.facing)) : "";
    const std::string step = finding.place.empty() ? text(", step ", finding.step) : "";
    const std::string heading =
        has_place ? text(finding.rule, ": ", printable(finding.animation, 80), facing, step) : finding.rule;
    ImGui::BeginGroup();
    notice(heading, colors::accent);
    paragraph(printable(finding.message));
    ImGui::EndGroup();
    map_item(heading);
    if (has_place && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const bool clicked = has_place && ImGui::IsItemClicked();
    ImGui::Spacing();
    return clicked;
}

} // namespace

void go_to(Playback& playback, const fb::Finding& finding) {
    if (!playback.contents()->animations.set().contains(finding.animation)) return; // lint may be an edit behind
    playback.choose({finding.animation, finding.facing});
    const UnrolledAnimation& animation = playback.animation();
    for (int position = 0; position < animation.size(); ++position) {
        if (animation[position].step != finding.step) continue;
        playback.scrub(animation[position].start);
        return;
    }
}

const fb::Finding* notes_panel(const Viewer& viewer) {
    for (const std::string& warning : viewer.playback.contents()->asset.warnings)
        paragraph(printable(with_flag_names(warning)), colors::dim);
    if (!viewer.findings) return nullptr;
    const Findings& findings = *viewer.findings;
    if (!findings) {
        paragraph(printable(findings.error().message), colors::error);
        return nullptr;
    }
    if (findings->empty()) paragraph("Lint has nothing to report.", colors::dim);
    constexpr int max_shown = 200; // each one is laid out again on every frame
    const int count = count_of(*findings);
    const fb::Finding* clicked = nullptr;
    for (int index = 0; index < std::min(count, max_shown); ++index)
        if (show_finding(at(*findings, index))) clicked = &at(*findings, index);
    if (count > max_shown) paragraph(text("`flipbook lint` lists the other ", count - max_shown, "."), colors::dim);
    return clicked;
}

} // namespace tool
