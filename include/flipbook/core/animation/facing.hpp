// The eight ways a character can face.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>

#include "../base/numbers.hpp"
#include "../timeline/playback_types.hpp"

namespace flipbook {

/// The way that a character faces on screen. `down` is towards the viewer, and each value is an eighth of a turn
/// anticlockwise from the one before.
enum class Facing : std::uint8_t { down, down_right, right, up_right, up, up_left, left, down_left };

namespace detail {

/// A facing as an index from 0 to 7. It wraps, so that a value cast from any integer is safe.
[[nodiscard]] constexpr int index_of(Facing facing) noexcept {
    return static_cast<int>(facing) % facing_count;
}

/// The angle between two facings, in eighths of a turn: 0 to 4.
[[nodiscard]] constexpr int eighths_between(Facing a, Facing b) noexcept {
    const int turn = magnitude(index_of(a) - index_of(b));
    return min_of(turn, facing_count - turn);
}

} // namespace detail

/// Gives a facing's name as it is written in code, such as `down_left`.
[[nodiscard]] constexpr std::string_view name_of(Facing facing) noexcept {
    constexpr std::array<std::string_view, detail::facing_count> names{"down", "down_right", "right", "up_right",
                                                                       "up",   "up_left",    "left",  "down_left"};
    return detail::at(names, detail::index_of(facing));
}

/// Gives the facing with left and right exchanged: `up_left` for `up_right`, and `up` for `up`.
[[nodiscard]] constexpr Facing mirror_of(Facing facing) noexcept {
    return static_cast<Facing>((detail::facing_count - detail::index_of(facing)) % detail::facing_count);
}

/// Turns a direction into up, down, left or right, by its longer axis. y points down, and a tie gives the vertical one.
/// A zero vector, NaN or infinity gives `current`.
[[nodiscard]] inline Facing facing_of(glm::vec2 direction, Facing current) noexcept {
    const auto x = static_cast<double>(direction.x);
    const auto y = static_cast<double>(direction.y);
    if (!detail::is_finite(x) || !detail::is_finite(y) || (x == 0 && y == 0)) return current;
    if (detail::magnitude(x) > detail::magnitude(y)) return x > 0 ? Facing::right : Facing::left;
    return y > 0 ? Facing::down : Facing::up;
}

/// Turns a direction into `Facing::left` or `Facing::right`, for art that is drawn from the side. A direction with no
/// x, and one with NaN or infinity, gives `current`, so a sprite that moves straight up does not turn.
[[nodiscard]] inline Facing side_of(glm::vec2 direction, Facing current) noexcept {
    return detail::is_finite(static_cast<double>(direction.y)) ? facing_of({direction.x, 0.0f}, current) : current;
}

} // namespace flipbook
