// A crowd beside the hand-written loop. It is built once for each SIMD path that this machine runs.
#include <flipbook/crowd.hpp>

#include <string>

#include "workload.hpp"

namespace {

void plain(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    workload::measure(state, workload::tick, [&](fb::Time dt) { crowd.update(dt); });
}

std::string name(const char* way) {
    return std::string("crowd, ") + fb::detail::simd_name + "/" + way;
}

BENCHMARK(workload::hand_written)->Name(name("hand-written"))->Apply(workload::sizes);
BENCHMARK(plain)->Name(name("update"))->Apply(workload::sizes);

} // namespace
