// Drawing frames into images on the CPU, so that making a picture needs no GL.
#pragma once
#include <flipbook/asset/asset.hpp>

#include <cstdint>
#include <span>

#include "reel.hpp"

namespace tool {

inline constexpr fb::Rgba default_background{88, 94, 122, 255};

/// The smallest area that holds every frame of `reels` with their pivots together at (0, 0).
[[nodiscard]] fb::PixelRect area_around(const fb::Sheet& sheet, std::span<const Reel> reels);

/// Throws `Failure` if a picture of this size would be too large to make.
void refuse_huge_picture(std::int64_t width, std::int64_t height);

/// Lays `color` over a pixel. Both have straight alpha.
void blend(fb::Rgba& under, fb::Rgba color);

/// Lays `art` over `picture` with its top left at `corner`, cutting off what does not fit.
void paint(fb::Image& picture, const fb::Image& art, glm::ivec2 corner, float opacity = 1);

/// Lays a frame over a picture of `area`.
void paint_frame(fb::Image& picture, const fb::PixelRect& area, const fb::Asset& asset, int index, bool mirrored,
                 float opacity = 1);

} // namespace tool
