// Opens a project's folder, or several files, for the commands that work on many sprites.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "source.hpp"

namespace tool {

/// A project, and what was read to make it.
struct OpenedProject {
    fb::Project project;
    fb::ProjectReport report;
};

/// Opens a folder or one file as a game does, and shows its progress. If files are faulty it prints a line for each.
/// Throws `Failure` then, and also if there are no sprites.
[[nodiscard]] OpenedProject open_project(const Source& source, const fb::PackOptions& packing = {});

/// Throws an error of `open_project` or `lint_files` as a `Failure`. If it is about several files, each is first
/// printed on a line of its own.
[[noreturn]] void fail_with_each_line(const fb::Error& error);

} // namespace tool
