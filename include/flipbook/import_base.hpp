// Loading, with the formats that need no JSON or XML library. Pass `load` the formats that you want.
#pragma once

#include "asset/asset.hpp"
#include "asset/make_set.hpp"
#include "asset/repack.hpp"
#include "flipbook.hpp"
#include "grid/guess_grid.hpp"
#include "image.hpp"
#include "import/formats/aseprite.hpp"
#include "import/folder/folder.hpp"
#include "import/formats/gif.hpp"
#include "import/formats/grid_image.hpp"
#include "import/formats/json_writer.hpp"
#include "import/formats/libgdx.hpp"
#include "import/io/load_options.hpp"
#include "import/load.hpp"
#include "import/watcher.hpp"
#include "lint/lint.hpp"
