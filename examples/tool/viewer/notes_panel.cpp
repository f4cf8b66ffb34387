// Under the sheet: what the loader and lint had to say.
#include <algorithm>

#include "../text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

void go_to(Playback& playback, const fb::Finding& finding) {
    playback.choose({finding.animation, finding.facing});
    const std::vector<Showing>& showings = playback.reel().showings;
    const auto first = std::find_if(showings.begin(), showings.end(),
                                    [&](const Showing& showing) { return showing.step == finding.step; });
    if (first != showings.end()) playback.scrub(first->start);
}

void show_finding(Playback& playback, const fb::Finding& finding) {
    const bool has_place = !finding.animation.empty();
    const std::string facing = finding.facing ? text(" ", fb::name_of(*finding.facing)) : "";
    const std::string place = text(": ", fb::detail::printable(finding.animation, 80), facing, ", step ", finding.step);
    ImGui::BeginGroup();
    paragraph(has_place ? finding.rule + place : finding.rule, ink::accent);
    paragraph(printable(finding.message));
    ImGui::EndGroup();
    if (has_place && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (has_place && ImGui::IsItemClicked()) go_to(playback, finding);
    ImGui::Spacing();
}

} // namespace

void notes_panel(Viewer& viewer) {
    const Contents& contents = *viewer.playback.contents();
    for (const std::string& warning : contents.asset.warnings) paragraph(printable(warning), ink::dim);
    if (!contents.findings) {
        paragraph(printable(contents.findings.error().message), ink::error);
        return;
    }
    if (contents.findings->empty()) paragraph("Lint has nothing to report.", ink::dim);
    for (const fb::Finding& finding : *contents.findings) show_finding(viewer.playback, finding);
}

} // namespace tool
