// Puts the frames of several assets in one sheet.
#pragma once
#include <cstddef>
#include <filesystem>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../containers/sorted_map.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "asset.hpp"

namespace flipbook::detail {

/// Makes an asset, with no animations, of the pages, frames and frame names of `parts`, in their order.
/// A page that several parts have read from one file is kept once. A single part keeps its grid.
inline Result<Asset> merge_sheets(Vector<Asset> parts, const UvOptions& uv) {
    if (parts.size() == 1) {
        parts.front().animations.clear();
        return std::move(parts.front());
    }
    Asset merged;
    std::vector<glm::ivec2> sizes;
    std::vector<Frame> frames;
    SortedMap<std::filesystem::path, int> page_of_file;
    for (Asset& part : parts) {
        std::vector<int> new_pages;
        for (int page = 0; page < count_of(part.images); ++page) {
            const PageSource& source = at(part.page_sources, page);
            const glm::ivec2 size = at(part.sheet.pages(), page);
            const int earlier = page_of_file.try_emplace(source.file, count_of(sizes)).value;
            const bool is_shared = !source.file.empty() && earlier < count_of(sizes) &&
                                   at(merged.page_sources, earlier) == source && at(sizes, earlier) == size;
            new_pages.push_back(is_shared ? earlier : count_of(sizes));
            if (is_shared) continue;
            sizes.push_back(size);
            merged.images.push_back(std::move(at(part.images, page)));
            merged.page_sources.push_back(source);
        }
        for (Frame frame : part.sheet.frames()) {
            frame.page = at(new_pages, frame.page);
            frames.push_back(frame);
        }
        for (std::string& name : part.frame_names) merged.frame_names.push_back(std::move(name));
    }
    Result<Sheet> sheet = Sheet::make(std::move(sizes), std::move(frames), uv);
    if (!sheet) return sheet.error();
    merged.sheet = std::move(*sheet);
    return merged;
}

} // namespace flipbook::detail
