// Guesses which images of a folder are strips or sheets, and where their cells are.
#pragma once
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "../../grid/guess_grid.hpp"
#include "../formats/numbered_names.hpp"
#include "folder_image.hpp"

namespace flipbook::detail {

/// Groups the whole images that are likely to share a cell: those of one folder, or those that are each alone in a
/// folder of one parent, as `idle/idle.png` and `run/run.png` are. It returns positions in `images`.
[[nodiscard]] inline std::vector<std::vector<int>> group_siblings(const std::vector<FolderImage>& images) {
    std::map<std::string, std::vector<int>> by_folder;
    for (int index = 0; index < count_of(images); ++index)
        if (at(images, index).is_whole) by_folder[at(images, index).folder_prefix()].push_back(index);
    std::vector<std::vector<int>> groups;
    std::map<std::filesystem::path, std::vector<int>> lone_by_parent;
    for (auto& [folder, members] : by_folder) {
        if (members.size() > 1 || folder.empty())
            groups.push_back(std::move(members));
        else
            lone_by_parent[at(images, members[0]).path.parent_path().parent_path()].push_back(members[0]);
    }
    for (auto& lone : lone_by_parent) groups.push_back(std::move(lone.second));
    return groups;
}

/// One frame of an explosion can look like two cells. If most files of a numbered run are single pictures, this makes
/// the others so too, unless one is surely a strip and has a size of its own.
inline void keep_numbered_frames_whole(const std::vector<FolderImage>& images, const std::vector<int>& run,
                                       std::vector<GridGuess>& guesses) {
    const auto size_of = [&](int index) {
        const glm::ivec2 size = at(images, index).pictures.front().pixels.size;
        return std::pair(size.x, size.y);
    };
    int pictures = 0;
    std::map<std::pair<int, int>, int> pictures_of_size;
    for (const int index : run) {
        if (!at(guesses, index).cut.is_one_picture()) continue;
        ++pictures;
        ++pictures_of_size[size_of(index)];
    }
    if (pictures * 2 < count_of(run)) return;
    for (const int index : run) {
        GridGuess& guess = at(guesses, index);
        const bool is_strip_among_frames = guess.sure && !pictures_of_size.contains(size_of(index));
        if (!is_strip_among_frames) guess = {};
    }
}

/// Returns a guess for each image. An image that is no longer whole gets a sure guess of one picture.
[[nodiscard]] inline std::vector<GridGuess> guess_folder_grids(const std::vector<FolderImage>& images,
                                                               const ImageGrid& grid) {
    std::vector<GridGuess> guesses(images.size());
    std::vector<std::string> stems;
    std::vector<std::string> names;
    for (const FolderImage& image : images) {
        stems.push_back(image.stem());
        // The name of a strip must not count as a frame's, whatever number it has.
        const NameHints hints = read_name_hints(stems.back());
        names.push_back(image.is_whole && !hints.is_sheet ? image.folder_prefix() + hints.name : std::string());
    }
    for (const std::vector<int>& group : group_siblings(images)) {
        std::vector<NamedImage> siblings;
        for (const int index : group)
            siblings.push_back({&at(images, index).pictures.front().pixels, at(stems, index)});
        const std::vector<GridGuess> found = guess_grids(siblings, {grid.margin, grid.spacing});
        for (int member = 0; member < count_of(group); ++member) at(guesses, at(group, member)) = at(found, member);
    }
    for (const Entry<>& run : group_by_stem(split_numbers(names), {}))
        if (run.animation.frames.size() > 1) keep_numbered_frames_whole(images, run.animation.frames, guesses);
    return guesses;
}

} // namespace flipbook::detail
