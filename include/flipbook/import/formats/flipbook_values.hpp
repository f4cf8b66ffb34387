// The keys and the small values of flipbook's own JSON. A test holds docs/flipbook.schema.json to these lists.
#pragma once
#include <array>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "../../core/animation/facing.hpp"
#include "../io/data_node.hpp"

namespace flipbook::detail {

inline constexpr int flipbook_json_version = 1;

/// Lists of words, between commas.
namespace words {

inline constexpr std::string_view file_keys =
    "$schema, flipbook, source, grid, layers, color_key, pages, frames, ms, fps, pivot, pivots, animations";
inline constexpr std::string_view grid_keys = "frame, margin, spacing, layout";
inline constexpr std::string_view page_keys = "image, size, premultiplied";
inline constexpr std::string_view frame_keys = "name, page, rect, rotation, offset, size, pivot, flip_x, flip_y";
inline constexpr std::string_view pivot_keys = "frames, pivot";
inline constexpr std::string_view animation_keys =
    "name, facing, facings, from, frames, row, column, first, count, ms, "
    "fps, order, passes, loop_from, mirror, markers, boxes, points, motion";
/// What one of an animation's `facings` may say for itself.
inline constexpr std::string_view variant_keys = animation_keys.substr(animation_keys.find("from"));
inline constexpr std::string_view marker_keys = "step, name";
inline constexpr std::string_view box_keys = "name, first, last, rect";
inline constexpr std::string_view point_keys = "name, first, last, at";

// These are in the order of their enumerators.
inline constexpr std::string_view layouts = "rows, rpg_maker, lpc, none";
inline constexpr std::string_view orders = "forward, reverse, ping_pong, ping_pong_reverse";
inline constexpr std::string_view facings = "down, down_right, right, up_right, up, up_left, left, down_left";

} // namespace words

[[nodiscard]] inline std::vector<std::string_view> split_words(std::string_view list) {
    std::vector<std::string_view> split;
    while (!list.empty()) split.push_back(trimmed(take_until(list, ',')));
    return split;
}

/// The position of `word` in `list`; otherwise a complaint about `place`, and 0.
[[nodiscard]] inline int position_in(std::string_view list, std::string_view word, const DataNode& place) {
    std::string_view rest = list;
    for (int position = 0; !rest.empty(); ++position)
        if (trimmed(take_until(rest, ',')) == word) return position;
    if (!place.failed())
        place.report_error(
            text("expected one of ", list, "; found ", in_quotes(word), suggest(word, split_words(list))));
    return 0;
}

template <class Enum>
[[nodiscard]] Enum choice_in(const DataNode& node, std::string_view list, Enum usual) {
    return node ? static_cast<Enum>(position_in(list, normalised(trimmed(node.string())), node)) : usual;
}

/// A key that is misspelt or given twice would otherwise do nothing, and leave a designer wondering why.
inline void allow_keys(const DataNode& object, std::string_view list) {
    unsigned seen = 0;
    for (const DataNode& member : object.members()) {
        const unsigned bit = 1U << static_cast<unsigned>(position_in(list, member.key(), member));
        if ((seen & bit) != 0) member.report_error("expected each key once, found this one again");
        seen |= bit;
    }
}

/// The items of a list that must have `count`; as many copies of the node itself if it complains.
[[nodiscard]] inline std::vector<DataNode> tuple_in(const DataNode& node, std::size_t count, const char* shape) {
    std::vector<DataNode> items = node.is_array() ? node.items() : std::vector<DataNode>();
    if (items.size() == count) return items;
    node.expected(shape);
    items.assign(count, node);
    return items;
}

[[nodiscard]] inline glm::ivec2 pixels_in(const DataNode& node, int least) {
    if (!node && least <= 0) return {0, 0};
    const std::vector<DataNode> items = tuple_in(node, 2, "[x, y]");
    return {items[0].integer(least, longest_side), items[1].integer(least, longest_side)};
}

[[nodiscard]] inline glm::vec2 vector_in(const DataNode& node) {
    const std::vector<DataNode> items = tuple_in(node, 2, "[x, y]");
    return {items[0].real(), items[1].real()};
}

/// The duration that an object's `ms` or `fps` gives to every step; zero if it has neither.
[[nodiscard]] inline Time each_in(const DataNode& object) {
    if (object["ms"] && object["fps"]) object.report_error("expected \"ms\" or \"fps\", found both");
    if (!object["fps"]) return object["ms"] ? object["ms"].duration() : Time{};
    const double rate = object["fps"].number();
    if (rate < 1e-6 || rate > Time::units_per_second) object["fps"].expected("a rate above 0 and up to 720000");
    return fps(rate);
}

} // namespace flipbook::detail
