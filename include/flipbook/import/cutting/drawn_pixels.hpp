// Tells an image's art from its empty space.
#pragma once
#include <cstdint>
#include <optional>

#include "../../containers/algorithms.hpp"
#include "../../core/sheet/rect.hpp"
#include "../../image/image.hpp"

namespace flipbook::detail {

/// Answers where an image has art. Empty space is clear pixels or, if there are none, the top left corner's colour.
class DrawnPixels {
public:
    /// The image must outlive this. If it has not been decoded, nothing counts as drawn.
    explicit DrawnPixels(const Image& image) noexcept : image_(image) {
        const auto is_clear = [](Rgba pixel) { return pixel.a == 0; };
        if (!image.pixels.empty() && !any_of(image.pixels, is_clear)) backdrop_ = image.at(0, 0);
    }

    /// False outside the image.
    [[nodiscard]] bool is_drawn(int x, int y) const noexcept {
        if (x < 0 || y < 0 || x >= image_.size.x || y >= image_.size.y) return false;
        return backdrop_ ? image_.at(x, y) != *backdrop_ : image_.at(x, y).a != 0;
    }

    /// Counts the drawn pixels in a rect, which may pass the image's right and bottom edges.
    [[nodiscard]] std::int64_t count_in(const PixelRect& rect) const noexcept {
        const int right = (std::min)(rect.x + rect.width, image_.size.x);
        const int bottom = (std::min)(rect.y + rect.height, image_.size.y);
        std::int64_t count = 0;
        for (int y = rect.y; y < bottom; ++y)
            for (int x = rect.x; x < right; ++x) count += is_drawn(x, y) ? 1 : 0;
        return count;
    }

    [[nodiscard]] bool any_in(const PixelRect& rect) const noexcept { return count_in(rect) > 0; }

private:
    const Image& image_;
    std::optional<Rgba> backdrop_;
};

} // namespace flipbook::detail
