// Leaves out props: packs of characters put every sword and shield in the hand at once.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Removes the meshes without a skin that hang from nodes of these names, or from nodes below them.
/// Throws `Failure` for a name that has no such mesh.
void hide_props(fb::rig::Model& model, const std::vector<std::string>& names);

} // namespace tool
