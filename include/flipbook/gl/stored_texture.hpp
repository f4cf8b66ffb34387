// Holds one texture's GL objects, and uploads its pixels.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "api.hpp"
#include "draw_scope.hpp"
#include "texels.hpp"
#include "texture.hpp"
#include "upload_scope.hpp"

namespace flipbook::detail::gpu {

/// Checks that an image has all its pixels, and a size that this GPU can hold.
inline Result<void> validate_texture_image(const Api& api, const Image& image) {
    const glm::ivec2 size = image.size;
    if (min_of(size.x, size.y) < 1 || max_of(size.x, size.y) > api.longest_texture_side)
        return fail("expected a size from 1 to ", api.longest_texture_side, " pixels a side, found ", size);
    const std::size_t needed = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    if (image.pixels.size() != needed)
        return fail("expected ", needed, " pixels for a size of ", size, ", found ", image.pixels.size());
    return {};
}

/// Binds a texture and sets its filter and wrapping. If `name` is zero, it creates the texture first.
inline void prepare_texture(const Api& api, Enum target, Name& name, gl::Filter filter) noexcept {
    if (name == 0) api.gen_textures(1, &name);
    api.bind_texture(target, name);
    for (const Enum direction : {texture_min_filter, texture_mag_filter})
        api.tex_parameter(target, direction, static_cast<int>(filter == gl::Filter::linear ? linear : nearest));
    for (const Enum axis : {texture_wrap_s, texture_wrap_t})
        api.tex_parameter(target, axis, static_cast<int>(clamp_to_edge));
}

/// Uploads floats for a shader to look up, four in each texel, and leaves that texture bound.
inline void upload_float_table(const Api& api, Name& name, glm::ivec2 extent, const void* floats) noexcept {
    prepare_texture(api, texture_2d, name, gl::Filter::nearest);
    api.tex_image_2d(texture_2d, 0, static_cast<int>(rgba32f), extent.x, extent.y, 0, rgba, float_type, floats);
}

/// Says which shaders a texture needs.
enum class TextureKind : std::uint8_t { plain, with_palettes, array };

/// Holds the GL objects behind one `gl::Texture` handle.
struct StoredTexture {
    /// The GL texture for each unit (see `texture_units`), or zero if the unit is not used.
    std::array<Name, texture_units> names{};
    glm::ivec2 size{0, 0};
    gl::Filter filter = gl::Filter::nearest;
    TextureKind kind = TextureKind::plain;
    bool srgb = false;

    void bind(const Api& api) const noexcept {
        for (unsigned int unit = 0; unit < texture_units && names[unit] != 0; ++unit) {
            api.active_texture(texture0 + unit);
            api.bind_texture(unit == 0 && kind == TextureKind::array ? texture_2d_array : texture_2d, names[unit]);
        }
    }

    /// Replaces the pixels, and keeps the GL names. It checks everything first, so an error leaves the old pixels.
    Result<void> upload(const Api& api, const Image& image, const gl::TextureOptions& options) {
        if (const Result<void> valid = validate_texture_image(api, image); !valid)
            return fail("texture: ", valid.error().message);
        const Result<SwappedColors> swapped = SwappedColors::make(options.palettes);
        if (!swapped) return fail("texture: ", swapped.error().message);
        set_description(api, options.palettes.empty() ? TextureKind::plain : TextureKind::with_palettes, image.size,
                        options);

        std::vector<Rgba> scratch;
        const UploadScope scope(api);
        upload_bytes(api, names[0], color_format(), size, premultiplied_pixels(image, options, scratch), filter);
        if (kind == TextureKind::with_palettes) {
            const Image table = swapped->table(options.palettes, srgb);
            upload_bytes(api, names[1], r8, size, swapped->number_each(image.pixels).data(), gl::Filter::nearest);
            upload_bytes(api, names[2], color_format(), table.size, table.pixels.data(), gl::Filter::nearest);
        }
        return {};
    }

    /// Replaces the pixels with those of an array texture. Every layer is as large as the largest page, and a smaller
    /// page lies in the top left of its layer.
    Result<void> upload(const Api& api, std::span<const Image> pages, const gl::TextureOptions& options) {
        const int layers = count_of(pages);
        if (layers < 1 || layers > api.most_layers)
            return fail("texture array: expected from 1 to ", api.most_layers, " pages, found ", layers);
        if (!options.palettes.empty())
            return fail("texture array: expected no palettes, found ", options.palettes.size());
        glm::ivec2 largest(0, 0);
        std::vector<std::array<float, 4>> sizes;
        for (const Image& page : pages) {
            if (const Result<void> valid = validate_texture_image(api, page); !valid)
                return fail("texture array: page ", sizes.size(), ": ", valid.error().message);
            largest = {max_of(largest.x, page.size.x), max_of(largest.y, page.size.y)};
            sizes.push_back({static_cast<float>(page.size.x), static_cast<float>(page.size.y)});
        }
        set_description(api, TextureKind::array, largest, options);

        std::vector<Rgba> scratch;
        const UploadScope scope(api);
        prepare_texture(api, texture_2d_array, names[0], filter);
        api.tex_image_3d(texture_2d_array, 0, static_cast<int>(color_format()), size.x, size.y, layers, 0, rgba,
                         unsigned_byte, nullptr);
        for (int layer = 0; layer < layers; ++layer) {
            const Image& page = at(pages, layer);
            api.tex_sub_image_3d(texture_2d_array, 0, 0, 0, layer, page.size.x, page.size.y, 1, rgba, unsigned_byte,
                                 premultiplied_pixels(page, options, scratch));
        }
        upload_float_table(api, names[1], {layers, 1}, sizes.data());
        return {};
    }

    void release(const Api& api) noexcept {
        for (const Name& name : names)
            if (name != 0) api.delete_textures(1, &name);
        *this = {};
    }

private:
    void set_description(const Api& api, TextureKind wanted, glm::ivec2 extent,
                         const gl::TextureOptions& options) noexcept {
        // GL does not let a texture change between a plain and an array texture, so that needs a new name.
        if ((kind == TextureKind::array) != (wanted == TextureKind::array)) release(api);
        kind = wanted;
        size = extent;
        filter = options.filter;
        srgb = options.srgb;
    }

    [[nodiscard]] Enum color_format() const noexcept { return srgb ? srgb8_alpha8 : rgba8; }

    static void upload_bytes(const Api& api, Name& name, Enum format, glm::ivec2 extent, const void* bytes,
                             gl::Filter sampling) noexcept {
        prepare_texture(api, texture_2d, name, sampling);
        api.tex_image_2d(texture_2d, 0, static_cast<int>(format), extent.x, extent.y, 0, format == r8 ? red : rgba,
                         unsigned_byte, bytes);
    }
};

} // namespace flipbook::detail::gpu
