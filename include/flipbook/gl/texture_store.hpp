// A renderer's textures: their GL objects, and the handles that outlive them.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/numbers.hpp"
#include "../core/result.hpp"
#include "api.hpp"
#include "host_state.hpp"
#include "texels.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Whether an image is whole, and of a size that this GPU can hold.
inline Result<void> validate_pixels(const Api& api, const Image& image) {
    const glm::ivec2 size = image.size;
    if (lesser(size.x, size.y) < 1 || greater(size.x, size.y) > api.longest_texture_side)
        return fail("texture: expected a size from 1 to ", api.longest_texture_side, " pixels a side, found ", size);
    const std::size_t needed = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    if (image.pixels.size() != needed)
        return fail("texture: expected ", needed, " pixels for a size of ", size, ", found ", image.pixels.size());
    return {};
}

/// What a handle stands for on the GPU.
struct StoredTexture {
    /// One for each texture unit. Without palettes only the first is used.
    std::array<Name, texture_units> names{};
    glm::ivec2 size{0, 0};
    gl::Filter filter = gl::Filter::nearest;
    bool has_palettes = false;

    void bind(const Api& api) const noexcept {
        for (unsigned int unit = 0; unit < (has_palettes ? texture_units : 1); ++unit) {
            api.active_texture(texture0 + unit);
            api.bind_texture(texture_2d, names[unit]);
        }
    }

    /// Checks everything first, so that an error leaves the old pixels in place. Keeps the GL names it already has.
    Result<void> upload(const Api& api, const Image& image, const gl::TextureOptions& options) {
        if (const Result<void> valid = validate_pixels(api, image); !valid) return valid.error();
        const Result<SwappedColors> swapped = SwappedColors::make(options.palettes);
        if (!swapped) return fail("texture: ", swapped.error().message);
        size = image.size;
        filter = options.filter;
        has_palettes = !options.palettes.empty();

        std::vector<Rgba> weighted;
        if (!options.premultiplied) {
            weighted = image.pixels;
            for (Rgba& pixel : weighted) pixel = premultiply(pixel);
        }
        const UploadScope scope(api);
        send(api, names[0], rgba, size, options.premultiplied ? image.pixels.data() : weighted.data(), filter);
        if (has_palettes) {
            const Image table = swapped->table(options.palettes);
            send(api, names[1], red, size, swapped->number_each(image.pixels).data(), gl::Filter::nearest);
            send(api, names[2], rgba, table.size, table.pixels.data(), gl::Filter::nearest);
        }
        return {};
    }

    void release(const Api& api) noexcept {
        for (const Name& name : names)
            if (name != 0) api.delete_textures(1, &name);
        *this = {};
    }

private:
    static void send(const Api& api, Name& name, Enum format, glm::ivec2 extent, const void* bytes,
                     gl::Filter sampling) noexcept {
        if (name == 0) api.gen_textures(1, &name);
        api.bind_texture(texture_2d, name);
        for (const Enum direction : {texture_min_filter, texture_mag_filter})
            api.tex_parameter(texture_2d, direction,
                              static_cast<int>(sampling == gl::Filter::linear ? linear : nearest));
        for (const Enum axis : {texture_wrap_s, texture_wrap_t})
            api.tex_parameter(texture_2d, axis, static_cast<int>(clamp_to_edge));
        api.tex_image_2d(texture_2d, 0, static_cast<int>(format == red ? r8 : rgba8), extent.x, extent.y, 0, format,
                         unsigned_byte, bytes);
    }
};

/// Hands out handles. A place is reused under a new generation, so an old handle never finds another's texture.
class TextureStore {
public:
    [[nodiscard]] gl::Texture add(const StoredTexture& texture) {
        if (vacant_.empty()) {
            vacant_.push_back(count_of(places_));
            places_.emplace_back();
        }
        const int index = vacant_.back();
        vacant_.pop_back();
        at(places_, index).texture = texture;
        return {index, at(places_, index).generation};
    }

    /// Null for a handle that was never made or has been removed.
    [[nodiscard]] StoredTexture* find(gl::Texture handle) noexcept {
        return holds(handle) ? &at(places_, handle.index_).texture : nullptr;
    }

    [[nodiscard]] const StoredTexture* find(gl::Texture handle) const noexcept {
        return holds(handle) ? &at(places_, handle.index_).texture : nullptr;
    }

    void remove(const Api& api, gl::Texture handle) {
        if (!holds(handle)) return;
        at(places_, handle.index_).texture.release(api);
        ++at(places_, handle.index_).generation;
        vacant_.push_back(handle.index_);
    }

    /// These two empty every texture and keep its handle.
    void release(const Api& api) noexcept {
        for (Place& place : places_) place.texture.release(api);
    }

    void forget() noexcept {
        for (Place& place : places_) place.texture = {};
    }

private:
    struct Place {
        StoredTexture texture{};
        std::uint32_t generation = 0;
    };

    [[nodiscard]] bool holds(gl::Texture handle) const noexcept {
        return handle.index_ >= 0 && handle.index_ < count_of(places_) &&
               at(places_, handle.index_).generation == handle.generation_;
    }

    std::vector<Place> places_;
    std::vector<int> vacant_;
};

} // namespace flipbook::detail::gpu
