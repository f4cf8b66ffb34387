// From an Asset to flipbook's own JSON. It needs no JSON library.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../core/animation/animation_set.hpp"
#include "../io/decimal.hpp"
#include "flipbook_values.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline std::string json_of(int value) {
    return text(value);
}

/// Writes the fewest digits that read back as the same float.
[[nodiscard]] inline std::string json_of(float value) {
    for (int precision = 6;; ++precision) {
        std::string written = write_decimal(static_cast<double>(value), precision);
        if (precision == 9 || static_cast<float>(parse_decimal(written).value_or(0)) == value) return written;
    }
}

/// Writes milliseconds. Four decimal places are enough to read back exactly the same time.
[[nodiscard]] inline std::string json_of(Time time) {
    constexpr std::int64_t per_ms = ms(1).count();
    const std::string places = text(10'000 + (time.count() % per_ms * 10'000 + per_ms / 2) / per_ms);
    const std::string_view needed = std::string_view(places).substr(1, places.find_last_not_of('0'));
    return text(time.count() / per_ms, needed.empty() ? "" : ".", needed);
}

[[nodiscard]] inline std::string json_of(std::string_view name) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string out = "\"";
    while (!name.empty()) {
        const char32_t code = take_character(name);
        if (code == '"' || code == '\\') out += '\\';
        if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out.append("\\u00").append(1, digits[code / 16]).append(1, digits[code % 16]);
        else
            append_utf8(out, code);
    }
    return out + '"';
}

[[nodiscard]] inline std::string json_of(glm::ivec2 pair) {
    return text("[", pair.x, ", ", pair.y, "]");
}

[[nodiscard]] inline std::string json_of(glm::vec2 pair) {
    return text("[", json_of(pair.x), ", ", json_of(pair.y), "]");
}

/// Writes `, "key": value`, or nothing if the value is the one that a reader assumes.
template <class T>
[[nodiscard]] std::string member_unless(const T& assumed, std::string_view key, const T& value) {
    return value == assumed ? std::string() : text(", \"", key, "\": ", json_of(value));
}

[[nodiscard]] inline std::string json_of(const Marker& marker) {
    return text("{\"step\": ", marker.step, ", \"name\": ", json_of(marker.name), "}");
}

[[nodiscard]] inline std::string start_of_shape(std::string_view name, Steps steps) {
    return text("{\"name\": ", json_of(name), member_unless(0, "first", steps.first),
                member_unless(Steps{}.last, "last", steps.last));
}

[[nodiscard]] inline std::string json_of(const Box& box) {
    return text(start_of_shape(box.name, box.steps), ", \"rect\": [", json_of(box.rect.x), ", ", json_of(box.rect.y),
                ", ", json_of(box.rect.width), ", ", json_of(box.rect.height), "]}");
}

[[nodiscard]] inline std::string json_of(const Point& point) {
    return text(start_of_shape(point.name, point.steps), ", \"at\": ", json_of(point.at), "}");
}

/// Writes `, "key": [...]` on a line of its own, or nothing if there are no items.
template <class Item>
[[nodiscard]] std::string list_member(std::string_view key, const std::vector<Item>& items) {
    std::string out;
    for (const Item& item : items)
        out.append(out.empty() ? text(",\n     \"", key, "\": [") : ", ").append(json_of(item));
    return out.empty() ? out : out + ']';
}

[[nodiscard]] inline std::string json_of(const Entry<>& entry) {
    const Animation<>& animation = entry.animation;
    const std::string_view order = split_words(words::orders)[static_cast<std::size_t>(animation.order)];
    return text("{\"name\": ", json_of(entry.id), ", \"facing\": ", json_of(name_of(animation.facing)),
                member_unless<std::string_view>("forward", "order", order),
                member_unless(forever, "passes", animation.passes), member_unless(0, "loop_from", animation.loop_from),
                animation.mirror ? "" : ", \"mirror\": false", member_unless(Time{}, "ms", animation.each),
                list_member("frames", animation.frames), list_member("ms", animation.durations),
                list_member("markers", animation.markers), list_member("boxes", animation.boxes),
                list_member("points", animation.points), list_member("motion", animation.motion), "}");
}

[[nodiscard]] inline std::string json_of(const Frame& frame, std::string_view name) {
    const PixelRect& rect = frame.rect;
    return text("{\"name\": ", json_of(name), member_unless(0, "page", frame.page), ", \"rect\": [", rect.x, ", ",
                rect.y, ", ", rect.width, ", ", rect.height, "]", member_unless(0, "rotation", frame.rotation),
                member_unless(glm::ivec2(0, 0), "offset", frame.offset),
                member_unless(frame.trimmed_size(), "size", frame.size),
                member_unless(Frame{}.pivot, "pivot", frame.pivot), frame.flip_x ? ", \"flip_x\": true" : "",
                frame.flip_y ? ", \"flip_y\": true" : "", "}");
}

} // namespace detail

/// Writes the sheet, frame names and animations as flipbook's own JSON, which loads back to the same ones, with exact
/// durations.
/// `images` has the path of each page's file, in UTF-8 and from the JSON's folder. The caller saves there the pixels of
/// `asset.images`. It is an error if the sheet is empty or the animations would not make a set.
inline Result<std::string> to_flipbook_json(const Asset& asset, const std::vector<std::string>& images) {
    using namespace detail;
    const Sheet& sheet = asset.sheet;
    if (sheet.size() == 0) return fail("to_flipbook_json: expected at least one frame, found none");
    if (images.size() != sheet.pages().size())
        return fail("to_flipbook_json: expected ", sheet.pages().size(), " image names, one per page, found ",
                    images.size());
    if (const auto set = AnimationSet<>::make(sheet, asset.animations); !set) return set.error();

    std::string out = "{\n  \"flipbook\": 1"; // every asset fits in version 1, which older programs can read too
    const auto add_list = [&](const char* key, int count, const auto& item) {
        out += text(",\n  \"", key, "\": [");
        for (int i = 0; i < count; ++i) out.append(i == 0 ? "\n    " : ",\n    ").append(item(i));
        out += "\n  ]";
    };
    add_list("pages", count_of(images), [&](int page) {
        const bool premultiplied = page < count_of(asset.page_sources) && at(asset.page_sources, page).premultiplied;
        return text("{\"image\": ", json_of(at(images, page)), ", \"size\": ", json_of(at(sheet.pages(), page)),
                    premultiplied ? ", \"premultiplied\": true}" : "}");
    });
    add_list("frames", sheet.size(), [&](int frame) {
        return json_of(sheet[frame], frame < count_of(asset.frame_names) ? at(asset.frame_names, frame) : text(frame));
    });
    add_list("animations", count_of(asset.animations), [&](int index) { return json_of(at(asset.animations, index)); });
    return out + "\n}\n";
}

} // namespace flipbook
