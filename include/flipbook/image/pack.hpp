// Packs separate frames, or whole sheets, onto shared pages.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <utility>
#include <vector>

#include "../containers/sorted_map.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../core/sheet/sheet.hpp"
#include "atlas.hpp"
#include "frame_pixels.hpp"
#include "image.hpp"
#include "pack_options.hpp"
#include "packer.hpp"

namespace flipbook {

namespace detail {

/// Checks that an image has as many pixels as its size says.
inline Result<void> validate_pixels(const Image& image) {
    if (is_size(image.size, 0) && area_of(image.size) == static_cast<std::int64_t>(image.pixels.size())) return {};
    return fail("expected the pixels of a ", image.size, " image, found ", image.pixels.size(), " pixels");
}

/// Checks that a source has a complete image of the right size for each page of its sheet.
inline Result<void> validate_pages(const PackSource& source) {
    const std::vector<glm::ivec2>& sizes = source.detail_sheet->pages();
    if (source.detail_pages.size() != sizes.size())
        return fail("expected an image for each of ", sizes.size(), " pages, found ", source.detail_pages.size());
    for (int page = 0; page < count_of(sizes); ++page) {
        const Image& image = at(source.detail_pages, page);
        if (image.size != at(sizes, page))
            return fail("page ", page, ": expected a ", at(sizes, page), " image, found ", image.size);
        if (const Result<void> whole = validate_pixels(image); !whole)
            return fail("page ", page, ": ", whole.error().message);
    }
    return {};
}

/// Returns, for each frame of a sheet, the index of the first frame that shows the same rect in the same way.
[[nodiscard]] inline std::vector<int> first_frames_with_same_rect(const Sheet& sheet) {
    SortedMap<std::array<int, 8>, int> seen;
    std::vector<int> firsts;
    for (const Frame& frame : sheet.frames()) {
        const PixelRect& rect = frame.rect;
        const std::array<int, 8> key{
            frame.page,          rect.x, rect.y, rect.width, rect.height, frame.rotation, frame.flip_x ? 1 : 0,
            frame.flip_y ? 1 : 0};
        firsts.push_back(seen.try_emplace(key, count_of(firsts)).value);
    }
    return firsts;
}

/// Refuses a sheet whose frames overlap so much that reading them would take far longer than its size suggests.
/// Frames that do not overlap always pass, even if each is there in all four combinations of flips.
inline Result<void> validate_overlap(const Sheet& sheet, const std::vector<int>& firsts, std::int64_t max_pixels) {
    std::int64_t excess = 0;
    for (const glm::ivec2& size : sheet.pages()) excess -= 4 * area_of(size);
    for (int index = 0; index < sheet.size(); ++index)
        if (at(firsts, index) == index) excess += area_of(sheet[index].trimmed_size());
    if (excess <= max_of<std::int64_t>(max_pixels, 0)) return {};
    return fail("expected frames that overlap by at most ", max_pixels, " pixels (max_pixels), found ", excess);
}

/// Adds every frame of a source to the packer.
inline Result<void> add_frames(Packer& packer, const PackSource& source, const PackOptions& options) {
    if (Result<void> valid = validate_pages(source); !valid) return valid;
    const Sheet& sheet = *source.detail_sheet;
    const std::vector<int> firsts = first_frames_with_same_rect(sheet);
    if (Result<void> valid = validate_overlap(sheet, firsts, options.max_pixels); !valid) return valid;

    const int start = packer.size();
    for (int index = 0; index < sheet.size(); ++index) {
        const Frame& frame = sheet[index];
        const int first = at(firsts, index);
        if (first != index) {
            if (Result<void> added = packer.add_duplicate(start + first, frame); !added) return added;
            continue;
        }
        if (Result<void> fits = validate_memory(frame.trimmed_size()); !fits) return fits;
        if (Result<void> added = packer.add(upright_art(at(source.detail_pages, frame.page), frame), frame); !added)
            return added;
    }
    return {};
}

} // namespace detail

/// Packs separate drawings into an atlas. Frame `i` of the sheet is `drawings[i]`, with its pivot at the centre.
inline Result<Atlas> pack_frames(std::span<const Image> drawings, const PackOptions& options = {}) {
    detail::Packer packer(options);
    for (int index = 0; index < detail::count_of(drawings); ++index) {
        const Image& drawing = detail::at(drawings, index);
        Result<void> added = detail::validate_pixels(drawing);
        if (added) added = packer.add(drawing);
        if (!added) return detail::fail("pack: frame ", index, ": ", added.error().message);
    }
    Result<Atlas> atlas = packer.finish();
    if (!atlas) return detail::fail("pack: ", atlas.error().message);
    return atlas;
}

/// Packs the frames of one or more sheets onto shared pages. Each sheet comes back with the same indices, untrimmed
/// sizes, pivots and UV options, so its animations still apply. Frames are stored upright, with their flips applied,
/// and a trimmed frame stays trimmed. It is an error if a source's images do not have the sizes of its sheet's pages.
inline Result<SharedAtlas> pack_sheets(const std::vector<PackSource>& sources, const PackOptions& options = {}) {
    detail::Packer packer(options);
    for (int index = 0; index < detail::count_of(sources); ++index)
        if (const Result<void> added = detail::add_frames(packer, detail::at(sources, index), options); !added)
            return detail::fail("pack: sheet ", index, ": ", added.error().message);
    Result<Atlas> all = packer.finish();
    if (!all) return detail::fail("pack: ", all.error().message);

    SharedAtlas shared{{}, std::move(all->pages)};
    auto next = all->sheet.frames().begin();
    for (const PackSource& source : sources) {
        const auto first = std::exchange(next, next + source.detail_sheet->size());
        Result<Sheet> sheet = Sheet::make(all->sheet.pages(), {first, next}, source.detail_sheet->uv_options());
        if (!sheet) return detail::fail("pack: ", sheet.error().message);
        shared.sheets.push_back(std::move(*sheet));
    }
    return shared;
}

} // namespace flipbook
