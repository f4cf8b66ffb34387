// The `animations` of flipbook's own JSON, which add to those of its source or change them.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/facing_names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "../io/importer.hpp"
#include "flipbook_entry.hpp"
#include "flipbook_source_animations.hpp"
#include "flipbook_sources.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// Applies the entries of `animations`, one at a time, to the animations of the file's source.
class AnimationEditor {
public:
    /// The importer and the sources must outlive this.
    AnimationEditor(Importer& importer, ArtSources& sources, bool facings_from_names)
        : importer_(importer), sources_(sources), facings_from_names_(facings_from_names) {
        if (sources.main()) entries_ = std::move(sources.main()->asset.animations);
        for (int i = 0; i < count_of(entries_); ++i) named_[at(entries_, i).id].push_back(i);
    }

    /// Applies the `animations` of one file, which may give new frames to those of its base. An error is reported to
    /// its document.
    void read(const DataNode& list, int version) {
        created_ = {};
        version_ = version;
        for (const DataNode& entry : list.items()) read_entry(entry);
    }

    [[nodiscard]] std::vector<Entry<>> take_animations() noexcept {
        erase_where(entries_, [](const Entry<>& entry) { return entry.animation.frames.empty(); });
        return std::move(entries_);
    }

private:
    void read_entry(const DataNode& entry) {
        allow_keys(entry, words::animation_keys, version_);
        const std::string name(entry["name"].string());
        if (entry["facing"] && entry["facings"]) entry.report_error("expected \"facing\" or \"facings\", found both");
        allow_keys(entry["facings"], words::facings);
        for (const DataNode& variant : entry["facings"].members()) {
            allow_keys(variant, words::variant_keys, version_);
            edit(name, static_cast<Facing>(position_in(words::facings, variant.key(), variant)), {entry, variant});
        }
        if (entry["facings"]) return;
        const FacedName faced = entry["facing"]
                                    ? FacedName{name, choice_in(entry["facing"], words::facings, Facing::right)}
                                    : read_name(name);
        edit(std::string(faced.stem), faced.facing, {entry, entry});
    }

    /// With `facings_from_names`, the name `walk_left` means `walk` facing left, unless an animation has that name.
    [[nodiscard]] FacedName read_name(std::string_view name) const {
        return facings_from_names_ && !named_.contains(std::string(name)) ? split_facing(name) : FacedName{name};
    }

    void edit(const std::string& name, std::optional<Facing> facing, const AnimationSpec& spec) {
        if (is_removal(spec.shared) || is_removal(spec.own)) return remove(name, facing, spec.shared["name"]);
        if (spec["pivot"] && !spec.has_own_source())
            spec["pivot"].report_error(
                "expected \"source\" or \"grid\" beside it, found neither; list the frames in \"pivots\"");
        if (spec.own.failed()) return;
        const bool is_new = spec.lists_frames() || spec["from"] || spec.has_own_source();
        for (const int index : is_new ? create(name, facing, spec) : find(name, facing, spec.shared["name"])) {
            Animation<>& animation = at(entries_, index).animation;
            if (!spec.own.accept(importer_.charge_items(item_cost(animation)))) return;
            animation.facing = facing.value_or(animation.facing);
            animation.order = choice_in(spec["order"], words::orders, animation.order);
            animation.passes = spec["passes"].count(animation.passes);
            animation.loop_from = spec["loop_from"].integer(0, count_of(animation.frames) - 1, animation.loop_from);
            animation.mirror = spec["mirror"].boolean(animation.mirror);
            read_timing(spec.own["ms"] || spec.own["fps"] ? spec.own : spec.shared, animation);
            read_motion(spec["motion"], animation);
            read_events(spec.shared, version_, animation);
            if (spec.shared["facings"]) read_events(spec.own, version_, animation);
        }
    }

    /// Removes the animation of this name and facing, or all of the name. Its entry stays, with no frames, until
    /// `take_animations`. If it is gone already, as when the artist has deleted it too, the file still loads.
    void remove(const std::string& name, std::optional<Facing> facing, const DataNode& place) {
        std::vector<int>& variants = named_[name];
        const auto removed = erase_where(variants, [&](int index) {
            Animation<>& animation = at(entries_, index).animation;
            if (facing && animation.facing != *facing) return false;
            created_.erase({name, animation.facing});
            animation.frames.clear();
            return true;
        });
        if (variants.empty()) named_.erase(name);
        if (removed == 0 && importer_.has_room_for_warning())
            importer_.warn(place.place(), ": there is no ", in_quotes(name), " to remove");
    }

    /// Finds the animation of this name and facing, or all of the name if no facing is given. One that is alone under
    /// its name is found for any facing, which is how a file says that the art faces left.
    std::vector<int> find(std::string_view name, std::optional<Facing> facing, const DataNode& place) const {
        const std::vector<int>* known = named_.value_of(std::string(name));
        if (!known) {
            std::vector<std::string_view> names;
            for (const auto& [other, unused] : named_) names.push_back(other);
            place.report_error(text("expected the name of an animation that exists, or frames for a new one, found ",
                                    in_quotes(name), suggest(name, names)));
            return {};
        }
        std::vector<int> found = *known;
        if (!facing || found.size() == 1) return found;
        erase_where(found, [&](int index) { return at(entries_, index).animation.facing != *facing; });
        if (found.empty())
            place.report_error(text("expected ", in_quotes(name), " to exist facing ", name_of(*facing),
                                    ", found only other facings"));
        return found;
    }

    /// Makes the animations that an entry lists, copies or takes from a source of its own.
    Vector<Animation<>> new_animations(const std::string& name, std::optional<Facing> facing,
                                       const AnimationSpec& spec) {
        if (spec["from"] && spec.lists_frames()) spec["from"].report_error("expected \"from\" or frames, found both");
        Vector<Animation<>> made;
        if (spec["from"] && !spec.has_own_source()) {
            const FacedName from = read_name(spec["from"].string());
            for (const int index : find(from.stem, from.facing ? from.facing : facing, spec["from"]))
                made.push_back(at(entries_, index).animation);
            return made;
        }
        const ArtSource* const source = spec.has_own_source() ? sources_.load_for(spec) : sources_.main();
        if (!source) {
            spec.own["source"].expected("the file to take these frames from, here or at the top");
            return made;
        }
        if (spec.lists_frames())
            made.push_back({.frames = frames_of(spec, source->index, source->asset.sheet), .each = importer_.each()});
        else
            made = take_from_source(importer_, source->asset, name, facing, spec);
        for (Animation<>& animation : made)
            for (int& frame : animation.frames) frame += source->first_frame;
        return made;
    }

    /// Adds an entry's new animations, each in place of any of the same name and facing, and gives their indices.
    std::vector<int> create(const std::string& name, std::optional<Facing> facing, const AnimationSpec& spec) {
        std::vector<int> indices;
        for (Animation<>& animation : new_animations(name, facing, spec)) {
            animation.facing = facing.value_or(animation.facing);
            if (!created_.insert({name, animation.facing}))
                spec.shared["name"].expected("frames once for each name and facing, not twice");
            if (spec.own.failed()) return {};
            std::vector<int>& variants = named_[name];
            const int* same = find_where(
                variants, [&](int index) { return at(entries_, index).animation.facing == animation.facing; });
            indices.push_back(same ? *same : variants.emplace_back(count_of(entries_)));
            if (indices.back() == count_of(entries_)) entries_.push_back({name, {}});
            at(entries_, indices.back()).animation = std::move(animation);
        }
        return indices;
    }

    Importer& importer_;
    ArtSources& sources_;
    bool facings_from_names_;
    /// The version of the file whose entries are being applied.
    int version_ = 1;
    std::vector<Entry<>> entries_;
    /// The indices of the entries that have each name.
    SortedMap<std::string, std::vector<int>> named_;
    /// The names and facings that this file has given frames to.
    SortedSet<std::pair<std::string, Facing>> created_;
};

} // namespace flipbook::detail
