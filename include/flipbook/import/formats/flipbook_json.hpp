// flipbook's own JSON: it points at other files or lists a packed sheet, and then adds animations and pivots.
#pragma once
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "flipbook_animations.hpp"
#include "flipbook_chain.hpp"
#include "flipbook_character.hpp"
#include "flipbook_parts.hpp"
#include "flipbook_sources.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// Tells whether a number is one that a person would type for a place in pixels: a whole or a half.
[[nodiscard]] inline bool is_typed(float value) noexcept {
    return magnitude(value) < 1e6f && is_whole(2 * static_cast<double>(value));
}

[[nodiscard]] inline Frame packed_frame(const DataNode& entry) {
    allow_keys(entry, words::frame_keys);
    const Vector<DataNode> rect = tuple_in(entry["rect"], 4, "[x, y, width, height]");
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
inline Result<Asset> read_packed_sheet(Importer& importer, const std::filesystem::path& path, const DataNode& root) {
    AtlasBuilder atlas(importer);
    for (const DataNode& entry : root["pages"].items()) {
        allow_keys(entry, words::page_keys);
        const NamedPage page{.image = entry["image"].string(),
                             .size = pixels_in(entry["size"], 0),
                             .premultiplied = entry["premultiplied"].boolean(false)};
        if (root.failed() || !entry["image"].accept(atlas.add_page(path, page))) return root.error();
    }
    for (const DataNode& entry : root["frames"].items()) {
        const std::string index = text(atlas.frame_count());
        if (!entry.accept(atlas.add_frame(entry["name"].string(index), packed_frame(entry)))) return root.error();
    }
    if (atlas.frame_count() == 0) root["frames"].expected("at least one frame");
    if (root.failed()) return root.error();
    Result<Asset> asset = atlas.finish();
    const Vector<DataNode> frames = root["frames"].items();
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

/// Tells whether any animation of the files names a source of its own.
[[nodiscard]] inline bool has_animation_sources(const FileChain& files) {
    for (const DataNode& list : files.all("animations")) {
        for (const DataNode& entry : list.items()) {
            if (entry["source"]) return true;
            for (const DataNode& facing : entry["facings"].members())
                if (facing["source"]) return true;
        }
    }
    return false;
}

/// Loads the `source`, or the `pages` and `frames`, if there are any. An error is reported to the document.
inline void load_main_art(Importer& importer, const FileChain& files, CharacterReader* project, ArtSources& sources) {
    const DataNode& art = files.art();
    if (art["source"]) sources.load_main();
    if (!art["pages"] && !art["frames"]) return;
    Result<Asset> packed = read_packed_sheet(importer, files.file_of(art).path, art);
    if (!art.accept(packed) || (project && !art.accept(project->take_pixels(*packed)))) return;
    if (files["pivot"]) warn_of_pixel_pivot(importer, files["pivot"], packed->sheet);
    if (files["pivot"]) set_all_pivots(packed->sheet, vector_in(files["pivot"]));
    sources.set_main(std::move(*packed));
}

/// Reads the art and applies the entries. `importer.options` already has what the files say.
inline Result<Asset> read_art_and_animations(Importer& importer, const FileChain& files, CharacterReader* project) {
    const DataNode& root = files.root();
    ArtSources sources(importer, files, project);
    load_main_art(importer, files, project, sources);
    if (root.failed()) return root.error();
    AnimationEditor editor(importer, sources, files["facings_from_names"].boolean(false));
    for (const DataNode& list : files.all("animations")) editor.read(list, files.file_of(list).version);
    if (root.failed()) return root.error();

    Result<Asset> asset = sources.merge();
    if (!asset) return asset;
    if (asset->sheet.size() == 0) root["source"].expected("the file to take frames from, here or in an animation");
    asset->animations = editor.take_animations();
    asset->timed = true;
    read_pivots(importer, files["pivots"], *asset);
    if (root.failed()) return root.error();
    return asset;
}

/// Reads a file and its bases, and changes `importer.options` to what they say.
inline Result<Asset> read_file_chain(Importer& importer, const File& file, const DataNode& root) {
    const FileChain files(importer, file, root);
    if (root.failed()) return root.error();
    read_load_options(files, importer.options);
    CharacterData character = character_in(files);
    character.has_main_art = files.art()["source"] || files.art()["pages"] || files.art()["frames"];
    character.has_art = character.has_main_art || (files.version() >= 2 && has_animation_sources(files));
    if (root.failed()) return root.error();

    // An entry that lacks a source gives a better error than the one below.
    const bool may_have_art = character.has_art || (files.version() >= 2 && !files["animations"].items().empty());
    CharacterReader* const reader = importer.project.character;
    CharacterReader* const project = reader && reader->path == file.path ? reader : nullptr;
    if (project) {
        character.options = importer.options;
        character.facings_from_names =
            files["facings_from_names"].boolean(false) || importer.options.facings_from_names;
        project->data = std::move(character);
    }
    if (may_have_art) return read_art_and_animations(importer, files, project);
    root.report_error("expected \"source\", or \"pages\" and \"frames\", found neither");
    return root.error();
}

inline Result<Asset> read_flipbook_json(Importer& importer, const File& file, const DataNode& root) {
    // What this file says must not reach the files that are read after it.
    LoadOptions callers = importer.options;
    Result<Asset> asset = read_file_chain(importer, file, root);
    importer.options = std::move(callers);
    return asset;
}

} // namespace flipbook::detail
