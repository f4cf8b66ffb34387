// What a ProjectCrowd costs beside a Crowd of the same sprite, in a tick of a horde game: every enemy is told its
// facing, one in a hundred flinches, and footsteps are heard.
#include <flipbook/loader.hpp>
#include <flipbook/project_crowd.hpp>

#include <cstddef>

#include "workload.hpp"

namespace {

/// Plays the same game with either sort of crowd.
template <class AnyCrowd>
class Skirmish {
public:
    explicit Skirmish(AnyCrowd& crowd) : crowd_(crowd), facings_(static_cast<std::size_t>(crowd.size())) {}

    void tick(fb::Time dt) {
        for (int turn = 0; turn < crowd_.size() / 100; ++turn) {
            facings_[random_() % facings_.size()] = static_cast<fb::Facing>(random_() % 4 * 2);
            const fb::CrowdHandle enemy = crowd_.handle_at(static_cast<int>(random_() % facings_.size()));
            crowd_.play(enemy, "hit");
            crowd_.then(enemy, "walk");
        }
        crowd_.face_each(facings_);
        for (const auto& event : crowd_.update(dt))
            if (event.name == "footstep" && event.id == "walk") heard += crowd_.index_of(event.sprite);
    }

    /// The sum of the indices of those who took a step.
    long long heard = 0;

private:
    AnyCrowd& crowd_;
    std::vector<fb::Facing> facings_;
    std::minstd_rand random_{1};
};

template <bool OfProject>
void horde_tick(benchmark::State& state) {
    const fb::Project project = fb::open_project(FLIPBOOK_ART_DIR "/horde").value();
    fb::Crowd<> plain(project.animations("ghoul").value());
    fb::ProjectCrowd mixed(project);
    mixed.prepare(project.names()).value();
    for (int i = 0; i < state.range(0); ++i) {
        plain.add("walk", {.time = fb::ms(i * 37 % 840)});
        mixed.add("ghoul", "walk", {.time = fb::ms(i * 37 % 840)}).value();
    }
    Skirmish with_plain(plain);
    Skirmish with_mixed(mixed);
    for (int tick = 0; tick < 60; ++tick) {
        with_plain.tick(workload::tick);
        with_mixed.tick(workload::tick);
    }
    if (with_plain.heard != with_mixed.heard) return state.SkipWithError("the crowds disagree");
    workload::measure(state, workload::tick,
                      [&](fb::Time dt) { OfProject ? with_mixed.tick(dt) : with_plain.tick(dt); });
    benchmark::DoNotOptimize(with_plain.heard + with_mixed.heard);
}

BENCHMARK(horde_tick<false>)->Name("project's horde/Crowd")->Arg(50'000);
BENCHMARK(horde_tick<true>)->Name("project's horde/ProjectCrowd")->Arg(50'000);

} // namespace
