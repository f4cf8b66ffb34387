// Reads the list of frames that TexturePacker's JSON and Aseprite's have in common.
#pragma once
#include <filesystem>
#include <glm/vec2.hpp>
#include <string_view>

#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "atlas_builder.hpp"

namespace flipbook::detail {

/// One entry of the list, with the name that its key or its `filename` gives it.
struct ListedFrame {
    std::string_view name;
    DataNode entry;
};

/// Lists the frames in the order of the text, whether they are an object (the hash form) or an array.
[[nodiscard]] inline Vector<ListedFrame> list_frames(const DataNode& frames) {
    if (!frames.is_object() && !frames.is_array()) frames.expected("a list or an object of frames");
    Vector<ListedFrame> listed;
    for (const DataNode& entry : frames.is_object() ? frames.members() : frames.items())
        listed.push_back({frames.is_object() ? entry.key() : entry["filename"].string(""), entry});
    return listed;
}

/// Reads the `w` and `h` of an object.
[[nodiscard]] inline glm::ivec2 size_in(const DataNode& size) {
    return {size["w"].length(), size["h"].length()};
}

/// Reads the rect and rotation of a frame, but not its trim. The file gives the size that a rotated frame has when it
/// is upright.
[[nodiscard]] inline Frame stored_frame(const DataNode& entry) {
    const DataNode rect = entry["frame"];
    if (!rect) rect.expected("an object with x, y, w and h");
    const glm::ivec2 corner{rect["x"].length(), rect["y"].length()};
    const glm::ivec2 art = size_in(rect);
    const bool rotated = entry["rotated"].boolean(false);
    return {.rect = {corner.x, corner.y, rotated ? art.y : art.x, rotated ? art.x : art.y},
            .rotation = rotated ? 90 : 0,
            .size = art};
}

/// Reads where the stored art lies in the untrimmed frame.
inline void read_trim(const DataNode& entry, Frame& frame) {
    if (const DataNode art = entry["spriteSourceSize"]) frame.offset = {art["x"].coordinate(), art["y"].coordinate()};
    if (const DataNode size = entry["sourceSize"]) frame.size = size_in(size);
}

/// Adds the page that `about` describes with `image` and `size`, and returns its number. On failure it reports an
/// error in the document and returns -1.
inline int add_json_page(AtlasBuilder& atlas, const std::filesystem::path& from, const DataNode& about,
                         bool only_page) {
    const NamedPage page{.image = about["image"].string(""),
                         .size = about["size"] ? size_in(about["size"]) : glm::ivec2(0, 0),
                         .try_png_of_same_name = only_page};
    if (about.failed()) return -1;
    const Result<int> number = atlas.add_page(from, page);
    return about["image"].accept(number) ? *number : -1;
}

} // namespace flipbook::detail
