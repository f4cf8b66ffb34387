// Reads the Sparrow or Starling XML atlas, which Adobe Animate also writes.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "numbered_names.hpp"
#include "pixel_rounder.hpp"

namespace flipbook::detail {

/// Reads one `SubTexture`. Sparrow's first version calls the size `w` and `h`, and some packers leave out an `x` or `y`
/// that is zero.
[[nodiscard]] inline Frame sparrow_frame(const DataNode& entry, PixelRounder& pixels) {
    const DataNode width = entry[!entry.has("width") && entry.has("w") ? "w" : "width"];
    const DataNode height = entry[!entry.has("height") && entry.has("h") ? "h" : "height"];
    Frame frame{
        .rect = {pixels.read(entry["x"], 0), pixels.read(entry["y"], 0), pixels.read(width), pixels.read(height)},
        .rotation = entry["rotated"].boolean(false) ? 90 : 0,
        .flip_x = entry["flipX"].boolean(false),
        .flip_y = entry["flipY"].boolean(false)};
    frame.size = {pixels.read(entry["frameWidth"], 0), pixels.read(entry["frameHeight"], 0)};
    if (frame.size.x > 0 && frame.size.y > 0) {
        frame.offset = {-pixels.read(entry["frameX"], 0), -pixels.read(entry["frameY"], 0)};
        // Some packers trim a blank picture to a size below zero.
        if (frame.rect.width < 0 && frame.rect.height < 0) frame.rect.width = frame.rect.height = 0;
    } else {
        frame.size = frame.trimmed_size();
    }
    // A flip mirrors the whole untrimmed frame, so it moves the art too.
    const glm::ivec2 art = frame.trimmed_size();
    if (frame.flip_x) frame.offset.x = frame.size.x - art.x - frame.offset.x;
    if (frame.flip_y) frame.offset.y = frame.size.y - art.y - frame.offset.y;
    return frame;
}

/// Warns if a PNG with the atlas's own name differs from the image that was used. HaxeFlixel ignores `imagePath`, so an
/// atlas that was copied for a repainted image often still names the original.
inline void warn_if_same_named_png_differs(Importer& importer, const File& file, std::string_view named,
                                           const PageSource& used) {
    const std::string stem = as_utf8(utf8_of(file.path.stem()));
    if (named.empty() || normalised(utf8_of(used.file.stem())) == normalised(stem)) return;
    const Result<std::optional<File>> own = importer.files.find(file.path, stem + ".png");
    if (!own || !*own) return;
    if (const Result<File> image = importer.files.open(used.file); image && image->bytes != (*own)->bytes)
        importer.warn("the image ", in_quotes(named), " is used as imagePath says, though ",
                      printable_path((*own)->path), " has this file's name");
}

inline Result<Asset> read_sparrow(Importer& importer, const File& file, const DataNode& root) {
    AtlasBuilder atlas(importer);
    const NamedPage page{.image = root["imagePath"].string(""),
                         .size = {root["width"].length(0), root["height"].length(0)},
                         .try_png_of_same_name = true};
    if (root.failed() || !root["imagePath"].accept(atlas.add_page(file.path, page))) return root.error();

    const Vector<DataNode> entries = root.elements("SubTexture");
    PixelRounder pixels;
    for (const DataNode& entry : entries) {
        const std::string_view name = entry["name"].string();
        if (!entry.accept(atlas.add_frame(name, sparrow_frame(entry, pixels)))) return root.error();
    }
    pixels.warn_if_rounded(importer);
    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    warn_if_same_named_png_differs(importer, file, page.image, asset->page_sources.front());

    // Animate gives a pivot to a symbol's first frame only.
    const Vector<NumberedName> names = split_numbers(asset->frame_names);
    SortedMap<std::string_view, glm::dvec2> pivot_of_symbol;
    for (int index = 0; index < asset->sheet.size(); ++index) {
        const DataNode& entry = at(entries, index);
        const std::string_view symbol = at(names, index).stem;
        if (entry["pivotX"] || entry["pivotY"])
            pivot_of_symbol[symbol] = {entry["pivotX"].number(0), entry["pivotY"].number(0)};
        const glm::ivec2 size = asset->sheet[index].size;
        if (const glm::dvec2* pivot = pivot_of_symbol.value_of(symbol); pivot && is_size(size, 1))
            asset->sheet.set_pivot(index, glm::vec2(*pivot / glm::dvec2(size)));
    }
    if (root.failed()) return root.error();
    asset->timed = false;
    asset->animations = group_by_stem(names, importer.each());
    return asset;
}

} // namespace flipbook::detail
