// A header-only import header before loader.hpp. The call must go to the inline code.
#include <flipbook/import_json.hpp>

#include <flipbook/loader.hpp>

#include "header_only.hpp"

int frames_through_import_json() {
    const auto asset = flipbook::load(FLIPBOOK_IMPORT_FIXTURES "/texture_packer.json", {}, {flipbook::formats::json});
    return asset ? asset->sheet.size() : -1;
}
