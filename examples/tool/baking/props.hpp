// Leaves out props: packs of characters put every sword and shield in the hand at once.
#pragma once
#include <flipbook/import/gltf/model.hpp>

#include <string>
#include <vector>

#include "../failure.hpp"

namespace tool {

/// Removes the meshes without a skin that hang from nodes of these names, or from nodes below them.
/// A name that has none is a `Failure`.
void hide_props(fb::rig::Model& model, const std::vector<std::string>& names);

} // namespace tool
