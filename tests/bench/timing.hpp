// Times a tick, after checking that both sides of a benchmark give the same results.
#pragma once
#include <benchmark/benchmark.h>
#include <flipbook/flipbook.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace fb = flipbook;

namespace workload {

inline constexpr fb::Time tick = fb::fps(60);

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

/// What a way of doing a job leaves after each tick. Two ways that do the same job leave the same.
struct Output {
    std::vector<fb::UvRect> uvs;
    /// A sum over all the events that it has read.
    std::int64_t heard = 0;

    friend bool operator==(const Output&, const Output&) = default;
};

/// Ends the program unless two ways agree on every tick of ten seconds.
template <class Way, class Baseline>
void require_agreement(Way way, Baseline baseline) {
    for (int count = 0; count < 600; ++count) {
        way.update(tick);
        baseline.update(tick);
        if (way.output == baseline.output) continue;
        std::fprintf(stderr, "A benchmark and its baseline give different results on tick %d.\n", count);
        std::abort();
    }
}

/// Times a way, which is made from a number of sprites and has `update(dt)` and `output`, after comparing the two.
template <class Way, class Baseline = Way>
void measure_way(benchmark::State& state) {
    require_agreement(Way(200), Baseline(200));
    Way way(state.range(0));
    benchmark::DoNotOptimize(&way);
    measure(state, tick, [&](fb::Time dt) { way.update(dt); });
}

} // namespace workload
