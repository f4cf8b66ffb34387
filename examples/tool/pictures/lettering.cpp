#include "lettering.hpp"

#include <imgui.h>

#include <utility>

#include "../common/pixel_font.hpp"
#include "../common/text.hpp"
#include "painting.hpp"

namespace tool {

Lettering::Lettering() {
    ImFontAtlas atlas;
    ImFont* font = add_pixel_font(atlas);
    unsigned char* coverage = nullptr;
    glm::ivec2 size(0, 0);
    atlas.GetTexDataAsAlpha8(&coverage, &size.x, &size.y); // this renders all of Latin-1
#if IMGUI_VERSION_NUM >= 19200
    ImFontBaked* letters = font->GetFontBaked(line_height);
#else
    ImFont* letters = font;
#endif
    for (ImWchar code = 0; code <= 0xFF; ++code) {
        const ImFontGlyph& source = *letters->FindGlyph(code < ' ' ? ImWchar{'?'} : code);
        const glm::ivec2 from(glm::vec2(source.U0, source.V0) * glm::vec2(size) + 0.5f);
        auto shape = fb::Image::filled(glm::ivec2(glm::vec2(source.X1 - source.X0, source.Y1 - source.Y0)));
        for (int y = 0; y < shape.size.y; ++y)
            for (int x = 0; x < shape.size.x; ++x) shape.at(x, y).a = coverage[(from.y + y) * size.x + from.x + x];
        glyphs_.push_back({glm::ivec2(glm::vec2(source.X0, source.Y0)), std::move(shape)});
    }
}

int Lettering::width_of(std::string_view words) {
    return count_of(characters_of(words)) * letter_width;
}

void Lettering::write(fb::Image& picture, glm::ivec2 corner, std::string_view words, fb::Rgba color) const {
    for (const char32_t code : characters_of(words)) {
        const Glyph& glyph = glyphs_[code < glyphs_.size() ? code : U'?'];
        fb::Image letter = glyph.shape;
        for (fb::Rgba& pixel : letter.pixels) pixel = {color.r, color.g, color.b, pixel.a};
        paint(picture, letter, corner + glyph.offset);
        corner.x += letter_width;
    }
}

} // namespace tool
