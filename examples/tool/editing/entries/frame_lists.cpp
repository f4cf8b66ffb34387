#include "frame_lists.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "../../common/text.hpp"
#include "../values.hpp"

namespace tool::editing {

namespace {

constexpr std::array<std::string_view, 4> source_keys{"source", "grid", "layers", "pivot"};
constexpr std::array<std::string_view, 6> frame_keys{"from", "frames", "row", "column", "first", "count"};

std::string identity_of(const Json& list) {
    std::string identity;
    for (const Json& item : list.children)
        identity += (item.kind == Json::Kind::number ? decimal(item.number(), 12) : item.value) + "\n";
    return identity;
}

/// Returns a `source` of a base as the edited file would write it.
std::string path_from(const std::filesystem::path& folder, const std::string& source) {
    const bool is_absolute = source.starts_with('/') || source.find(':') == 1;
    if (folder == "." || is_absolute) return source;
    const std::u8string way = folder.generic_u8string();
    return std::string(way.begin(), way.end()) + "/" + source;
}

bool is_run(const std::vector<int>& cells, int stride) {
    return std::adjacent_find(cells.begin(), cells.end(), [&](int a, int b) { return b != a + stride; }) == cells.end();
}

/// Returns the members that give cells of a grid along a row, or along a column if that is asked for. It returns none
/// if the cells do not lie so.
std::vector<Json> line_of_cells(const std::vector<int>& cells, int columns, bool as_column) {
    const int row = cells.front() / columns;
    const int column = cells.front() % columns;
    if (as_column ? !is_run(cells, columns) : !is_run(cells, 1) || cells.back() / columns != row) return {};
    return {keyed(as_column ? "column" : "row", json_integer(as_column ? column : row)),
            keyed("first", json_integer(as_column ? row : column)), keyed("count", json_integer(count_of(cells)))};
}

} // namespace

FrameLists::FrameLists(Draft& draft) : draft_(draft) {
    const LoadedText loaded = draft.load();
    asset_ = loaded.asset;
    for (int frame = 0; frame < asset_->sheet.size(); ++frame)
        if (const std::string& name = at(asset_->frame_names, frame);
            name.find_first_not_of("0123456789") != std::string::npos)
            frames_by_name_.emplace(name, frame);
    const bool has_main_art = draft.inherited("source") || draft.inherited("pages");
    if (has_main_art) sources_.emplace_back();
    for (auto base = draft.bases().rbegin(); base != draft.bases().rend(); ++base)
        add_sources_of(base->root, base->folder);
    add_sources_of(draft.root(), ".");

    // The loader has read each source once, in this order. A packed sheet comes first, and is no file of its own.
    const int packed = count_of(sources_) - count_of(loaded.sources);
    if (packed != 0 && (packed != 1 || !has_main_art)) throw Failure("cannot tell which source each frame is from");
    int end = asset_->sheet.size();
    for (int index = count_of(sources_) - 1; index >= packed; --index) {
        const fb::Sheet& sheet = at(loaded.sources, index - packed)->watcher.asset().sheet;
        Source& source = at(sources_, index);
        source.first_frame = end -= sheet.size();
        source.frame_count = sheet.size();
        source.columns = sheet.columns();
        source.rows = sheet.rows();
    }
    if (packed == 1) sources_[0].frame_count = end;
}

FrameLists::Source FrameLists::source_named_by(const Json& entry, const Json& own,
                                               const std::filesystem::path& folder) const {
    const auto stated = [&](std::string_view key) -> const Json& { return own[key] ? own[key] : entry[key]; };
    const auto in_force = [&](std::string_view key) -> const Json& {
        return stated(key) ? stated(key) : draft_.inherited(key);
    };
    Source source;
    if (!stated("source") && !stated("grid") && !stated("layers")) return source;
    for (const std::string_view key : source_keys)
        if (stated(key)) source.keys.push_back(plain_copy(stated(key)));

    std::string file = draft_.root()["source"].value;
    for (const Base& base : draft_.bases())
        if (file.empty() && base.root["source"]) file = path_from(base.folder, base.root["source"].value);
    if (stated("source")) file = source.keys[0].value = path_from(folder, stated("source").value);
    const fb::ImageGrid grid = grid_in(in_force("grid"));
    source.identity =
        text(grid.frame, " ", grid.margin, " ", grid.spacing, " ", static_cast<int>(grid.layout), " ", int{grid.guess},
             identity_of(in_force("pivot")), " layers ", identity_of(in_force("layers")), file);
    return source;
}

void FrameLists::add_sources_of(const Json& root, const std::filesystem::path& folder) {
    const auto add = [&](const Json& entry, const Json& own) {
        if (own["remove"].boolean()) return;
        Source source = source_named_by(entry, own, folder);
        const auto is_same = [&](const Source& other) { return other.identity == source.identity; };
        if (!source.identity.empty() && std::none_of(sources_.begin(), sources_.end(), is_same))
            sources_.push_back(std::move(source));
    };
    for (const Json& entry : root["animations"].children) {
        if (!entry["facings"]) add(entry, entry);
        for (const Json& variant : entry["facings"].children) add(entry, variant);
    }
}

const FrameLists::Source& FrameLists::source_of(const std::vector<int>& frames) const {
    if (frames.empty()) throw Failure("an animation needs at least one step");
    const auto [least, most] = std::minmax_element(frames.begin(), frames.end());
    if (*least < 0 || *most >= asset_->sheet.size())
        throw Failure(
            text("expected a frame from 0 to ", asset_->sheet.size() - 1, ", found ", *least < 0 ? *least : *most));
    for (const Source& source : sources_)
        if (*least >= source.first_frame && *most < source.first_frame + source.frame_count) return source;
    throw Failure("the frames of an animation must all come from one file");
}

bool FrameLists::has_useful_name(int frame, const Source& source) const {
    const auto [first, last] = frames_by_name_.equal_range(at(asset_->frame_names, frame));
    return std::count_if(first, last, [&](const auto& named) {
               return named.second >= source.first_frame && named.second < source.first_frame + source.frame_count;
           }) == 1;
}

Json FrameLists::reference_to(int frame) const {
    const bool has_name = has_useful_name(frame, {.frame_count = asset_->sheet.size()});
    return has_name ? json_string(at(asset_->frame_names, frame)) : json_integer(frame);
}

void FrameLists::write(const Slot& slot, const std::vector<int>& frames) const {
    const Source& source = source_of(frames);
    Json& object = *slot.object;
    if (source_named_by(*slot.entry, object, ".").identity != source.identity) {
        for (const std::string_view key : source_keys) {
            unshare(*slot.entry, key);
            erase_member(object, key);
        }
        for (const Json& member : source.keys) set_member(object, member.key, member, entry_key_order);
    }
    for (const std::string_view key : frame_keys) unshare(*slot.entry, key);

    std::vector<int> cells = frames;
    for (int& cell : cells) cell -= source.first_frame;
    const Json& old_list = object["frames"];
    std::vector<Json> members;
    if (!old_list && *std::max_element(cells.begin(), cells.end()) < source.columns * source.rows)
        members = line_of_cells(cells, source.columns, bool(object["column"]));
    if (members.empty()) {
        // An atlas may be packed in another order next time, but keeps its names.
        const bool by_name =
            old_list.children.empty() ? source.columns == 0 : old_list.children[0].kind == Json::Kind::string;
        Json& list = members.emplace_back(keyed("frames", json_array()));
        for (const int frame : frames)
            list.children.push_back(by_name && has_useful_name(frame, source)
                                        ? json_string(at(asset_->frame_names, frame))
                                        : json_integer(frame - source.first_frame));
    }
    if (members.size() > 1 && members[1].integer() == 0 && !object["first"]) members.erase(members.begin() + 1);

    const Json wanted = json_object(members);
    for (const std::string_view key : frame_keys) {
        if (!object[members[0].key] && !wanted[key]) rename_member(object, key, members[0].key); // it keeps its place
        if (!wanted[key]) erase_member(object, key);
    }
    for (const Json& member : members) set_member(object, member.key, member, entry_key_order);
}

} // namespace tool::editing
