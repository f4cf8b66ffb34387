// Turns a folder of art into what a game ships: a bundle, its pages and a header of constants.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "../loading/source.hpp"

namespace tool {

/// What `flipbook build` was asked to do.
struct BuildCall {
    /// The project's folder, and how to load its files.
    Source source{};
    fb::PackOptions packing{};
    /// The path of the outputs, without an extension.
    std::filesystem::path out{};
    /// The header's namespace. If it is empty, it is made from the name of the outputs.
    std::string root{};
    bool embed = false;
};

/// What a build did.
struct BuildReport {
    std::string summary{};
    std::vector<std::string> notes{};
    /// The files and folders that were read, and the files that belong to the build.
    std::vector<std::filesystem::path> inputs{};
    std::vector<std::filesystem::path> outputs{};
};

/// Builds a project. Throws `WrongCall` or `Failure`.
[[nodiscard]] BuildReport build_project(const BuildCall& call);

} // namespace tool
