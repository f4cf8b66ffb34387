// Loading, with `formats::xml`: Sparrow atlases and Tiled tilesets. It needs pugixml.
#pragma once

#include "import/formats/xml.hpp"
#include "import_base.hpp"
