// The `animations` of flipbook's own JSON, which add to an asset's or change them.
#pragma once
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "flipbook_values.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

/// A list of frames, each by its index or its name.
[[nodiscard]] inline std::vector<int> frames_in(const DataNode& list, const FrameIndex& index, const Sheet& sheet) {
    std::vector<int> frames;
    for (const DataNode& item : list.items()) {
        if (list.failed()) break;
        if (!item.is_string() || (item.as_number() && !index.contains(item.string())))
            frames.push_back(item.integer(0, sheet.size() - 1));
        else if (const Result<int> frame = index.find(item.string()); item.accept(frame))
            frames.push_back(*frame);
    }
    if (frames.empty()) list.expected("at least one frame");
    return frames;
}

/// What an entry says about one animation: `own` is one of its `facings`, or else the `shared` entry itself.
struct AnimationSpec {
    DataNode shared;
    DataNode own;

    [[nodiscard]] DataNode operator[](std::string_view key) const { return own[key] ? own[key] : shared[key]; }
    [[nodiscard]] bool lists_frames() const {
        return (*this)["frames"] || (*this)["row"] || (*this)["column"] || (*this)["first"] || (*this)["count"];
    }
};

/// Reads a list of markers, boxes or points. They take the place of those of the same names, and the rest stay.
template <class Item, class Read>
void override_by_name(const DataNode& list, std::string_view keys, std::vector<Item>& items, const Read& read) {
    std::set<std::string_view> names;
    for (const DataNode& entry : list.items()) names.insert(entry["name"].string());
    std::erase_if(items, [&](const Item& item) { return names.contains(item.name); });
    for (const DataNode& entry : list.items()) {
        allow_keys(entry, keys);
        items.push_back(read(entry, std::string(entry["name"].string())));
    }
}

inline void read_events(const DataNode& spec, Animation<>& animation) {
    const int last = count_of(animation.frames) - 1;
    const auto steps_in = [&](const DataNode& entry) {
        const int first = entry["first"].integer(0, last, 0);
        return Steps{first, entry["last"].integer(first, last, Steps{}.last)};
    };
    override_by_name(spec["markers"], words::marker_keys, animation.markers,
                     [&](const DataNode& entry, std::string name) {
                         return Marker{entry["step"].integer(0, last), std::move(name)};
                     });
    override_by_name(spec["boxes"], words::box_keys, animation.boxes, [&](const DataNode& entry, std::string name) {
        const std::vector<DataNode> rect = tuple_in(entry["rect"], 4, "[x, y, width, height]");
        return Box{std::move(name), steps_in(entry), {rect[0].real(), rect[1].real(), rect[2].real(), rect[3].real()}};
    });
    override_by_name(spec["points"], words::point_keys, animation.points, [&](const DataNode& entry, std::string name) {
        return Point{std::move(name), steps_in(entry), vector_in(entry["at"])};
    });
}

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

inline void read_motion(const DataNode& motion, Animation<>& animation) {
    if (!motion) return;
    const std::vector<DataNode> items = motion.items();
    animation.motion.clear();
    if (!items.empty() && !items[0].is_array())
        return animation.motion.assign(animation.frames.size(), vector_in(motion));
    for (const DataNode& item : items) animation.motion.push_back(vector_in(item));
    if (!items.empty() && items.size() != animation.frames.size())
        motion.expected("one [x, y], or one for each of the ", animation.frames.size(), " steps");
}

class AnimationEditor {
public:
    AnimationEditor(Importer& importer, Asset& asset) : importer_(importer), asset_(asset), index_(asset.frame_names) {
        for (int i = 0; i < count_of(asset.animations); ++i) named_[at(asset.animations, i).id].push_back(i);
    }

    [[nodiscard]] const FrameIndex& frame_index() const noexcept { return index_; }

    void read(const DataNode& entry) {
        allow_keys(entry, words::animation_keys);
        const std::string name(entry["name"].string());
        if (entry["facing"] && entry["facings"]) entry.report_error("expected \"facing\" or \"facings\", found both");
        allow_keys(entry["facings"], words::facings);
        for (const DataNode& variant : entry["facings"].members()) {
            allow_keys(variant, words::variant_keys);
            edit(name, static_cast<Facing>(position_in(words::facings, variant.key(), variant)), {entry, variant});
        }
        if (entry["facings"]) return;
        const Facing facing = choice_in(entry["facing"], words::facings, Facing::right);
        edit(name, entry["facing"] ? std::optional(facing) : std::nullopt, {entry, entry});
    }

private:
    void edit(const std::string& name, std::optional<Facing> facing, const AnimationSpec& spec) {
        if (spec.own.failed()) return;
        const bool is_new = spec.lists_frames() || spec["from"];
        for (const int index : is_new ? create(name, facing, spec) : find(name, facing, spec.shared["name"])) {
            Animation<>& animation = at(asset_.animations, index).animation;
            if (!spec.own.accept(importer_.charge_items(item_cost(animation)))) return;
            animation.facing = facing.value_or(animation.facing);
            animation.order = choice_in(spec["order"], words::orders, animation.order);
            animation.passes = spec["passes"].count(animation.passes);
            animation.loop_from = spec["loop_from"].integer(0, count_of(animation.frames) - 1, animation.loop_from);
            animation.mirror = spec["mirror"].boolean(animation.mirror);
            read_timing(spec.own["ms"] || spec.own["fps"] ? spec.own : spec.shared, animation);
            read_motion(spec["motion"], animation);
            read_events(spec.shared, animation);
            if (spec.shared["facings"]) read_events(spec.own, animation);
        }
    }

    /// The animation of this name and facing, or all of the name if no facing is given. One that is alone under its
    /// name answers to any facing, which is how a file says that the art faces left.
    std::vector<int> find(const std::string& name, std::optional<Facing> facing, const DataNode& place) const {
        const auto known = named_.find(name);
        if (known == named_.end()) {
            std::vector<std::string_view> names;
            for (const auto& [other, unused] : named_) names.emplace_back(other);
            place.report_error(text("expected the name of an animation that exists, or frames for a new one, found ",
                                    in_quotes(name), suggest(name, names)));
            return {};
        }
        std::vector<int> found = known->second;
        if (!facing || found.size() == 1) return found;
        std::erase_if(found, [&](int index) { return at(asset_.animations, index).animation.facing != *facing; });
        if (found.empty())
            place.report_error(text("expected ", in_quotes(name), " to exist facing ", name_of(*facing),
                                    ", found only other facings"));
        return found;
    }

    /// Adds the animations that `spec` lists or copies, each in place of any of the same name and facing.
    std::vector<int> create(const std::string& name, std::optional<Facing> facing, const AnimationSpec& spec) {
        std::vector<Animation<>> fresh;
        if (spec["from"] && spec.lists_frames()) spec["from"].report_error("expected \"from\" or frames, found both");
        if (spec["from"])
            for (const int index : find(std::string(spec["from"].string()), facing, spec["from"]))
                fresh.push_back(at(asset_.animations, index).animation);
        else
            fresh.push_back({.frames = frames_of(spec), .each = importer_.each()});

        std::vector<int> made;
        for (Animation<>& animation : fresh) {
            animation.facing = facing.value_or(animation.facing);
            if (!made_.emplace(name, animation.facing).second)
                spec.shared["name"].expected("frames once for each name and facing, not twice");
            if (spec.own.failed()) return {};
            std::vector<int>& variants = named_[name];
            const auto same = std::find_if(variants.begin(), variants.end(), [&](int index) {
                return at(asset_.animations, index).animation.facing == animation.facing;
            });
            made.push_back(same != variants.end() ? *same : variants.emplace_back(count_of(asset_.animations)));
            if (made.back() == count_of(asset_.animations)) asset_.animations.push_back({name, {}});
            at(asset_.animations, made.back()).animation = std::move(animation);
        }
        return made;
    }

    /// A list, or `count` cells from `first` along a row, a column or the whole sheet.
    [[nodiscard]] std::vector<int> frames_of(const AnimationSpec& spec) const {
        const Sheet& sheet = asset_.sheet;
        const DataNode row = spec["row"];
        const DataNode column = spec["column"];
        if ((spec["frames"] && (row || column || spec["first"] || spec["count"])) || (row && column))
            spec.own.report_error(
                "expected one of \"frames\", \"row\", \"column\" or \"first\" to give the frames, found two");
        if (spec["frames"]) return frames_in(spec["frames"], index_, sheet);
        if ((row || column) && sheet.rows() == 0)
            (row ? row : column)
                .report_error("expected a grid to take cells from, found a packed sheet; list \"frames\"");
        const int length = row ? sheet.columns() : column ? sheet.rows() : sheet.size();
        const int first = spec["first"].integer(0, length - 1, 0);
        const int count = spec["count"].integer(1, length - first, length - first);
        if (row) return sheet.row(row.integer(0, sheet.rows() - 1), count, first);
        if (column) return sheet.column(column.integer(0, sheet.columns() - 1), count, first);
        std::vector<int> frames(static_cast<std::size_t>(count));
        std::iota(frames.begin(), frames.end(), first);
        return frames;
    }

    Importer& importer_;
    Asset& asset_;
    FrameIndex index_;
    std::map<std::string, std::vector<int>> named_;
    std::set<std::pair<std::string, Facing>> made_;
};

} // namespace flipbook::detail
