// How a program adds a kind of image, such as WebP or QOI.
#pragma once
#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../../core/base/result.hpp"
#include "../../image/image.hpp"

namespace flipbook {

/// Teaches `load` one more kind of image. Put it in `LoadOptions::decoders`.
/// It is then used wherever an image is read: for a plain image, the pages of an atlas and the files of a folder.
struct ImageDecoder {
    /// Gives the size in pixels that the file's header states, or nothing if the file is not of this kind.
    /// It may be called with the bytes of any file. The size is tested against `LoadLimits` before `decode` is called.
    std::function<std::optional<glm::ivec2>(std::span<const std::uint8_t> bytes)> size{};
    /// Gives the pixels, top row first and with straight alpha. An image of another size than `size` gave is an error.
    std::function<Result<Image>(std::span<const std::uint8_t> bytes)> decode{};
    /// The extensions by which such files are found in a folder, such as `".webp"`. Letter case does not matter.
    std::vector<std::string> extensions{};
};

} // namespace flipbook
