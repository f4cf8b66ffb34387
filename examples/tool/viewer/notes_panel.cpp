// Under the sheet: what the loader and lint had to say.
#include <algorithm>

#include "../common/text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

void go_to(Playback& playback, const fb::Finding& finding) {
    playback.choose({finding.animation, finding.facing});
    const UnrolledAnimation& animation = playback.animation();
    for (int position = 0; position < animation.size(); ++position) {
        if (animation[position].step != finding.step) continue;
        playback.scrub(animation[position].start);
        return;
    }
}

void show_finding(Playback& playback, const fb::Finding& finding) {
    const bool has_place = !finding.animation.empty();
    const std::string facing = finding.facing ? text(" ", fb::name_of(*finding.facing)) : "";
    const std::string place = text(": ", printable(finding.animation, 80), facing, ", step ", finding.step);
    ImGui::BeginGroup();
    paragraph(has_place ? finding.rule + place : finding.rule, colors::accent);
    paragraph(printable(finding.message));
    ImGui::EndGroup();
    if (has_place && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (has_place && ImGui::IsItemClicked()) go_to(playback, finding);
    ImGui::Spacing();
}

} // namespace

void notes_panel(Viewer& viewer) {
    const Contents& contents = *viewer.playback.contents();
    for (const std::string& warning : contents.asset.warnings)
        paragraph(printable(with_flag_names(warning)), colors::dim);
    if (!viewer.findings) return;
    const Findings& findings = *viewer.findings;
    if (!findings) {
        paragraph(printable(findings.error().message), colors::error);
        return;
    }
    if (findings->empty()) paragraph("Lint has nothing to report.", colors::dim);
    constexpr int max_shown = 200; // each one is laid out again on every frame
    const int count = count_of(*findings);
    for (int index = 0; index < std::min(count, max_shown); ++index)
        show_finding(viewer.playback, at(*findings, index));
    if (count > max_shown) paragraph(text("`flipbook lint` lists the other ", count - max_shown, "."), colors::dim);
}

} // namespace tool
