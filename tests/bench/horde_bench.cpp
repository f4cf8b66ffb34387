// The horde game: hand-written, with a crowd that is steered by handle and by array, and with animators.
#include <flipbook/crowd.hpp>

#include <cstddef>
#include <span>

#include "horde_animators.hpp"
#include "horde_by_hand.hpp"

namespace {

/// `ByArray` uses `face_each` and each event's index. The other way has only handles.
template <bool ByArray>
class InCrowd {
public:
    void add(int walk, fb::Time time) { crowd_.add(walk, {.time = time}); }
    void remove(std::size_t index) { crowd_.remove(crowd_.handle_at(static_cast<int>(index))); }

    void face(std::span<const fb::Facing> facings) {
        if constexpr (ByArray) {
            crowd_.face_each(facings);
        } else {
            for (int i = 0; i < crowd_.size(); ++i)
                crowd_.face(crowd_.handle_at(i), facings[static_cast<std::size_t>(i)]);
        }
    }

    void strike(std::size_t index, int walk, horde::Action action) {
        const fb::CrowdHandle enemy = crowd_.handle_at(static_cast<int>(index));
        crowd_.play(enemy, walk + action);
        if (action == horde::flinching) crowd_.then(enemy, walk);
    }

    void update(fb::Time dt, horde::News& news) {
        for (const auto& event : crowd_.update(dt)) {
            if (event.name == "footstep") ++news.footsteps;
            if (event.kind == fb::EventKind::finished && event.id % horde::actions == horde::dying)
                news.dead.push_back(static_cast<std::size_t>(ByArray ? event.index : crowd_.index_of(event.sprite)));
        }
    }

    [[nodiscard]] fb::UvRect uv(std::size_t index) const { return crowd_.uvs()[index]; }

private:
    fb::Crowd<int> crowd_{horde::clips()};
};

void horde_size(benchmark::internal::Benchmark* family) {
    family->Arg(50'000)->Iterations(30);
}

using horde::measure;

BENCHMARK(measure<horde::HandWritten, false>)->Name("horde/hand-written")->Apply(horde_size);
BENCHMARK(measure<InCrowd<false>, false>)->Name("horde/Crowd by handle")->Apply(horde_size);
BENCHMARK(measure<InCrowd<true>, false>)->Name("horde/Crowd by array")->Apply(horde_size);
BENCHMARK(measure<horde::Animators, false>)->Name("horde/Animator")->Apply(horde_size);
BENCHMARK(measure<horde::HandWritten, true>)->Name("horde, all turning/hand-written")->Apply(horde_size);
BENCHMARK(measure<InCrowd<false>, true>)->Name("horde, all turning/Crowd by handle")->Apply(horde_size);
BENCHMARK(measure<InCrowd<true>, true>)->Name("horde, all turning/Crowd by array")->Apply(horde_size);
BENCHMARK(measure<horde::Animators, true>)->Name("horde, all turning/Animator")->Apply(horde_size);

} // namespace
