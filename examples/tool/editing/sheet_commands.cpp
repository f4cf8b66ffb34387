#include "sheet_commands.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <set>
#include <utility>

#include "../common/text.hpp"
#include "entries/write_animation.hpp"
#include "values.hpp"

namespace tool::editing {

namespace {

/// Makes the animations that the file changes or renames independent of those that its layout gives.
void detach_from_layout(Draft& draft) {
    const std::shared_ptr<const fb::Asset> asset = draft.asset();
    for (const fb::Entry<>& entry : asset->animations) {
        const std::vector<Slot> slots = Entries(draft, *asset, entry.id).slots();
        const auto lists_frames = [](const Slot& slot) { return slot.lists_frames() || slot.has_own_source(); };
        if (!slots.empty() && std::none_of(slots.begin(), slots.end(), lists_frames)) detach_animation(draft, entry.id);
    }
}

/// Erases the entries that remove an animation which is no longer there.
void erase_idle_removals(Draft& draft) {
    const std::shared_ptr<const fb::Asset> before = draft.asset();
    for (int index = count_of(draft.root()["animations"].children) - 1; index >= 0; --index) {
        if (!at(draft.root()["animations"].children, index)["remove"]) continue;
        const auto erase = [&] {
            erase_child(*draft.root().find("animations"), index);
            expect_animations(draft, *before, before->animations);
        };
        draft.first_that_works({erase, [] {}});
    }
}

/// Returns the frame that an item of `pivots` names.
int frame_named(const Json& item, const std::map<std::string_view, int>& names) {
    const auto named = item.kind == Json::Kind::string ? names.find(item.value) : names.end();
    return named != names.end() ? named->second : item.integer(-1);
}

/// Takes frames out of the rows of `pivots`, and returns the row that should have them, if there is one: a row that has
/// exactly these frames, or else one that has this pivot.
Json* make_room_in_pivots(Json& rows, const fb::Asset& asset, const std::set<int>& frames, const Json& pivot) {
    std::map<std::string_view, int> names;
    for (int frame = 0; frame < count_of(asset.frame_names); ++frame)
        names.emplace(at(asset.frame_names, frame), frame);
    const auto is_moved = [&](const Json& item) { return frames.contains(frame_named(item, names)); };
    bool has_own_row = false;
    for (int index = count_of(rows.children) - 1; index >= 0; --index) {
        Json& row = at(rows.children, index);
        Json& list = *row.find("frames");
        if (!has_own_row && list.children.size() == frames.size() &&
            std::all_of(list.children.begin(), list.children.end(), is_moved)) {
            std::set<int> listed;
            for (const Json& item : list.children) listed.insert(frame_named(item, names));
            has_own_row = listed == frames;
            if (has_own_row) set_member(row, "pivot", pivot);
            if (has_own_row) continue;
        }
        for (int item = count_of(list.children) - 1; item >= 0; --item)
            if (is_moved(at(list.children, item))) erase_child(list, item);
        if (list.children.empty()) erase_child(rows, index);
    }
    if (has_own_row) return nullptr;
    for (Json& row : rows.children)
        if (same_value(row["pivot"], pivot)) return &row;
    return &append_child(rows, json_object({keyed("frames", json_array()), keyed("pivot", pivot)}));
}

void write_pivots(Draft& draft, const std::set<int>& frames, glm::vec2 pivot) {
    const std::shared_ptr<const fb::Asset> asset = draft.asset();
    const auto has_it = [&](int frame) { return asset->sheet[frame].pivot == pivot; };
    if (std::all_of(frames.begin(), frames.end(), has_it)) return;
    const FrameLists lists(draft);
    Json* const row = make_room_in_pivots(draft.own("pivots", json_array()), *asset, frames, json_vector(pivot));
    if (!row) return;
    for (const int frame : frames) append_child(*row->find("frames"), lists.reference_to(frame));
}

void set_pivots_of_sources(Json& node, const Json& pivot) {
    if (node["pivot"]) set_member(node, "pivot", pivot);
    for (Json& child : node.children) set_pivots_of_sources(child, pivot);
}

} // namespace

Command set_grid(fb::ImageGrid grid) {
    return {"Set the grid", [grid](Draft& draft) {
                const fb::ImageGrid old = grid_in(draft.inherited("grid"));
                const bool has_new_layout = grid.layout != old.layout;
                if (!has_new_layout && grid.frame == old.frame && grid.margin == old.margin &&
                    grid.spacing == old.spacing)
                    return;
                const auto write = [&] {
                    write_grid(draft.own("grid", json_object()), grid);
                    if (has_new_layout) erase_idle_removals(draft);
                };
                const auto detach_and_write = [&] {
                    detach_from_layout(draft);
                    write();
                };
                draft.first_that_works({write, detach_and_write});
            }};
}

Command set_color_key(std::optional<fb::Rgba> color) {
    return {"Set the colour key", [color](Draft& draft) {
                if (!color) {
                    erase_member(draft.root(), "color_key");
                    if (draft.inherited("color_key"))
                        throw Failure("the colour key comes from the file that this one extends");
                    return;
                }
                std::array<char, 8> hex{};
                std::snprintf(hex.data(), hex.size(), "%02x%02x%02x", color->r, color->g, color->b);
                if (!lower_case(draft.inherited("color_key").value).ends_with(hex.data()))
                    set_member(draft.root(), "color_key", json_string(hex.data()), file_key_order);
            }};
}

Command set_options(fb::LoadOptions options) {
    return {"Use the command's options", [options = std::move(options)](Draft& draft) {
                Json& root = draft.root();
                const auto set_flag = [&](std::string_view key, bool is_on) {
                    if (is_on && !root[key].boolean()) set_member(root, key, json_boolean(true), file_key_order);
                };
                set_flag("lenient", options.lenient);
                set_flag("nested_repeats", options.nested_repeats);
                set_flag("facings_from_names", options.facings_from_names);
                Json layers = json_array();
                for (const std::string& layer : options.layers) layers.children.push_back(json_string(layer));
                if (!options.layers.empty()) set_member(root, "layers", layers, file_key_order);
                if (options.each > fb::Time{}) set_each(root, options.each, file_key_order);
                if (options.color_key) set_color_key(options.color_key).change(draft);

                fb::ImageGrid grid = grid_in(draft.inherited("grid"));
                for (glm::ivec2 fb::ImageGrid::*size :
                     {&fb::ImageGrid::frame, &fb::ImageGrid::margin, &fb::ImageGrid::spacing})
                    if (options.grid.*size != glm::ivec2(0, 0)) grid.*size = options.grid.*size;
                if (options.grid.layout != fb::Layout::rows) grid.layout = options.grid.layout;
                set_grid(grid).change(draft);
            }};
}

Command set_pivot(glm::vec2 pivot) {
    return {"Move the pivot", [pivot](Draft& draft) {
                const auto frames_without_it = [&] {
                    const std::shared_ptr<const fb::Asset> asset = draft.asset();
                    std::set<int> frames;
                    for (int frame = 0; frame < asset->sheet.size(); ++frame)
                        if (asset->sheet[frame].pivot != pivot) frames.insert(frame);
                    return frames;
                };
                if (frames_without_it().empty()) return;
                Json& root = draft.root();
                set_member(root, "pivot", json_vector(pivot), file_key_order);
                // A source is read again for another pivot, so one that a base may share is left to `pivots`.
                if (Json* const entries = root["extends"] ? nullptr : root.find("animations"))
                    set_pivots_of_sources(*entries, json_vector(pivot));
                erase_member(root, "pivots");
                if (draft.inherited("pivots")) set_member(root, "pivots", json_array(), file_key_order);
                // The LPC layout lines up its oversize rows by itself.
                if (grid_in(draft.inherited("grid")).layout != fb::Layout::lpc)
                    write_pivots(draft, frames_without_it(), pivot);
            }};
}

Command set_pivot(std::vector<int> frames, glm::vec2 pivot) {
    return {"Move the pivot", [listed = std::move(frames), pivot](Draft& draft) {
                const std::set<int> chosen(listed.begin(), listed.end());
                const int count = draft.asset()->sheet.size();
                if (!chosen.empty() && (*chosen.begin() < 0 || *chosen.rbegin() >= count))
                    throw Failure(text("expected frames from 0 to ", count - 1));
                if (count_of(chosen) == count) return set_pivot(pivot).change(draft);
                write_pivots(draft, chosen, pivot);
            }};
}

} // namespace tool::editing
