// The handle of a texture, and the options for making one.
#pragma once
#include <cstdint>
#include <vector>

#include "../image/image.hpp"

namespace flipbook::detail::gpu {
class TextureStore;
} // namespace flipbook::detail::gpu

namespace flipbook::gl {

/// Says how a texture is sampled between the centres of its pixels.
enum class Filter : std::uint8_t {
    nearest, ///< Keeps pixels sharp, as pixel art needs.
    linear,  ///< Blends neighbouring pixels, which looks smooth when the art is scaled or rotated.
};

/// Replaces one colour of the art with another.
struct ColorSwap {
    /// The colour to replace. Only its red, green and blue are compared.
    Rgba from{};
    /// The colour to show instead. Its alpha multiplies the pixel's own.
    Rgba to{};
};

/// Describes one variant of the art's colours. Colours that it does not list stay as they are.
using Palette = std::vector<ColorSwap>;

/// Controls how a texture is stored and sampled.
struct TextureOptions {
    /// How the texture is sampled.
    Filter filter = Filter::nearest;
    /// Set this if the image's colours are already multiplied by their alpha. Those of a PNG file normally are not.
    bool premultiplied = false;
    /// The variants that `Style::palette` chooses from, numbered from 1. There may be up to 255 palettes, which
    /// together replace up to 255 colours.
    std::vector<Palette> palettes{};
    /// Set this if you draw into an sRGB framebuffer, or any other that expects linear light. The texture is then
    /// decoded from sRGB before it is filtered and blended, and so are its palettes and each sprite's tint and flash.
    bool srgb = false;
};

/// Identifies a texture of the `Renderer` that made it. It is a small, copyable value that owns nothing. Drawing with a
/// handle whose texture was destroyed or lost draws nothing.
class Texture {
public:
    /// Makes a handle of no texture, which draws nothing.
    constexpr Texture() noexcept = default;

    friend bool operator==(const Texture&, const Texture&) = default;

private:
    friend class detail::gpu::TextureStore;

    constexpr Texture(int index, std::uint32_t generation) noexcept : index_(index), generation_(generation) {}

    int index_ = -1;
    std::uint32_t generation_ = 0;
};

} // namespace flipbook::gl
