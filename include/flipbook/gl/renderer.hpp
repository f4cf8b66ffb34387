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
#include "api.hpp"
#include "host_state.hpp"
#include "instance_pipeline.hpp"
#include "program.hpp"
#include "quad_pipeline.hpp"
#include "quad_queue.hpp"
#include "style.hpp"
#include "texture.hpp"
#include "texture_store.hpp"

namespace flipbook::gl {

/// Owns textures and a queue of sprites; it has no window, camera or scene. `draw` only queues, and `flush` does the GL
/// work. The renderer's context must be current for every call but `draw` and `forget`, and for the destructor.
class Renderer {
public:
    /// Has no context, as after `forget`.
    Renderer() noexcept = default;

    /// For the current context. `get_proc_address` is `glfwGetProcAddress`, `SDL_GL_GetProcAddress` or the like, and is
    /// not kept.
    template <detail::gpu::AddressLookup Lookup>
    static Result<Renderer> make(const Lookup& get_proc_address) {
        Renderer renderer;
        if (const Result<void> made = renderer.recreate(get_proc_address); !made) return made.error();
        return renderer;
    }

    Renderer(Renderer&& other) noexcept { *this = std::move(other); }
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer() { release(); }

    Renderer& operator=(Renderer&& other) noexcept {
        if (this == &other) return *this;
        release();
        context_ = std::exchange(other.context_, {});
        textures_ = std::exchange(other.textures_, {});
        queue_ = std::exchange(other.queue_, {});
        return *this;
    }

    /// Copies an image to the GPU, top row first, which suits the default `UvOrigin::top_left`.
    Result<Texture> make_texture(const Image& image, const TextureOptions& options = {}) {
        detail::gpu::StoredTexture stored;
        if (const Result<void> sent = send(stored, image, options); !sent) return sent.error();
        return textures_.add(stored);
    }

    /// The same from raw pixels: four bytes each, red first, in rows with no gap between them.
    Result<Texture> make_texture(std::span<const unsigned char> rgba, glm::ivec2 size,
                                 const TextureOptions& options = {}) {
        const Result<Image> image = to_image(rgba, size);
        return image ? make_texture(*image, options) : image.error();
    }

    /// One texture with a layer for each page, so that sprites of any page share a draw call: `Quad::page` picks the
    /// layer. Pages may differ in size. It cannot have palettes.
    Result<Texture> make_texture_array(std::span<const Image> pages, const TextureOptions& options = {}) {
        detail::gpu::StoredTexture stored;
        if (const Result<void> sent = send(stored, pages, options); !sent) return sent.error();
        return textures_.add(stored);
    }

    /// Gives a texture new pixels, size and options under the same handle, for hot reload or after a lost context.
    /// Sprites that are already queued show the new pixels. An error changes nothing.
    Result<void> upload(Texture texture, const Image& image, const TextureOptions& options = {}) {
        return resend(texture, image, options);
    }

    Result<void> upload(Texture texture, std::span<const unsigned char> rgba, glm::ivec2 size,
                        const TextureOptions& options = {}) {
        const Result<Image> image = to_image(rgba, size);
        return image ? upload(texture, *image, options) : image.error();
    }

    /// The same, making it an array texture.
    Result<void> upload_array(Texture texture, std::span<const Image> pages, const TextureOptions& options = {}) {
        return resend(texture, pages, options);
    }

    /// Frees a texture. Its handle then draws nothing, even in sprites that are already queued.
    void destroy(Texture texture) { textures_.remove(context_.api, texture); }

    /// The GL name of a texture, whose colours are premultiplied; zero if it has no pixels.
    [[nodiscard]] unsigned int native_handle(Texture texture) const noexcept {
        const detail::gpu::StoredTexture* stored = textures_.find(texture);
        return stored != nullptr ? stored->names[0] : 0;
    }

    /// Queues a sprite, in front of those queued before it.
    FLIPBOOK_DETAIL_INLINE void draw(Texture texture, const Quad& quad, const Style& style = {}) {
        queue_.push(texture, quad, style);
    }

    /// For a sheet of several pages: draws from `pages[quad.page]`, or nothing if there is no such page.
    FLIPBOOK_DETAIL_INLINE void draw(std::span<const Texture> pages, const Quad& quad, const Style& style = {}) {
        if (quad.page >= 0 && quad.page < detail::count_of(pages)) draw(detail::at(pages, quad.page), quad, style);
    }

    /// Stretches `uv` over `place`, with its top left at (`place.x`, `place.y`). Where y points up, give the top edge
    /// and a negative height.
    FLIPBOOK_DETAIL_INLINE void draw(Texture texture, const UvRect& uv, const Rect& place, const Style& style = {}) {
        const glm::vec2 opposite(place.x + place.width, place.y + place.height);
        draw(texture, Quad{corners({place.x, place.y}, opposite), corners(uv.top_left, uv.bottom_right)}, style);
    }

    /// Draws the queue in order into the current framebuffer and viewport, and empties it. `matrix` takes positions to
    /// clip space. Returns the number of draw calls: one for each run of sprites that share a texture.
    int flush(const glm::mat4& matrix) noexcept {
        int calls = 0;
        if (context_.live && !queue_.runs().empty()) {
            const detail::gpu::DrawScope scope(context_.api);
            calls = context_.quads.draw(context_.api, {context_.api, matrix}, queue_, textures_);
        }
        queue_.clear();
        return calls;
    }

    /// Flushes the queue, then draws one sprite for each position in one draw call, at once and in order. The arrays go
    /// to the GPU as they lie, and the shortest decides how many. Each sprite has the size of its rect in pixels.
    /// Returns the number of draw calls.
    int draw_instances(Texture texture, std::span<const UvRect> uvs, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch({&texture, 1}, {.uvs = uvs, .positions = positions, .options = options}, matrix);
    }

    /// The same for poses, which also suit packed atlases and array textures, and are half the bytes.
    int draw_instances(Texture texture, const Poses& poses, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch({&texture, 1}, {.poses = poses, .positions = positions, .options = options}, matrix);
    }

    /// For a sheet of several pages: a draw call for each, so the sprites of a later page cover those of an earlier.
    int draw_instances(std::span<const Texture> pages, const Poses& poses, std::span<const glm::vec2> positions,
                       const glm::mat4& matrix, const InstanceOptions& options = {}) {
        return draw_batch(pages, {.poses = poses, .positions = positions, .options = options, .by_page = true}, matrix);
    }

    /// Deletes every GL object while the context is still there, then does as `forget`.
    void release() noexcept {
        if (context_.live) {
            textures_.release(context_.api);
            context_.quads.release(context_.api);
            context_.instances.release(context_.api);
        }
        forget();
    }

    /// For a context that is already gone: lets go of every GL object without calling GL. Handles stay valid but have
    /// no pixels, and nothing is drawn until `recreate`.
    void forget() noexcept {
        context_ = {};
        textures_.forget();
        queue_.clear();
    }

    /// Starts again in the current context, after `release` or `forget`. Then `upload` each texture again.
    template <detail::gpu::AddressLookup Lookup>
    Result<void> recreate(const Lookup& get_proc_address) {
        // The old names may mean the host's own objects in the new context, so only the caller knows what to do.
        if (context_.live) return detail::fail("renderer: expected release or forget before recreate, found neither");
        const Result<detail::gpu::Api> api = detail::gpu::load_api(get_proc_address);
        if (!api) return api.error();
        Result<detail::gpu::QuadPipeline> quads = detail::gpu::QuadPipeline::make(*api);
        if (!quads) return quads.error();
        const Result<detail::gpu::InstancePipeline> instances = detail::gpu::InstancePipeline::make(*api);
        if (!instances) {
            quads->release(*api);
            return instances.error();
        }
        context_ = {*api, *quads, *instances, true};
        return {};
    }

private:
    /// Everything that belongs to one GL context, apart from the textures.
    struct Context {
        detail::gpu::Api api{};
        detail::gpu::QuadPipeline quads{};
        detail::gpu::InstancePipeline instances{};
        bool live = false;
    };

    /// `Pixels` is one image, or a span of them for an array texture.
    template <class Pixels>
    Result<void> send(detail::gpu::StoredTexture& stored, const Pixels& pixels, const TextureOptions& options) const {
        if (!context_.live) return detail::fail("texture: expected a renderer with a context, found one without");
        return stored.upload(context_.api, pixels, options);
    }

    template <class Pixels>
    Result<void> resend(Texture texture, const Pixels& pixels, const TextureOptions& options) {
        detail::gpu::StoredTexture* stored = textures_.find(texture);
        if (stored == nullptr) return detail::fail("texture: expected one of this renderer's, found an unknown handle");
        return send(*stored, pixels, options);
    }

    int draw_batch(std::span<const Texture> pages, const detail::gpu::InstanceBatch& batch, const glm::mat4& matrix) {
        const int calls = flush(matrix);
        if (!context_.live || batch.count() == 0) return calls;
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

    Context context_;
    detail::gpu::TextureStore textures_;
    detail::gpu::QuadQueue queue_;
};

} // namespace flipbook::gl
