// The workload of every playback benchmark, and the loop that a good programmer would write for it by hand.
//
// N sprites play 16 animations of 4 to 12 steps of 50 to 200 ms, with random phases and speeds from 0.5 to 2.
// Each tick advances 1/60 s and leaves every sprite's UV rect in an array.
#pragma once
#include <benchmark/benchmark.h>
#include <flipbook/crowd.hpp>

#include <array>
#include <cstddef>
#include <random>
#include <vector>

namespace fb = flipbook;

namespace workload {

inline constexpr int animation_count = 16;
inline constexpr int most_steps = 12;
inline constexpr fb::Time tick = fb::fps(60);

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

inline std::vector<Start> starts(const benchmark::State& state) {
    const auto set = clips();
    std::mt19937 random(2);
    std::uniform_real_distribution<float> fraction;
    std::vector<Start> all(static_cast<std::size_t>(state.range(0)));
    for (Start& start : all) {
        start.id = static_cast<int>(random() % animation_count);
        start.time = set.length(start.id) * fraction(random);
        start.speed = 0.5f + 1.5f * fraction(random);
    }
    return all;
}

inline std::vector<fb::Animator<int>> animators(const benchmark::State& state, const fb::AnimationSet<int>& set) {
    std::vector<fb::Animator<int>> all;
    for (const Start& start : starts(state)) {
        fb::Animator<int>& animator = all.emplace_back(set, start.id);
        animator.seek(start.time);
        animator.set_speed(start.speed);
    }
    return all;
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

/// Times `update(dt)`, per sprite. The compiler is not told what `dt` is, because a game's is not.
template <class Elapsed, class Update>
void measure(benchmark::State& state, Elapsed dt, const Update& update) {
    update(dt); // the first tick reports every start, and touches fresh memory
    for ([[maybe_unused]] const auto iteration : state) {
        Elapsed hidden = dt;
        benchmark::DoNotOptimize(&hidden);
        benchmark::ClobberMemory();
        update(hidden);
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

struct Clip {
    std::size_t steps = 0;
    std::array<float, most_steps> seconds{};
    std::array<fb::UvRect, most_steps> uvs{};
};

struct Sprite {
    const Clip* clip;
    unsigned step;
    float elapsed;
    float speed;
};

/// It only loops: no events, no switching, no facings, and its time drifts.
inline void hand_written(benchmark::State& state) {
    std::vector<Clip> table;
    for (const auto& [id, animation] : entries()) {
        Clip& clip = table.emplace_back(Clip{.steps = animation.frames.size()});
        for (std::size_t step = 0; step < clip.steps; ++step) {
            clip.seconds[step] = static_cast<float>(animation.durations[step].seconds());
            clip.uvs[step] = sheet()[animation.frames[step]].uv;
        }
    }
    std::vector<Sprite> sprites;
    for (const Start& start : starts(state))
        sprites.push_back(
            {&table[static_cast<std::size_t>(start.id)], 0, static_cast<float>(start.time.seconds()), start.speed});
    std::vector<fb::UvRect> uvs(sprites.size());
    benchmark::DoNotOptimize(uvs.data());

    measure(state, static_cast<float>(tick.seconds()), [&](float dt) {
        fb::UvRect* uv = uvs.data();
        for (Sprite& sprite : sprites) {
            const Clip& clip = *sprite.clip;
            sprite.elapsed += dt * sprite.speed;
            while (sprite.elapsed >= clip.seconds[sprite.step]) {
                sprite.elapsed -= clip.seconds[sprite.step];
                if (++sprite.step == clip.steps) sprite.step = 0;
            }
            *uv++ = clip.uvs[sprite.step];
        }
    });
}

} // namespace workload
