// The keys and the small values of flipbook's own JSON. A test holds docs/flipbook.schema.json to these lists.
#pragma once
#include <algorithm>
#include <cstddef>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "../../core/animation/facing.hpp"
#include "../../core/base/vector.hpp"
#include "../../core/sheet/sheet.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "../io/pivot_warning.hpp"

namespace flipbook::detail {

/// The latest version that this library reads.
inline constexpr int flipbook_json_version = 2;

/// Lists of words, separated by commas. In a list of keys, those after the semicolon need version 2.
namespace words {

inline constexpr std::string_view file_keys =
    "$schema, flipbook, source, grid, layers, color_key, pages, frames, ms, fps, pivot, pivots, animations; "
    "facings_from_names, lenient, nested_repeats, extends, parameters, graph, parts";
inline constexpr std::string_view grid_keys = "frame, margin, spacing, layout; guess";
inline constexpr std::string_view page_keys = "image, size, premultiplied";
inline constexpr std::string_view frame_keys = "name, page, rect, rotation, offset, size, pivot, flip_x, flip_y";
inline constexpr std::string_view pivot_keys = "frames, pivot";
inline constexpr std::string_view animation_keys =
    "name, facing, facings, from, frames, row, column, first, count, ms, "
    "fps, order, passes, loop_from, mirror, markers, boxes, points, motion; source, grid, layers, pivot, remove";
/// What one of an animation's `facings` may say for itself.
inline constexpr std::string_view variant_keys = animation_keys.substr(animation_keys.find("from"));
inline constexpr std::string_view marker_keys = "step, name; remove";
inline constexpr std::string_view box_keys = "name, first, last, rect; remove";
inline constexpr std::string_view point_keys = "name, first, last, at; remove";
inline constexpr std::string_view graph_keys = "initial, states, transitions";
inline constexpr std::string_view state_keys =
    "name, animation, variants, optional, parent, initial, history, lock, next, terminal, speed, pose, keep_facing";
inline constexpr std::string_view transition_keys =
    "from, to, when, on, priority, at_end, window, step, keep_phase, restart";
inline constexpr std::string_view part_keys = "name, options, initial, frame, visible, order, point, lag, mirror";
inline constexpr std::string_view option_keys = "source, grid, layers, pivot";
inline constexpr std::string_view draw_order_keys =
    "usual, down, down_right, right, up_right, up, up_left, left, down_left";

// These are in the order of their enumerators.
inline constexpr std::string_view layouts = "rows, rpg_maker, lpc, none";
inline constexpr std::string_view orders = "forward, reverse, ping_pong, ping_pong_reverse";
inline constexpr std::string_view facings = "down, down_right, right, up_right, up, up_left, left, down_left";

} // namespace words

/// Takes the next word off the front of a list.
[[nodiscard]] constexpr std::string_view take_word(std::string_view& list) noexcept {
    return trimmed(take_until(list, ' '), ",;");
}

[[nodiscard]] inline std::vector<std::string_view> split_words(std::string_view list) {
    std::vector<std::string_view> split;
    while (!list.empty()) split.push_back(take_word(list));
    return split;
}

/// The position of `word` in `list`. If it is not there, this reports an error at `place`, with `hint`, and gives 0.
[[nodiscard]] inline int position_in(std::string_view list, std::string_view word, const DataNode& place,
                                     std::string_view hint = {}) {
    std::string_view rest = list;
    for (int position = 0; !rest.empty(); ++position)
        if (take_word(rest) == word) return position;
    if (place.failed()) return 0;
    std::string choices(list);
    std::replace(choices.begin(), choices.end(), ';', ',');
    place.report_error(
        text("expected one of ", choices, "; found ", in_quotes(word), suggest(word, split_words(list)), hint));
    return 0;
}

/// Reads one of the words of `list` as the enumerator in the same position.
template <class Enum>
[[nodiscard]] Enum choice_in(const DataNode& node, std::string_view list, Enum fallback) {
    return node ? static_cast<Enum>(position_in(list, normalised(trimmed(node.string())), node)) : fallback;
}

/// Reads a layout. The command's spelling of RPG Maker is accepted too.
[[nodiscard]] inline Layout layout_in(const DataNode& node) {
    if (node && normalised(trimmed(node.string())) == "rpgmaker") return Layout::rpg_maker;
    return choice_in(node, words::layouts, Layout::rows);
}

/// Reports a key that is not in `list`, is given twice, or needs a later version than the file's.
/// Such a key would otherwise do nothing, and leave a designer wondering why.
inline void allow_keys(const DataNode& object, std::string_view list, int version = 1) {
    const std::string_view hint =
        version >= 2 ? " ($.flipbook: found 2, and neither version 1 nor version 2 has this key here)" : "";
    const std::string_view first_keys = list.substr(0, list.find(';'));
    const auto first_count = std::count(first_keys.begin(), first_keys.end(), ',') + 1;
    unsigned seen = 0;
    for (const DataNode& member : object.members()) {
        const int position = position_in(list, member.key(), member, hint);
        if (version < 2 && position >= first_count)
            member.report_error("expected \"flipbook\": 2 in a file that has this key, found version 1");
        const unsigned bit = 1U << static_cast<unsigned>(position);
        if ((seen & bit) != 0) member.report_error("expected each key once, found this one again");
        seen |= bit;
    }
}

/// A limit for `named_members_in`, where nothing else gives one.
inline constexpr int most_named_members = 1024;

/// The members of an object whose keys are the user's own names, in the order of the file. It is an error if one is
/// given twice, or if there are more than `most`.
[[nodiscard]] inline Vector<DataNode> named_members_in(const DataNode& object, int most) {
    Vector<DataNode> members = object.members();
    if (count_of(members) > most) object.report_error(text("expected at most ", most, ", found ", members.size()));
    for (std::size_t index = 0; index < members.size() && !object.failed(); ++index) {
        const DataNode& member = members[index];
        if (member.key().empty()) member.report_error("expected a name, found an empty key");
        for (std::size_t earlier = 0; earlier < index; ++earlier)
            if (members[earlier].key() == member.key())
                member.report_error("expected each key once, found this one again");
    }
    if (object.failed()) members.clear();
    return members;
}

/// The items of a list that must have `count` of them. After an error, they are copies of the node itself.
[[nodiscard]] inline Vector<DataNode> tuple_in(const DataNode& node, std::size_t count, const char* shape) {
    Vector<DataNode> items = node.is_array() ? node.items() : Vector<DataNode>();
    if (items.size() == count) return items;
    node.expected(shape);
    return Vector<DataNode>(count, node);
}

/// Reads `[x, y]` in whole pixels of at least `least`. If zero is allowed, it may be missing.
[[nodiscard]] inline glm::ivec2 pixels_in(const DataNode& node, int least) {
    if (!node && least <= 0) return {0, 0};
    const Vector<DataNode> items = tuple_in(node, 2, "[x, y]");
    return {items[0].integer(least, longest_side), items[1].integer(least, longest_side)};
}

[[nodiscard]] inline glm::vec2 vector_in(const DataNode& node) {
    const Vector<DataNode> items = tuple_in(node, 2, "[x, y]");
    return {items[0].real(), items[1].real()};
}

/// Warns if a pivot for the frames of `sheet`, or for the one at `frame`, looks as if it was typed in pixels.
inline void warn_of_pixel_pivot(Importer& importer, const DataNode& node, const Sheet& sheet, int frame = 0) {
    const glm::vec2 pivot = vector_in(node);
    if (node.failed() || !looks_like_pixels(pivot) || frame >= sheet.size() || !importer.has_room_for_warning()) return;
    importer.warn(node.place(), ": ", describe_pixel_pivot(pivot, sheet[frame].size));
}

/// The duration that an object's `ms` or `fps` gives to every step. It is zero if the object has neither.
[[nodiscard]] inline Time each_in(const DataNode& object) {
    if (object["ms"] && object["fps"]) object.report_error("expected \"ms\" or \"fps\", found both");
    if (!object["fps"]) return object["ms"] ? object["ms"].duration() : Time{};
    const double rate = object["fps"].number();
    if (rate < 1e-6 || rate > Time::units_per_second) object["fps"].expected("a rate above 0 and up to 720000");
    return fps(rate);
}

} // namespace flipbook::detail
