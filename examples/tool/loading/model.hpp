// Finds clips and joints in a loaded glTF model, for `pose` and `bake`.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Finds the clip of this name, or else of this number. The error lists the model's clips.
fb::Result<fb::rig::Entry<>> find_clip(const fb::rig::Model& model, const std::string& name_or_number);

/// Returns the matrix of each joint in the model's space, for one pose.
[[nodiscard]] std::vector<glm::mat4> model_matrices(const fb::rig::Skeleton& skeleton,
                                                    const std::vector<fb::rig::Transform>& pose);

} // namespace tool
