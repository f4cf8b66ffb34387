// Loading, with the formats that need no JSON or XML library. Pass `load` the formats that you want.
#pragma once

#include "flipbook.hpp"
#include "image.hpp"
#include "import/asset.hpp"
#include "import/formats/aseprite.hpp"
#include "import/formats/folder.hpp"
#include "import/formats/gif.hpp"
#include "import/formats/grid_image.hpp"
#include "import/formats/libgdx.hpp"
#include "import/json_writer.hpp"
#include "import/lint/lint.hpp"
#include "import/load.hpp"
#include "import/load_options.hpp"
#include "import/make_set.hpp"
#include "import/repack.hpp"
#include "import/watcher.hpp"
