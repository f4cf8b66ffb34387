// Tells the XML formats apart.
#pragma once
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/xml_parser.hpp"
#include "sparrow.hpp"
#include "tiled.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline bool is_xml(const File& file) noexcept {
    return trimmed(file.text).starts_with('<');
}

inline Result<Asset> read_xml(Importer& importer, const File& file) {
    Result<Document> document = parse_xml(importer, file.text);
    if (!document) return document.error();
    const DataNode root(*document);
    if (root.key() == "TextureAtlas") return read_sparrow(importer, file, root);
    if (root.key() == "tileset") return TilesetReader(importer, file, root, true).run();
    root.expected("<TextureAtlas> or <tileset>", root.key() == "map" ? " (export the tileset from this map)" : "");
    return root.error();
}

} // namespace detail

namespace formats {

/// Sparrow atlases and Tiled tilesets.
inline constexpr Format xml{"Sparrow or Tiled XML", detail::is_xml, detail::built_in<detail::read_xml>};

} // namespace formats

} // namespace flipbook
