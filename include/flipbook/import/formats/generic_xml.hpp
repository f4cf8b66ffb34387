// Reads TexturePacker's "generic XML", whose frames are `<sprite n="" x="" y="" w="" h=""/>` elements.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "numbered_names.hpp"
#include "pixel_rounder.hpp"

namespace flipbook::detail {

/// Whether `w` and `h` of a rotated sprite are those of the upright art. TexturePacker writes the size on the page, but
/// free-tex-packer writes the upright one. Its files are known by their first comment, or by two attributes of the
/// root that TexturePacker does not write.
[[nodiscard]] inline bool has_upright_sizes(const File& file, const DataNode& root) {
    const std::string start = normalised(std::string_view(file.text).substr(0, 200));
    if (start.find("created with texturepacker") != std::string::npos) return false;
    return start.find("created with free tex") != std::string::npos || (root.has("scale") && root.has("format"));
}

/// Reads one `sprite`. The offset, the untrimmed size and the pivot are measured on the upright frame, from its top
/// left.
[[nodiscard]] inline Frame generic_xml_frame(const DataNode& sprite, bool upright_sizes, PixelRounder& pixels) {
    const std::string rotated = normalised(trimmed(sprite["r"].string("n")));
    const bool is_rotated = rotated == "y" || (rotated != "n" && !rotated.empty() && sprite["r"].boolean(false));
    Frame frame{.rect = {pixels.read(sprite["x"], 0), pixels.read(sprite["y"], 0), pixels.read(sprite["w"]),
                         pixels.read(sprite["h"])},
                .rotation = is_rotated ? 90 : 0};
    if (is_rotated && upright_sizes) std::swap(frame.rect.width, frame.rect.height);
    const glm::ivec2 art = frame.trimmed_size();
    frame.offset = {pixels.read(sprite["oX"], 0), pixels.read(sprite["oY"], 0)};
    frame.size = {pixels.read(sprite["oW"], frame.offset.x + art.x), pixels.read(sprite["oH"], frame.offset.y + art.y)};
    frame.pivot = {sprite["pX"].real(0.5), sprite["pY"].real(0.5)};
    return frame;
}

inline Result<Asset> read_generic_xml(Importer& importer, const File& file, const DataNode& root) {
    AtlasBuilder atlas(importer);
    const NamedPage page{.image = root["imagePath"].string(""),
                         .size = {root["width"].length(0), root["height"].length(0)},
                         .try_png_of_same_name = true};
    if (root.failed() || !root["imagePath"].accept(atlas.add_page(file.path, page))) return root.error();

    const bool upright_sizes = has_upright_sizes(file, root);
    PixelRounder pixels;
    for (const DataNode& sprite : root.elements("sprite")) {
        const std::string_view name = sprite["n"].string();
        if (!sprite.accept(atlas.add_frame(name, generic_xml_frame(sprite, upright_sizes, pixels))))
            return root.error();
        if (sprite.has("vertices")) atlas.note_polygon();
    }
    pixels.warn_if_rounded(importer);
    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    asset->timed = false;
    asset->animations = group_by_stem(split_numbers(asset->frame_names), importer.each());
    return asset;
}

} // namespace flipbook::detail
