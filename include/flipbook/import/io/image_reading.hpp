// Decodes the images of a load, with the caller's decoders or the built-in one, and within the load's budget.
#pragma once
#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/result.hpp"
#include "../../files/bytes.hpp"
#include "../../image/decode.hpp"
#include "load_options.hpp"

namespace flipbook::detail {

/// The first of the caller's decoders that recognises the bytes, or null.
[[nodiscard]] inline const ImageDecoder* decoder_for(const LoadOptions& options, Bytes bytes) {
    for (const ImageDecoder& decoder : options.decoders)
        if (!bytes.empty() && decoder.size && decoder.decode && decoder.size(bytes)) return &decoder;
    return nullptr;
}

/// Tells whether a file in a folder is taken for an image. `extension` starts with its dot.
[[nodiscard]] inline bool is_image_extension(const LoadOptions& options, std::string_view extension) {
    const std::string type = normalised(trimmed(extension, "."));
    for (const std::string_view built_in : {"png", "jpg", "jpeg", "gif", "bmp", "tga"})
        if (type == built_in) return true;
    for (const ImageDecoder& decoder : options.decoders)
        for (const std::string& added : decoder.extensions)
            if (type == normalised(trimmed(added, "."))) return true;
    return false;
}

/// The size that an image's header states. Nothing is decoded or charged.
inline Result<glm::ivec2> read_image_size(const LoadOptions& options, Bytes bytes) {
    const ImageDecoder* const decoder = decoder_for(options, bytes);
    if (!decoder) return probe_image(bytes, {options.limits.max_bytes, INT64_MAX});
    const glm::ivec2 size = decoder->size(bytes).value_or(glm::ivec2(0, 0));
    if (!is_size(size, 1)) return fail("expected from 1 to ", longest_side, " pixels a side, found ", size);
    return size;
}

/// How many bytes a decoder holds for each pixel while it works, besides the finished image.
[[nodiscard]] inline std::int64_t working_bytes_per_pixel(Bytes bytes) noexcept {
    constexpr std::int64_t copy = LoadBudget::bytes_per_pixel;
    if (is_png(bytes) && bytes.size() > 28) {
        // stb holds the inflated rows and its result, in the file's own depth, and one more image if it is interlaced.
        const std::int64_t stored = bytes[24] == 16 ? 2 * copy : copy;
        return (bytes[28] != 0 ? 3 : 2) * stored - copy;
    }
    // A progressive JPEG keeps 16 bits for each coefficient.
    return is_jpeg(bytes) || is_gif(bytes) ? 3 * copy : copy;
}

/// Calls one of the caller's decoders, and makes sure that its result is safe to index.
inline Result<Image> decode_with(const ImageDecoder& decoder, Bytes bytes, glm::ivec2 size) {
    Result<Image> image = decoder.decode(bytes);
    if (!image) return Error{printable(image.error().message, 800)};
    if (image->size == size && static_cast<std::int64_t>(image->pixels.size()) == area_of(size)) return image;
    return fail("expected the decoder to give the ", size, " image that its header states, found ",
                image->pixels.size(), " pixels of a ", image->size, " image");
}

/// Charges an image to the budget, then decodes it.
inline Result<Image> read_image(const LoadOptions& options, LoadBudget& budget, Bytes bytes) {
    const Result<glm::ivec2> size = read_image_size(options, bytes);
    if (!size) return size.error();
    const ImageLimits limits{.max_bytes = options.limits.max_bytes, .max_pixels = budget.pixels_left()};
    Result<void> allowed = budget.charge_pixels(area_of(*size));
    if (allowed) allowed = budget.validate_memory(area_of(*size) * working_bytes_per_pixel(bytes) + count_of(bytes));
    if (!allowed) return allowed.error();
    const ImageDecoder* const decoder = decoder_for(options, bytes);
    if (decoder) return decode_with(*decoder, bytes, *size);
    return options.lenient ? decode_image_leniently(bytes, limits) : decode_image(bytes, limits);
}

} // namespace flipbook::detail
