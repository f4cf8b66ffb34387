// Turns boxes, points and pivots into Aseprite's slices.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "aseprite_timeline.hpp"

namespace tool {

/// Where a slice is on one frame. An empty rect hides it.
struct SliceShape {
    fb::PixelRect bounds{};
    /// It is counted from the top left of `bounds`.
    std::optional<glm::ivec2> pivot{};

    friend bool operator==(const SliceShape&, const SliceShape&) = default;
};

struct Slice {
    /// A key holds from its frame until the next key.
    struct Key {
        int frame = 0;
        SliceShape shape{};
    };

    std::string name{};
    std::vector<Key> keys{};
};

/// Makes a slice for each name of a box or a point. Boxes that have one name on one step get a slice each. If these
/// would not give every frame its pivot, a slice named `pivot` comes first.
[[nodiscard]] std::vector<Slice> slices_of(const fb::Sheet& sheet, const AsepriteTimeline& timeline, Losses& losses);

} // namespace tool
