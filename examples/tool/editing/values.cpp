#include "values.hpp"

#include <array>
#include <cmath>
#include <string>

#include "../common/text.hpp"
#include "json/changes.hpp"

namespace tool::editing {

namespace {

/// In the order of `fb::Layout`.
constexpr std::array<const char*, 4> layout_words{"rows", "rpg_maker", "lpc", "none"};

glm::ivec2 pixels_in(const Json& pair) {
    return pair.children.size() == 2 ? glm::ivec2(pair.children[0].integer(), pair.children[1].integer())
                                     : glm::ivec2(0, 0);
}

} // namespace

Json json_pixels(glm::ivec2 pixels) {
    return json_array({json_integer(pixels.x), json_integer(pixels.y)});
}

Json json_vector(glm::vec2 vector) {
    return json_array({json_real(vector.x), json_real(vector.y)});
}

Json json_milliseconds(fb::Time duration) {
    Json number{.kind = Json::Kind::number};
    for (int places = 0; places <= 4; ++places) { // a unit of time is more than a thousandth of a millisecond
        number.value = decimal(duration.seconds() * 1000, places);
        if (fb::ms(number.number()) == duration) break;
    }
    return number;
}

bool same_milliseconds(double a, double b) {
    return fb::ms(a) == fb::ms(b);
}

void set_each(Json& object, fb::Time each, std::string_view order) {
    if (object["fps"] && fb::fps(object["fps"].number()) == each) return;
    const double rate = each > fb::Time{} ? std::round(1 / each.seconds()) : 0;
    const bool is_whole_rate = rate >= 1 && rate <= 1000 && fb::fps(rate) == each;
    const bool is_whole_ms = each % fb::ms(1) == fb::Time{};
    const bool as_rate = is_whole_rate && (object["fps"] || (!object["ms"] && !is_whole_ms));
    rename_member(object, as_rate ? "ms" : "fps", as_rate ? "fps" : "ms");
    if (as_rate)
        set_member(object, "fps", json_integer(static_cast<int>(rate)), order);
    else
        set_member(object, "ms", json_milliseconds(each), order, same_milliseconds);
}

std::optional<fb::Facing> facing_named(std::string_view name) {
    for (int index = 0; index < 8; ++index)
        if (const auto facing = static_cast<fb::Facing>(index); fb::name_of(facing) == lower_case(name)) return facing;
    return std::nullopt;
}

fb::ImageGrid grid_in(const Json& node) {
    fb::ImageGrid grid{
        .frame = pixels_in(node["frame"]), .margin = pixels_in(node["margin"]), .spacing = pixels_in(node["spacing"])};
    const std::string layout = lower_case(node["layout"].value);
    for (int index = 0; index < count_of(layout_words); ++index)
        if (layout == at(layout_words, index)) grid.layout = static_cast<fb::Layout>(index);
    if (layout == "rpgmaker") grid.layout = fb::Layout::rpg_maker;
    grid.guess = node["guess"].boolean(true);
    return grid;
}

void write_grid(Json& node, const fb::ImageGrid& grid) {
    constexpr std::string_view order = "frame margin spacing layout guess";
    const fb::ImageGrid old = grid_in(node);
    const auto write_pixels = [&](std::string_view key, glm::ivec2 was, glm::ivec2 pixels) {
        if (pixels == was) return;
        if (pixels == glm::ivec2(0, 0)) return erase_member(node, key);
        set_member(node, key, json_pixels(pixels), order);
    };
    write_pixels("frame", old.frame, grid.frame);
    write_pixels("margin", old.margin, grid.margin);
    write_pixels("spacing", old.spacing, grid.spacing);
    if (grid.layout != old.layout)
        set_member(node, "layout", json_string(at(layout_words, static_cast<int>(grid.layout))), order);
}

} // namespace tool::editing
