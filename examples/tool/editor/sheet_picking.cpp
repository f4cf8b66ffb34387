// Picks the sheet's cells with the mouse.
#include <algorithm>
#include <glm/common.hpp>
#include <set>
#include <utility>

#include "../common/text.hpp"
#include "editor.hpp"

namespace tool {

namespace {

bool touches(const fb::PixelRect& rect, glm::ivec2 least, glm::ivec2 greatest) {
    return rect.x <= greatest.x && rect.y <= greatest.y && least.x < rect.x + rect.width &&
           least.y < rect.y + rect.height;
}

/// Lists the frames that a dragged rectangle touches. They are in the sheet's order, or its reverse if the drag began
/// on the last of them.
std::vector<int> frames_between(const fb::Sheet& sheet, int page, glm::vec2 from, glm::vec2 to) {
    const glm::ivec2 least(glm::floor(glm::min(from, to)));
    const glm::ivec2 greatest(glm::floor(glm::max(from, to)));
    std::vector<int> frames;
    std::set<std::pair<int, int>> places;
    std::size_t count = 0;
    for (int index = 0; index < sheet.size(); ++index) {
        const fb::PixelRect& rect = sheet[index].rect;
        if (sheet[index].page != page || !touches(rect, least, greatest)) continue;
        frames.push_back(index);
        if (places.emplace(rect.x, rect.y).second) count = frames.size();
    }
    frames.resize(count); // a packer gives equal frames one place, and those after the run are another animation's
    if (!frames.empty() && frame_under(sheet, page, from) == frames.back()) std::reverse(frames.begin(), frames.end());
    return frames;
}

bool is_picked(const std::vector<int>& picked, std::optional<int> frame) {
    return std::find(picked.begin(), picked.end(), frame) != picked.end();
}

void click_frame(std::vector<int>& picked, int frame) {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift && !picked.empty()) {
        while (picked.back() != frame) picked.push_back(picked.back() + (frame > picked.back() ? 1 : -1));
    } else if (io.KeyCtrl || io.KeySuper || !is_picked(picked, frame)) {
        picked.push_back(frame);
    } else {
        std::erase(picked, frame);
    }
}

/// Lets the timeline take the picked frames.
void offer_for_dropping(const std::vector<int>& picked) {
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload("frames", picked.data(), picked.size() * sizeof(int));
    ImGui::TextUnformatted(text("Drop ", counted(count_of(picked), "frame"), " on the timeline").c_str());
    ImGui::EndDragDropSource();
}

} // namespace

std::optional<int> frame_under(const fb::Sheet& sheet, int page, glm::vec2 place) {
    const glm::ivec2 pixel(glm::floor(place));
    for (int index = 0; index < sheet.size(); ++index)
        if (sheet[index].page == page && touches(sheet[index].rect, pixel, pixel)) return index;
    return std::nullopt;
}

std::vector<int> pick_frames(Editor& editor, const PageView& view) {
    SheetEditor& state = editor.sheet;
    const fb::Sheet& sheet = editor.viewer.playback.contents()->asset.sheet;
    if (!ImGui::IsMousePosValid()) state.drag_start.reset();
    const glm::vec2 pointer = view.to_page(to_glm(ImGui::GetIO().MousePos));
    if (ImGui::IsItemClicked()) state.drag_start = pointer;
    if (!state.drag_start) return state.picked;

    const std::optional<int> first = frame_under(sheet, view.page, *state.drag_start);
    const bool stayed = first && first == frame_under(sheet, view.page, pointer);
    const bool carries = is_picked(state.picked, first) && !ImGui::GetIO().KeyCtrl;
    std::vector<int> frames = state.picked;
    if (stayed) {
        click_frame(frames, *first);
    } else if (carries) {
        offer_for_dropping(state.picked);
    } else {
        const std::vector<int> dragged = frames_between(sheet, view.page, *state.drag_start, pointer);
        frames.insert(frames.end(), dragged.begin(), dragged.end());
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return carries ? state.picked : frames;

    state.drag_start.reset();
    state.focus_name = frames.size() > state.picked.size();
    state.picked = frames;
    return frames;
}

} // namespace tool
