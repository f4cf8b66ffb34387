// Reads rigged models from .gltf and .glb files. It needs tinygltf, nlohmann/json and stb_image.
#pragma once

#include "rig.hpp"
#include "rig/gltf/load.hpp"
#include "rig/model.hpp"
