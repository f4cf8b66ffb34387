// Text in an image, in the pixel font that comes with Dear ImGui.
#pragma once
#include <flipbook/image/image.hpp>
#include <imgui.h>

#include <string_view>

#include "../text.hpp"
#include "painting.hpp"

namespace tool {

/// The font has Latin-1. Any other character is drawn as a question mark.
class Lettering {
public:
    static constexpr int letter_width = 7;
    static constexpr int line_height = 13;

    Lettering() : font_(atlas_.AddFontDefault()) { atlas_.GetTexDataAsAlpha8(&coverage_, &size_.x, &size_.y); }

    [[nodiscard]] static int width_of(std::string_view words) {
        int width = 0;
        for (; !words.empty(); width += letter_width) static_cast<void>(fb::detail::take_character(words));
        return width;
    }

    void write(fb::Image& picture, glm::ivec2 corner, std::string_view words, fb::Rgba color) const {
        for (; !words.empty(); corner.x += letter_width) {
            const char32_t code = fb::detail::take_character(words);
            const ImFontGlyph& glyph = *font_->FindGlyph(static_cast<ImWchar>(code <= 0xFF ? code : U'?'));
            const glm::ivec2 from(glm::vec2(glyph.U0, glyph.V0) * glm::vec2(size_) + 0.5f);
            auto letter = fb::Image::filled(glm::ivec2(glm::vec2(glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0)), color);
            for (int y = 0; y < letter.size.y; ++y)
                for (int x = 0; x < letter.size.x; ++x)
                    letter.at(x, y).a = coverage_[(from.y + y) * size_.x + from.x + x];
            paint(picture, letter, corner + glm::ivec2(glm::vec2(glyph.X0, glyph.Y0)));
        }
    }

private:
    ImFontAtlas atlas_;
    const ImFont* font_;
    unsigned char* coverage_ = nullptr;
    glm::ivec2 size_{0, 0};
};

} // namespace tool
