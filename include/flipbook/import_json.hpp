// Loading, with `formats::json`: flipbook's own JSON, Aseprite's, TexturePacker's and Tiled's. It needs nlohmann/json.
#pragma once

#include "import/formats/json.hpp"
#include "import_base.hpp"
