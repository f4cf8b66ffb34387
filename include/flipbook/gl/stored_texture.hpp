// One texture's GL objects, and how its pixels get there.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "api.hpp"
#include "host_state.hpp"
#include "texels.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Whether an image is whole, and of a size that this GPU can hold.
inline Result<void> validate_pixels(const Api& api, const Image& image) {
    const glm::ivec2 size = image.size;
    if (min_of(size.x, size.y) < 1 || max_of(size.x, size.y) > api.longest_texture_side)
        return fail("expected a size from 1 to ", api.longest_texture_side, " pixels a side, found ", size);
    const std::size_t needed = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    if (image.pixels.size() != needed)
        return fail("expected ", needed, " pixels for a size of ", size, ", found ", image.pixels.size());
    return {};
}

/// Binds a texture, which is made if `name` is zero, and says how to sample it.
inline void prepare_texture(const Api& api, Enum target, Name& name, gl::Filter filter) noexcept {
    if (name == 0) api.gen_textures(1, &name);
    api.bind_texture(target, name);
    for (const Enum direction : {texture_min_filter, texture_mag_filter})
        api.tex_parameter(target, direction, static_cast<int>(filter == gl::Filter::linear ? linear : nearest));
    for (const Enum axis : {texture_wrap_s, texture_wrap_t})
        api.tex_parameter(target, axis, static_cast<int>(clamp_to_edge));
}

/// Uploads numbers for a shader to look up, four to a texel, and leaves them bound.
inline void send_table(const Api& api, Name& name, glm::ivec2 extent, const void* floats) noexcept {
    prepare_texture(api, texture_2d, name, gl::Filter::nearest);
    api.tex_image_2d(texture_2d, 0, static_cast<int>(rgba32f), extent.x, extent.y, 0, rgba, float_type, floats);
}

enum class TextureKind : std::uint8_t { plain, with_palettes, array };

/// What a handle stands for on the GPU.
struct StoredTexture {
    /// One for each texture unit, or zero.
    std::array<Name, texture_units> names{};
    glm::ivec2 size{0, 0};
    gl::Filter filter = gl::Filter::nearest;
    TextureKind kind = TextureKind::plain;

    void bind(const Api& api) const noexcept {
        for (unsigned int unit = 0; unit < texture_units && names[unit] != 0; ++unit) {
            api.active_texture(texture0 + unit);
            api.bind_texture(unit == 0 && kind == TextureKind::array ? texture_2d_array : texture_2d, names[unit]);
        }
    }

    /// Checks everything first, so that an error leaves the old pixels in place. Keeps the GL names it already has.
    Result<void> upload(const Api& api, const Image& image, const gl::TextureOptions& options) {
        if (const Result<void> valid = validate_pixels(api, image); !valid)
            return fail("texture: ", valid.error().message);
        const Result<SwappedColors> swapped = SwappedColors::make(options.palettes);
        if (!swapped) return fail("texture: ", swapped.error().message);
        become(api, options.palettes.empty() ? TextureKind::plain : TextureKind::with_palettes, image.size, options);

        std::vector<Rgba> scratch;
        const UploadScope scope(api);
        send(api, names[0], rgba, size, weighted(image, options, scratch), filter);
        if (kind == TextureKind::with_palettes) {
            const Image table = swapped->table(options.palettes);
            send(api, names[1], red, size, swapped->number_each(image.pixels).data(), gl::Filter::nearest);
            send(api, names[2], rgba, table.size, table.pixels.data(), gl::Filter::nearest);
        }
        return {};
    }

    /// The same for an array texture. It is as large as the largest page, and a smaller one lies in its top left.
    Result<void> upload(const Api& api, std::span<const Image> pages, const gl::TextureOptions& options) {
        const int layers = count_of(pages);
        if (layers < 1 || layers > api.most_layers)
            return fail("texture array: expected from 1 to ", api.most_layers, " pages, found ", layers);
        if (!options.palettes.empty())
            return fail("texture array: expected no palettes, found ", options.palettes.size());
        glm::ivec2 largest(0, 0);
        std::vector<std::array<float, 4>> sizes;
        for (const Image& page : pages) {
            if (const Result<void> valid = validate_pixels(api, page); !valid)
                return fail("texture array: page ", sizes.size(), ": ", valid.error().message);
            largest = {max_of(largest.x, page.size.x), max_of(largest.y, page.size.y)};
            sizes.push_back({static_cast<float>(page.size.x), static_cast<float>(page.size.y)});
        }
        become(api, TextureKind::array, largest, options);

        std::vector<Rgba> scratch;
        const UploadScope scope(api);
        prepare_texture(api, texture_2d_array, names[0], filter);
        api.tex_image_3d(texture_2d_array, 0, static_cast<int>(rgba8), size.x, size.y, layers, 0, rgba, unsigned_byte,
                         nullptr);
        for (int layer = 0; layer < layers; ++layer) {
            const Image& page = at(pages, layer);
            api.tex_sub_image_3d(texture_2d_array, 0, 0, 0, layer, page.size.x, page.size.y, 1, rgba, unsigned_byte,
                                 weighted(page, options, scratch));
        }
        send_table(api, names[1], {layers, 1}, sizes.data());
        return {};
    }

    void release(const Api& api) noexcept {
        for (const Name& name : names)
            if (name != 0) api.delete_textures(1, &name);
        *this = {};
    }

private:
    void become(const Api& api, TextureKind wanted, glm::ivec2 extent, const gl::TextureOptions& options) noexcept {
        // A GL name that has been an array can never be anything else, nor the other way round.
        if ((kind == TextureKind::array) != (wanted == TextureKind::array)) release(api);
        kind = wanted;
        size = extent;
        filter = options.filter;
    }

    /// The image's pixels, premultiplied in `scratch` unless they already are.
    static const Rgba* weighted(const Image& image, const gl::TextureOptions& options, std::vector<Rgba>& scratch) {
        if (options.premultiplied) return image.pixels.data();
        scratch = image.pixels;
        for (Rgba& pixel : scratch) pixel = premultiply(pixel);
        return scratch.data();
    }

    static void send(const Api& api, Name& name, Enum format, glm::ivec2 extent, const void* bytes,
                     gl::Filter sampling) noexcept {
        prepare_texture(api, texture_2d, name, sampling);
        api.tex_image_2d(texture_2d, 0, static_cast<int>(format == red ? r8 : rgba8), extent.x, extent.y, 0, format,
                         unsigned_byte, bytes);
    }
};

} // namespace flipbook::detail::gpu
