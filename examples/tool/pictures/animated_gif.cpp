#include "animated_gif.hpp"

#include <algorithm>

#include "../common/progress.hpp"
#include "../common/text.hpp"
#include "../output/output_checks.hpp"
#include "painting.hpp"
#include "support/files.hpp"
#include "support/gif.hpp"

namespace tool {

namespace {

/// Says what each frame of the GIF shows, and for how long.
struct GifSchedule {
    struct Item {
        /// An index among the chosen animations.
        int animation = 0;
        /// A position in that animation. It counts on through a loop's repeats.
        int position = 0;
    };

    std::vector<Item> items;
    std::vector<fb::Time> durations;

    void add(int index, const UnrolledAnimation& animation, fb::Time at_least) {
        constexpr int max_gif_frames = 1 << 22;
        const int lap_size = animation.size() - animation.source().loop_from;
        int end = animation.size();
        for (int position = 0; position < end; ++position) {
            if (count_of(items) == max_gif_frames)
                throw Failure(text("expected at most ", max_gif_frames, " frames (max_gif_frames), found more"));
            items.push_back({index, position});
            durations.push_back(animation[position].duration);
            const bool needs_another_lap =
                position + 1 == end && animation.repeats() && animation[end].start < at_least;
            if (needs_another_lap) end += lap_size;
        }
        durations.back() += std::max(fb::Time{}, at_least - animation[end].start);
    }
};

bool has_passes_left_out(const UnrolledAnimation& animation) {
    return animation.repeats() && animation.source().passes != fb::forever;
}

/// Returns how often the GIF must repeat to play all the passes of its only animation, if a loop count can say that.
std::optional<int> loop_count_for(const std::vector<UnrolledAnimation>& animations, const GifOptions& options) {
    if (animations.size() != 1 || !has_passes_left_out(animations[0]) || options.at_least > fb::Time{}) return {};
    const fb::Animation<>& source = animations[0].source();
    const bool one_way = source.order == fb::Order::forward || source.order == fb::Order::reverse;
    if (!one_way || source.loop_from > 0 || source.passes - 1 > support::max_gif_repeats) return {};
    return source.passes - 1;
}

std::vector<std::string> notes_on(const std::vector<UnrolledAnimation>& animations,
                                  const std::vector<FramePainter>& painters, bool has_loop_count) {
    std::vector<std::string> shortened;
    std::vector<std::string> shrunk;
    for (int index = 0; index < count_of(animations); ++index) {
        const UnrolledAnimation& animation = at(animations, index);
        if (has_passes_left_out(animation) && !has_loop_count) shortened.push_back(animation.name());
        if (at(painters, index).divisor() > 1) shrunk.push_back(animation.name());
    }
    std::vector<std::string> notes;
    if (!shortened.empty())
        notes.push_back(text("shown as a loop, because of more than ", UnrolledAnimation::max_unrolled_passes,
                             " passes: ", listed(shortened)));
    if (!shrunk.empty()) notes.push_back("shrunk to fit: " + listed(shrunk));
    return notes;
}

} // namespace

std::vector<std::string> write_animated_gif(const std::filesystem::path& path, const fb::Asset& asset,
                                            const Choice& choice, const GifOptions& options, PixelBudget budget) {
    const AnimationList list(asset);
    const std::vector<UnrolledAnimation> animations = list.choose(choice);
    std::vector<FramePainter> painters;
    painters.reserve(animations.size());
    for (const UnrolledAnimation& animation : animations) painters.emplace_back(asset, animation, options.fit);
    fb::PixelRect area = painters.front().area();
    for (const FramePainter& painter : painters) area = united(area, painter.area());
    const glm::ivec2 size(area.width, area.height);
    check_picture_size(std::int64_t{size.x} * options.scale, std::int64_t{size.y} * options.scale, max_gif_pixels,
                       "; try --fit, a smaller --scale or one --animation");

    GifSchedule schedule;
    for (int index = 0; index < count_of(animations); ++index) {
        budget.spend(std::max(pixel_count(size), at(painters, index).largest_art()), at(animations, index).size());
        schedule.add(index, at(animations, index), options.at_least);
    }

    const fb::Rgba background = options.background.value_or(options.onion > 0 ? default_background : fb::Rgba{});
    Progress progress("Writing frame", count_of(schedule.items));
    const auto draw = [&](int index) {
        progress.show(index + 1);
        const GifSchedule::Item item = at(schedule.items, index);
        auto picture = fb::Image::filled(size, background);
        for (int age = options.onion; age >= 0; --age)
            if (const std::optional<Segment> segment = at(animations, item.animation).earlier(item.position, age))
                at(painters, item.animation)
                    .draw(picture, {-area.x, -area.y}, segment->frame_index, ghost_opacity(age, options.onion));
        return support::enlarged(picture, options.scale);
    };
    const std::optional<int> loop_count = loop_count_for(animations, options);
    make_folder_for(path);
    must(support::write_gif(path, schedule.durations, draw, loop_count.value_or(0)));
    return notes_on(animations, painters, loop_count.has_value());
}

} // namespace tool
