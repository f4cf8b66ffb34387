// Animated GIFs that keep true time.
#pragma once
#include <flipbook/image.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

namespace support {

/// The largest loop count that a GIF can hold.
inline constexpr int max_gif_repeats = 65535;

/// Returns each frame's delay in hundredths of a second. Rounding is carried from frame to frame, so they add up to the
/// rounded total. Browsers stretch a delay below 2 to 10, so a shorter frame borrows time from the next, or gets 0 and
/// is left out.
[[nodiscard]] std::vector<std::int64_t> gif_delays(const std::vector<flipbook::Time>& durations);

/// Writes a looping GIF in which `picture(i)` is shown for `durations[i]`. Pictures are asked for one at a time, in
/// order, and must all have one size. A pixel that is less than half opaque is clear.
/// `repeats` is how often it plays again after the first time; 0 means for ever.
flipbook::Result<void> write_gif(const std::filesystem::path& path, const std::vector<flipbook::Time>& durations,
                                 const std::function<flipbook::Image(int)>& picture, int repeats = 0);

} // namespace support
