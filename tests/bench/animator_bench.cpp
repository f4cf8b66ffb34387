// One Animator for each sprite, beside the hand-written loop.
#include "workload.hpp"

namespace {

static_assert(sizeof(fb::Animator<int>) <= 48);

/// Times `update(animator, dt)` and `uv()`.
template <class Update>
void animate(benchmark::State& state, const Update& update) {
    const auto clips = workload::clips();
    std::vector<fb::Animator<int>> animators = workload::animators(state, clips);
    std::vector<fb::UvRect> uvs(animators.size());
    benchmark::DoNotOptimize(uvs.data());

    workload::measure(state, workload::tick, [&](fb::Time dt) {
        fb::UvRect* uv = uvs.data();
        for (fb::Animator<int>& animator : animators) {
            update(animator, dt);
            *uv++ = animator.uv();
        }
    });
}

void plain(benchmark::State& state) {
    animate(state, [](fb::Animator<int>& animator, fb::Time dt) { animator.update(dt); });
}

void with_events(benchmark::State& state) {
    std::size_t tally = 0;
    animate(state, [&](fb::Animator<int>& animator, fb::Time dt) {
        for (const auto& event : animator.update(dt))
            tally += static_cast<std::size_t>(event.step) + static_cast<std::size_t>(event.kind) + event.name.size();
    });
    benchmark::DoNotOptimize(tally);
}

BENCHMARK(workload::hand_written)->Name("animator/hand-written")->Apply(workload::sizes);
BENCHMARK(plain)->Name("animator/update and uv")->Apply(workload::sizes);
BENCHMARK(with_events)->Name("animator/with its events")->Apply(workload::sizes);

} // namespace
