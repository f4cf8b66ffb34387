// The handle of a texture, and the ways to make one.
#pragma once
#include <cstdint>
#include <vector>

#include "../image/image.hpp"

namespace flipbook::detail::gpu {
class TextureStore;
} // namespace flipbook::detail::gpu

namespace flipbook::gl {

enum class Filter : std::uint8_t {
    nearest, ///< hard pixels
    linear,  ///< smooth when scaled or turned
};

/// Pixels with the red, green and blue of `from` are shown as `to`. Their alpha is multiplied by that of `to`.
struct ColorSwap {
    Rgba from{};
    Rgba to{};
};

/// One variant of the art's colours. Colours that it does not name stay as they are.
using Palette = std::vector<ColorSwap>;

struct TextureOptions {
    Filter filter = Filter::nearest;
    /// The colours are already multiplied by their alpha. PNG files' are not.
    bool premultiplied = false;
    /// The variants that `Style::palette` chooses among, numbered from 1. At most 255, naming at most 255 colours.
    std::vector<Palette> palettes{};
};

/// A small value that names a texture of the `Renderer` that made it. It owns nothing. Drawing with one that is
/// default-constructed, destroyed or lost draws nothing.
class Texture {
public:
    constexpr Texture() noexcept = default;

    friend bool operator==(const Texture&, const Texture&) = default;

private:
    friend class detail::gpu::TextureStore;

    constexpr Texture(int index, std::uint32_t generation) noexcept : index_(index), generation_(generation) {}

    int index_ = -1;
    std::uint32_t generation_ = 0;
};

} // namespace flipbook::gl
