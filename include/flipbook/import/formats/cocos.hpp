// Reads a Cocos2d or Axmol .plist: an atlas, or a list of animations together with the atlases that they use.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "../../containers/sort.hpp"
#include "../../containers/sorted_map.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/plist_parser.hpp"
#include "atlas_builder.hpp"
#include "cocos_animations.hpp"
#include "cocos_atlas.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// Adds the atlas of another file than the one being loaded. An error starts with that file's path.
inline Result<void> add_other_cocos_atlas(Importer& importer, AtlasBuilder& atlas, const std::filesystem::path& path,
                                          Result<Document>& document) {
    if (document) add_cocos_atlas(importer, atlas, path, DataNode(*document));
    if (document && !document->failed()) return {};
    return fail(printable_path(path), ": ", (document ? document->error() : document.error()).message);
}

/// Adds each atlas that `properties.spritesheets` names, once.
inline void add_listed_cocos_atlases(Importer& importer, AtlasBuilder& atlas, const File& file, const DataNode& list) {
    SortedSet<std::filesystem::path> seen;
    for (const DataNode& name : list.items()) {
        const Result<File> other = importer.files.require(file.path, name.string());
        if (!name.accept(other)) return;
        if (!seen.insert(other->path)) continue;
        Result<Document> document = parse_plist(importer, decode_text(other->bytes));
        if (!name.accept(add_other_cocos_atlas(importer, atlas, other->path, document))) return;
    }
}

/// Lists the other .plist files in the folder of `file`. Short names come first, so `hero.plist` wins over its denser
/// copy `hero-hd.plist`. The list is empty when loading from memory, where there is no folder to look in.
[[nodiscard]] inline std::vector<std::filesystem::path> plists_beside(Importer& importer, const File& file) {
    const std::filesystem::path folder = file.path.has_parent_path() ? file.path.parent_path() : ".";
    std::vector<std::filesystem::path> paths;
    if (const Result<File> opened = importer.files.open(folder); !opened || !opened->is_folder) return paths;
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
         entry.increment(problem)) {
        const std::filesystem::path name = entry->path().filename();
        if (normalised(utf8_of(name.extension())) == ".plist" && name != file.path.filename())
            paths.push_back(file.path.parent_path() / name);
    }
    sort_stably(paths, [](const std::filesystem::path& a, const std::filesystem::path& b) {
        return a.native().size() != b.native().size() ? a.native().size() < b.native().size() : a < b;
    });
    return paths;
}

/// Adds the atlases beside `file` that hold the frames which its animations use. A file of format 1 names no atlas,
/// because a game loads those by itself.
inline void add_cocos_atlases_beside(Importer& importer, AtlasBuilder& atlas, const File& file,
                                     const DataNode& animations) {
    SortedSet<std::string_view> wanted;
    for (const DataNode& animation : animations.members())
        for (const DataNode& step : animation["frames"].items()) wanted.insert(cocos_frame_name(step).string());

    for (const std::filesystem::path& path : plists_beside(importer, file)) {
        if (wanted.empty() || animations.failed()) return;
        const Result<File> other = importer.files.open(path);
        Result<Document> document = other ? parse_plist(importer, decode_text(other->bytes)) : other.error();
        if (!document || !DataNode(*document)["frames"].is_object()) continue; // particles, settings and the like
        const std::size_t wanted_before = wanted.size();
        for (const DataNode& frame : DataNode(*document)["frames"].members()) {
            wanted.erase(frame.key());
            if (!frame.has("aliases")) continue;
            for (const DataNode& alias : frame["aliases"].items()) wanted.erase(alias.string());
        }
        if (wanted.size() == wanted_before) continue;
        if (animations.accept(add_other_cocos_atlas(importer, atlas, path, document)))
            importer.warn("it names no atlas, so frames are taken from ", printable_path(path));
    }
}

/// Says what a property list is that has neither `frames` nor `animations`.
[[nodiscard]] inline std::string_view describe_other_plist(const DataNode& root) {
    if (root.has("maxParticles")) return "a particle system, which has no animation";
    if (root.has("images"))
        return "an atlas that Xcode compiled for SpriteKit; load the .atlas folder that it came from";
    return "neither";
}

inline Result<Asset> read_cocos_plist(Importer& importer, const File& file) {
    Result<Document> document = parse_plist(importer, file.text);
    if (!document) return document.error();
    const DataNode root(*document);
    const DataNode animations = root["animations"];
    if (!root.has("frames") && !animations)
        return fail(R"(expected a property list with "frames" or "animations", found )", describe_other_plist(root));

    AtlasBuilder atlas(importer);
    if (root.has("frames")) add_cocos_atlas(importer, atlas, file.path, root);
    if (animations && !root.failed()) {
        static_cast<void>(root["properties"]["format"].integer(1, 2, 1)); // each step shows which of the two it has
        add_listed_cocos_atlases(importer, atlas, file, root["properties"]["spritesheets"]);
        if (atlas.frame_count() == 0) add_cocos_atlases_beside(importer, atlas, file, animations);
        if (atlas.frame_count() == 0)
            animations.report_error("expected an atlas with these frames in this folder or in properties.spritesheets, "
                                    "found none");
    }
    if (root.failed()) return root.error();

    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    asset->animations = CocosAnimationReader(importer, asset->frame_names).read_all(animations);
    if (root.failed()) return root.error();
    asset->timed = !asset->animations.empty();
    if (!asset->timed) asset->animations = group_by_stem(split_numbers(asset->frame_names), importer.each());
    return asset;
}

} // namespace flipbook::detail
