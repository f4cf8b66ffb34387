// Checks the paths that a command is about to write, before it does any long work.
#pragma once
#include <filesystem>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Throws `Failure` if an output is read-only, is not a plain file, or is one of `input_files` by any name or link.
void check_outputs(const std::vector<std::filesystem::path>& input_files,
                   const std::vector<std::filesystem::path>& outputs);

/// Throws `WrongCall` if `--out` is named as a well-known type of file other than the command writes. `extensions` are
/// the right ones, in lower case. Any other name passes, such as `atlas`, `atlas.v2` or `hero.walk`.
void check_extension(const std::filesystem::path& out, std::initializer_list<std::string_view> extensions);

/// Makes a folder and the missing folders above it, or throws `Failure`. An empty path is the current folder.
void make_folders(const std::filesystem::path& folder);

/// Makes the folder of a single output file if it is missing. Throws `Failure` if the folder above that is missing too,
/// because the path is then probably mistyped.
void make_folder_for(const std::filesystem::path& file);

} // namespace tool
