// A sheet together with its pixels.
#pragma once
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

} // namespace flipbook
