// A header-only import header after loader.hpp. The call must go to the inline code.
#include <flipbook/loader.hpp>

#include <flipbook/import_xml.hpp>

#include "header_only.hpp"

int frames_through_import_xml() {
    const auto asset = flipbook::load(FLIPBOOK_IMPORT_FIXTURES "/sparrow.xml", {}, {flipbook::formats::xml});
    return asset ? asset->sheet.size() : -1;
}
