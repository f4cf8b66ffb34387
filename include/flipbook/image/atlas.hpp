// Frames together with their pixels.
#pragma once
#include <vector>

#include "../core/sheet/sheet.hpp"
#include "image.hpp"

namespace flipbook {

/// A sheet with the pixels of its pages.
struct Atlas {
    Sheet sheet{};
    std::vector<Image> pages{};
};

} // namespace flipbook
