// Recognises an XML file, and hands it to the reader of its format.
#pragma once
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/text_outline.hpp"
#include "../io/unread_formats.hpp"
#include "../io/xml_parser.hpp"
#include "cocos.hpp"
#include "generic_xml.hpp"
#include "sparrow.hpp"
#include "tiled.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline bool is_xml(const File& file) {
    return trimmed(file.text).starts_with('<') && describe_unread_format(file).empty();
}

/// Chooses the reader by the root element. Two formats call it `TextureAtlas`, and differ in its children.
inline Result<Asset> read_xml(Importer& importer, const File& file) {
    if (xml_root_tag(file.text) == "plist") return read_cocos_plist(importer, file);
    Result<Document> document = parse_xml(importer, file.text);
    if (!document) return document.error();
    const DataNode root(*document);
    if (root.key() == "TextureAtlas") {
        const bool is_generic = root.has("sprite") && !root.has("SubTexture");
        return is_generic ? read_generic_xml(importer, file, root) : read_sparrow(importer, file, root);
    }
    if (root.key() == "tileset") return TilesetReader(importer, file, root, true).run();
    importer.project.found_other_data = true;
    root.expected("<TextureAtlas>, <plist> or <tileset>",
                  root.key() == "map" ? " (export the tileset from this map)" : "");
    return root.error();
}

} // namespace detail

namespace formats {

/// Reads Sparrow atlases, TexturePacker's generic XML, the .plist atlases and animations of Cocos2d and Axmol, and
/// Tiled tilesets. It needs pugixml.
inline constexpr Format xml{"Sparrow, TexturePacker, Cocos2d or Tiled XML", detail::is_xml,
                            detail::built_in<detail::read_xml>};

} // namespace formats

} // namespace flipbook
