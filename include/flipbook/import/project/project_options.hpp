// What a caller can tell `open_project`, and what it can learn from it.
#pragma once
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "../../core/base/result.hpp"
#include "../../image/pack_options.hpp"
#include "../io/load_options.hpp"

namespace flipbook {

/// Says which file a sprite of a project came from.
struct ProjectSprite {
    /// What `Project::spawn` calls it.
    std::string name{};
    /// Its sprite file.
    std::filesystem::path file{};
    /// The options with which `load` reads that file as the project did.
    LoadOptions options{};
};

/// Tells a build tool what `open_project` read. Each list is sorted.
struct ProjectReport {
    /// The sprites that loaded, by name.
    std::vector<ProjectSprite> sprites{};
    /// Every file that was read, including bases, parts and files outside the project's folder.
    std::vector<std::filesystem::path> files{};
    /// Every folder that was listed. A new file in one of these may change the project.
    std::vector<std::filesystem::path> folders{};
    /// One error for each faulty file, which starts with that file's path.
    std::vector<Error> errors{};
};

/// Tells `open_project` how to read a project. Every member has a default, so name only those that you need.
struct ProjectOptions {
    /// How the frames of all the sprites are put on the shared pages.
    PackOptions pack{};
    /// How each file is read. Its limits apply to each file by itself. Images are always decoded, and the cells of an
    /// image that no file describes are always guessed, unless `grid` gives them.
    LoadOptions load{};
    /// Opens the project even if some files are faulty. Their sprites are left out, and `Project::error` names them.
    bool skip_faulty = false;
    /// Is called after each file while the project opens, with how many are done and how many there are.
    std::function<void(int done, int total)> progress{};
    /// If it is not null, `open_project` fills this in, even when it fails. The project does not keep the pointer.
    ProjectReport* report = nullptr;
};

} // namespace flipbook
