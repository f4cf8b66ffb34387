// Fuzzes the GIF decoder, as an animation and as an image.
#include "binary_harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!flipbook::detail::is_gif({data, size})) return 0; // stb's decoders are not ours
    const auto image = flipbook::decode_image({data, size}, {.max_pixels = fuzz::binary_limits.max_pixels});
    const auto asset = fuzz::load_binary({data, size}, flipbook::formats::gif);
    if (!asset) return 0;
    const flipbook::Frame& first = asset->sheet[0];
    fuzz::insist(*image == *flipbook::cut_frame(asset->images.at(static_cast<std::size_t>(first.page)), first),
                 "a GIF as an image is its first frame");
    return 0;
}
