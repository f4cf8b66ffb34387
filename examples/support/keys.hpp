// The keyboard on one tick, whether a person or a script is at it.
#pragma once
#include <flipbook/flipbook.hpp>

#include <bitset>
#include <cstddef>
#include <glm/vec2.hpp>

namespace support {

// clang-format off
/// A key of the keyboard. The values are GLFW's key codes, which name places on a US keyboard.
enum class Key {
    space = 32,
    one = 49, two, three, four, five, six, seven, eight, nine,
    a = 65, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    escape = 256, enter, tab,
    right = 262, left, down, up,
    shift = 340,
};
// clang-format on

/// One line of a script: `key` goes down at `at` and is held for `length`, by default one tick.
struct Press {
    Key key = Key::space;
    flipbook::Time at{};
    flipbook::Time length = flipbook::fps(60);
};

/// The state of the keyboard during one tick.
class Keys {
public:
    /// Returns true if the key is down now, or was tapped since the last tick.
    [[nodiscard]] bool held(Key key) const { return held_[index(key)] || pressed(key); }
    /// Returns true if the key went down since the last tick.
    [[nodiscard]] bool pressed(Key key) const { return pressed_[index(key)]; }

    /// Returns the direction of the arrow keys, or of W, A, S and D. Each part is -1, 0 or 1, and y points down.
    [[nodiscard]] glm::vec2 direction() const {
        const auto either = [this](Key arrow, Key letter) { return held(arrow) || held(letter) ? 1.0f : 0.0f; };
        return {either(Key::right, Key::d) - either(Key::left, Key::a),
                either(Key::down, Key::s) - either(Key::up, Key::w)};
    }

    void set(Key key, bool down) {
        if (index(key) >= held_.size()) return;
        if (down && !held_[index(key)]) pressed_.set(index(key));
        held_.set(index(key), down);
    }

    void end_tick() { pressed_.reset(); }

private:
    static std::size_t index(Key key) { return static_cast<std::size_t>(key); }

    std::bitset<512> held_;
    std::bitset<512> pressed_;
};

} // namespace support
