// A crowd beyond the plain workload: with markers, running backwards, and with level of detail.
#include <flipbook/crowd.hpp>

#include "workload.hpp"

namespace {

void with_markers(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state, true);
    std::size_t tally = 0;
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        for (const auto& event : crowd.update(dt)) tally += event.name.size();
    });
    benchmark::DoNotOptimize(tally);
}

void negative_speed(benchmark::State& state) {
    fb::Crowd crowd(workload::clips());
    for (const workload::Start& start : workload::starts(state))
        crowd.add(start.id, {.time = start.time, .speed = -start.speed});
    workload::measure(state, workload::tick, [&](fb::Time dt) { crowd.update(dt); });
}

void negative_dt(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    workload::measure(state, -workload::tick, [&](fb::Time dt) { crowd.update(dt); });
}

void all_regions(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    workload::measure(state, workload::tick, [&](fb::Time dt) { crowd.update(dt); });
}

void regions_by_lod(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    const int share = crowd.size() / 100;
    std::array<fb::Backlog, 100> backlogs{};
    fb::CrowdEvents<int> events;
    fb::LodSchedule lod;
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        lod.update(dt, workload::camera());
        int region = 0;
        for (fb::Backlog& backlog : backlogs) {
            const glm::vec2 corner(glm::ivec2(region % 10, region / 10) * 100);
            if (const auto owed = lod.due(backlog, region, fb::Rect{corner.x, corner.y, 100, 100}))
                crowd.update(*owed, {region * share, share}, events);
            ++region;
        }
    });
}

BENCHMARK(workload::hand_written)->Name("crowd, other uses/hand-written")->Arg(100'000);
BENCHMARK(with_markers)->Name("crowd, other uses/two markers a lap, all read")->Arg(100'000);
BENCHMARK(negative_speed)->Name("crowd, other uses/negative speed")->Arg(100'000);
BENCHMARK(negative_dt)->Name("crowd, other uses/negative dt")->Arg(100'000);
BENCHMARK(all_regions)->Name("crowd, level of detail/none")->Arg(100'000);
BENCHMARK(regions_by_lod)->Name("crowd, level of detail/100 regions")->Arg(100'000);

} // namespace
