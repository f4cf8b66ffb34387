// Chooses what an entry of flipbook's own JSON means when it names a source and gives no frames.
#pragma once
#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/base/vector.hpp"
#include "../io/importer.hpp"
#include "flipbook_entry.hpp"

namespace flipbook::detail {

/// Tells whether an asset is a plain image whose animations, if it has any, are only its rows.
[[nodiscard]] inline bool has_only_rows(const Asset& asset) {
    const auto is_row = [](const Entry<>& entry) {
        return entry.id.starts_with("row") || entry.id.starts_with("column");
    };
    const bool is_plain_grid = asset.sheet.rows() > 0 && !asset.timed;
    return asset.animations.empty() || (is_plain_grid && all_of(asset.animations, is_row));
}

/// Makes one animation of all the rows of an asset, which leave out their blank ends. With no rows it has every frame.
[[nodiscard]] inline Animation<> join_rows(const Asset& asset, Time each) {
    if (const Animation<>* const vertical_strip = asset.find("column0")) return *vertical_strip;
    Animation<> joined{.each = each};
    for (const Entry<>& row : asset.animations)
        for (const int frame : row.animation.frames) joined.frames.push_back(frame);
    if (!joined.frames.empty()) return joined;
    joined.frames.resize(static_cast<std::size_t>(asset.sheet.size()));
    std::iota(joined.frames.begin(), joined.frames.end(), 0);
    return joined;
}

/// Copies the animations that an entry means: the one that its `from` names, or all the cells of a plain image, or the
/// one of the entry's own name, or the only one. An error is reported to the document.
[[nodiscard]] inline Vector<Animation<>> take_from_source(Importer& importer, const Asset& source,
                                                          std::string_view name, std::optional<Facing> facing,
                                                          const AnimationSpec& spec) {
    if (!spec.own.accept(importer.charge_items(count_of(source.animations) / 16))) return {};
    if (!spec["from"] && has_only_rows(source)) return {join_rows(source, importer.each())};

    std::vector<std::string_view> names;
    for (const Entry<>& entry : source.animations) names.push_back(entry.id);
    const bool has_one_name = !names.empty() && std::count(names.begin(), names.end(), names[0]) == count_of(names);
    const std::string_view wanted = spec["from"].string(has_one_name ? names[0] : name);
    Vector<Animation<>> found;
    for (const Entry<>& entry : source.animations)
        if (entry.id == wanted) found.push_back(entry.animation);
    if (found.empty())
        spec["from"].report_error(text("expected the name of one of the source's ", names.size(), " animations, found ",
                                       spec["from"] ? "" : "nothing, and none is named ", in_quotes(wanted),
                                       suggest(wanted, names)));
    if (!facing || found.size() <= 1) return found;
    erase_where(found, [&](const Animation<>& animation) { return animation.facing != *facing; });
    if (found.empty())
        spec.own.report_error(text("expected the source to have ", in_quotes(wanted), " facing ", name_of(*facing),
                                   ", found only other facings"));
    return found;
}

} // namespace flipbook::detail
