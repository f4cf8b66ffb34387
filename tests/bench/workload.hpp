// The workload of the playback benchmarks, and the loop that a good programmer would write for it by hand.
//
// N sprites play 16 animations of 4 to 12 steps of 50 to 200 ms, with random phases and speeds from 0.5 to 2.
// Each tick advances 1/60 s and leaves every sprite's UV rect in an array.
#pragma once
#include <benchmark/benchmark.h>
#include <flipbook/crowd.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "timing.hpp"

namespace workload {

inline constexpr int animation_count = 16;
inline constexpr int most_steps = 12;

inline fb::Sheet sheet() {
    return fb::Sheet::grid({.image = {32 * most_steps, 32 * animation_count}, .frame = {32, 32}}).value();
}

/// With `markers`, each animation has two, as a walk has two footfalls.
inline std::vector<fb::Entry<int>> entries(bool markers = false) {
    std::mt19937 random(1);
    std::vector<fb::Entry<int>> all;
    for (int id = 0; id < animation_count; ++id) {
        const int steps = std::uniform_int_distribution(4, most_steps)(random);
        fb::Animation<> animation{.frames = sheet().row(id, steps)};
        for (int step = 0; step < steps; ++step)
            animation.durations.push_back(fb::ms(std::uniform_int_distribution(50, 200)(random)));
        if (markers) animation.markers = {{0, "left"}, {steps / 2, "right"}};
        all.push_back({id, animation});
    }
    return all;
}

inline fb::AnimationSet<int> clips(bool markers = false) {
    return fb::AnimationSet<int>::make(sheet(), entries(markers)).value();
}

struct Start {
    int id;
    fb::Time time;
    float speed;
};

/// Speeds are whole 64ths, so that hand-written code can count in 32 bits and still show exactly the same frames.
inline constexpr int speed_unit = 64;

inline std::vector<Start> starts(std::int64_t count) {
    const auto set = clips();
    std::mt19937 random(2);
    std::uniform_real_distribution<float> fraction;
    std::uniform_int_distribution speed(speed_unit / 2, speed_unit * 2);
    std::vector<Start> all(static_cast<std::size_t>(count));
    for (Start& start : all) {
        start.id = static_cast<int>(random() % animation_count);
        start.time = set.length(start.id) * fraction(random);
        start.speed = static_cast<float>(speed(random)) / speed_unit;
    }
    return all;
}

inline std::vector<Start> starts(const benchmark::State& state) {
    return starts(state.range(0));
}

inline fb::Crowd<int> crowd(const benchmark::State& state, bool markers = false) {
    fb::Crowd all(clips(markers));
    for (const Start& start : starts(state)) all.add(start.id, {.time = start.time, .speed = start.speed});
    return all;
}

/// For level of detail: it sees the middle quarter of a world of 1000 by 1000.
inline fb::LodOptions camera() {
    return {.view = fb::Rect{250, 250, 500, 500},
            .focus = {500.0f, 500.0f},
            .half_rate_beyond = 100,
            .quarter_rate_beyond = 200,
            .eighth_rate_beyond = 300};
}

inline void sizes(benchmark::internal::Benchmark* family) {
    family->Arg(1'000)->Arg(100'000)->Arg(1'000'000);
}

/// An animation as hand-written code holds it. Lengths are in 64ths of a `Time` unit.
struct Clip {
    int steps = 0;
    bool loops = true;
    int lengths[most_steps]{};
    fb::UvRect uvs[most_steps]{};
};

inline int in_speed_units(fb::Time time) {
    return static_cast<int>(time.count()) * speed_unit;
}

inline std::vector<Clip> plain_clips(const std::vector<fb::Entry<int>>& all) {
    const fb::Sheet frames = sheet();
    std::vector<Clip> table;
    for (const auto& [id, animation] : all) {
        Clip& clip =
            table.emplace_back(Clip{static_cast<int>(animation.frames.size()), animation.passes == fb::forever});
        for (std::size_t step = 0; step < animation.frames.size(); ++step) {
            clip.lengths[step] = in_speed_units(animation.durations[step]);
            clip.uvs[step] = frames[animation.frames[step]].uv;
        }
    }
    return table;
}

/// What one event adds to `Output::heard`.
inline int weight_of(fb::EventKind kind, int step, std::size_t name_size = 0) {
    return static_cast<int>(kind) + step + static_cast<int>(name_size);
}

/// The weight of the markers of a step, in a clip that has them.
inline int weight_of_markers(const Clip& clip, int step) {
    if (step == 0) return weight_of(fb::EventKind::marker, step, sizeof "left" - 1);
    return step == clip.steps / 2 ? weight_of(fb::EventKind::marker, step, sizeof "right" - 1) : 0;
}

/// The weight of all the events of entering a step, in a clip that has markers.
inline int weight_of_entering(const Clip& clip, int step) {
    const int lap = step == 0 ? weight_of(fb::EventKind::looped, 0) : 0;
    return lap + weight_of(fb::EventKind::step, step) + weight_of_markers(clip, step);
}

/// Says which events a loop handles.
enum class Hears { nothing, markers, all_events };

/// The usual loop. It has no switching and no facings, and it handles each event where it finds it.
template <Hears Heard>
class HandWritten {
public:
    explicit HandWritten(std::int64_t count) {
        for (const Start& start : starts(count))
            sprites_.push_back({&table_[static_cast<std::size_t>(start.id)], 0, in_speed_units(start.time),
                                static_cast<int>(start.speed * speed_unit)});
        output.uvs.resize(sprites_.size());
        update(fb::Time{});
        output.heard = 0;
    }

    void update(fb::Time dt) {
        const auto units = static_cast<int>(dt.count());
        std::int64_t heard = 0;
        fb::UvRect* uv = output.uvs.data();
        for (Sprite *sprite = sprites_.data(), *end = sprite + sprites_.size(); sprite != end; ++sprite) {
            const Clip& clip = *sprite->clip;
            sprite->elapsed += units * sprite->speed;
            while (sprite->elapsed >= clip.lengths[sprite->step]) {
                sprite->elapsed -= clip.lengths[sprite->step];
                if (++sprite->step == clip.steps) sprite->step = 0;
                if constexpr (Heard == Hears::markers) heard += weight_of_markers(clip, sprite->step);
                if constexpr (Heard == Hears::all_events) heard += weight_of_entering(clip, sprite->step);
            }
            *uv++ = clip.uvs[sprite->step];
        }
        output.heard += heard;
    }

    Output output;

private:
    struct Sprite {
        const Clip* clip;
        int step;
        int elapsed;
        int speed;
    };

    std::vector<Clip> table_ = plain_clips(entries());
    std::vector<Sprite> sprites_;
};

inline void hand_written(benchmark::State& state) {
    measure_way<HandWritten<Hears::nothing>>(state);
}

} // namespace workload
