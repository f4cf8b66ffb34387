// Reads rigged models from .gltf and .glb files. It needs tinygltf, nlohmann/json and stb_image.
#pragma once

#include "import/gltf/load.hpp"
#include "import/gltf/model.hpp"
#include "rig.hpp"
