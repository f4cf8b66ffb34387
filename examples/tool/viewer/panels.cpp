#include "panels.hpp"

namespace tool {

bool Viewer::show(const std::shared_ptr<const Contents>& contents) {
    if (!contents || contents == playback.contents()) return false;
    if (!playback.contents() || &playback.contents()->art != &contents->art) painter.upload(contents->art);
    playback.show(contents);
    return true;
}

bool Viewer::show(const std::shared_ptr<const Findings>& found) {
    if (found == findings) return false;
    findings = found;
    names_with_findings.clear();
    if (found && *found)
        for (const fb::Finding& finding : **found)
            if (finding.place.empty()) names_with_findings.insert(finding.animation);
    return true;
}

} // namespace tool
