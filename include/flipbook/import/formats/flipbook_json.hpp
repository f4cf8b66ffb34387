// flipbook's own JSON: it points at other files or lists a packed sheet, and then adds animations and pivots.
#pragma once
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "flipbook_animations.hpp"
#include "flipbook_sources.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// Tells whether a number is one that a person would type for a place in pixels: a whole or a half.
[[nodiscard]] inline bool is_typed(float value) noexcept {
    return magnitude(value) < 1e6f && is_whole(2 * static_cast<double>(value));
}

[[nodiscard]] inline Frame packed_frame(const DataNode& entry) {
    allow_keys(entry, words::frame_keys);
    const std::vector<DataNode> rect = tuple_in(entry["rect"], 4, "[x, y, width, height]");
    return {.rect = {rect[0].length(), rect[1].length(), rect[2].length(), rect[3].length()},
            .page = entry["page"].count(0),
            .rotation = entry["rotation"].count(0),
            .offset = pixels_in(entry["offset"], -longest_side),
            .size = pixels_in(entry["size"], 0),
            .pivot = entry["pivot"] ? vector_in(entry["pivot"]) : Frame{}.pivot,
            .flip_x = entry["flip_x"].boolean(false),
            .flip_y = entry["flip_y"].boolean(false)};
}

/// Reads the file's own `pages` and `frames`.
inline Result<Asset> read_packed_sheet(Importer& importer, const File& file, const DataNode& root) {
    AtlasBuilder atlas(importer);
    for (const DataNode& entry : root["pages"].items()) {
        allow_keys(entry, words::page_keys);
        const NamedPage page{.image = entry["image"].string(),
                             .size = pixels_in(entry["size"], 0),
                             .premultiplied = entry["premultiplied"].boolean(false)};
        if (root.failed() || !entry["image"].accept(atlas.add_page(file.path, page))) return root.error();
    }
    for (const DataNode& entry : root["frames"].items()) {
        const std::string index = text(atlas.frame_count());
        if (!entry.accept(atlas.add_frame(entry["name"].string(index), packed_frame(entry)))) return root.error();
    }
    if (atlas.frame_count() == 0) root["frames"].expected("at least one frame");
    if (root.failed()) return root.error();
    Result<Asset> asset = atlas.finish();
    const std::vector<DataNode> frames = root["frames"].items();
    for (int frame = 0; asset && frame < asset->sheet.size(); ++frame) {
        // A program may write a pivot that is far from a small frame, but hardly ever as two whole numbers.
        const glm::vec2 pivot = asset->sheet[frame].pivot;
        if (looks_like_pixels(pivot) && is_typed(pivot.x) && is_typed(pivot.y))
            warn_of_pixel_pivot(importer, at(frames, frame)["pivot"], asset->sheet, frame);
    }
    return asset;
}

/// Applies the list `pivots` to the finished sheet.
inline void read_pivots(Importer& importer, const DataNode& list, Asset& asset) {
    if (!list) return;
    const FrameIndex index(asset.frame_names);
    for (const DataNode& entry : list.items()) {
        allow_keys(entry, words::pivot_keys);
        const glm::vec2 pivot = vector_in(entry["pivot"]);
        const std::vector<int> frames = frames_in(entry["frames"], index, asset.sheet);
        if (list.failed()) return;
        warn_of_pixel_pivot(importer, entry["pivot"], asset.sheet, frames.front());
        for (const int frame : frames) asset.sheet.set_pivot(frame, pivot);
    }
}

/// Gives the file's version, and reports an error if its outermost keys do not suit that version or each other.
[[nodiscard]] inline int validate_outline(const DataNode& root) {
    // A later version may have other keys, so its number is the error to give.
    const std::optional<double> stated = root["flipbook"].as_number();
    const int version = stated == flipbook_json_version ? flipbook_json_version : 1;
    if (root["flipbook"] && stated != version)
        root["flipbook"].expected("version 1 or ", flipbook_json_version, ", which are all that this library reads");
    allow_keys(root, words::file_keys, version);
    if (!root["flipbook"]) root["flipbook"].expected("the format's version, 1 or ", flipbook_json_version);

    const bool packed = root["pages"] || root["frames"];
    const bool has_art = packed || root["source"] || (version >= 2 && !root["animations"].items().empty());
    if (!has_art || (packed && root["source"]))
        root.report_error(
            text("expected \"source\", or \"pages\" and \"frames\", found ", packed ? "both" : "neither"));
    if (packed && version < 2 && (root["grid"] || root["layers"]))
        root.report_error("expected \"grid\" and \"layers\" only with \"source\", found \"pages\"");
    return version;
}

/// Reads the file's art and applies its entries. `importer.options` already has what the file says.
inline Result<Asset> read_art_and_animations(Importer& importer, const File& file, const DataNode& root, int version) {
    ArtSources sources(importer, file, root, version);
    if (root["source"]) sources.load_main();
    if (root["pages"] || root["frames"]) {
        Result<Asset> packed = read_packed_sheet(importer, file, root);
        if (!packed) return packed;
        if (root["pivot"]) warn_of_pixel_pivot(importer, root["pivot"], packed->sheet);
        if (root["pivot"]) set_all_pivots(packed->sheet, vector_in(root["pivot"]));
        sources.set_main(std::move(*packed));
    }
    AnimationEditor editor(importer, sources, version, root["facings_from_names"].boolean(false));
    for (const DataNode& entry : root["animations"].items()) editor.read(entry);
    if (root.failed()) return root.error();

    Result<Asset> asset = sources.merge();
    if (!asset) return asset;
    if (asset->sheet.size() == 0) root["source"].expected("the file to take frames from, here or in an animation");
    asset->animations = editor.take_animations();
    asset->timed = true;
    read_pivots(importer, root["pivots"], *asset);
    if (root.failed()) return root.error();
    return asset;
}

inline Result<Asset> read_flipbook_json(Importer& importer, const File& file, const DataNode& root) {
    const int version = validate_outline(root);
    // What this file says must not reach the files that are read after it.
    LoadOptions callers = importer.options;
    read_load_options(root, version, importer.options);
    Result<Asset> asset = root.failed() ? root.error() : read_art_and_animations(importer, file, root, version);
    importer.options = std::move(callers);
    return asset;
}

} // namespace flipbook::detail
