// Writes text into an image, in the pixel font that comes with Dear ImGui.
#pragma once
#include <flipbook/loader.hpp>

#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

/// Holds the letters of Latin-1. Any other character is drawn as a question mark.
class Lettering {
public:
    static constexpr int letter_width = 7;
    static constexpr int line_height = 13;

    Lettering();

    /// Returns the width of a line of UTF-8 text in pixels.
    [[nodiscard]] static int width_of(std::string_view words);
    /// Draws one line with its top left at `corner`.
    void write(fb::Image& picture, glm::ivec2 corner, std::string_view words, fb::Rgba color) const;

private:
    struct Glyph {
        glm::ivec2 offset{0, 0};
        /// Only its alpha matters.
        fb::Image shape{};
    };

    std::vector<Glyph> glyphs_;
};

} // namespace tool
