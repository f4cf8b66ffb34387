// Guesses which images of a folder are strips or sheets, and where their cells are.
#pragma once
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../../grid/guess_grid.hpp"
#include "folder_image.hpp"

namespace flipbook::detail {

/// Groups the whole images that are likely to share a cell: those of one folder, or those that are each alone in a
/// folder of one parent, as `idle/idle.png` and `run/run.png` are. It returns positions in `images`.
[[nodiscard]] inline Vector<std::vector<int>> group_siblings(const Vector<FolderImage>& images) {
    SortedMap<std::string, std::vector<int>> by_folder;
    for (int index = 0; index < count_of(images); ++index)
        if (at(images, index).is_whole) by_folder[at(images, index).folder_prefix()].push_back(index);
    Vector<std::vector<int>> groups;
    SortedMap<std::filesystem::path, std::vector<int>> lone_by_parent;
    for (auto& [folder, members] : by_folder) {
        if (members.size() > 1 || folder.empty())
            groups.push_back(std::move(members));
        else
            lone_by_parent[at(images, members[0]).path.parent_path().parent_path()].push_back(members[0]);
    }
    for (auto& lone : lone_by_parent) groups.push_back(std::move(lone.value));
    return groups;
}

/// Returns a guess for each image. An image that is no longer whole gets a sure guess of one picture.
[[nodiscard]] inline std::vector<GridGuess> guess_folder_grids(const Vector<FolderImage>& images,
                                                               const ImageGrid& grid) {
    std::vector<GridGuess> guesses(images.size());
    std::vector<std::string> stems;
    stems.reserve(images.size());
    for (const FolderImage& image : images) stems.push_back(image.stem());
    for (const std::vector<int>& group : group_siblings(images)) {
        std::vector<NamedImage> siblings;
        siblings.reserve(group.size());
        for (const int index : group)
            siblings.push_back({&at(images, index).pictures.front().pixels, at(stems, index)});
        const std::vector<GridGuess> found = guess_grids(siblings, {grid.margin, grid.spacing});
        for (int member = 0; member < count_of(group); ++member) at(guesses, at(group, member)) = at(found, member);
    }
    return guesses;
}

} // namespace flipbook::detail
