// Loads the art, and draws it back to front.
#pragma once
#include <flipbook/flipbook.hpp>
#include <flipbook/gl.hpp>
#include <flipbook/image.hpp>

#include <algorithm>
#include <glm/common.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "art/art.hpp"
#include "support/app.hpp"

namespace stage {

namespace fb = flipbook;

/// Makes a colour from a number of the form 0xRRGGBB.
inline fb::Rgba rgb(unsigned int hex) {
    const auto byte = [hex](unsigned int shift) { return static_cast<std::uint8_t>(hex >> shift); };
    return {byte(16), byte(8), byte(0), 255};
}

/// Makes a tint from a number of the same form.
inline glm::vec4 tint(unsigned int hex, float opacity = 1) {
    const fb::Rgba color = rgb(hex);
    return {glm::vec3(color.r, color.g, color.b) / 255.0f, opacity};
}

/// One PNG file, as a texture and as a sheet of cells.
struct Picture {
    fb::Sheet sheet;
    fb::gl::Texture texture;
};

/// Collects the sprites of one tick, and draws them sorted by depth.
class Painter {
    // These come first because the pictures below are loaded through them.
    const support::App& app_;
    fb::gl::Renderer renderer_;

public:
    static constexpr float behind_all = -1000;
    static constexpr float before_all = 1000;

    explicit Painter(const support::App& app)
        : app_(app), renderer_(fb::gl::Renderer::make(app.get_proc_address()).value()) {}

    /// Loads a PNG file from the art folder. `pivot` is in pixels. The default cell and pivot are the hero's.
    Picture load(const std::string& name, const std::vector<fb::gl::Palette>& palettes = {},
                 glm::ivec2 cell = glm::ivec2(art::hero_cell), glm::vec2 pivot = {art::pivot.x, art::pivot.y}) {
        const fb::Image image = fb::load_image(app_.art_folder() + "/" + name + ".png").value();
        return {fb::Sheet::grid({.image = image.size, .frame = cell, .pivot = pivot / glm::vec2(cell)}).value(),
                renderer_.make_texture(image, {.palettes = palettes}).value()};
    }

    /// Returns the renderer, for making textures that are not pictures of the art folder.
    fb::gl::Renderer& renderer() { return renderer_; }

    void draw(fb::gl::Texture texture, const fb::Quad& quad, const fb::gl::Style& style = {}) {
        sprites_.push_back({depth, texture, quad, style});
    }

    void draw(const Picture& picture, const fb::Quad& quad, const fb::gl::Style& style = {}) {
        draw(picture.texture, quad, style);
    }

    /// Draws a cell of props.png with its centre at `at`.
    void prop(int cell, glm::vec2 at, const fb::gl::Style& style = {}) {
        draw(props, props.sheet[cell].quad({.position = at, .snap = true}), style);
    }

    void fill(glm::vec2 corner, glm::vec2 size, glm::vec4 color) {
        const fb::Placement stretched{.position = glm::floor(corner + 0.5f) + size / 2.0f, .scale = size / 16.0f};
        draw(props, props.sheet[art::white].quad(stretched), {.tint = color});
    }

    /// Draws a part of the picture of sky, mountains and forest, with its top left at `at`.
    void backdrop(fb::PixelRect part, glm::vec2 at = {0, 0}) {
        const glm::vec2 whole(backdrop_.sheet[0].size);
        const glm::vec2 corner(part.x, part.y);
        const fb::UvRect uv{corner / whole, (corner + glm::vec2(part.width, part.height)) / whole};
        draw(backdrop_, fb::Frame{.rect = part, .pivot = {0, 0}, .uv = uv}.quad({.position = at}));
    }

    /// Draws a line in capitals, 4 pixels apart and 5 high, with the top left at `at`. What the font lacks is a space.
    void text(std::string_view line, glm::vec2 at, glm::vec4 color = glm::vec4(1)) {
        for (const char letter : line) {
            const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
            const int cell = capital >= ' ' && capital <= '_' ? capital - ' ' : 0;
            draw(font_, font_.sheet[cell].quad({.position = at, .snap = true}), {.tint = color});
            at.x += 4;
        }
    }

    void hearts(int full, int total, glm::vec2 at) {
        for (int heart = 0; heart < total; ++heart)
            prop(art::heart, at + glm::vec2(heart * 11, 0), {.flash = tint(0x261a33, heart < full ? 0.0f : 0.85f)});
    }

    /// Draws the tick's sprites, all moved by `offset`.
    void show(glm::vec2 offset = {0, 0}) {
        std::stable_sort(sprites_.begin(), sprites_.end(),
                         [](const Sprite& a, const Sprite& b) { return a.depth < b.depth; });
        for (const Sprite& sprite : sprites_) renderer_.draw(sprite.texture, sprite.quad, sprite.style);
        glm::mat4 matrix = app_.matrix();
        matrix[3] = matrix * glm::vec4(glm::round(offset), 0, 1);
        renderer_.flush(matrix);
        sprites_.clear();
        depth = behind_all;
    }

    /// The depth of what is drawn next. Greater is nearer, so a top-down game sets it to the y of a sprite's feet.
    float depth = behind_all;
    const Picture props = load("props", {}, {16, 16}, {8, 8});
    const Picture trees = load("trees", {}, {64, 64}, {32, 60});

private:
    struct Sprite {
        float depth;
        fb::gl::Texture texture;
        fb::Quad quad;
        fb::gl::Style style;
    };

    const Picture backdrop_ = load("backdrop", {}, {256, 144}, {0, 0});
    const Picture font_ = load("font", {}, {8, 8}, {2, 1});
    std::vector<Sprite> sprites_;
};

} // namespace stage
