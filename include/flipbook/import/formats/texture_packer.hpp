// Reads TexturePacker's JSON: the hash and array forms, Phaser's list of pages, and PixiJS's animations and multipacks.
#pragma once
#include <filesystem>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/json_parser.hpp"
#include "atlas_builder.hpp"
#include "json_frames.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// Reads one entry of `frames`, with its trim and pivot.
[[nodiscard]] inline Frame texture_packer_frame(const DataNode& entry, int page) {
    Frame frame = stored_frame(entry);
    frame.page = page;
    // Files written by hand leave `trimmed` out, and may repeat the rect as `spriteSourceSize`, which Phaser ignores.
    const bool is_whole_source = !entry["trimmed"] && entry["sourceSize"] && size_in(entry["sourceSize"]) == frame.size;
    if (entry["trimmed"].boolean(!is_whole_source)) read_trim(entry, frame);
    if (const DataNode pivot = entry["anchor"] ? entry["anchor"] : entry["pivot"])
        frame.pivot = {pivot["x"].real(), pivot["y"].real()};
    return frame;
}

/// Adds the pages and frames of one file. Anything wrong is reported as an error in the document.
inline void add_pack_file(AtlasBuilder& atlas, const std::filesystem::path& path, const DataNode& root) {
    const DataNode textures = root["textures"];
    const Vector<DataNode> pages = textures ? textures.items() : Vector<DataNode>(1, root);
    for (const DataNode& page : pages) {
        const int number = add_json_page(atlas, path, textures ? page : root["meta"], pages.size() == 1);
        for (const ListedFrame& listed : list_frames(page["frames"])) {
            if (root.failed()) return;
            listed.entry.accept(atlas.add_frame(listed.name, texture_packer_frame(listed.entry, number)));
            if (listed.entry.has("vertices")) atlas.note_polygon();
        }
    }
}

/// One file of a multipack, which is an atlas that has a JSON file for each page.
struct PackFile {
    DataNode root;
    /// The value in the first file that names this one, if it is not the first.
    std::optional<DataNode> reference{};
    std::filesystem::path path{};

    /// Whether this file has an error. If so, the error is also reported at the first file's reference to this one.
    [[nodiscard]] bool failed() const {
        if (root.failed() && reference) reference->report_error(text(printable_path(path), ": ", root.error().message));
        return root.failed();
    }
};

/// Adds the animations that PixiJS lists. They may use the frames of any file of the multipack.
inline void add_listed_animations(Importer& importer, const Vector<PackFile>& packs, Asset& asset) {
    const FrameIndex index(asset.frame_names);
    SortedMap<std::string_view, int> known;
    for (const PackFile& pack : packs) {
        for (const DataNode& list : pack.root["animations"].members()) {
            Animation<> animation{.each = importer.each()};
            for (const DataNode& name : list.items())
                if (const Result<int> frame = list.failed() ? -1 : index.find(name.string()); name.accept(frame))
                    animation.frames.push_back(*frame);
            if (pack.failed()) return;
            if (animation.frames.empty()) {
                importer.warn("the animation ", in_quotes(list.key()), " has no frames, and is left out");
                continue;
            }
            const auto [first, is_new] = known.try_emplace(list.key(), count_of(asset.animations));
            // Every file of a multipack may repeat the same list.
            const bool is_repeat = !is_new && at(asset.animations, first).animation == animation;
            if (!is_repeat) asset.animations.push_back({std::string(list.key()), std::move(animation)});
        }
        if (pack.failed()) return;
    }
}

inline Result<Asset> read_texture_packer(Importer& importer, const File& file, const DataNode& root) {
    AtlasBuilder atlas(importer);
    add_pack_file(atlas, file.path, root);

    // The files of a multipack all name each other, so only the first one's list is followed.
    Vector<std::unique_ptr<Document>> documents;
    Vector<PackFile> packs(1, PackFile{root});
    SortedSet<std::filesystem::path> seen;
    seen.insert(file.path.lexically_normal());
    for (const DataNode& reference : root["meta"]["related_multi_packs"].items()) {
        if (root.failed()) break;
        const Result<File> other = importer.files.require(file.path, reference.string());
        if (!reference.accept(other) || !seen.insert(other->path)) continue;
        Result<Document> document = parse_json(importer, decode_text(other->bytes));
        if (!document) {
            reference.report_error(text(printable_path(other->path), ": ", document.error().message));
            break;
        }
        documents.push_back(std::make_unique<Document>(std::move(*document)));
        packs.push_back({DataNode(*documents.back()), reference, other->path});
        add_pack_file(atlas, other->path, packs.back().root);
        if (packs.back().failed()) break;
    }
    if (atlas.frame_count() == 0) root["frames"].expected("at least one frame");
    if (root.failed()) return root.error();

    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    asset->timed = false;
    add_listed_animations(importer, packs, *asset);
    if (root.failed()) return root.error();
    if (asset->animations.empty())
        asset->animations = group_by_stem(split_numbers(asset->frame_names), importer.each());
    return asset;
}

} // namespace flipbook::detail
