// Puts sprites among Dear ImGui's shapes with flipbook's own renderer, so that they look as they will in a game.
#pragma once
#include <flipbook/gl.hpp>
#include <flipbook/loader.hpp>
#include <imgui.h>

#include <deque>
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
    [[nodiscard]] const std::string& error() const { return error_; }

    void new_frame() { sprites_.clear(); }
    /// Draws a quad, given in screen coordinates, over what the current ImGui window has so far. The window clips it.
    void draw(const fb::Quad& quad, const fb::gl::Style& style = {});

private:
    struct Sprite {
        SpritePainter* painter;
        fb::Quad quad;
        fb::gl::Style style;
    };

    static void render(const ImDrawList* list, const ImDrawCmd* command);

    fb::gl::Renderer renderer_;
    std::vector<fb::gl::Texture> pages_;
    /// ImGui keeps a pointer to each until the frame is rendered, and a deque does not move them.
    std::deque<Sprite> sprites_;
    std::string error_;
};

} // namespace tool
