// Moves the pivot of the frames that the stage's scope names. stage_actions.hpp declares these.
#include <glm/common.hpp>
#include <map>
#include <set>
#include <utility>

#include "../editing/sheet_commands.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"

namespace tool {

namespace {

/// The scope must not be the whole sheet.
std::vector<int> frames_in_pivot_scope(const Editor& editor) {
    const AnimationSelection& selection = editor.selection;
    std::set<int> frames{editor.viewer.playback.animator().frame_index()};
    if (editor.stage.pivot_scope == PivotScope::steps) {
        const fb::Steps steps = selected_steps(editor);
        for (int step = steps.first; step <= steps.last; ++step) frames.insert(at(selection.source->frames, step));
    } else {
        for (const fb::Facing way : drawn_facings(editor)) {
            if (editor.stage.pivot_scope == PivotScope::facing && way != selection.facing) continue;
            const std::vector<int>& own = selection.contents->animations.find(selection.name, way)->frames;
            frames.insert(own.begin(), own.end());
        }
    }
    return {frames.begin(), frames.end()};
}

glm::vec2 fraction_of(const fb::Frame& frame, glm::vec2 pixel) {
    return pixel / glm::max(glm::vec2(frame.size), 1.0f);
}

} // namespace

editing::Command pivot_command(const Editor& editor, glm::vec2 fraction) {
    if (editor.stage.pivot_scope == PivotScope::sheet) return editing::set_pivot(fraction);
    return editing::set_pivot(frames_in_pivot_scope(editor), fraction);
}

std::function<editing::Command(glm::vec2)> pivot_mover(const Editor& editor) {
    const fb::Frame shown = editor.viewer.playback.animator().frame();
    if (editor.stage.pivot_scope == PivotScope::sheet)
        return [shown](glm::vec2 pixel) { return editing::set_pivot(fraction_of(shown, pixel)); };

    return [shown, contents = editor.selection.contents, frames = frames_in_pivot_scope(editor)](glm::vec2 pixel) {
        std::map<std::pair<float, float>, std::vector<int>> frames_by_pivot;
        for (const int index : frames) {
            const fb::Frame& frame = contents->asset.sheet[index];
            const glm::vec2 pivot = fraction_of(frame, frame.pivot_pixels() + pixel - shown.pivot_pixels());
            frames_by_pivot[{pivot.x, pivot.y}].push_back(index);
        }
        std::vector<editing::Command> commands;
        commands.reserve(frames_by_pivot.size());
        for (const auto& [pivot, alike] : frames_by_pivot)
            commands.push_back(editing::set_pivot(alike, {pivot.first, pivot.second}));
        return editing::together("Move the pivot", commands);
    };
}

} // namespace tool
