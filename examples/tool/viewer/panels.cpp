#include "panels.hpp"

#include <utility>

#include "../common/text.hpp"

namespace tool {

void Viewer::begin_frame(ViewerInput received, fb::Time passed) {
    input = std::move(received);
    dt = passed;
    animating = false;
    playback.advance(dt);
    painter.new_frame();
}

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

std::string playback_title(const Playback& playback) {
    if (!playback.playing_anything()) return "";
    return playback.contents()->animations.title_of(playback.animation()) +
           (playback.paused ? text(", paused on step ", playback.animator().step(), " - ") : " - ");
}

} // namespace tool
