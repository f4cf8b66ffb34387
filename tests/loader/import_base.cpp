// A header-only import header, and nothing else.
#include <flipbook/import_base.hpp>

#include "header_only.hpp"

int frames_through_import_base() {
    const auto asset = flipbook::load(FLIPBOOK_IMPORT_FIXTURES "/libgdx.atlas", {}, {flipbook::formats::libgdx});
    return asset ? asset->sheet.size() : -1;
}
