// The parts of one entry in the `animations` of flipbook's own JSON.
#pragma once
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "flipbook_values.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// Reads a list of frames, each by its index or its name.
[[nodiscard]] inline std::vector<int> frames_in(const DataNode& list, const FrameIndex& index, const Sheet& sheet) {
    std::vector<int> frames;
    for (const DataNode& item : list.items()) {
        if (list.failed()) break;
        const bool is_index = !item.is_string() || (item.as_number() && !index.contains(item.string()));
        if (is_index)
            frames.push_back(item.integer(0, sheet.size() - 1));
        else if (const Result<int> frame = index.find(item.string()); item.accept(frame))
            frames.push_back(*frame);
    }
    if (frames.empty()) list.expected("at least one frame");
    return frames;
}

/// Gives what an entry says about one animation. `own` is one of its `facings`, or else the `shared` entry itself.
struct AnimationSpec {
    DataNode shared;
    DataNode own;

    [[nodiscard]] DataNode operator[](std::string_view key) const { return own[key] ? own[key] : shared[key]; }
    [[nodiscard]] bool lists_frames() const {
        return (*this)["frames"] || (*this)["row"] || (*this)["column"] || (*this)["first"] || (*this)["count"];
    }
    /// True if it names a file of its own, or reads the file's `source` in its own way.
    [[nodiscard]] bool has_own_source() const { return (*this)["source"] || (*this)["grid"] || (*this)["layers"]; }
};

/// Reads the frames that an entry gives: a list, or `count` cells from `first` along a row, a column or the sheet.
[[nodiscard]] inline std::vector<int> frames_of(const AnimationSpec& spec, const FrameIndex& index,
                                                const Sheet& sheet) {
    const DataNode row = spec["row"];
    const DataNode column = spec["column"];
    const bool gives_cells = row || column || spec["first"] || spec["count"];
    if ((spec["frames"] && gives_cells) || (row && column))
        spec.own.report_error(
            "expected one of \"frames\", \"row\", \"column\" or \"first\" to give the frames, found two");
    if (spec["frames"]) return frames_in(spec["frames"], index, sheet);
    if ((row || column) && sheet.rows() == 0)
        (row ? row : column).report_error("expected a grid to take cells from, found a packed sheet; list \"frames\"");
    const int length = row ? sheet.columns() : column ? sheet.rows() : sheet.size();
    const int first = spec["first"].integer(0, length - 1, 0);
    const int count = spec["count"].integer(1, length - first, length - first);
    if (row) return sheet.row(row.integer(0, sheet.rows() - 1), count, first);
    if (column) return sheet.column(column.integer(0, sheet.columns() - 1), count, first);
    std::vector<int> frames(static_cast<std::size_t>(count));
    std::iota(frames.begin(), frames.end(), first);
    return frames;
}

/// Tells whether an object says `"remove": true`. It is an error if it then says anything but what to remove.
[[nodiscard]] inline bool is_removal(const DataNode& object) {
    if (!object["remove"].boolean(false)) return false;
    for (const DataNode& member : object.members())
        if (const std::string_view key = member.key(); key != "remove" && key != "name" && !key.starts_with("facing"))
            member.report_error("expected only the name of what to remove beside \"remove\", found this key");
    return true;
}

/// Reads a list of markers, boxes or points. They take the place of those of the same names, and the rest stay.
template <class Item, class Read>
void override_by_name(const DataNode& list, std::string_view keys, int version, std::vector<Item>& items,
                      const Read& read) {
    SortedSet<std::string_view> names;
    for (const DataNode& entry : list.items()) names.insert(entry["name"].string());
    erase_where(items, [&](const Item& item) { return names.contains(item.name); });
    for (const DataNode& entry : list.items()) {
        allow_keys(entry, keys, version);
        if (!is_removal(entry)) items.push_back(read(entry, std::string(entry["name"].string())));
    }
}

/// Reads the markers, boxes and points of an entry.
inline void read_events(const DataNode& spec, int version, Animation<>& animation) {
    const int last = count_of(animation.frames) - 1;
    const auto steps_in = [&](const DataNode& entry) {
        const int first = entry["first"].integer(0, last, 0);
        return Steps{first, entry["last"].integer(first, last, Steps{}.last)};
    };
    override_by_name(spec["markers"], words::marker_keys, version, animation.markers,
                     [&](const DataNode& entry, std::string name) {
                         return Marker{entry["step"].integer(0, last), std::move(name)};
                     });
    override_by_name(
        spec["boxes"], words::box_keys, version, animation.boxes, [&](const DataNode& entry, std::string name) {
            const Vector<DataNode> rect = tuple_in(entry["rect"], 4, "[x, y, width, height]");
            return Box{
                std::move(name), steps_in(entry), {rect[0].real(), rect[1].real(), rect[2].real(), rect[3].real()}};
        });
    override_by_name(spec["points"], words::point_keys, version, animation.points,
                     [&](const DataNode& entry, std::string name) {
                         return Point{std::move(name), steps_in(entry), vector_in(entry["at"])};
                     });
}

/// Reads `ms` or `fps`, if the entry has one.
inline void read_timing(const DataNode& spec, Animation<>& animation) {
    if (!spec["ms"] && !spec["fps"]) return;
    const bool per_step = spec["ms"].is_array() && !spec["fps"];
    animation.each = per_step ? Time{} : each_in(spec);
    animation.durations.clear();
    if (!per_step) return;
    for (const DataNode& item : spec["ms"].items()) animation.durations.push_back(item.duration());
    if (animation.durations.size() != animation.frames.size())
        spec["ms"].expected("one duration, or one for each of the ", animation.frames.size(), " steps");
}

/// Reads one displacement for all steps, or a list of one for each.
inline void read_motion(const DataNode& motion, Animation<>& animation) {
    if (!motion) return;
    const Vector<DataNode> items = motion.items();
    animation.motion.clear();
    if (!items.empty() && !items[0].is_array()) {
        animation.motion = std::vector<glm::vec2>(animation.frames.size(), vector_in(motion));
        return;
    }
    for (const DataNode& item : items) animation.motion.push_back(vector_in(item));
    if (!items.empty() && items.size() != animation.frames.size())
        motion.expected("one [x, y], or one for each of the ", animation.frames.size(), " steps");
}

} // namespace flipbook::detail
