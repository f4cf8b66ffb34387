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
#include "project_functions.hpp"

namespace flipbook {

template <int>
Result<Project> open_project(const std::filesystem::path& path, const ProjectOptions& options,
                             const std::vector<Format>& formats) {
    const Result<int> side_limit = detail::longest_page_side(options.pack);
    if (!side_limit) {
        Error error = detail::fail("pack: ", side_limit.error().message);
        if (options.report) *options.report = {.errors = {error}};
        return error;
    }
    auto project = std::make_unique<detail::ProjectData>();
    auto folder = std::make_unique<detail::ProjectFolder<>>(path, options, *side_limit, formats, *project);
    folder->open(*project, options.progress);
    if (options.report) *options.report = folder->report();
    const bool could_not_pack = project->pages.empty();
    if (project->error && (could_not_pack || !options.skip_faulty)) return *project->error;
    project->source = std::move(folder);
    return detail::make_project(std::move(project));
}

} // namespace flipbook
