// Animated GIFs that keep true time.
#pragma once
#include <flipbook/core/base/result.hpp>
#include <flipbook/core/base/time.hpp>
#include <flipbook/image/image.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

namespace support {

/// Each frame's delay in hundredths of a second. Rounding is carried from frame to frame, so they add up to the rounded
/// total. Browsers stretch a delay below 2 to 10, so a shorter frame borrows time from the next, or gets 0: left out.
[[nodiscard]] std::vector<std::int64_t> gif_delays(const std::vector<flipbook::Time>& durations);

/// Writes a looping GIF in which `picture(i)` is shown for `durations[i]`. Pictures are asked for one at a time, in
/// order, and must all have one size. A pixel that is less than half opaque is clear.
flipbook::Result<void> write_gif(const std::filesystem::path& path, const std::vector<flipbook::Time>& durations,
                                 const std::function<flipbook::Image(int)>& picture);

} // namespace support
