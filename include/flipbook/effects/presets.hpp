// The usual timing of seven common animations.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/animation/animation.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"

namespace flipbook {

/// Names a common kind of animation, whose usual timing `preset` supplies.
enum class Cycle : std::uint8_t {
    idle,   ///< loops; steps of 300 and 200 ms alternate
    walk,   ///< loops; 600 ms divided among the steps, each clamped to between 100 and 150 ms
    run,    ///< loops; 480 ms divided among the steps, each clamped to between 60 and 80 ms
    jump,   ///< plays once; 100 ms a step, for a state whose `pose` picks the step
    attack, ///< plays once; a wind-up of 80 ms, a strike of 50, and 100 for each step of recovery
    hit,    ///< plays once; 120 ms a step
    death,  ///< plays once; 150 ms a step
};

namespace detail {

[[nodiscard]] constexpr Time usual_duration(Cycle cycle, int step, int steps) noexcept {
    switch (cycle) {
    case Cycle::idle: return ms(step % 2 == 0 ? 300 : 200);
    case Cycle::walk: return clamped(ms(600) / steps, ms(100), ms(150));
    case Cycle::run: return clamped(ms(480) / steps, ms(60), ms(80));
    case Cycle::attack: return ms(step == 0 ? 80 : step == 1 ? 50 : 100);
    case Cycle::hit: return ms(120);
    case Cycle::death: return ms(150);
    case Cycle::jump: break;
    }
    return ms(100);
}

} // namespace detail

/// Makes an animation of any number of `frames`, with the `durations` and `passes` that are usual for `cycle`.
template <class Data = NoData>
[[nodiscard]] Animation<Data> preset(Cycle cycle, const std::vector<int>& frames) {
    Animation<Data> animation;
    animation.frames = frames;
    const int steps = detail::count_of(animation.frames);
    for (int step = 0; step < steps; ++step) animation.durations.push_back(detail::usual_duration(cycle, step, steps));
    animation.passes = cycle == Cycle::idle || cycle == Cycle::walk || cycle == Cycle::run ? forever : 1;
    return animation;
}

} // namespace flipbook
