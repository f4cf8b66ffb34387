// What other uses of a crowd cost, beside a plain tick of the same crowd: running backwards, steering every sprite on
// every tick, level of detail, and saving.
#include <flipbook/crowd.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "workload.hpp"

namespace {

void plain_tick(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    workload::measure(state, workload::tick, [&](fb::Time dt) { crowd.update(dt); });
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

void same_animations(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    std::vector<int> ids;
    for (const workload::Start& start : workload::starts(state)) ids.push_back(start.id);
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        crowd.play_each(ids);
        crowd.update(dt);
    });
}

void changing_speeds(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    std::vector<float> speeds;
    for (const workload::Start& start : workload::starts(state)) speeds.push_back(start.speed);
    std::vector<float> others(speeds.rbegin(), speeds.rend());
    workload::measure(state, workload::tick, [&](fb::Time dt) {
        speeds.swap(others);
        crowd.set_speed_each(speeds);
        crowd.update(dt);
    });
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

void snapshot(benchmark::State& state) {
    const fb::Crowd crowd = workload::crowd(state);
    fb::Crowd copy = crowd;
    benchmark::DoNotOptimize(copy);
    workload::measure(state, workload::tick, [&](fb::Time /*dt*/) { copy = crowd; });
}

void save(benchmark::State& state) {
    const fb::Crowd crowd = workload::crowd(state);
    workload::measure(state, workload::tick, [&](fb::Time /*dt*/) { benchmark::DoNotOptimize(crowd.save()); });
}

void restore(benchmark::State& state) {
    fb::Crowd crowd = workload::crowd(state);
    const std::vector<std::uint8_t> bytes = crowd.save();
    workload::measure(state, workload::tick, [&](fb::Time /*dt*/) { crowd.restore(bytes).value(); });
}

BENCHMARK(plain_tick)->Name("crowd, other uses/a plain tick")->Arg(100'000);
BENCHMARK(negative_speed)->Name("crowd, other uses/negative speed")->Arg(100'000);
BENCHMARK(negative_dt)->Name("crowd, other uses/negative dt")->Arg(100'000);
BENCHMARK(same_animations)->Name("crowd, other uses/play_each, changing none")->Arg(100'000);
BENCHMARK(changing_speeds)->Name("crowd, other uses/set_speed_each, changing all")->Arg(100'000);
BENCHMARK(snapshot)->Name("crowd, saving/copy")->Arg(100'000);
BENCHMARK(save)->Name("crowd, saving/save")->Arg(100'000);
BENCHMARK(restore)->Name("crowd, saving/restore")->Arg(100'000);
BENCHMARK(plain_tick)->Name("crowd, level of detail/none")->Arg(100'000);
BENCHMARK(regions_by_lod)->Name("crowd, level of detail/100 regions")->Arg(100'000);

} // namespace
