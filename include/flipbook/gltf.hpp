// Loads rigged models from .gltf and .glb files. It includes rig.hpp, and its names are in `flipbook::rig`.
//
// It needs tinygltf 2.7 to 2.9, nlohmann/json and stb_image. Link `flipbook::gltf`, and `flipbook::stb` unless you have
// your own copy of stb_image.
#pragma once

#include "import/gltf/load.hpp"
#include "import/gltf/model.hpp"
#include "rig.hpp"
