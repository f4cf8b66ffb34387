#include "scripted_run.hpp"

#include <vector>

#include "arguments.hpp"
#include "files.hpp"
#include "gif.hpp"

namespace support {

flipbook::Result<void> run_scripted(const CommandLine& line, flipbook::Time length, const Canvas& canvas,
                                    const std::function<void()>& draw_tick) {
    std::vector<flipbook::Image> pictures;
    std::vector<flipbook::Time> durations;
    for (int tick = 0; scripted_dt * tick < length; ++tick) {
        draw_tick();
        if (line.gif.empty()) continue;
        if (tick % line.every == 0) {
            flipbook::Image picture = canvas.read();
            if (pictures.empty() || picture != pictures.back()) {
                pictures.push_back(std::move(picture));
                durations.emplace_back();
            }
        }
        durations.back() += scripted_dt;
    }

    const int scale = line.scale.value_or(1);
    if (!line.gif.empty()) {
        const auto picture = [&](int index) { return enlarged(pictures[static_cast<std::size_t>(index)], scale); };
        if (const auto written = write_gif(path_from_utf8(line.gif), durations, picture); !written)
            return written.error();
    }
    if (!line.screenshot.empty()) return write_png(path_from_utf8(line.screenshot), enlarged(canvas.read(), scale));
    return {};
}

} // namespace support
