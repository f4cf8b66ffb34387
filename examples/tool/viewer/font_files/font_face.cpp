#include "font_face.hpp"

// ImGui's own copy of this library is private to it.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <climits>
#include <fstream>

namespace tool {

namespace {

/// Gives a face the same line height and baseline as every other, relative to its letters. ImGui scales a face by its
/// line height, so one with generous lines, such as Segoe UI or Noto, would otherwise have small letters.
void standardise_line(const stbtt_fontinfo& font) {
    const unsigned char* head = font.data + font.head;
    const int units_per_em = head[18] << 8 | head[19];
    const auto store = [&font](int place, int value) {
        font.data[font.hhea + place] = static_cast<unsigned char>(value >> 8);
        font.data[font.hhea + place + 1] = static_cast<unsigned char>(value);
    };
    store(4, units_per_em * 11 / 13 + 1); // the ascent
    store(6, -(units_per_em * 4 / 13));   // the descent
}

} // namespace

std::optional<FontFace> FontFace::read(const FontFile& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file.path, error);
    if (error || size < 1024 || size > INT_MAX) return std::nullopt;
    FontFace face;
    face.bytes_.resize(static_cast<std::size_t>(size));
    std::ifstream stream(file.path, std::ios::binary);
    if (!stream.read(reinterpret_cast<char*>(face.bytes_.data()), static_cast<std::streamsize>(size)))
        return std::nullopt;

    face.index_ = file.index;
    face.offset_ = stbtt_GetFontOffsetForIndex(face.bytes_.data(), file.index);
    stbtt_fontinfo font{};
    if (face.offset_ < 0 || stbtt_InitFont(&font, face.bytes_.data(), face.offset_) == 0) return std::nullopt;
    standardise_line(font);
    return face;
}

bool FontFace::has(char32_t letter) const {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, bytes_.data(), offset_);
    return stbtt_FindGlyphIndex(&font, static_cast<int>(letter)) != 0;
}

} // namespace tool
