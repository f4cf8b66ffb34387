// What `flipbook pose` prints.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <optional>
#include <string>

#include "../common/failure.hpp"

namespace tool {

struct PoseRequest {
    std::filesystem::path path;
    fb::LoadOptions options{.decode_images = false};
    /// A clip's name or number. By default it is the first clip, or the rest pose if there is none.
    std::optional<std::string> animation;
    fb::Time time;
    bool as_json = false;
};

/// Loads a glTF model and prints where its joints are, as a table or as JSON. Throws `Failure`.
void print_pose(const PoseRequest& request);

} // namespace tool
