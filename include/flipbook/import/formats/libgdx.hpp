// The text atlas of libGDX and Spine, in its old and new spellings.
#pragma once
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../io/decimal.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"
#include "numbered_names.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline bool is_libgdx(const File& file) noexcept {
    std::string_view rest = trimmed(file.text).substr(0, 4096);
    if (rest.starts_with('{') || rest.starts_with('<')) return false;
    while (!rest.empty()) {
        std::string_view line = take_until(rest, '\n');
        const std::string_view key = line.find(':') == std::string_view::npos ? "" : trimmed(take_until(line, ':'));
        if (key == "size" || key == "filter" || key == "xy" || key == "bounds") return true;
    }
    return false;
}

/// A name, and what the `key: values` lines after it say. The file gives sizes upright and the offset from the bottom.
struct LibgdxBlock {
    std::string_view name{};
    int line = 0;
    bool is_page = false;
    std::optional<glm::ivec2> corner{};
    std::optional<glm::ivec2> size{};
    glm::ivec2 offset{0, 0};
    glm::ivec2 untrimmed{0, 0};
    int anticlockwise = 0;
    int index = -1;
    bool premultiplied = false;
    /// The old packer writes every key: a page's end with `repeat`, and a region's run from `rotate` to `index`.
    bool has_old_corner = false;
    bool has_rotate = false;
    bool has_last_key = false;
};

[[nodiscard]] inline std::string place_of(const LibgdxBlock& block) {
    return text("line ", block.line, block.is_page ? ", page " : ", region ", in_quotes(block.name));
}

/// Exactly `count` whole numbers between commas.
inline Result<std::array<int, 4>> libgdx_numbers(std::string_view values, int count) {
    std::array<int, 4> numbers{};
    std::string_view rest = values;
    bool valid = true;
    for (int i = 0; valid && i < count; ++i) {
        const std::optional<double> number = parse_decimal(trimmed(take_until(rest, ','), " \t\""));
        valid = number && magnitude(*number) <= longest_side && is_whole(*number);
        if (valid) at(numbers, i) = static_cast<int>(round_product(*number, 1, longest_side));
    }
    if (valid && rest.empty()) return numbers;
    return fail("expected ", count, count == 1 ? " whole number" : " whole numbers", ", found ", in_quotes(values));
}

inline Result<void> read_libgdx_key(std::string_view key, std::string_view values, LibgdxBlock& block) {
    if (key == "pma") block.premultiplied = normalised(values) == "true";
    if (key == "xy") block.has_old_corner = true;
    if (key == "rotate") block.has_rotate = true;
    if (key == (block.is_page ? "repeat" : "index")) block.has_last_key = true;
    if (block.is_page && key != "size") return {};
    if (key == "rotate") values = normalised(values) == "true" ? "90" : normalised(values) == "false" ? "0" : values;
    const int count = key == "bounds" || key == "offsets" || key == "split" || key == "pad" ? 4
                      : key == "xy" || key == "size" || key == "orig" || key == "offset"    ? 2
                      : key == "rotate" || key == "index"                                   ? 1
                                                                                            : 0;
    if (count == 0) return {};
    const Result<std::array<int, 4>> numbers = libgdx_numbers(values, count);
    if (!numbers) return numbers.error();
    const glm::ivec2 first((*numbers)[0], (*numbers)[1]);
    const glm::ivec2 second((*numbers)[2], (*numbers)[3]);
    if (key == "bounds" || key == "xy") block.corner = first;
    if (key == "bounds" || key == "size") block.size = count == 4 ? second : first;
    if (key == "offsets" || key == "offset") block.offset = first;
    if (key == "offsets" || key == "orig") block.untrimmed = count == 4 ? second : first;
    if (key == "index") block.index = first.x;
    if (key == "rotate") block.anticlockwise = (first.x % 360 + 360) % 360;
    if (block.anticlockwise % 90 == 0) return {};
    return fail("expected true, false, 90, 180 or 270, found ", in_quotes(values));
}

inline Result<std::vector<LibgdxBlock>> parse_libgdx(Importer& importer, std::string_view rest) {
    std::vector<LibgdxBlock> blocks;
    bool page_is_next = true;
    for (int number = 1, pages = 0; !rest.empty(); ++number) {
        std::string_view line = trimmed(take_until(rest, '\n'));
        const bool windows_path =
            page_is_next && line.size() > 2 && line[1] == ':' && (line[2] == '\\' || line[2] == '/');
        if (line.empty()) {
            page_is_next = true;
        } else if (windows_path || line.find(':') == std::string_view::npos) {
            pages += page_is_next ? 1 : 0;
            blocks.push_back({.name = line, .line = number, .is_page = page_is_next});
            if (const Result<void> allowed = importer.validate_frame_count(max_of(count_of(blocks) - pages, pages));
                !allowed)
                return fail("line ", number, ": ", allowed.error().message);
            page_is_next = false;
        } else if (!blocks.empty()) {
            const std::string_view key = trimmed(take_until(line, ':'));
            if (const Result<void> read = read_libgdx_key(key, trimmed(line), blocks.back()); !read)
                return fail("line ", number, ", ", key, ": ", read.error().message);
        }
    }
    return blocks;
}

/// Nothing marks the end of an atlas, so a cut shows only where the last record is unlike what a packer writes.
inline Result<void> validate_libgdx_end(const std::vector<LibgdxBlock>& blocks, bool ends_in_line) {
    if (blocks.empty()) return {};
    const LibgdxBlock& last = blocks.back();
    const auto cut_off = [&](const auto&... parts) {
        return fail(place_of(last), ": expected ", parts..., "; the file may be cut off");
    };
    if (last.is_page) return cut_off("a region, found none");
    if (!last.corner || !last.size) return {}; // an error in any region
    if (last.has_old_corner && last.has_rotate && !last.has_last_key && blocks[blocks.size() - 2].has_last_key)
        return cut_off("the keys up to `index`, found fewer");
    // The untrimmed height is the last number of `offsets`, and without a digit it is too small for the art.
    const int needed = last.offset.y + last.size->y;
    if (ends_in_line && !last.has_old_corner && last.untrimmed.y > 0 && last.untrimmed.y < needed)
        return cut_off("an untrimmed height of at least ", needed, ", found ", last.untrimmed.y);
    return {};
}

inline Result<void> add_libgdx_region(AtlasBuilder& atlas, const LibgdxBlock& region, int page) {
    if (!region.corner || !region.size)
        return fail("expected `bounds`, or `xy` and `size`, found ", region.corner || region.size ? "one" : "neither",
                    "; the file may be cut off");
    const glm::ivec2 art = *region.size;
    const glm::ivec2 stored = region.anticlockwise % 180 == 0 ? art : glm::ivec2(art.y, art.x);
    const glm::ivec2 size = region.untrimmed == glm::ivec2(0, 0) ? art : region.untrimmed;
    return atlas.add_frame(region.name, {.rect = {region.corner->x, region.corner->y, stored.x, stored.y},
                                         .page = page,
                                         .rotation = (360 - region.anticlockwise) % 360,
                                         .offset = {region.offset.x, size.y - art.y - region.offset.y},
                                         .size = size});
}

inline Result<Asset> read_libgdx(Importer& importer, const File& file) {
    const Result<std::vector<LibgdxBlock>> blocks = parse_libgdx(importer, file.text);
    if (!blocks) return blocks.error();
    if (const Result<void> whole = validate_libgdx_end(*blocks, !file.text.ends_with('\n')); !whole)
        return whole.error();
    const bool one_page = std::count_if(blocks->begin(), blocks->end(), [](const auto& b) { return b.is_page; }) == 1;
    AtlasBuilder atlas(importer);
    std::vector<NumberedName> names;
    int page = 0;
    for (const LibgdxBlock& block : *blocks) {
        const auto refuse = [&](const Error& error) { return fail(place_of(block), ": ", error.message); };
        if (block.is_page) {
            const Result<int> added = atlas.add_page(file.path, {.image = block.name,
                                                                 .size = block.size.value_or(glm::ivec2(0, 0)),
                                                                 .premultiplied = block.premultiplied,
                                                                 .may_share_stem = one_page});
            if (!added) return refuse(added.error());
            page = *added;
        } else {
            if (const Result<void> added = add_libgdx_region(atlas, block, page); !added) return refuse(added.error());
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

inline constexpr Format libgdx{"a libGDX or Spine atlas", detail::is_libgdx, detail::read_libgdx};

} // namespace formats

} // namespace flipbook
