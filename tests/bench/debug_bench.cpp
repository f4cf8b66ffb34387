// What a debug build costs. debug_bench.cmake builds this at -O0 with assertions on, hand-written code included.
#include "animators.hpp"
#include "hero_switch.hpp"
#include "heroes.hpp"
#include "horde_animators.hpp"

#if defined(NDEBUG) || defined(__OPTIMIZE__)
#error "This benchmark must be built without optimisation and with assertions."
#endif

namespace {

using heroes::Machines;
using heroes::Switches;
using workload::Animators;
using workload::HandWritten;
using workload::Hears;
using workload::measure_way;

constexpr int sprites = 2'000;

void crowd(benchmark::State& state) {
    fb::Crowd<int> all = workload::crowd(state);
    workload::measure(state, workload::tick, [&](fb::Time dt) { all.update(dt); });
}

BENCHMARK(measure_way<HandWritten<Hears::nothing>>)->Name("debug, playback/hand-written")->Arg(sprites);
BENCHMARK(measure_way<Animators<false>, HandWritten<Hears::nothing>>)->Name("debug, playback/Animator")->Arg(sprites);
BENCHMARK(crowd)->Name("debug, playback/Crowd")->Arg(sprites);
BENCHMARK(measure_way<HandWritten<Hears::all_events>>)->Name("debug, events read/hand-written")->Arg(sprites);
BENCHMARK(measure_way<Animators<true>, HandWritten<Hears::all_events>>)
    ->Name("debug, events read/Animator")
    ->Arg(sprites);
BENCHMARK(horde::measure<horde::HandWritten, false>)->Name("debug, horde/hand-written")->Arg(sprites)->Iterations(30);
BENCHMARK(horde::measure<horde::Animators, false>)->Name("debug, horde/Animator")->Arg(sprites)->Iterations(30);
BENCHMARK(measure_way<Switches<false>>)->Name("debug, state machine/hand-written")->Arg(sprites);
BENCHMARK(measure_way<Machines<false>, Switches<false>>)->Name("debug, state machine/StateMachine")->Arg(sprites);

} // namespace
