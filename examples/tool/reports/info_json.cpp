#include "info_report.hpp"

#include <cmath>
#include <cstdio>
#include <functional>

#include "../animations/animation_text.hpp"
#include "json_text.hpp"

namespace tool {

namespace {

using nlohmann::json;

/// Rounds to four decimals, so that a float's 0.1 prints as 0.1. A whole number prints with no decimal point.
json number(double value) {
    const double rounded = std::round(value * 1e4) / 1e4;
    const bool whole = rounded == std::trunc(rounded) && std::abs(rounded) < 1e15;
    return whole ? json(static_cast<std::int64_t>(rounded)) : json(rounded);
}

template <class... Values>
json numbers(Values... values) {
    return json::array({number(static_cast<double>(values))...});
}

json frame_json(const fb::Frame& frame) {
    json out;
    out["page"] = frame.page;
    out["rect"] = numbers(frame.rect.x, frame.rect.y, frame.rect.width, frame.rect.height);
    out["rotation"] = frame.rotation;
    out["offset"] = numbers(frame.offset.x, frame.offset.y);
    out["size"] = numbers(frame.size.x, frame.size.y);
    out["pivot"] = numbers(frame.pivot_pixels().x, frame.pivot_pixels().y);
    if (frame.flip_x) out["flip_x"] = true;
    if (frame.flip_y) out["flip_y"] = true;
    return out;
}

json animation_json(const fb::Entry<>& entry) {
    const fb::Animation<>& animation = entry.animation;
    json out;
    out["name"] = entry.id;
    out["facing"] = std::string(fb::name_of(animation.facing));
    out["frames"] = animation.frames;
    out["order"] = std::string(name_of(animation.order));
    out["passes"] = animation.passes;
    out["loop_from"] = animation.loop_from;
    for (const char* list : {"durations_ms", "markers", "boxes", "points", "motion"}) out[list] = json::array();
    for (const fb::Time duration : step_durations(animation))
        out["durations_ms"].push_back(number(milliseconds(duration)));
    for (const fb::Marker& marker : animation.markers)
        out["markers"].push_back({{"name", marker.name}, {"step", marker.step}});
    const auto shape = [&](const std::string& name, fb::Steps steps, const char* key, const json& place) -> json {
        const int last = std::min(steps.last, count_of(animation.frames) - 1);
        return {{"name", name}, {"first", steps.first}, {"last", last}, {key, place}};
    };
    for (const auto& [name, steps, rect] : animation.boxes)
        out["boxes"].push_back(shape(name, steps, "rect", numbers(rect.x, rect.y, rect.width, rect.height)));
    for (const auto& [name, steps, place] : animation.points)
        out["points"].push_back(shape(name, steps, "at", numbers(place.x, place.y)));
    for (const glm::vec2& travel : animation.motion) out["motion"].push_back(numbers(travel.x, travel.y));
    return out;
}

/// Prints `"key":[...]`. Items are made and printed one at a time, because as JSON values they take many times the
/// memory of the asset.
void print_list(const char* key, int count, const std::function<json(int)>& item) {
    std::printf("\"%s\":[", key);
    for (int index = 0; index < count; ++index)
        std::printf("%s%s", index > 0 ? "," : "", json_text(item(index)).c_str());
    std::fputs("],", stdout);
}

json page_json(glm::ivec2 size) {
    return json::object({{"size", numbers(size.x, size.y)}});
}

/// Returns the keys `graph`, `parameters` and `parts`, or those of them that the sprite has.
json character_json(const fb::SpriteInfo& sprite) {
    json out = json::object();
    if (sprite.has_graph) out["graph"] = {{"states", sprite.states}, {"triggers", sprite.triggers}};
    for (const fb::ParameterInfo& parameter : sprite.parameters) {
        const json initial =
            parameter.is_boolean ? json(parameter.initial != 0) : number(static_cast<double>(parameter.initial));
        out["parameters"].push_back({{"name", parameter.name}, {"initial", initial}});
    }
    for (const fb::PartInfo& part : sprite.parts)
        out["parts"].push_back({{"name", part.name}, {"options", part.options}, {"initial", part.initial}});
    return out;
}

json sprite_json(const fb::SpriteInfo& sprite, int first_page) {
    json out = character_json(sprite);
    out["name"] = sprite.name;
    out["file"] = sprite.file;
    out["frames"] = out["animations"] = json::array();
    for (fb::Frame frame : sprite.sheet.frames()) {
        frame.page += first_page;
        out["frames"].push_back(frame_json(frame));
    }
    for (const fb::Entry<>& entry : sprite.entries) out["animations"].push_back(animation_json(entry));
    return out;
}

} // namespace

void print_sprites_json(const std::vector<SpriteGroup>& groups) {
    json pages = json::array();
    json warnings = json::array();
    const char* separator = "";
    std::fputs("{\"sprites\":[", stdout);
    for (const SpriteGroup& group : groups) {
        for (const fb::SpriteInfo& sprite : group.sprites) {
            std::printf("%s%s", separator, json_text(sprite_json(sprite, count_of(pages))).c_str());
            separator = ",";
        }
        for (const glm::ivec2 size : group.pages) pages.push_back(page_json(size));
        for (const std::string& warning : group.warnings) warnings.push_back(warning);
    }
    std::printf("],\"pages\":%s,\"warnings\":%s}\n", json_text(pages).c_str(), json_text(warnings).c_str());
}

void print_info_json(const fb::Asset& asset, const fb::SpriteInfo& character) {
    const fb::Sheet& sheet = asset.sheet;
    std::fputs("{", stdout);
    print_list("animations", count_of(asset.animations),
               [&](int index) { return animation_json(at(asset.animations, index)); });
    print_list("frames", sheet.size(), [&](int index) {
        json frame = frame_json(sheet[index]);
        frame["name"] = at(asset.frame_names, index);
        return frame;
    });
    print_list("pages", count_of(sheet.pages()), [&](int index) { return page_json(at(sheet.pages(), index)); });
    const json more = character_json(character);
    for (const char* key : {"graph", "parameters", "parts"})
        if (more.contains(key)) std::printf("\"%s\":%s,", key, json_text(more[key]).c_str());
    std::printf("\"warnings\":%s}\n", json_text(asset.warnings).c_str());
}

} // namespace tool
