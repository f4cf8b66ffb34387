#include "animated.hpp"

#include "../progress.hpp"
#include "../text.hpp"
#include "painting.hpp"
#include "support/files.hpp"
#include "support/gif.hpp"

namespace tool {

namespace {

/// One frame of the GIF.
struct Shot {
    const Reel* reel = nullptr;
    /// It counts on through a loop's repeats.
    int position = 0;
};

} // namespace

void write_animated(const std::filesystem::path& path, const fb::Asset& asset, const Choice& choice,
                    const GifOptions& options) {
    constexpr int most_shots = 1 << 22;
    const std::vector<fb::Entry<>> entries = animations_to_show(asset);
    const std::vector<Reel> reels = choose_reels(asset.sheet, entries, choice);
    const fb::PixelRect area = area_around(asset.sheet, reels);
    refuse_huge_picture(std::int64_t{area.width} * options.scale, std::int64_t{area.height} * options.scale);

    std::vector<Shot> shots;
    std::vector<fb::Time> durations;
    for (const Reel& reel : reels) {
        fb::Time shown;
        int position = 0;
        do {
            if (count_of(shots) > most_shots)
                throw Failure(text("the GIF would have more than ", most_shots, " frames"));
            const int lap = count_of(reel.showings) - (position == 0 ? 0 : reel.animation->loop_from);
            for (const int end = position + lap; position < end; ++position) {
                shots.push_back({&reel, position});
                shown += durations.emplace_back(showing_at(reel, position)->duration);
            }
        } while (shown < options.at_least && reel.animation->passes == fb::forever);
        if (shown < options.at_least) durations.back() += options.at_least - shown;
    }

    const fb::Rgba background = options.background.value_or(options.onion > 0 ? default_background : fb::Rgba{});
    Progress progress("Writing frame", count_of(shots));
    must(support::write_gif(path, durations, [&](int index) {
        progress.show(index + 1);
        const Shot& shot = at(shots, index);
        auto picture = fb::Image::filled({area.width, area.height}, background);
        for (int age = options.onion; age >= 0; --age)
            if (const Showing* showing = showing_at(*shot.reel, shot.position - age))
                paint_frame(picture, area, asset, showing->frame, shot.reel->mirrored,
                            ghost_opacity(age, options.onion));
        return support::enlarged(picture, options.scale);
    }));
}

} // namespace tool
