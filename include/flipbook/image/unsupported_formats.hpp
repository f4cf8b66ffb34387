// Recognises well-known image formats that flipbook does not decode, so that an error can name them.
#pragma once
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/bytes.hpp"

namespace flipbook::detail {

/// Describes a file format by its signature, and says what to do with a file of that format.
struct UnsupportedImageFormat {
    /// The name with its article, such as "a WebP image".
    std::string_view name{};
    std::string_view advice{};
    std::string_view signature{};
    std::size_t signature_offset = 0;
};

/// Returns the format of a file if it is a well-known one that flipbook does not decode. Otherwise the name is empty.
[[nodiscard]] inline UnsupportedImageFormat find_unsupported_image_format(Bytes bytes) noexcept {
    using namespace std::string_view_literals;
    constexpr std::string_view convert = "convert it to PNG";
    constexpr std::string_view flatten = "export it from its editor as PNG";
    constexpr std::string_view uncompress = "export the texture as PNG";
    static constexpr auto formats = std::to_array<UnsupportedImageFormat>({
        {"a WebP image", convert, "WEBPVP8", 8},
        {"a QOI image", convert, "qoif"},
        {"an AVIF image", convert, "ftypavi", 4},
        {"a HEIF image", convert, "ftyphei", 4},
        {"a HEIF or AVIF image", convert, "ftypmif1", 4},
        {"a JPEG XL image", convert, "\xFF\x0A"},
        {"a JPEG XL image", convert, "JXL \r\n", 4},
        {"a JPEG 2000 image", convert, "jP  \r\n", 4},
        {"a TIFF image", convert, "II*\0"sv},
        {"a TIFF image", convert, "MM\0*"sv},
        {"a Windows icon", convert, "\0\0\1\0"sv},
        {"a PCX image", convert, "\x0A\x05\x01"},
        {"an Amiga IFF image", convert, "ILBMBMHD", 8},
        {"a Netpbm image", convert, "P5\n"},
        {"a Netpbm image", convert, "P6\n"},
        {"an OpenEXR image", convert, "v/1\x01"},
        {"a Radiance HDR image", convert, "#?RADIANCE"},
        {"a Photoshop document (PSD)", flatten, "8BPS"},
        {"a GIMP document (XCF)", flatten, "gimp xcf "},
        {"a Krita document", flatten, "mimetypeapplication/x-krita", 30},
        {"an OpenRaster document", flatten, "mimetypeimage/openraster", 30},
        {"a Paint.NET document", flatten, "PDN3"},
        {"a DDS texture", uncompress, "DDS |"},
        {"a KTX texture", uncompress, "\xABKTX 11\xBB"},
        {"a KTX2 texture", uncompress, "\xABKTX 20\xBB"},
        {"a PVR texture", uncompress, "PVR\3"},
        {"a PVR texture", uncompress, "PVR!", 44},
        {"a compressed PVR texture (.pvr.ccz)", uncompress, "CCZ!"},
        {"an ETC texture (PKM)", uncompress, "PKM 10"},
        {"an ETC texture (PKM)", uncompress, "PKM 20"},
        {"an ASTC texture", uncompress, "\x13\xAB\xA1\x5C"},
        {"a Basis Universal texture", uncompress, "sB\x13\0"sv},
    });
    for (const UnsupportedImageFormat& format : formats)
        if (has_magic(bytes, format.signature, format.signature_offset)) return format;

    // An SVG has no signature at a fixed place, because an XML declaration and comments may come first.
    const std::string_view start = view_as_text(bytes).substr(0, 512);
    if (start.starts_with('<') && start.find("<svg") != std::string_view::npos) return {"an SVG drawing", flatten};
    return {};
}

/// Names an unsupported image format and says what to do, in words that can follow "found " in an error message.
/// For example: "a WebP image, which flipbook does not read; convert it to PNG". It is empty for any other file.
[[nodiscard]] inline std::string describe_unsupported_image(Bytes bytes) {
    const UnsupportedImageFormat format = find_unsupported_image_format(bytes);
    if (format.name.empty()) return {};
    return text(format.name, ", which flipbook does not read; ", format.advice);
}

} // namespace flipbook::detail
