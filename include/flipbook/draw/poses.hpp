// What many sprites show, and how to put that in any renderer's vertex buffer.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/sheet/placement.hpp"
#include "../core/sheet/rect.hpp"

namespace flipbook {

/// Says which quad each of many sprites shows: sprite `i` shows `quads[indices[i]]`. Unlike a UV rect, a quad can
/// express trimming, rotation, pivots and pages. It does not own its arrays; see `Crowd::poses`.
struct Poses {
    /// The quads to choose from. Each is an upright rectangle relative to the pivot, in pixels with y down.
    std::span<const Quad> quads{};
    /// For each sprite, an index into `quads`. A sprite whose index is out of range is not drawn.
    std::span<const int> indices{};
};

/// Says how `write_quads` places sprites, and which ones it leaves out.
struct WriteQuadsOptions {
    /// The size of a pixel in world units. If your y axis points up, make its y negative.
    glm::vec2 scale{1.0f, 1.0f};
    /// Moves each quad's first corner to `floor(v + 0.5)`. At whole scales that is what `Placement::snap` does.
    bool snap = false;
    /// Leaves out the sprites that do not overlap this area.
    std::optional<Rect> view{};
    /// Leaves out the sprites of every other page.
    std::optional<int> page{};
};

/// Fills your own vertex buffer with four vertices for each sprite, in the order of a `Quad`'s corners, and returns the
/// number of sprites written. It stops when it runs out of sprites, of positions or of room.
///
/// `vertices` is a vector, an array or a span. It is written from front to back and never read, so it may be mapped
/// GPU memory. `make_vertex(position, uv, sprite)` returns one of its elements, where `sprite` is the sprite's index.
template <class Vertices, class MakeVertex>
int write_quads(Vertices&& vertices, const Poses& poses, std::span<const glm::vec2> positions,
                const MakeVertex& make_vertex, WriteQuadsOptions options = {}) {
    const std::span out(vertices);
    const int sprites = detail::min_of(detail::count_of(poses.indices), detail::count_of(positions));
    std::size_t written = 0;
    for (int sprite = 0; sprite < sprites && written + 4 <= out.size(); ++sprite) {
        const int quad_index = detail::at(poses.indices, sprite);
        if (quad_index < 0 || quad_index >= detail::count_of(poses.quads)) continue;
        const Quad& quad = detail::at(poses.quads, quad_index);
        if (options.page && quad.page != *options.page) continue;

        glm::vec2 first = detail::at(positions, sprite) + quad.position[0] * options.scale;
        if (options.snap) first = {detail::round_down(first.x + 0.5f), detail::round_down(first.y + 0.5f)};
        const glm::vec2 size = (quad.position[2] - quad.position[0]) * options.scale;
        const glm::vec2 opposite = first + size;
        if (options.view &&
            !options.view->overlaps({detail::min_of(first.x, opposite.x), detail::min_of(first.y, opposite.y),
                                     detail::magnitude(size.x), detail::magnitude(size.y)}))
            continue;
        out[written++] = make_vertex(first, quad.uv[0], sprite);
        out[written++] = make_vertex(glm::vec2(opposite.x, first.y), quad.uv[1], sprite);
        out[written++] = make_vertex(opposite, quad.uv[2], sprite);
        out[written++] = make_vertex(glm::vec2(first.x, opposite.y), quad.uv[3], sprite);
    }
    return static_cast<int>(written / 4);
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
