// Holds quads that wait to be drawn, in the layout that the GPU reads. It makes no GL calls.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec4.hpp>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/sheet/placement.hpp"
#include "style.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Converts a value from 0 to 1 to the nearest byte. Other values are clamped, and NaN gives zero.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::uint8_t to_byte(float unit) noexcept {
    return static_cast<std::uint8_t>(static_cast<int>(min_of(max_of(0.0f, unit), 1.0f) * 510.0f + 1.0f) / 2);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::array<std::uint8_t, 4> to_bytes(const glm::vec4& color) noexcept {
    return {to_byte(color.x), to_byte(color.y), to_byte(color.z), to_byte(color.w)};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::array<float, 8> to_floats(const std::array<glm::vec2, 4>& at) noexcept {
    return {at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y, at[3].x, at[3].y};
}

/// Holds one quad as one GL instance. That is smaller than four vertices, and lets the shader see all of its UVs.
struct QuadRecord {
    FLIPBOOK_DETAIL_INLINE QuadRecord(const Quad& quad, const gl::Style& style) noexcept
        : position(to_floats(quad.position)), uv(to_floats(quad.uv)), tint(to_bytes(style.tint)),
          flash(to_bytes(style.flash)), palette(static_cast<float>(clamped(style.palette, 0, 256))),
          page(static_cast<float>(quad.page)) {}

    std::array<float, 8> position;
    std::array<float, 8> uv;
    std::array<std::uint8_t, 4> tint;
    std::array<std::uint8_t, 4> flash;
    float palette;
    float page;
};

/// Marks consecutive quads that have the same texture, and so share a draw call. It ends where the next run starts.
struct Run {
    gl::Texture texture{};
    int first = 0;
};

/// Collects quads until the next flush. It keeps its memory when cleared, so drawing a scene again allocates nothing.
class QuadQueue {
public:
    FLIPBOOK_DETAIL_INLINE void push(gl::Texture texture, const Quad& quad, const gl::Style& style) {
        if (runs_.empty() || runs_.back().texture != texture) runs_.push_back({texture, count_of(records_)});
        records_.emplace_back(quad, style);
    }

    void clear() noexcept {
        records_.clear();
        runs_.clear();
    }

    [[nodiscard]] const std::vector<QuadRecord>& records() const noexcept { return records_; }
    [[nodiscard]] const std::vector<Run>& runs() const noexcept { return runs_; }

    [[nodiscard]] int length_of(int run) const noexcept {
        return (run + 1 < count_of(runs_) ? at(runs_, run + 1).first : count_of(records_)) - at(runs_, run).first;
    }

private:
    std::vector<QuadRecord> records_;
    std::vector<Run> runs_;
};

} // namespace flipbook::detail::gpu
