// Draws quads into the host's GL context, and leaves the context as it found it.
#pragma once
#include <array>
#include <cstring>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <span>
#include <utility>

#include "../core/base/config.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/sheet/rect.hpp"
#include "../draw/poses.hpp"
#include "../image/image.hpp"
#include "context_objects.hpp"
#include "draw_scope.hpp"
#include "quad_queue.hpp"
#include "style.hpp"
#include "texture.hpp"
#include "texture_store.hpp"

namespace flipbook::gl {

/// Draws sprites into your GL context. It owns textures and a queue of sprites, and has no window, camera or scene.
/// `draw` only adds to the queue, and `flush` does the GL work. Every call leaves GL's state as it found it.
///
/// The renderer's context must be current for the destructor, and for every call except `draw`, `native_handle` and
/// `forget`. A renderer can be moved but not copied.
class Renderer {
public:
    /// Makes a renderer with no context, which draws nothing until you call `recreate`.
    Renderer() noexcept = default;

    /// Makes a renderer for the current context. `get_proc_address` turns a GL function's name into its address, as
    /// `glfwGetProcAddress`, `SDL_GL_GetProcAddress` and `wglGetProcAddress` do. It is not kept. It is an error if no
    /// context is current, if the context is older than OpenGL 3.3 or OpenGL ES 3.0, or if a function is missing.
    template <detail::gpu::AddressLookup Lookup>
    static Result<Renderer> make(const Lookup& get_proc_address) {
        Renderer renderer;
        if (const Result<void> made = renderer.recreate(get_proc_address); !made) return made.error();
        return renderer;
    }

    /// Takes over the textures and the queue of `other`, which is left with no context.
    Renderer(Renderer&& other) noexcept { *this = std::move(other); }
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    /// Calls `release`.
    ~Renderer() { release(); }

    /// Calls `release`, then takes over the textures and the queue of `other`.
    Renderer& operator=(Renderer&& other) noexcept {
        if (this == &other) return *this;
        release();
        context_ = std::exchange(other.context_, {});
        textures_ = std::exchange(other.textures_, {});
        queue_ = std::exchange(other.queue_, {});
        return *this;
    }

    /// Copies an image to the GPU, top row first, which suits the default `UvOrigin::top_left`. It is an error if the
    /// image is empty, or larger than the GPU allows.
    Result<Texture> make_texture(const Image& image, const TextureOptions& options = {}) {
        detail::gpu::StoredTexture stored;
        if (const Result<void> uploaded = upload_to(stored, image, options); !uploaded) return uploaded.error();
        return textures_.add(stored);
    }

    /// Makes a texture from raw pixels. Each is four bytes with red first, and there is no gap between rows.
    Result<Texture> make_texture(std::span<const unsigned char> rgba, glm::ivec2 size,
                                 const TextureOptions& options = {}) {
        const Result<Image> image = to_image(rgba, size);
        return image ? make_texture(*image, options) : image.error();
    }

    /// Makes one GL array texture that holds every page, so that sprites of any page share a draw call. `Quad::page`
    /// chooses among them, and a quad whose page is missing draws nothing. Pages may differ in size. It is an error to
    /// give no pages, more than the GPU allows, or palettes.
    Result<Texture> make_texture_array(std::span<const Image> pages, const TextureOptions& options = {}) {
        detail::gpu::StoredTexture stored;
        if (const Result<void> uploaded = upload_to(stored, pages, options); !uploaded) return uploaded.error();
        return textures_.add(stored);
    }

    /// Gives a texture new pixels, size and options under the same handle, for hot reload or after a lost context.
    /// Sprites that are already queued show the new pixels. An error changes nothing.
    Result<void> upload(Texture texture, const Image& image, const TextureOptions& options = {}) {
        return upload_again(texture, image, options);
    }

    /// Gives a texture new raw pixels, laid out as for `make_texture`.
    Result<void> upload(Texture texture, std::span<const unsigned char> rgba, glm::ivec2 size,
                        const TextureOptions& options = {}) {
        const Result<Image> image = to_image(rgba, size);
        return image ? upload(texture, *image, options) : image.error();
    }

    /// Gives a texture new pages, as `upload` does, and makes it an array texture. A texture gets a new GL name when it
    /// changes between a plain and an array texture.
    Result<void> upload_array(Texture texture, std::span<const Image> pages, const TextureOptions& options = {}) {
        return upload_again(texture, pages, options);
    }

    /// Frees a texture. Its handle then draws nothing, even in sprites that are already queued.
    void destroy(Texture texture) { textures_.remove(context_.api, texture); }

    /// Returns a texture's GL name for your own drawing, or zero if it has no pixels. Its colours are premultiplied.
    [[nodiscard]] unsigned int native_handle(Texture texture) const noexcept {
        const detail::gpu::StoredTexture* stored = textures_.find(texture);
        return stored != nullptr ? stored->names[0] : 0;
    }

    /// Queues a sprite, which will cover those queued before it. It makes no GL call.
    FLIPBOOK_DETAIL_INLINE void draw(Texture texture, const Quad& quad, const Style& style = {}) {
        queue_.push(texture, quad, style);
    }

    /// Queues a sprite of a sheet that has several pages. It uses `pages[quad.page]`, and does nothing if that is
    /// missing.
    FLIPBOOK_DETAIL_INLINE void draw(std::span<const Texture> pages, const Quad& quad, const Style& style = {}) {
        if (quad.page >= 0 && quad.page < detail::count_of(pages)) draw(detail::at(pages, quad.page), quad, style);
    }

    /// Queues a sprite that stretches `uv` over `place`, with its top left at (`place.x`, `place.y`). If your y axis
    /// points up, give the top edge and a negative height.
    FLIPBOOK_DETAIL_INLINE void draw(Texture texture, const UvRect& uv, const Rect& place, const Style& style = {}) {
        const glm::vec2 opposite(place.x + place.width, place.y + place.height);
        draw(texture, Quad{corners({place.x, place.y}, opposite), corners(uv.top_left, uv.bottom_right)}, style);
    }

    /// Draws the queue in order into the current framebuffer and viewport, and empties it. `matrix` transforms
    /// positions to clip space. Returns the number of draw calls: one for each run of sprites that share a texture.
    int flush(const glm::mat4& matrix) noexcept {
        int calls = 0;
        if (context_.exists && !queue_.runs().empty()) {
            const detail::gpu::DrawScope scope(context_.api);
            calls = context_.quads.draw(context_.api, {context_.api, matrix}, queue_, textures_);
        }
        queue_.clear();
        return calls;
    }

    /// Draws one sprite for each position, in a single draw call, after flushing the queue. The arrays are uploaded
    /// without being converted, and the shortest one decides the number of sprites. Each sprite has the size of its UV
    /// rect in pixels. Returns the number of draw calls, including those of the flush.
    int draw_instances(Texture texture, std::span<const UvRect> uvs, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch({&texture, 1}, {.uvs = uvs, .positions = positions, .options = options}, matrix);
    }

    /// Draws one sprite for each position, from `Poses`. Unlike UV rects, these also suit packed atlases and array
    /// textures, and they upload half as many bytes.
    int draw_instances(Texture texture, const Poses& poses, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch({&texture, 1}, {.poses = poses, .positions = positions, .options = options}, matrix);
    }

    /// Draws `Poses` of a sheet that has several pages. Without an `order`, each page takes one draw call, so the
    /// sprites of a later page cover those of an earlier one. An `order` is kept across pages, at the cost of a draw
    /// call each time that the page changes. An array texture keeps it in one.
    int draw_instances(std::span<const Texture> pages, const Poses& poses, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch(pages, {.poses = poses, .positions = positions, .options = options, .by_page = true}, matrix);
    }

    /// Deletes every GL object, and then does what `forget` does. Call it while the context still exists.
    void release() noexcept {
        if (context_.exists) {
            textures_.release(context_.api);
            context_.release();
        }
        forget();
    }

    /// Drops every GL object without calling GL. Call it when the context is already lost. Texture handles stay valid
    /// but have no pixels, and nothing is drawn until `recreate`.
    void forget() noexcept {
        context_ = {};
        textures_.forget();
        queue_.clear();
    }

    /// Sets the renderer up again in the current context. Afterwards, `upload` each texture again. It is an error
    /// unless `release` or `forget` came first.
    template <detail::gpu::AddressLookup Lookup>
    Result<void> recreate(const Lookup& get_proc_address) {
        // In a new context the old GL names may belong to the host, so only the caller knows whether to delete them.
        if (context_.exists) return detail::fail("renderer: expected release or forget before recreate, found neither");
        Result<detail::gpu::ContextObjects> context = detail::gpu::ContextObjects::make(get_proc_address);
        if (!context) return context.error();
        context_ = std::move(*context);
        return {};
    }

private:
    /// `Pixels` is one image, or a span of them for an array texture.
    template <class Pixels>
    Result<void> upload_to(detail::gpu::StoredTexture& stored, const Pixels& pixels,
                           const TextureOptions& options) const {
        if (!context_.exists) return detail::fail("texture: expected a renderer with a context, found one without");
        return stored.upload(context_.api, pixels, options);
    }

    template <class Pixels>
    Result<void> upload_again(Texture texture, const Pixels& pixels, const TextureOptions& options) {
        detail::gpu::StoredTexture* stored = textures_.find(texture);
        if (stored == nullptr) return detail::fail("texture: expected one of this renderer's, found an unknown handle");
        return upload_to(*stored, pixels, options);
    }

    int draw_batch(std::span<const Texture> pages, const detail::gpu::InstanceBatch& batch, const glm::mat4& matrix) {
        const int calls = flush(matrix);
        if (!context_.exists || batch.is_empty()) return calls;
        const detail::gpu::DrawScope scope(context_.api);
        return calls + context_.instances.draw(context_.api, {context_.api, matrix}, batch, pages, textures_);
    }

    static Result<Image> to_image(std::span<const unsigned char> rgba, glm::ivec2 size) {
        if (rgba.size() % sizeof(Rgba) != 0)
            return detail::fail("texture: expected four bytes for each pixel, found ", rgba.size(), " bytes");
        Image image;
        image.size = size;
        image.pixels.resize(rgba.size() / sizeof(Rgba));
        if (!rgba.empty()) std::memcpy(static_cast<void*>(image.pixels.data()), rgba.data(), rgba.size());
        return image;
    }

    [[nodiscard]] static std::array<glm::vec2, 4> corners(glm::vec2 first, glm::vec2 opposite) noexcept {
        return {first, glm::vec2(opposite.x, first.y), opposite, glm::vec2(first.x, opposite.y)};
    }

    detail::gpu::ContextObjects context_;
    detail::gpu::TextureStore textures_;
    detail::gpu::QuadQueue queue_;
};

} // namespace flipbook::gl
