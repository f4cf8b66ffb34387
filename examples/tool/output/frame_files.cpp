#include "frame_files.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "../common/progress.hpp"
#include "../common/text.hpp"
#include "../pictures/painting.hpp"
#include "output_checks.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// Returns the frame with its untrimmed size grown just enough to hold every pixel of its art that is not clear.
fb::Frame grown_to_hold_art(const fb::Image& page, fb::Frame frame) {
    glm::ivec2 least(0, 0);
    glm::ivec2 greatest = frame.size;
    const bool art_is_inside =
        glm::min(least, frame.offset) == least && glm::max(greatest, frame.offset + frame.trimmed_size()) == greatest;
    if (art_is_inside) return frame;

    const fb::Image art = trimmed_art(page, frame);
    for (int y = 0; y < art.size.y; ++y) {
        for (int x = 0; x < art.size.x; ++x) {
            if (art.at(x, y).a == 0) continue;
            least = glm::min(least, frame.offset + glm::ivec2(x, y));
            greatest = glm::max(greatest, frame.offset + glm::ivec2(x, y) + 1);
        }
    }
    frame.offset -= least;
    frame.size = greatest - least;
    return frame;
}

/// Returns every frame as it will be written, or throws `Failure` if they are too large.
std::vector<fb::Frame> frames_to_write(const fb::Asset& asset, PixelBudget& budget) {
    std::vector<fb::Frame> frames;
    for (const fb::Frame& loaded : asset.sheet.frames()) {
        const std::int64_t first_cost = std::max(pixel_count(loaded.size), pixel_count(loaded.trimmed_size()));
        budget.spend(first_cost);
        const fb::Frame& frame = frames.emplace_back(grown_to_hold_art(at(asset.images, loaded.page), loaded));
        if (pixel_count(frame.size) > first_cost) budget.spend(pixel_count(frame.size) - first_cost);
        check_picture_size(frame.size.x, frame.size.y, max_png_pixels, text("; it is frame ", frames.size() - 1));
    }
    return frames;
}

void note_grown_frames(const fb::Asset& asset, const std::vector<fb::Frame>& frames, std::vector<std::string>& notes) {
    std::vector<int> grown;
    for (int index = 0; index < count_of(frames); ++index)
        if (at(frames, index).size != asset.sheet[index].size) grown.push_back(index);
    if (grown.empty()) return;
    const int first = grown.front();
    notes.push_back(text("the art of ", counted(count_of(grown), "frame"),
                         " reaches outside the untrimmed size, so the picture is enlarged to hold it; the first is ",
                         first, ".png (", in_quotes(at(asset.frame_names, first)), "), which is ",
                         at(frames, first).size, " and not ", asset.sheet[first].size));
}

} // namespace

std::vector<std::string> write_frames(const fb::Asset& asset, const std::filesystem::path& folder, PixelBudget budget) {
    const std::vector<fb::Frame> frames = frames_to_write(asset, budget);
    // Files are named by index, because a frame's name is any text, and may well be `../x`.
    const auto path_of = [&](int index) { return folder / text(index, ".png"); };
    std::vector<std::filesystem::path> paths;
    while (paths.size() < frames.size()) paths.push_back(path_of(count_of(paths)));
    check_outputs(asset.files, paths);
    make_folders(folder);

    Progress progress("Writing frame", count_of(frames));
    for (int index = 0; index < count_of(frames); ++index) {
        progress.show(index + 1);
        const fb::Frame& frame = at(frames, index);
        fb::Image drawing = must(fb::cut_frame(at(asset.images, frame.page), frame));
        if (drawing.pixels.empty()) drawing = fb::Image::filled({1, 1}); // a PNG cannot be empty, but a frame can
        must(support::write_png(at(paths, index), drawing));
    }

    std::vector<std::string> notes;
    note_grown_frames(asset, frames, notes);
    if (std::error_code missing; std::filesystem::exists(path_of(count_of(frames)), missing))
        notes.push_back(
            text(path_of(count_of(frames)), " and any higher numbers are older files, and not frames of this sheet"));
    return notes;
}

} // namespace tool
