#include "fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "../common/pixel_font.hpp"
#include "../common/text.hpp"
#include "font_files/font_face.hpp"
#include "font_files/system_fonts.hpp"

namespace tool {

namespace {

/// A face, and the letters that are taken from it, as pairs of first and last.
struct UsedFace {
    FontFace face;
    std::vector<ImWchar> ranges;
};

/// Like ImGui's context, there is one of these for the program. ImGui keeps pointers into it.
struct LoadedFonts {
    /// The first is the interface's own, if `has_main_face`. Otherwise that is ImGui's pixel font.
    std::deque<UsedFace> faces;
    bool has_main_face = false;
    std::set<char32_t> seen;
    std::u32string wanted;
    float scale = 0;
    float density = 0;
};

LoadedFonts& loaded_fonts() {
    static LoadedFonts fonts;
    return fonts;
}

/// Moves the letters that a face has from `wanted` to its ranges, and returns true if there were any.
bool take_letters(UsedFace& used, std::u32string& wanted) {
    return std::erase_if(wanted, [&used](char32_t letter) {
               if (!used.face.has(letter)) return false;
               used.ranges.insert(used.ranges.begin(), 2, static_cast<ImWchar>(letter));
               return true;
           }) > 0;
}

void find_faces(LoadedFonts& fonts) {
    for (UsedFace& used : fonts.faces) take_letters(used, fonts.wanted);
    if (!fonts.wanted.empty()) {
        for (const FontFile& file : system_fonts_for(fonts.wanted)) {
            std::optional<FontFace> face = FontFace::read(file);
            if (!face) continue;
            UsedFace used{std::move(*face), {0}}; // a zero ends the ranges
            if (take_letters(used, fonts.wanted)) fonts.faces.push_back(std::move(used));
            if (fonts.wanted.empty()) break;
        }
    }
    fonts.wanted.clear(); // no font has these, and ImGui shows its mark for a missing letter
}

void find_main_face(LoadedFonts& fonts) {
    fonts.wanted.insert(0, 1, U'\uFFFD'); // the mark for a missing letter
    for (const FontFile& file : system_fonts_for(U"a")) {
        std::optional<FontFace> face = FontFace::read(file);
        if (!face || !face->has(U'a')) continue;
        fonts.faces.push_back({std::move(*face), {0x20, 0x7E, 0}});
        fonts.has_main_face = true;
        return;
    }
}

void fill_atlas(LoadedFonts& fonts) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    // The pixel font is sharp only at whole multiples of its size.
    const float height = fonts.has_main_face ? std::round(15 * fonts.scale) : 13 * std::round(fonts.scale);
    ImFontConfig config;
    config.SizePixels = height;
#if IMGUI_VERSION_NUM < 19200 // from then on, ImGui allows for the density by itself
    config.SizePixels *= fonts.density;
    ImGui::GetIO().FontGlobalScale = 1 / fonts.density;
#endif
    config.OversampleH = 1;
    config.PixelSnapH = true;
    if (!fonts.has_main_face) add_pixel_font(atlas, &config);

    config.FontDataOwnedByAtlas = false;
    config.RasterizerMultiply = 1.15f; // unhinted strokes look thin on a dark ground
    for (UsedFace& used : fonts.faces) {
        config.MergeMode = !atlas.Fonts.empty();
        config.FontNo = static_cast<decltype(config.FontNo)>(used.face.index());
        atlas.AddFontFromMemoryTTF(used.face.bytes().data(), count_of(used.face.bytes()), config.SizePixels, &config,
                                   used.ranges.data());
    }
}

} // namespace

void need_glyphs(std::string_view words) {
    if (std::none_of(words.begin(), words.end(), [](char byte) { return (byte & 0x80) != 0; })) return;
    LoadedFonts& fonts = loaded_fonts();
    for (const char32_t letter : characters_of(words))
        if (letter >= 0x80 && letter <= IM_UNICODE_CODEPOINT_MAX && fonts.seen.insert(letter).second)
            fonts.wanted += letter;
}

bool glyphs_are_wanted() {
    return !loaded_fonts().wanted.empty();
}

bool update_fonts(float scale, float density) {
    LoadedFonts& fonts = loaded_fonts();
    if (fonts.wanted.empty() && fonts.scale == scale && fonts.density == density) return false;
    if (fonts.scale == 0) find_main_face(fonts);
    fonts.scale = scale;
    fonts.density = density;
    find_faces(fonts);
    fill_atlas(fonts);
    return true;
}

} // namespace tool
