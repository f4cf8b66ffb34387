#include "pixel_limits.hpp"

#include <algorithm>
#include <filesystem>

#include "../common/text.hpp"

namespace tool {

namespace {

double default_pixel_limit(const fb::Asset& asset) {
    constexpr double for_any_file = 1 << 26;
    constexpr double per_input_byte = 1024;
    double limit = for_any_file;
    for (const std::filesystem::path& file : asset.files) {
        std::error_code is_a_folder;
        const std::uintmax_t bytes = std::filesystem::file_size(file, is_a_folder);
        if (!is_a_folder) limit += per_input_byte * static_cast<double>(bytes);
    }
    return limit;
}

} // namespace

void check_picture_size(std::int64_t width, std::int64_t height, std::int64_t max_pixels, std::string_view advice) {
    constexpr std::int64_t max_side = 65535;
    if (width > max_side || height > max_side || width * height > max_pixels)
        throw Failure(text("the picture would be ", width, "x", height, " pixels, which is too large: the limit is ",
                           max_pixels, " pixels (max_picture_pixels) and ", max_side, " a side", advice));
}

PixelBudget::PixelBudget(const fb::Asset& asset, std::optional<double> limit)
    : limit_(limit ? *limit : default_pixel_limit(asset)) {}

void PixelBudget::spend(std::int64_t pixels, std::int64_t pictures) {
    constexpr std::int64_t least_cost = 1024; // even a picture of one pixel takes time to set up and write
    spent_ += static_cast<double>(std::max(pixels, least_cost)) * static_cast<double>(pictures);
    if (spent_ > limit_)
        throw Failure(text("the output would be too large: expected at most ", decimal(limit_, 0),
                           " pixels to draw (--max-output-pixels), found ", decimal(spent_, 0),
                           " or more; raise that limit, or ask for less"));
}

} // namespace tool
