#include "sprite_painter.hpp"

#include "../common/text.hpp"
#include "support/canvas.hpp"
#include "support/window.hpp"

namespace tool {

SpritePainter::SpritePainter() : renderer_(must(fb::gl::Renderer::make(support::Window::get_proc_address))) {}

void SpritePainter::upload(const fb::Asset& asset) {
    for (const fb::gl::Texture page : pages_) renderer_.destroy(page);
    pages_.clear();
    error_.clear();
    for (int page = 0; page < count_of(asset.images); ++page)
        pages_.push_back(make_page(page, at(asset.images, page), at(asset.page_sources, page).premultiplied));
}

void SpritePainter::upload(const std::shared_ptr<const fb::Project>& project) {
    if (project == project_) return;
    project_ = project;
    for (const fb::gl::Texture page : project_pages_) renderer_.destroy(page);
    project_pages_.clear();
    for (const fb::Page& page : project->pages())
        project_pages_.push_back(make_page(count_of(project_pages_), page.image, false));
}

fb::gl::Texture SpritePainter::make_page(int page, const fb::Image& image, bool premultiplied) {
    const auto texture = renderer_.make_texture(image, {.premultiplied = premultiplied});
    if (!texture) error_ = text("page ", page, ": ", texture.error().message);
    return texture ? *texture : fb::gl::Texture{};
}

void SpritePainter::draw(const fb::Quad& quad, const fb::gl::Style& style) {
    queue({this, &pages_, quad, style});
}

void SpritePainter::draw(const fb::CharacterQuads& quads) {
    for (const fb::Quad& quad : quads) queue({this, &project_pages_, quad, {}});
}

void SpritePainter::queue(const Sprite& sprite) {
    sprites_.push_back(sprite);
    ImGui::GetWindowDrawList()->AddCallback(&render, &sprites_.back());
}

// The renderer puts ImGui's GL state back, so ImGui needs no reset afterwards.
void SpritePainter::render(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const Sprite& sprite = *static_cast<const Sprite*>(command->UserCallbackData);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    const ImVec4 clip = command->ClipRect;
    if (clip.z <= clip.x || clip.w <= clip.y) return;
    const support::GlCalls gl{&support::Window::get_proc_address};
    gl("glScissor", static_cast<int>(clip.x * density.x), static_cast<int>((screen.y - clip.w) * density.y),
       static_cast<int>((clip.z - clip.x) * density.x), static_cast<int>((clip.w - clip.y) * density.y));
    SpritePainter& painter = *sprite.painter;
    painter.renderer_.draw(*sprite.pages, sprite.quad, sprite.style);
    painter.renderer_.flush(support::pixel_matrix({static_cast<int>(screen.x), static_cast<int>(screen.y)}));
}

} // namespace tool
