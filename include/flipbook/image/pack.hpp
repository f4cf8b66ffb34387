// Frames, or whole sheets, packed into shared pages.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../core/sheet/sheet.hpp"
#include "frame_pixels.hpp"
#include "image.hpp"
#include "pack_options.hpp"
#include "packer.hpp"

namespace flipbook {

/// A sheet and the images of its pages, to be read by `pack_sheets`. It owns neither.
struct PackSource {
    PackSource(const Sheet& frames, std::span<const Image> images) noexcept
        : detail_sheet(&frames), detail_pages(images) {}
    PackSource(const Sheet& frames, const Image& image) noexcept : detail_sheet(&frames), detail_pages(&image, 1) {}

    const Sheet* detail_sheet;
    std::span<const Image> detail_pages;
};

/// Sheets that all lie on the same pages, so that a batch can mix their frames without changing texture.
struct SharedAtlas {
    std::vector<Sheet> sheets{};
    std::vector<Image> pages{};
};

namespace detail {

inline Result<void> validate_pixels(const Image& image) {
    if (is_size(image.size, 0) && area_of(image.size) == static_cast<std::int64_t>(image.pixels.size())) return {};
    return fail("expected the pixels of a ", image.size, " image, found ", image.pixels.size(), " pixels");
}

inline Result<void> add_frames(Packer& packer, const PackSource& source) {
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
    for (const Frame& frame : source.detail_sheet->frames())
        if (Result<void> added = packer.add(upright_art(at(source.detail_pages, frame.page), frame), frame); !added)
            return added;
    return {};
}

} // namespace detail

/// Packs separate drawings. Frame `i` of the sheet is `drawings[i]`, with its pivot at the centre.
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

/// Packs the frames of one or more sheets. Each sheet comes back with the same indices, untrimmed sizes, pivots and UV
/// options, so its animations still apply. Frames come out upright and unflipped; a trimmed one stays trimmed.
inline Result<SharedAtlas> pack_sheets(const std::vector<PackSource>& sources, const PackOptions& options = {}) {
    detail::Packer packer(options);
    for (int index = 0; index < detail::count_of(sources); ++index)
        if (const Result<void> added = detail::add_frames(packer, detail::at(sources, index)); !added)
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
