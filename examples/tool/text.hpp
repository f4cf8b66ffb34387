// Names, times and sizes as the command shows them.
#pragma once
#include <flipbook/asset/names.hpp>
#include <flipbook/core/animation/animation.hpp>

#include <array>
#include <climits>
#include <cstdio>
#include <string>
#include <string_view>

#include "failure.hpp"

namespace tool {

using fb::detail::at;
using fb::detail::count_of;
using fb::detail::in_quotes;
using fb::detail::text;

/// One line of valid UTF-8 that cannot steer a terminal. Everything that came from a file goes through this.
[[nodiscard]] inline std::string printable(std::string_view words) {
    return fb::detail::printable(words, INT_MAX);
}

/// With at most `places` decimals, and no trailing zeros.
[[nodiscard]] inline std::string decimal(double value, int places = 1) {
    std::array<char, 64> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", places, value);
    std::string number = digits.data();
    if (places > 0) number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.')) number.pop_back();
    return number;
}

[[nodiscard]] inline double milliseconds(fb::Time time) {
    return static_cast<double>(time.count()) / static_cast<double>(fb::ms(1).count());
}

/// `1 page`, `2 pages`.
[[nodiscard]] inline std::string counted(int count, std::string_view noun) {
    return text(count, " ", noun, count == 1 ? "" : "s");
}

[[nodiscard]] inline std::string_view name_of(fb::Order order) {
    constexpr std::array<std::string_view, 4> names{"forward", "reverse", "ping_pong", "ping_pong_reverse"};
    return names.at(static_cast<std::size_t>(order));
}

/// `loop`, `once`, `3 passes, ping_pong`, `loop from step 2`.
[[nodiscard]] inline std::string course_of(const fb::Animation<>& animation) {
    std::string course = animation.passes == fb::forever ? "loop"
                         : animation.passes == 1         ? "once"
                                                         : text(animation.passes, " passes");
    if (animation.loop_from > 0) course += text(" from step ", animation.loop_from);
    if (animation.order != fb::Order::forward) course += text(", ", name_of(animation.order));
    return course;
}

} // namespace tool
