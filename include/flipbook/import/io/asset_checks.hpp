// What is done to every asset that a format returns, so that no format needs to do it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/animation/compiled_sprites.hpp"
#include "../../core/base/result.hpp"
#include "load_limits.hpp"

namespace flipbook::detail {

/// Gives each page an image and a source, and each frame a name, where the format left them out.
/// An image that is not of its page's size is an error.
inline Result<void> complete_asset(Asset& asset) {
    const std::vector<glm::ivec2>& pages = asset.sheet.pages();
    if (asset.images.size() > pages.size())
        return fail("expected an image for each of the sheet's ", pages.size(), " pages, found ", asset.images.size());
    asset.images.resize(pages.size());
    asset.page_sources.resize(pages.size());
    for (int page = 0; page < count_of(pages); ++page) {
        const Image& image = at(asset.images, page);
        const auto pixels = static_cast<std::int64_t>(image.pixels.size());
        const bool fits = image.size == at(pages, page) && pixels == area_of(image.size);
        if (!fits && image != Image{})
            return fail("page ", page, ": expected an image of ", at(pages, page), ", found ", pixels, " pixels of a ",
                        image.size, " image");
    }
    for (int index = count_of(asset.frame_names); index < asset.sheet.size(); ++index)
        asset.frame_names.push_back(text(index));
    asset.frame_names.resize(static_cast<std::size_t>(asset.sheet.size()));
    return {};
}

/// Renames the second `walk` of a facing to `walk#2`, and calls `on_rename(name, new_name)`.
/// Editors let two animations share a name, but a set could reach only one of them.
template <class OnRename>
void rename_duplicates(std::vector<Entry<>>& entries, const OnRename& on_rename) {
    SortedMap<std::pair<std::string, Facing>, int> uses;
    for (const Entry<>& entry : entries) uses[{entry.id, entry.animation.facing}] = 0;
    for (Entry<>& entry : entries) {
        int& count = uses[{entry.id, entry.animation.facing}];
        if (++count == 1) continue;
        while (!uses.try_emplace({text(entry.id, "#", count), entry.animation.facing}, 1).is_new) ++count;
        std::string name = text(entry.id, "#", count);
        on_rename(entry.id, name);
        entry.id = std::move(name);
    }
}

/// How many items an animation counts as, against `max_items`.
[[nodiscard]] inline std::int64_t item_cost(const Animation<>& animation) noexcept {
    std::int64_t cost = count_of(animation.frames);
    for (const Marker& marker : animation.markers) cost += item_cost(marker.name);
    for (const Box& box : animation.boxes) cost += item_cost(box.name);
    for (const Point& point : animation.points) cost += item_cost(point.name);
    return cost;
}

/// The most memory that `make_set` can need for these animations. A step takes far more there than in an asset.
[[nodiscard]] inline std::int64_t memory_of_set(const std::vector<Entry<>>& entries) noexcept {
    constexpr auto per_segment = static_cast<std::int64_t>(sizeof(Segment) + sizeof(UvRect) + sizeof(SegmentArt));
    constexpr std::int64_t growth = 3; // a vector that doubles holds its old and its new storage at once
    std::int64_t bytes = 0;
    for (const Entry<>& entry : entries) {
        const Animation<>& animation = entry.animation;
        const std::int64_t steps = count_of(animation.frames);
        const std::int64_t segments = animation.order >= Order::ping_pong ? 2 * steps : steps;
        const std::int64_t shapes_and_markers = item_cost(animation) - steps;
        const std::int64_t track = growth * (segments * per_segment + shapes_and_markers * LoadBudget::bytes_per_item);
        bytes += animation.mirror ? 2 * track : track;
    }
    return bytes;
}

} // namespace flipbook::detail
