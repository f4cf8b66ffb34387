// Describes an animation's timing and order in words and numbers.
#pragma once
#include <flipbook/flipbook.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "../common/text.hpp"

namespace tool {

/// The number of values of `fb::Facing`.
inline constexpr int facing_count = 8;

/// Converts a time to milliseconds.
[[nodiscard]] inline double milliseconds(fb::Time time) {
    return static_cast<double>(time.count()) / static_cast<double>(fb::ms(1).count());
}

/// Returns the duration of each step, whether the animation gives `each` or `durations`.
[[nodiscard]] inline std::vector<fb::Time> step_durations(const fb::Animation<>& animation) {
    return animation.durations.empty() ? std::vector(animation.frames.size(), animation.each) : animation.durations;
}

/// Returns the enumerator's own name, such as `ping_pong`.
[[nodiscard]] inline std::string_view name_of(fb::Order order) {
    constexpr std::array<std::string_view, 4> names{"forward", "reverse", "ping_pong", "ping_pong_reverse"};
    return names.at(static_cast<std::size_t>(order));
}

/// Says how an animation repeats: `loop`, `once`, `3 passes, ping_pong` or `loop from step 2`.
[[nodiscard]] inline std::string repetition_text(const fb::Animation<>& animation) {
    std::string words = animation.passes == fb::forever ? "loop"
                        : animation.passes == 1         ? "once"
                                                        : text(animation.passes, " passes");
    if (animation.loop_from > 0) words += text(" from step ", animation.loop_from);
    if (animation.order != fb::Order::forward) words += text(", ", name_of(animation.order));
    return words;
}

} // namespace tool
