// One Animator for each sprite, beside hand-written code: left alone, and listened to. horde_bench.cpp steers them.
#include "animators.hpp"

namespace {

using workload::Animators;
using workload::HandWritten;
using workload::Hears;
using workload::measure_way;

static_assert(sizeof(fb::Animator<int>) <= 48);

BENCHMARK(measure_way<HandWritten<Hears::nothing>>)->Name("animator/hand-written")->Apply(workload::sizes);
BENCHMARK(measure_way<Animators<false>, HandWritten<Hears::nothing>>)
    ->Name("animator/update and uv")
    ->Apply(workload::sizes);
BENCHMARK(measure_way<HandWritten<Hears::all_events>>)
    ->Name("animator, events read/hand-written")
    ->Apply(workload::sizes);
BENCHMARK(measure_way<Animators<true>, HandWritten<Hears::all_events>>)
    ->Name("animator, events read/update and uv")
    ->Apply(workload::sizes);

} // namespace
