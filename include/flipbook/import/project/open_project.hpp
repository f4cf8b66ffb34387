// From a folder of art to a Project.
#pragma once
#include <filesystem>
#include <memory>
#include <utility>
#include <vector>

#include "../../core/base/result.hpp"
#include "../../project/project.hpp"
#include "../io/format.hpp"
#include "project_folder.hpp"
#include "project_options.hpp"

namespace flipbook {

/// Reads a folder of sprite files at any depth, or one file, in the first of `formats` that recognises each, and puts
/// all their frames on shared pages. `Project::poll` then takes up any change to the files.
///
/// A sprite is named by its file's path from the folder, without the extension or `.flipbook.json`. A file that is
/// another's source or part is not a sprite itself. An error has one line for each faulty file.
inline Result<Project> open_project(const std::filesystem::path& path, const ProjectOptions& options,
                                    const std::vector<Format>& formats) {
    const Result<int> side_limit = detail::longest_page_side(options.pack);
    if (!side_limit) {
        const Error error = detail::fail("pack: ", side_limit.error().message);
        if (options.report) *options.report = {.errors = {error}};
        return error;
    }
    auto project = std::make_unique<detail::ProjectData>();
    auto folder = std::make_unique<detail::ProjectFolder>(path, options, *side_limit, formats, *project);
    folder->open(*project, options.progress);
    if (options.report) *options.report = folder->report();
    const bool could_not_pack = project->pages.empty();
    if (project->error && (could_not_pack || !options.skip_faulty)) return *project->error;
    project->source = std::move(folder);
    return detail::make_project(std::move(project));
}

} // namespace flipbook
