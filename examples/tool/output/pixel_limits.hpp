// Limits on how much a command draws, so that a small file cannot make it run for hours or use all the memory.
#pragma once
#include <flipbook/loader.hpp>

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../common/failure.hpp"

namespace tool {

/// The most pixels in one PNG. Encoding needs about 10 bytes for each.
inline constexpr std::int64_t max_png_pixels = std::int64_t{1} << 27;
/// The most pixels in one frame of a GIF. Encoding needs about 35 bytes for each.
inline constexpr std::int64_t max_gif_pixels = std::int64_t{1} << 25;

/// Returns the number of pixels in a picture of this size.
[[nodiscard]] inline std::int64_t pixel_count(glm::ivec2 size) {
    return std::int64_t{size.x} * size.y;
}

/// Throws `Failure` if one picture would have more than `max_pixels`, or a side longer than 65,535.
/// `advice` ends the message.
void check_picture_size(std::int64_t width, std::int64_t height, std::int64_t max_pixels, std::string_view advice);

/// Adds up the pixels that a command will draw, before it draws any.
///
/// Real art that needs many pixels also has large files, so the default limit grows with the bytes that were read.
/// Enlarging by `--scale` is the user's own choice, and is not counted.
class PixelBudget {
public:
    /// `limit` is the value of `--max-output-pixels`, if it was given.
    PixelBudget(const fb::Asset& asset, std::optional<double> limit);

    /// Counts `pictures` of `pixels` each, and throws `Failure` if the total passes the limit.
    void spend(std::int64_t pixels, std::int64_t pictures = 1);

private:
    double limit_;
    double spent_ = 0;
};

} // namespace tool
