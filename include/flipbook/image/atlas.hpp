// Sheets together with their pixels: what packing takes, and what it gives.
#pragma once
#include <span>
#include <vector>

#include "../core/sheet/sheet.hpp"
#include "image.hpp"

namespace flipbook {

/// Holds a sheet together with the pixels of its pages. An atlas from `pack_frames` has at least one page.
struct Atlas {
    /// Where each frame lies on the pages.
    Sheet sheet{};
    /// The image of each of the sheet's pages, in order.
    std::vector<Image> pages{};
};

/// Tells `pack_sheets` about one sheet and the images of its pages. It refers to both, and owns neither.
struct PackSource {
    /// Refers to a sheet and to one image for each of its pages.
    PackSource(const Sheet& frames, std::span<const Image> images) noexcept
        : detail_sheet(&frames), detail_pages(images) {}
    /// Refers to a sheet of one page, and to its image.
    PackSource(const Sheet& frames, const Image& image) noexcept : detail_sheet(&frames), detail_pages(&image, 1) {}

    const Sheet* detail_sheet;           ///< For the library's own use.
    std::span<const Image> detail_pages; ///< For the library's own use.
};

/// Holds several sheets that lie on the same pages, so that one draw call can mix their frames.
struct SharedAtlas {
    /// One sheet for each source, in order. Each lists all the pages.
    std::vector<Sheet> sheets{};
    /// The image of each page.
    std::vector<Image> pages{};
};

} // namespace flipbook
