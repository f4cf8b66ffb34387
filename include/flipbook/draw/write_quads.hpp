// Puts many sprites in any renderer's vertex buffer.
#pragma once
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/sheet/rect.hpp"
#include "poses.hpp"

namespace flipbook {

/// Says how `write_quads` places sprites, in what order, and which ones it leaves out.
struct WriteQuadsOptions {
    /// The size of a pixel in world units. If your y axis points up, make its y negative.
    glm::vec2 scale{1.0f, 1.0f};
    /// Moves each quad's first corner to `floor(v + 0.5)`. That is what `Placement::snap` does, unless the frame is
    /// trimmed and also rotated or at a fractional scale.
    bool snap = false;
    /// Leaves out the sprites that do not overlap this area.
    std::optional<Rect> view{};
    /// Leaves out the sprites of every other page. To keep an order across pages, use `for_each_page_run` instead.
    std::optional<int> page{};
    /// The indices of the sprites to write, from back to front, as `DepthSorter` gives them. It may leave sprites out,
    /// and an index that names no sprite is skipped. Without it, all are written in the order of their indices.
    std::optional<std::span<const int>> order{};
    /// A scale for each sprite, about its pivot, which multiplies `scale`. Leave it empty for none.
    std::span<const glm::vec2> scales{};
    /// An angle for each sprite, as `Placement::rotation`. Leave it empty for none.
    std::span<const float> rotations{};
};

namespace detail {

using Corners = std::array<glm::vec2, 4>;

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::vec2 snapped_if(bool snap, glm::vec2 point) noexcept {
    return snap ? glm::vec2(round_down(point.x + 0.5f), round_down(point.y + 0.5f)) : point;
}

/// Places a quad of `Poses` without turning it. The result is false if it is out of view.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE bool place_upright(const Quad& quad, glm::vec2 position, glm::vec2 scale,
                                                        const WriteQuadsOptions& options, Corners& corners) noexcept {
    const glm::vec2 first = snapped_if(options.snap, position + quad.position[0] * scale);
    const glm::vec2 size = (quad.position[2] - quad.position[0]) * scale;
    const glm::vec2 opposite = first + size;
    corners = {first, glm::vec2(opposite.x, first.y), opposite, glm::vec2(first.x, opposite.y)};
    return !options.view || options.view->overlaps({min_of(first.x, opposite.x), min_of(first.y, opposite.y),
                                                    magnitude(size.x), magnitude(size.y)});
}

/// Places a quad of `Poses` with one sprite's own scale and rotation. The result is false if it is out of view.
[[nodiscard]] inline bool place_transformed(const Quad& quad, glm::vec2 position, int sprite,
                                            const WriteQuadsOptions& options, Corners& corners) noexcept {
    const glm::vec2 scale = options.scales.empty() ? options.scale : options.scale * at(options.scales, sprite);
    const float rotation = options.rotations.empty() ? 0.0f : at(options.rotations, sprite);
    if (rotation == 0) return place_upright(quad, position, scale, options, corners);
    const FrameToWorld to_world({.position = position, .scale = scale, .rotation = rotation, .snap = options.snap},
                                -quad.position[0]);
    const glm::vec2 size = quad.position[2] - quad.position[0];
    corners = to_world.corners({0, 0, size.x, size.y});
    return !options.view || options.view->overlaps(bounds_of(corners));
}

/// The loop of `write_quads`. It is compiled once for each set of options, so that those not in use cost nothing.
template <bool Ordered, bool Transformed, class Vertex, class MakeVertex>
int write_each_quad(std::span<Vertex> out, Poses poses, std::span<const glm::vec2> positions,
                    const MakeVertex& make_vertex, const WriteQuadsOptions& given) {
    const WriteQuadsOptions options = given; // a copy, which the compiler knows that no vertex overwrites
    int sprites = min_of(count_of(poses.indices), count_of(positions));
    if (!options.scales.empty()) sprites = min_of(sprites, count_of(options.scales));
    if (!options.rotations.empty()) sprites = min_of(sprites, count_of(options.rotations));
    const int count = Ordered ? count_of(*options.order) : sprites;
    std::size_t written = 0;
    for (int i = 0; i < count && written + 4 <= out.size(); ++i) {
        const int sprite = Ordered ? at(*options.order, i) : i;
        if (Ordered && (sprite < 0 || sprite >= sprites)) continue;
        const int quad_index = at(poses.indices, sprite);
        if (quad_index < 0 || quad_index >= count_of(poses.quads)) continue;
        const Quad& quad = at(poses.quads, quad_index);
        if (options.page && quad.page != *options.page) continue;

        Corners corners{};
        const glm::vec2 position = at(positions, sprite);
        const bool in_view = Transformed ? place_transformed(quad, position, sprite, options, corners)
                                         : place_upright(quad, position, options.scale, options, corners);
        if (!in_view) continue;
        out[written++] = make_vertex(corners[0], quad.uv[0], sprite);
        out[written++] = make_vertex(corners[1], quad.uv[1], sprite);
        out[written++] = make_vertex(corners[2], quad.uv[2], sprite);
        out[written++] = make_vertex(corners[3], quad.uv[3], sprite);
    }
    return static_cast<int>(written / 4);
}

} // namespace detail

/// Fills your own vertex buffer with four vertices for each sprite, in the order of a `Quad`'s corners, and returns the
/// number of sprites written. It stops when it runs out of room. The shortest array decides the number of sprites.
///
/// `vertices` is a vector, an array or a span. It is written from front to back and never read, so it may be mapped
/// GPU memory. `make_vertex(position, uv, sprite)` returns one of its elements. `sprite` is the sprite's index, with or
/// without an order, so use it to look up a tint, a flash or a palette.
template <class Vertices, class MakeVertex>
int write_quads(Vertices&& vertices, const Poses& poses, std::span<const glm::vec2> positions,
                const MakeVertex& make_vertex, WriteQuadsOptions options = {}) {
    const std::span<typename decltype(std::span(vertices))::element_type> out(vertices);
    if (options.scales.empty() && options.rotations.empty())
        return options.order ? detail::write_each_quad<true, false>(out, poses, positions, make_vertex, options)
                             : detail::write_each_quad<false, false>(out, poses, positions, make_vertex, options);
    return options.order ? detail::write_each_quad<true, true>(out, poses, positions, make_vertex, options)
                         : detail::write_each_quad<false, true>(out, poses, positions, make_vertex, options);
}

/// Fills an index buffer with two triangles for each quad that `write_quads` may write: 0 1 2, 2 3 0, 4 5 6 and so on.
/// It returns the number of quads, which is limited by the buffer's size and by the largest value of its index type.
template <class Indices>
int write_quad_indices(Indices&& indices) {
    const std::span out(indices);
    using Index = typename decltype(out)::value_type;
    constexpr std::array<std::size_t, 6> corners{0, 1, 2, 2, 3, 0};
    const auto can_count = [](std::size_t vertex) {
        return static_cast<std::size_t>(static_cast<Index>(vertex)) == vertex;
    };
    std::size_t quads = 0;
    for (; 6 * (quads + 1) <= out.size() && can_count(4 * quads + 3); ++quads)
        for (std::size_t i = 0; i < corners.size(); ++i)
            out[6 * quads + i] = static_cast<Index>(4 * quads + corners[i]);
    return static_cast<int>(quads);
}

} // namespace flipbook
