// One Animator for each sprite, beside hand-written code: left alone, listened to, and steered in a horde game.
#include "animators.hpp"
#include "horde_animators.hpp"

namespace {

using workload::Animators;
using workload::HandWritten;
using workload::measure_way;

static_assert(sizeof(fb::Animator<int>) <= 48);

void horde_size(benchmark::internal::Benchmark* family) {
    family->Arg(50'000)->Iterations(30);
}

BENCHMARK(measure_way<HandWritten<false>>)->Name("animator/hand-written")->Apply(workload::sizes);
BENCHMARK(measure_way<Animators<false>, HandWritten<false>>)->Name("animator/update and uv")->Apply(workload::sizes);
BENCHMARK(measure_way<HandWritten<true>>)->Name("animator, events read/hand-written")->Apply(workload::sizes);
BENCHMARK(measure_way<Animators<true>, HandWritten<true>>)
    ->Name("animator, events read/update and uv")
    ->Apply(workload::sizes);
BENCHMARK(horde::measure<horde::HandWritten, false>)->Name("horde of animators/hand-written")->Apply(horde_size);
BENCHMARK(horde::measure<horde::Animators, false>)->Name("horde of animators/Animator")->Apply(horde_size);
BENCHMARK(horde::measure<horde::HandWritten, true>)
    ->Name("horde of animators, all turning/hand-written")
    ->Apply(horde_size);
BENCHMARK(horde::measure<horde::Animators, true>)->Name("horde of animators, all turning/Animator")->Apply(horde_size);

} // namespace
