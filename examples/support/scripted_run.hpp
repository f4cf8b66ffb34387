// Runs an example without a window, and saves the pictures that were asked for.
#pragma once
#include <flipbook/flipbook.hpp>

#include <functional>

#include "canvas.hpp"
#include "command_line.hpp"

namespace support {

/// The length of one tick under a script.
inline constexpr flipbook::Time scripted_dt = flipbook::fps(60);

/// Calls `draw_tick` once for each `scripted_dt` of `length`, and writes the GIF or screenshot that `line` names.
flipbook::Result<void> run_scripted(const CommandLine& line, flipbook::Time length, const Canvas& canvas,
                                    const std::function<void()>& draw_tick);

} // namespace support
