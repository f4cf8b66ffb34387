// Reads the text atlas of libGDX and Spine, with its old keys or its new ones.
#pragma once
#include <glm/vec2.hpp>
#include <string_view>

#include "../../containers/algorithms.hpp"
#include "../../core/base/vector.hpp"
#include "../io/importer.hpp"
#include "../io/unread_formats.hpp"
#include "atlas_builder.hpp"
#include "libgdx_parser.hpp"
#include "numbered_names.hpp"

namespace flipbook {

namespace detail {

/// The format has no signature, so this looks for one of its usual keys near the start.
[[nodiscard]] inline bool is_libgdx(const File& file) {
    std::string_view rest = trimmed(file.text).substr(0, 4096);
    if (rest.starts_with('{') || rest.starts_with('<') || !describe_unread_format(file).empty()) return false;
    while (!rest.empty()) {
        std::string_view line = take_until(rest, '\n');
        const std::string_view key = line.find(':') == std::string_view::npos ? "" : trimmed(take_until(line, ':'));
        if (key == "size" || key == "filter" || key == "xy" || key == "bounds") return true;
    }
    return false;
}

/// Adds a region as a frame, changing its anticlockwise turn and its offset from the bottom to our conventions.
inline Result<void> add_libgdx_region(AtlasBuilder& atlas, const LibgdxBlock& region, int page) {
    if (!region.corner || !region.size)
        return fail("expected `bounds`, or `xy` and `size`, found ", region.corner || region.size ? "one" : "neither",
                    "; the file may be cut off");
    const glm::ivec2 art = *region.size;
    const glm::ivec2 stored = region.anticlockwise % 180 == 0 ? art : glm::ivec2(art.y, art.x);
    const glm::ivec2 size = region.untrimmed == glm::ivec2(0, 0) ? art : region.untrimmed;
    glm::dvec2 pivot(0.5, 0.5);
    if (region.origin && is_size(size, 1)) pivot = {region.origin->x / size.x, 1 - region.origin->y / size.y};
    return atlas.add_frame(region.name, {.rect = {region.corner->x, region.corner->y, stored.x, stored.y},
                                         .page = page,
                                         .rotation = (360 - region.anticlockwise) % 360,
                                         .offset = {region.offset.x, size.y - art.y - region.offset.y},
                                         .size = size,
                                         .pivot = glm::vec2(pivot)});
}

inline Result<Asset> read_libgdx(Importer& importer, const File& file) {
    const Result<Vector<LibgdxBlock>> blocks = parse_libgdx(importer, file.text);
    if (!blocks) return blocks.error();
    if (const Result<void> whole = validate_libgdx_end(*blocks, !file.text.ends_with('\n')); !whole)
        return whole.error();
    const bool one_page = count_where(*blocks, [](const auto& b) { return b.is_page; }) == 1;
    AtlasBuilder atlas(importer);
    Vector<NumberedName> names;
    int page = 0;
    for (const LibgdxBlock& block : *blocks) {
        const auto refuse = [&](const Error& error) { return fail(place_of(block), ": ", error.message); };
        if (block.is_page) {
            const Result<int> added = atlas.add_page(file.path, {.image = block.name,
                                                                 .size = block.size.value_or(glm::ivec2(0, 0)),
                                                                 .premultiplied = block.premultiplied,
                                                                 .try_png_of_same_name = one_page});
            if (!added) return refuse(added.error());
            page = *added;
        } else {
            if (const Result<void> added = add_libgdx_region(atlas, block, page); !added) return refuse(added.error());
            if (block.has_bad_origin) importer.warn(place_of(block), ": the origin is not two numbers, and is ignored");
            names.push_back(block.index >= 0 ? NumberedName{block.name, block.index} : split_number(block.name));
        }
    }
    Result<Asset> asset = atlas.finish();
    if (!asset) return asset;
    asset->timed = false;
    asset->animations = group_by_stem(names, importer.each());
    return asset;
}

} // namespace detail

namespace formats {

/// Reads the text atlases of libGDX and Spine.
inline constexpr Format libgdx{"a libGDX or Spine atlas", detail::is_libgdx, detail::built_in<detail::read_libgdx>};

} // namespace formats

} // namespace flipbook
