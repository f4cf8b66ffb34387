// flipbook's own JSON: it points at another file or lists a packed sheet, and then adds animations and pivots.
#pragma once
#include <string>
#include <utility>
#include <vector>

#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "flipbook_animations.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// What the file says takes the place of the caller's options, but for layers, which a paper doll picks at run time.
inline void read_load_options(const DataNode& root, LoadOptions& options) {
    if (const DataNode grid = root["grid"]) {
        allow_keys(grid, words::grid_keys);
        options.grid = {.frame = grid["frame"] ? pixels_in(grid["frame"], 1) : glm::ivec2(0, 0),
                        .margin = pixels_in(grid["margin"], 0),
                        .spacing = pixels_in(grid["spacing"], 0),
                        .layout = choice_in(grid["layout"], words::layouts, Layout::rows)};
    }
    std::vector<std::string> layers;
    for (const DataNode& layer : root["layers"].items()) layers.emplace_back(layer.string());
    if (options.layers.empty()) options.layers = std::move(layers);
    if (root["color_key"]) options.color_key = root["color_key"].color();
    if (const Time each = each_in(root); each > Time{}) options.each = each;
}

inline Result<Asset> read_source(Importer& importer, const File& file, const DataNode& source) {
    Result<File> other = importer.files.require(file.path, source.string());
    if (!source.accept(other)) return source.error();
    Result<Asset> asset = importer.read(std::move(*other));
    if (!source.accept(asset)) return source.error();
    return asset;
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
    return atlas.finish();
}

inline void read_pivots(const DataNode& root, const FrameIndex& index, Sheet& sheet) {
    if (root["pivot"]) {
        const glm::vec2 pivot = vector_in(root["pivot"]);
        for (int frame = 0; frame < sheet.size(); ++frame) sheet.set_pivot(frame, pivot);
    }
    for (const DataNode& entry : root["pivots"].items()) {
        allow_keys(entry, words::pivot_keys);
        const glm::vec2 pivot = vector_in(entry["pivot"]);
        for (const int frame : frames_in(entry["frames"], index, sheet)) sheet.set_pivot(frame, pivot);
    }
}

inline Result<Asset> read_flipbook_json(Importer& importer, const File& file, const DataNode& root) {
    // A later version may have other keys, so its number is the error to give.
    if (root["flipbook"] && root["flipbook"].as_number() != flipbook_json_version)
        root["flipbook"].expected("version ", flipbook_json_version, ", the latest that this library reads");
    allow_keys(root, words::file_keys);
    if (!root["flipbook"]) root["flipbook"].expected("the format's version, ", flipbook_json_version);
    const bool packed = root["pages"] || root["frames"];
    if (packed == static_cast<bool>(root["source"]))
        root.report_error(
            text("expected \"source\", or \"pages\" and \"frames\", found ", packed ? "both" : "neither"));
    if (packed && (root["grid"] || root["layers"]))
        root.report_error("expected \"grid\" and \"layers\" only with \"source\", found \"pages\"");
    read_load_options(root, importer.options);
    if (root.failed()) return root.error();

    Result<Asset> asset =
        packed ? read_packed_sheet(importer, file, root) : read_source(importer, file, root["source"]);
    if (!asset) return asset;
    asset->timed = true;
    AnimationEditor editor(importer, *asset);
    read_pivots(root, editor.frame_index(), asset->sheet);
    for (const DataNode& entry : root["animations"].items()) editor.read(entry);
    if (root.failed()) return root.error();
    return asset;
}

} // namespace flipbook::detail
