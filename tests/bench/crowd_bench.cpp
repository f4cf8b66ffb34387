// A crowd that nobody steers, beside hand-written loops: left alone, and with its markers read. It is built once for
// each SIMD path that this machine runs.
#include <flipbook/crowd.hpp>

#include <cstdint>
#include <string>

#include "array_loop.hpp"

namespace {

using workload::ArrayLoop;
using workload::Hears;
using workload::measure_way;

/// If it `Listens`, its animations have markers. Its UV rects stay in the crowd unless it `Copies` them to be compared.
template <bool Listens, bool Copies>
class InCrowd {
public:
    explicit InCrowd(std::int64_t count) {
        for (const workload::Start& start : workload::starts(count))
            crowd_.add(start.id, {.time = start.time, .speed = start.speed});
        crowd_.update(fb::Time{});
    }

    void update(fb::Time dt) {
        std::int64_t heard = 0;
        for (const auto& event : crowd_.update(dt))
            heard += workload::weight_of(event.kind, event.step, event.name.size());
        output.heard += heard;
        if constexpr (Copies) output.uvs.assign(crowd_.uvs().begin(), crowd_.uvs().end());
    }

    workload::Output output;

private:
    fb::Crowd<int> crowd_{workload::clips(Listens)};
};

template <bool Listens>
void measure_crowd(benchmark::State& state) {
    workload::require_agreement(InCrowd<Listens, true>(600), ArrayLoop<Listens>(600));
    measure_way<InCrowd<Listens, false>>(state);
}

std::string idle(const char* way) {
    return std::string("crowd, ") + fb::detail::simd_name + "/" + way;
}

std::string marked(const char* way) {
    return std::string("crowd with markers read, ") + fb::detail::simd_name + "/" + way;
}

BENCHMARK(measure_way<ArrayLoop<false>>)->Name(idle("two-pass array loop"))->Apply(workload::sizes);
BENCHMARK(measure_way<workload::HandWritten<Hears::nothing>, ArrayLoop<false>>)
    ->Name(idle("plain loop"))
    ->Apply(workload::sizes);
BENCHMARK(measure_crowd<false>)->Name(idle("update"))->Apply(workload::sizes);
BENCHMARK(measure_way<ArrayLoop<true>>)->Name(marked("two-pass array loop"))->Arg(100'000);
BENCHMARK(measure_way<workload::HandWritten<Hears::markers>, ArrayLoop<true>>)
    ->Name(marked("plain loop"))
    ->Arg(100'000);
BENCHMARK(measure_crowd<true>)->Name(marked("update"))->Arg(100'000);

} // namespace
