// Recognises a JSON file, and hands it to the reader of its format.
#pragma once
#include <string_view>

#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/json_parser.hpp"
#include "../io/unread_formats.hpp"
#include "aseprite_json.hpp"
#include "flipbook_json.hpp"
#include "texture_packer.hpp"
#include "tiled.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline bool is_json(const File& file) {
    if (!describe_unread_format(file).empty()) return false;
    const std::string_view source = trimmed(file.text);
    return source.starts_with('{') || source.starts_with('[') || source.starts_with("//") || source.starts_with("/*");
}

/// Chooses the reader by the keys of the outermost object.
inline Result<Asset> read_json(Importer& importer, const File& file) {
    Result<Document> document = parse_json(importer, file.text);
    if (!document) return document.error();
    const DataNode root(*document);
    if (root.has("flipbook")) return read_flipbook_json(importer, file, root);
    if (is_aseprite_json(root)) return read_aseprite_json(importer, file, root);
    if (root.has("textures") || (root.has("frames") && !root.has("pages")))
        return read_texture_packer(importer, file, root);
    if (root.has("tilewidth") && !root.has("tilesets")) return TilesetReader(importer, file, root, false).run();
    if (root.has("source") || root.has("pages"))
        return read_flipbook_json(importer, file, root); // it reports the missing "flipbook" key
    importer.project.found_other_data = true;
    root.report_error(R"(expected an object with "flipbook", "frames", "textures" or "tilewidth", found none of them)");
    return root.error();
}

} // namespace detail

namespace formats {

/// Reads flipbook's own JSON, and the JSON that Aseprite, TexturePacker and Tiled export. It needs nlohmann/json.
inline constexpr Format json{"flipbook, Aseprite, TexturePacker or Tiled JSON", detail::is_json,
                             detail::built_in<detail::read_json>};

} // namespace formats

} // namespace flipbook
