#include "aseprite_json.hpp"

#include <array>

#include "../common/text.hpp"
#include "../reports/json_text.hpp"
#include "aseprite_slices.hpp"
#include "aseprite_timeline.hpp"

namespace tool {

namespace {

// The text is put together by hand, because the order of the keys of "frames" is the order of the frames.

std::string one_per_line(const std::vector<std::string>& items) {
    std::string out;
    for (const std::string& item : items) out.append(out.empty() ? "\n   " : ",\n   ").append(item);
    return out.empty() ? out : out + "\n  ";
}

std::string rect_json(const fb::PixelRect& rect) {
    return text(R"({"x": )", rect.x, R"(, "y": )", rect.y, R"(, "w": )", rect.width, R"(, "h": )", rect.height, "}");
}

std::string size_json(glm::ivec2 size) {
    return text(R"({"w": )", size.x, R"(, "h": )", size.y, "}");
}

std::string frames_json(const fb::Sheet& sheet, const AsepriteTimeline& timeline, bool as_array) {
    std::vector<std::string> items;
    for (const AsepriteTimeline::Frame& step : timeline.frames) {
        const fb::Frame& frame = sheet[step.drawing];
        const bool is_trimmed = frame.offset != glm::ivec2(0, 0) || frame.trimmed_size() != frame.size;
        const std::string name = text("\"", items.size(), "\"");
        items.push_back(
            text(as_array ? text(R"({"filename": )", name, ", ") : name + ": {", R"("frame": )", rect_json(frame.rect),
                 R"(, "rotated": false, "trimmed": )", is_trimmed ? "true" : "false", R"(, "spriteSourceSize": )",
                 rect_json({frame.offset.x, frame.offset.y, frame.rect.width, frame.rect.height}),
                 R"(, "sourceSize": )", size_json(frame.size), R"(, "duration": )", step.milliseconds, "}"));
    }
    return text(as_array ? "[" : "{", one_per_line(items), as_array ? "]" : "}");
}

std::string tags_json(const AsepriteTimeline& timeline) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::vector<std::string> items;
    for (const AsepriteTimeline::Tag& tag : timeline.tags) {
        const std::string repeat = tag.passes == fb::forever ? "" : text(R"(, "repeat": ")", tag.passes, "\"");
        items.push_back(text(R"({"name": )", json_text(tag.name), R"(, "from": )", tag.from, R"(, "to": )", tag.to,
                             R"(, "direction": ")", directions.at(static_cast<std::size_t>(tag.order)),
                             R"(", "color": "#000000ff")", repeat, "}"));
    }
    return one_per_line(items);
}

/// Markers are the user data of cels, one on each line.
std::string cels_json(const AsepriteTimeline& timeline, Losses& losses) {
    std::vector<std::string> items;
    for (int index = 0; index < count_of(timeline.frames); ++index) {
        const AsepriteTimeline::Frame& frame = at(timeline.frames, index);
        if (frame.entry == nullptr) continue;
        std::string lines;
        for (const fb::Marker& marker : frame.entry->animation.markers) {
            if (marker.step != frame.step) continue;
            const std::string line = text("\n", marker.name, "\n");
            const bool survives = printable(marker.name) == marker.name && line.find("\n ") == std::string::npos &&
                                  line.find(" \n") == std::string::npos;
            if (!survives) losses.add("has a line of text for each marker, which may change these names", marker.name);
            lines.append(lines.empty() ? "" : "\n").append(marker.name);
        }
        if (!lines.empty()) items.push_back(text(R"({"frame": )", index, R"(, "data": )", json_text(lines), "}"));
    }
    return items.empty() ? "" : text(R"(, "cels": [)", one_per_line(items), "]");
}

std::string slices_json(const std::vector<Slice>& slices) {
    std::vector<std::string> items;
    for (const Slice& slice : slices) {
        std::vector<std::string> keys;
        for (const auto& [frame, shape] : slice.keys) {
            const std::string pivot =
                shape.pivot ? text(R"(, "pivot": {"x": )", shape.pivot->x, R"(, "y": )", shape.pivot->y, "}") : "";
            keys.push_back(text(R"( {"frame": )", frame, R"(, "bounds": )", rect_json(shape.bounds), pivot, "}"));
        }
        items.push_back(text(R"({"name": )", json_text(slice.name), R"(, "color": "#0000ffff", "keys": [)",
                             one_per_line(keys), " ]}"));
    }
    return one_per_line(items);
}

} // namespace

std::string aseprite_json(const fb::Asset& packed, const std::string& image, bool as_array,
                          std::vector<std::string>& notes) {
    if (packed.images.size() != 1)
        throw Failure(text("Aseprite's JSON has one page, and these frames need ", packed.images.size(),
                           "; raise --max-size, or trim the frames"));
    Losses losses;
    const AsepriteTimeline timeline = timeline_of(packed, losses);
    const std::string cels = cels_json(timeline, losses);
    const std::string slices = slices_json(slices_of(packed.sheet, timeline, losses));
    if (packed.page_sources.front().premultiplied) losses.add("cannot say that a page is premultiplied", image);
    for (const std::string& note : losses.notes()) notes.push_back(note);

    // Readers know the format by "app".
    return text(R"({"frames": )", frames_json(packed.sheet, timeline, as_array), R"(,
 "meta": {
  "app": "https://www.aseprite.org/",
  "version": "1.3-flipbook",
  "image": )",
                json_text(image), R"(,
  "format": "RGBA8888",
  "size": )",
                size_json(packed.images.front().size), R"(,
  "scale": "1",
  "frameTags": [)",
                tags_json(timeline), R"(],
  "layers": [{"name": "Layer", "opacity": 255, "blendMode": "normal")",
                cels, R"(}],
  "slices": [)",
                slices, "]\n }\n}\n");
}

} // namespace tool
