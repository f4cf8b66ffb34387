// Declares the functions that read whole projects, for both import.hpp and loader.hpp.
//
// They are templates, as is the code behind them in this folder, so that a file which only loads sprites does not
// compile that code. Never give the argument.
#pragma once
#include <filesystem>
#include <vector>

#include "../../asset/type_layout.hpp"
#include "../../core/base/result.hpp"
#include "../../lint/finding.hpp"
#include "../../project/project.hpp"
#include "../io/format.hpp"
#include "project_options.hpp"

namespace flipbook {

/// Reads a folder of sprite files at any depth, or one file, in the first of `formats` that recognises each, and puts
/// all their frames on shared pages. `Project::poll` then takes up any change to the files.
///
/// A sprite is named by its file's path from the folder, without the extension or `.flipbook.json`. A file that is
/// another's source or part is not a sprite itself. An error has one line for each faulty file.
template <int = detail::type_layout>
Result<Project> open_project(const std::filesystem::path& path, const ProjectOptions& options,
                             const std::vector<Format>& formats);

/// Reads a folder of sprite files of any format, or one file, as a project. It needs import.hpp or the compiled loader.
template <int = detail::type_layout>
Result<Project> open_project(const std::filesystem::path& path, const ProjectOptions& options = {});

/// Finds the mistakes in the art and the graphs of whole projects. Each of `paths` is a folder or one sprite file, and
/// is read as `open_project` reads it, with `opening` and `formats`. Each finding has its file and line. They come in
/// the order of the paths, and then of the sprites' names.
///
/// It is an error, with one line for each, if files are faulty or a path holds no sprite. It is also an error if an
/// option names an unknown rule, or gives a speed to an animation that no sprite has.
template <int = detail::type_layout>
Result<std::vector<Finding>> lint_files(const std::vector<std::filesystem::path>& paths, const LintOptions& options,
                                        const ProjectOptions& opening, const std::vector<Format>& formats);

/// Finds the mistakes in projects whose files are of any format. It needs import.hpp or the compiled loader.
template <int = detail::type_layout>
Result<std::vector<Finding>> lint_files(const std::vector<std::filesystem::path>& paths,
                                        const LintOptions& options = {}, const ProjectOptions& opening = {});

} // namespace flipbook
