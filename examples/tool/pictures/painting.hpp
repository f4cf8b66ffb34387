// Draws frames into images on the CPU, so that making a picture needs no GL.
#pragma once
#include <flipbook/loader.hpp>

#include <cstdint>
#include <glm/vec2.hpp>

#include "../animations/unrolled_animation.hpp"

namespace tool {

/// The colour behind the art where the user has chosen none. Both dark and light outlines show on it.
inline constexpr fb::Rgba default_background{88, 94, 122, 255};

/// Returns all of a frame's stored art, upright and without the clear space that was trimmed off.
[[nodiscard]] fb::Image trimmed_art(const fb::Image& page, fb::Frame frame);

/// Returns the smallest rect that holds both rects.
[[nodiscard]] fb::PixelRect united(const fb::PixelRect& a, const fb::PixelRect& b);

/// Draws `art` over `picture` with its top left at `corner`, and cuts off what does not fit. Both have straight alpha.
void paint(fb::Image& picture, const fb::Image& art, glm::ivec2 corner, float opacity = 1);

/// Draws the frames of one animation with their pivots together. The asset and the animation must outlive it.
class FramePainter {
public:
    /// An animation that is wider or taller than `fit` pixels is shrunk by a whole divisor. At 0 none is shrunk.
    FramePainter(const fb::Asset& asset, const UnrolledAnimation& animation, int fit = 0);

    /// Returns the number by which sizes are divided, which is 1 at full size.
    [[nodiscard]] int divisor() const { return divisor_; }
    /// Returns the area that holds every frame when the pivot is at (0, 0). It includes art that reaches outside its
    /// untrimmed frame.
    [[nodiscard]] const fb::PixelRect& area() const { return area_; }
    /// Returns the most pixels of a page that one call to `draw` reads.
    [[nodiscard]] std::int64_t largest_art() const { return largest_art_; }

    /// Draws a frame over `picture`, with its pivot at `pivot`.
    void draw(fb::Image& picture, glm::ivec2 pivot, int frame_index, float opacity = 1) const;

private:
    [[nodiscard]] fb::PixelRect placed(const fb::Frame& frame, glm::ivec2 offset, glm::ivec2 size) const;
    [[nodiscard]] fb::PixelRect area_of_frames() const;

    const fb::Asset& asset_;
    const UnrolledAnimation& animation_;
    int divisor_ = 1;
    fb::PixelRect area_;
    std::int64_t largest_art_ = 0;
};

} // namespace tool
