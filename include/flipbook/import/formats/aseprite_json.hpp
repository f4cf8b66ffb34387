// The JSON that Aseprite and LibreSprite export beside a sheet.
#pragma once
#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "../../containers/algorithms.hpp"
#include "../../containers/sort.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../aseprite/tag_animations.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "aseprite_tag_finder.hpp"
#include "atlas_builder.hpp"
#include "json_frames.hpp"

namespace flipbook::detail {

/// Tells Aseprite's JSON from TexturePacker's, by its tags or by the duration of its first frame.
[[nodiscard]] inline bool is_aseprite_json(const DataNode& root) {
    if (!root.has("frames")) return false;
    if (root["meta"].has("frameTags")) return true;
    const Vector<ListedFrame> frames = list_frames(root["frames"]);
    return !frames.empty() && frames.front().entry.has("duration");
}

[[nodiscard]] inline Frame aseprite_json_frame(const DataNode& entry) {
    Frame frame = stored_frame(entry);
    read_trim(entry, frame);
    if (!entry["spriteSourceSize"]) return frame;
    // Inner padding counts as part of the stored rect, but not of the art.
    const glm::ivec2 excess = frame.trimmed_size() - size_in(entry["spriteSourceSize"]);
    if (const int padding = excess.x / 2; padding > 0 && excess == glm::ivec2(2 * padding, 2 * padding))
        frame.rect = {frame.rect.x + padding, frame.rect.y + padding, frame.rect.width - excess.x,
                      frame.rect.height - excess.y};
    return frame;
}

[[nodiscard]] inline AsepriteTag aseprite_json_tag(const DataNode& entry) {
    AsepriteTag tag{.name = std::string(entry["name"].string()),
                    .from = entry["from"].length(),
                    .to = entry["to"].length(),
                    .passes = entry["repeat"].count(forever),
                    .data = std::string(entry["data"].string(""))};
    const std::string direction = normalised(trimmed(entry["direction"].string("forward")));
    if (direction == "reverse")
        tag.order = Order::reverse;
    else if (direction == "pingpong")
        tag.order = Order::ping_pong;
    else if (direction == "pingpong_reverse")
        tag.order = Order::ping_pong_reverse;
    else if (direction != "forward")
        entry["direction"].expected("forward, reverse, pingpong or pingpong_reverse");
    return tag;
}

[[nodiscard]] inline AsepriteSlice aseprite_json_slice(const DataNode& entry) {
    AsepriteSlice slice{.name = std::string(entry["name"].string())};
    for (const DataNode& key : entry["keys"].items()) {
        const DataNode bounds = key["bounds"];
        slice.keys.push_back(
            {key["frame"].length(),
             {bounds["x"].coordinate(), bounds["y"].coordinate(), bounds["w"].length(), bounds["h"].length()}});
        if (const DataNode pivot = key["pivot"])
            slice.keys.back().pivot = glm::ivec2{pivot["x"].coordinate(), pivot["y"].coordinate()};
    }
    return slice;
}

/// Puts frames back in the order of their numbers, and is true if any were out of it. A tool that sorts keys puts
/// `man 10` before `man 2`, which Aseprite itself never does.
inline bool restore_key_order(Vector<ListedFrame>& frames, const Vector<AsepriteTag>& tags) {
    // The number that ends a name may be a tag's own, as in `attack2`. Then only names in text order were sorted.
    const auto is_numbered = [](const AsepriteTag& tag) { return split_number(tag.name).number >= 0; };
    const auto by_text = [](const ListedFrame& a, const ListedFrame& b) { return a.name < b.name; };
    if (any_of(tags, is_numbered) && !std::is_sorted(frames.begin(), frames.end(), by_text)) return false;
    const auto by_number = [](const ListedFrame& a, const ListedFrame& b) {
        return split_number(a.name).number < split_number(b.name).number;
    };
    bool restored = false;
    for (ListedFrame *first = frames.begin(), *last = first; first != frames.end(); first = last) {
        const std::string_view stem = split_number(first->name).stem;
        while (last != frames.end() && split_number(last->name).stem == stem) ++last;
        if (std::is_sorted(first, last, by_number)) continue;
        SortedSet<std::int64_t> numbers;
        for (const ListedFrame* frame = first; frame != last; ++frame) numbers.insert(split_number(frame->name).number);
        if (count_of(numbers) != last - first) continue;
        std::span<ListedFrame> run(first, last);
        sort_stably(run, by_number);
        restored = true;
    }
    return restored;
}

inline Result<Asset> read_aseprite_json(Importer& importer, const File& file, const DataNode& root) {
    const DataNode meta = root["meta"];
    AtlasBuilder atlas(importer);
    AsepriteTimeline timeline;
    add_json_page(atlas, file.path, meta, true);
    for (const DataNode& tag : meta["frameTags"].items()) timeline.tags.push_back(aseprite_json_tag(tag));
    Vector<ListedFrame> frames = list_frames(root["frames"]);
    if (frames.empty()) root["frames"].expected("at least one frame");
    if (root["frames"].is_object() && restore_key_order(frames, timeline.tags))
        importer.warn("the frames were not in the order of their numbers, and are put in it");
    for (const ListedFrame& listed : frames) {
        if (root.failed()) break;
        listed.entry.accept(atlas.add_frame(listed.name, aseprite_json_frame(listed.entry)));
        timeline.durations.push_back(listed.entry["duration"].duration());
    }
    for (const DataNode& slice : meta["slices"].items()) timeline.slices.push_back(aseprite_json_slice(slice));
    LayerNames layers;
    for (const DataNode& layer : meta["layers"].items()) {
        layers.insert(layer["name"].string(""));
        for (const DataNode& cel : layer["cels"].items())
            if (cel["data"]) timeline.cel_data[cel["frame"].length()].emplace_back(cel["data"].string());
    }
    if (root.failed()) return root.error();

    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    Result<void> done = TagFinder(importer, asset->frame_names, layers, timeline).run();
    if (done) done = apply_timeline(importer, std::move(timeline), *asset);
    if (!done) return done.error();
    return asset;
}

} // namespace flipbook::detail
