// Fuzzes the code that reads PNG chunks and BMP headers, and that rewrites those files for stb.
#include <flipbook/image.hpp>

#include "promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::span bytes(data, size);
    const flipbook::ImageLimits limits{.max_pixels = 1 << 16};
    const bool goes_straight_to_stb = flipbook::detail::is_jpeg(bytes) || flipbook::detail::is_tga(bytes);
    if (goes_straight_to_stb) return 0;
    const auto strict = flipbook::decode_image(bytes, limits);
    const auto lenient = flipbook::detail::decode_image_leniently(bytes, limits);
    if (!strict) return 0;
    fuzz::insist(strict->size == flipbook::detail::probe_image(bytes).value(), "an image has the size that it states");
    fuzz::insist(lenient.has_value(), "lenient decoding accepts every file that strict decoding does");
    return 0;
}
