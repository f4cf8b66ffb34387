// The tags, slices and user data of an Aseprite sprite, as both of its file formats hold them.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/animation/animation.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/vector.hpp"
#include "../../core/sheet/rect.hpp"

namespace flipbook::detail {

/// A named range of frames, which becomes an animation.
struct AsepriteTag {
    std::string name{};
    /// Frames of the sheet, both ends included.
    int from = 0;
    int to = 0;
    Order order = Order::forward;
    /// Aseprite's "repeat".
    int passes = forever;
    /// The text of its user data.
    std::string data{};

    [[nodiscard]] int length() const noexcept { return to - from + 1; }
    [[nodiscard]] bool is_ping_pong() const noexcept { return order >= Order::ping_pong; }
    [[nodiscard]] bool starts_backwards() const noexcept {
        return order == Order::reverse || order == Order::ping_pong_reverse;
    }
};

/// Where a slice is, from `frame` until the next key. A key with no area hides the slice.
struct AsepriteSliceKey {
    int frame = 0;
    PixelRect bounds{};
    /// In pixels from the top left of `bounds`.
    std::optional<glm::ivec2> pivot{};
};

/// A named rectangle that can move from frame to frame.
struct AsepriteSlice {
    std::string name{};
    Vector<AsepriteSliceKey> keys{};
};

/// Everything about a sprite but its pixels.
struct AsepriteTimeline {
    /// One for each frame of the sheet, all positive.
    std::vector<Time> durations{};
    Vector<AsepriteTag> tags{};
    Vector<AsepriteSlice> slices{};
    /// The text of each cel's user data, by the number of its frame.
    SortedMap<int, std::vector<std::string>> cel_data{};
    /// Slice keys and cels count the sprite's frames. If an export has not kept those in place, this gives the number
    /// of each frame of the sheet, or -1 where it is unknown.
    std::vector<int> numbers{};

    [[nodiscard]] int number_of(int frame) const noexcept { return numbers.empty() ? frame : at(numbers, frame); }
};

} // namespace flipbook::detail
