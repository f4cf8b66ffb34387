// Rigged models, and what the command says about them. Only its source file pays for gltf.hpp.
#pragma once
#include <flipbook/core/base/result.hpp>
#include <flipbook/import/gltf/model.hpp>
#include <flipbook/import/io/load_options.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "../failure.hpp"

namespace tool {

fb::Result<fb::rig::Model> load_model(const std::filesystem::path& path, const fb::LoadOptions& options);

/// Names from a model, for a message.
std::string listed(const std::vector<std::string>& names);

/// The clip of this name, or else of this number. The error lists the names.
fb::Result<fb::rig::Entry<>> find_clip(const fb::rig::Model& model, const std::string& name_or_number);

/// The matrix of each joint at a time of a clip, which holds its last pose once it is over.
std::vector<glm::mat4> joints_at(const fb::rig::Model& model, fb::rig::Entry<> entry, fb::Time time);

/// Each node's matrix, and the positions of each mesh that has a skin.
std::string pose_json(const fb::rig::Model& model, const std::vector<glm::mat4>& joints);

} // namespace tool
