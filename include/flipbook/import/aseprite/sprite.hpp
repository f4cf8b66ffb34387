// What a .aseprite file holds. Pixels stay compressed, in the file's own bytes, until they are drawn.
#pragma once
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/bytes.hpp"
#include "../../image/image.hpp"
#include "blend.hpp"
#include "timeline.hpp"

namespace flipbook::detail::aseprite {

/// The colours of an indexed sprite. A pixel is one byte, so any colours past 256 cannot be used.
using Palette = std::array<Rgba, 256>;

enum class LayerKind : std::uint8_t { image, group, tilemap, unknown };

/// A layer or a group of layers.
struct Layer {
    std::string name{};
    LayerKind kind = LayerKind::image;
    /// The index of its group, which is less than its own, or -1.
    int parent = -1;
    /// How many groups it is in.
    int level = 0;
    /// Its place from the bottom among the layers of its group.
    int rank = 0;
    bool visible = true;
    bool background = false;
    /// A picture to trace over, which is never part of the art.
    bool reference = false;
    Blend mode = Blend::normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// The bits of a tile that hold its id and each of its flips.
struct TileMasks {
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t diagonal = 0;
};

/// Rows of pixels, or of 32-bit tiles. Linked cels share one.
struct Picture {
    /// Where `data` starts in the file.
    std::size_t offset = 0;
    Bytes data{};
    bool compressed = true;
    glm::ivec2 size{0, 0};
    /// Bytes for each pixel or tile.
    int stride = 4;
    bool tiled = false;
    TileMasks masks{};
    /// The text of the user data of the cels that show it.
    std::string text{};
};

/// The tiles that a tilemap layer is made of.
struct Tileset {
    std::string name{};
    glm::ivec2 tile{0, 0};
    int count = 0;
    /// The index of the picture that has the tiles, one below another. It is -1 if they are in another file.
    int picture = -1;
    /// In the oldest files tile 0 is drawn like any other, and "no tile" has all bits set.
    bool zero_is_empty = true;
};

/// What one layer shows on one frame.
struct Cel {
    int layer = 0;
    int picture = 0;
    glm::ivec2 position{0, 0};
    int opacity = 255;
    int z_index = 0;
};

struct SpriteFrame {
    /// In the order of their layers.
    Vector<Cel> cels{};
    int palette = 0;

    /// The layer's cel, or null if the layer is empty on this frame.
    [[nodiscard]] const Cel* cel_on(int layer) const noexcept {
        const auto cel = std::partition_point(cels.begin(), cels.end(), [&](const Cel& c) { return c.layer < layer; });
        return cel != cels.end() && cel->layer == layer ? &*cel : nullptr;
    }
};

/// A whole .aseprite file.
struct Sprite {
    glm::ivec2 size{0, 0};
    /// 4 for RGBA, 2 for grey and alpha, 1 for an index into the palette.
    int pixel_bytes = 4;
    int clear_index = 0;
    /// Old files have a byte for the opacity of a layer, but it means nothing.
    bool layers_have_opacity = false;
    /// If true, each group is drawn on its own canvas and blended as one layer. If not, groups only hide and show their
    /// children.
    bool composes_groups = false;
    /// From the bottom up, each group before its children.
    Vector<Layer> layers{};
    Vector<SpriteFrame> frames{};
    Vector<Picture> pictures{};
    Vector<Palette> palettes{};
    SortedMap<std::uint32_t, Tileset> tilesets{};
    AsepriteTimeline timeline{};
};

} // namespace flipbook::detail::aseprite
