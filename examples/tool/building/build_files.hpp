// Replaces the files of a build, so that a bundle never lies beside the pages of another build.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "build_paths.hpp"

namespace tool {

/// The bytes of each file of a build.
struct BuildContents {
    std::string bundle{};
    std::vector<std::string> pages{};
    std::string header{};
    /// It is there only with `--embed`.
    std::optional<std::string> source{};
};

/// How many files `write_build` wrote, left as they were, and removed.
struct BuildChanges {
    int written = 0;
    int unchanged = 0;
    int removed = 0;
};

/// Writes the files that differ from those on disk, and removes those that only an earlier build had.
///
/// Every new file is first written under a hidden name, so a failure up to then changes nothing. If any page changes,
/// the bundle is then taken away, and it is the last file to come back. A build that is killed therefore leaves the old
/// bundle with the old pages, the new one with the new pages, or no bundle.
///
/// Throws `Failure`, and never replaces or removes one of `inputs` or a source file that it did not write.
BuildChanges write_build(const BuildPaths& paths, const BuildContents& contents,
                         const std::vector<std::filesystem::path>& inputs);

} // namespace tool
