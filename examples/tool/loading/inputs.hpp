// The files and folders that `info`, `lint` and `pack` work on, and what each of them is.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "source.hpp"

namespace tool {

/// One or more paths, and how to load them.
struct Inputs {
    /// The first path, and the options for all of them.
    Source first{};
    std::vector<std::filesystem::path> more{};
    /// Set by --project and --images, which say what every folder is. By default its files decide.
    bool as_project = false;
    bool as_images = false;
};

/// One of the paths, and what it turned out to be.
struct Input {
    enum class Kind { file, image_folder, project_folder };

    Source source;
    Kind kind;
};

/// Finds out what each path is. A folder is a project if it holds a sprite file that is not a plain image, at any
/// depth. Otherwise its images are the frames of one sprite.
[[nodiscard]] std::vector<Input> classify(const Inputs& inputs);

/// Returns true if the inputs are one file or one folder of images, and so load as one asset.
[[nodiscard]] bool is_one_sprite(const std::vector<Input>& inputs);

/// Returns true for flipbook's JSON from version 2 on, which can hold a graph and parts that `load` does not give.
[[nodiscard]] bool may_be_character(const Input& input);

/// Returns the name of the sprite that a file or a folder of images makes.
[[nodiscard]] std::string sprite_name(const Input& input);

} // namespace tool
