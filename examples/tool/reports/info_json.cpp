#include "info_report.hpp"

#include <cmath>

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

json frame_json(const fb::Frame& frame, const std::string& name) {
    json out;
    out["name"] = name;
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

} // namespace

std::string info_json(const fb::Asset& asset) {
    json out;
    for (const char* list : {"pages", "frames", "animations"}) out[list] = json::array();
    for (const glm::ivec2& size : asset.sheet.pages()) out["pages"].emplace_back()["size"] = numbers(size.x, size.y);
    for (int index = 0; index < asset.sheet.size(); ++index)
        out["frames"].push_back(frame_json(asset.sheet[index], at(asset.frame_names, index)));
    for (const fb::Entry<>& entry : asset.animations) out["animations"].push_back(animation_json(entry));
    out["warnings"] = asset.warnings;
    return json_text(out);
}

} // namespace tool
