// Puts sprites among Dear ImGui's shapes with flipbook's own renderer, so that they look as they will in a game.
#pragma once
#include <flipbook/gl.hpp>
#include <flipbook/loader.hpp>
#include <imgui.h>

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

class SpritePainter {
public:
    /// Makes a renderer for the current window. Throws `Failure` if its GL is too old.
    SpritePainter();

    /// Replaces the textures with the asset's pages. A page that the GPU refuses is left blank, and `error` says why.
    void upload(const fb::Asset& asset);
    /// Makes a second set of textures from a project's pages, unless they are this project's already.
    void upload(const std::shared_ptr<const fb::Project>& project);
    [[nodiscard]] const std::string& error() const { return error_; }

    void new_frame() { sprites_.clear(); }
    /// Draws a quad, given in screen coordinates, over what the current ImGui window has so far. The window clips it.
    void draw(const fb::Quad& quad, const fb::gl::Style& style = {});
    /// Draws the body and the parts of a character of the project that was last uploaded.
    void draw(const fb::CharacterQuads& quads);

private:
    struct Sprite {
        SpritePainter* painter;
        const std::vector<fb::gl::Texture>* pages;
        fb::Quad quad;
        fb::gl::Style style;
    };

    [[nodiscard]] fb::gl::Texture make_page(int page, const fb::Image& image, bool premultiplied);
    void queue(const Sprite& sprite);
    static void render(const ImDrawList* list, const ImDrawCmd* command);

    fb::gl::Renderer renderer_;
    std::vector<fb::gl::Texture> pages_;
    std::shared_ptr<const fb::Project> project_;
    std::vector<fb::gl::Texture> project_pages_;
    /// ImGui keeps a pointer to each until the frame is rendered, and a deque does not move them.
    std::deque<Sprite> sprites_;
    std::string error_;
};

} // namespace tool
