// Sums up an image's columns and rows. This is the only step of the guess that reads pixels.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>

#include "../core/base/numbers.hpp"
#include "../core/base/vector.hpp"
#include "../image/image.hpp"

namespace flipbook::detail::grid_search {

/// A line is summed up in this many bands, so that two lines can be compared without their pixels.
inline constexpr int band_count = 16;

/// The sums of one line, which is a column or a row. A fully drawn pixel counts as 255 of *ink*.
struct Line {
    /// The ink in the whole line.
    int ink = 0;
    /// The ink that touches ink in the line before. A border between the two lines would cut through this much.
    int joined = 0;
    /// The part of `joined` whose colour is also nearly the same on both sides.
    int blended = 0;
    /// True if every pixel looks the same as its neighbour in the line before.
    bool repeats = true;
    /// The ink in each band.
    std::array<int, band_count> band_ink{};
    /// The ink in each band, weighted by its brightness.
    std::array<int, band_count> band_light{};
};

/// An image seen along one axis, as a list of lines.
class Profile {
public:
    explicit Profile(Vector<Line> lines) : lines_(std::move(lines)), enlargement_(length()) {
        for (int i = 0; i < length(); ++i) {
            const std::int64_t ink = (*this)[i].ink;
            ink_before_.push_back(ink_before_.back() + ink);
            moment_before_.push_back(moment_before_.back() + ink * (2 * i + 1));
            if (!(*this)[i].repeats) enlargement_ = std::gcd(enlargement_, i);
        }
    }

    [[nodiscard]] int length() const noexcept { return count_of(lines_); }
    [[nodiscard]] const Line& operator[](int index) const noexcept { return at(lines_, index); }

    /// Returns how many times the art was enlarged, which is the length that all runs of equal lines are multiples of.
    [[nodiscard]] int enlargement() const noexcept { return enlargement_; }

    /// Returns the ink in the lines from `first` up to `end`. Lines past the image's edge have none.
    [[nodiscard]] std::int64_t ink(int first, int end) const noexcept {
        return at(ink_before_, min_of(end, length())) - at(ink_before_, min_of(first, length()));
    }

    [[nodiscard]] std::int64_t total_ink() const noexcept { return ink_before_.back(); }

    /// Returns how far the centre of that ink is from `first`, in sixteenths of a pixel. There must be some ink.
    [[nodiscard]] std::int64_t centre(int first, int end) const noexcept {
        return (at(moment_before_, end) - at(moment_before_, first)) * 8 / ink(first, end) - first * 16;
    }

private:
    Vector<Line> lines_;
    int enlargement_;
    Vector<std::int64_t> ink_before_{0};
    Vector<std::int64_t> moment_before_{0};
};

/// Both profiles of an image: its columns at index 0, and its rows at index 1.
using Profiles = std::array<Profile, 2>;

/// Returns the colour that stands for empty space in an image with no clear pixels, which is that of its first corner.
[[nodiscard]] inline std::optional<Rgba> find_backdrop(const Image& image) noexcept {
    for (const Rgba pixel : image.pixels)
        if (pixel.a == 0) return std::nullopt;
    return image.pixels.empty() ? std::nullopt : std::optional(image.pixels[0]);
}

[[nodiscard]] inline int color_distance(Rgba a, Rgba b) noexcept {
    return magnitude(a.r - b.r) + magnitude(a.g - b.g) + magnitude(a.b - b.b) + magnitude(a.a - b.a);
}

/// Colours closer than this count as alike, which allows for JPEG noise and smooth shading.
inline constexpr int alike_colors = 24;

/// A pixel with the ink that it counts for.
struct InkedPixel {
    Rgba color{};
    int ink = 0;
};

[[nodiscard]] inline int ink_of(Rgba pixel, const std::optional<Rgba>& backdrop) noexcept {
    if (!backdrop) return pixel.a;
    // A colour close to the backdrop keeps a trace of ink, so that it is never thrown away as part of a gap.
    const int distance = color_distance(pixel, *backdrop);
    return distance < alike_colors ? min_of(distance, 1) : 255;
}

/// Adds `pixel` to its line. `before` is its neighbour in the line before.
inline void add_pixel(Line& line, int band, const InkedPixel& pixel, const InkedPixel& before) noexcept {
    const int distance = color_distance(pixel.color, before.color);
    const int joined = min_of(pixel.ink, before.ink);
    line.ink += pixel.ink;
    line.joined += joined;
    if (distance < alike_colors) line.blended += joined;
    if (pixel.ink != before.ink || (pixel.ink > 0 && distance > 0)) line.repeats = false;
    at(line.band_ink, band) += pixel.ink;
    at(line.band_light, band) += pixel.ink * (pixel.color.r + 2 * pixel.color.g + pixel.color.b) / 1024;
}

/// Reads each pixel once. Neither side of the image may pass 65,536 pixels, or the sums could overflow.
[[nodiscard]] inline Profiles make_profiles(const Image& image, const std::optional<Rgba>& backdrop) {
    const int width = image.size.x;
    const int height = image.size.y;
    Vector<Line> columns(static_cast<std::size_t>(width));
    Vector<Line> rows(static_cast<std::size_t>(height));
    Vector<InkedPixel> row_above(columns.size());
    const Rgba* next = image.pixels.data();
    for (int y = 0; y < height; ++y) {
        InkedPixel left;
        InkedPixel* above = row_above.data();
        for (int x = 0; x < width; ++x, ++next, ++above) {
            const InkedPixel pixel{*next, ink_of(*next, backdrop)};
            if (pixel.ink > 0 || left.ink > 0) add_pixel(at(columns, x), y * band_count / height, pixel, left);
            if (pixel.ink > 0 || above->ink > 0) add_pixel(at(rows, y), x * band_count / width, pixel, *above);
            left = pixel;
            *above = pixel;
        }
    }
    return {Profile(std::move(columns)), Profile(std::move(rows))};
}

} // namespace flipbook::detail::grid_search
