// The code that a good programmer would write for the horde game, and how other ways are measured beside it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "horde.hpp"

namespace horde {

/// Eight bytes for each enemy, with a timer that counts down. It knows the rules of this one game, and leaves only a
/// frame's index where the other ways leave its UV rect.
class HandWritten {
public:
    HandWritten() {
        for (int id = 0; id < kinds * actions; ++id) lengths_[id] = static_cast<int>(step_length(id).count());
    }

    void add(int walk, fb::Time time) {
        const auto units = static_cast<int>(time.count());
        const auto step = static_cast<std::uint8_t>(units / lengths_[walk] % steps_in[walking]);
        timers_.push_back({lengths_[walk] - units % lengths_[walk], static_cast<std::uint8_t>(walk), step});
        frames_.emplace_back();
    }

    void remove(std::size_t index) {
        remove_unordered(timers_, index);
        remove_unordered(frames_, index);
    }

    void face(std::span<const fb::Facing> facings) {
        Timer* timer = timers_.data();
        for (const fb::Facing facing : facings) timer++->facing = facing;
    }

    void strike(std::size_t index, int walk, Action action) {
        Timer& timer = timers_[index];
        const auto id = static_cast<std::uint8_t>(walk + action);
        if (timer.id != id) timer = {lengths_[id], id, 0, timer.facing};
    }

    void update(fb::Time dt, News& news) {
        const auto units = static_cast<int>(dt.count());
        int* frame = frames_.data();
        for (Timer *first = timers_.data(), *end = first + timers_.size(), *timer = first; timer != end; ++timer) {
            for (timer->left -= units; timer->left <= 0; timer->left += lengths_[timer->id]) {
                const int action = timer->id % actions;
                if (timer->step + 1 < steps_in[action]) {
                    ++timer->step;
                    news.footsteps += action == walking && timer->step % 4 == 1 ? 1 : 0;
                } else if (action == dying) {
                    news.dead.push_back(static_cast<std::size_t>(timer - first));
                } else {
                    timer->id = static_cast<std::uint8_t>(timer->id - action);
                    timer->step = 0;
                }
            }
            *frame++ = first_frame(timer->id, timer->facing) + timer->step;
        }
    }

    [[nodiscard]] fb::UvRect uv(std::size_t index) const { return sheet_[frames_[index]].uv; }

private:
    struct Timer {
        int left;
        std::uint8_t id;
        std::uint8_t step;
        fb::Facing facing = fb::Facing::down;
    };

    fb::Sheet sheet_ = sheet();
    int lengths_[kinds * actions]{};
    std::vector<Timer> timers_;
    std::vector<int> frames_;
};

/// Times the animation work of a tick, per enemy, once the numbers that are flinching and dying have levelled off.
template <class Sprites, bool AllTurn>
void measure(benchmark::State& state) {
    workload::require_agreement(Game<Sprites, AllTurn>(300), Game<HandWritten, AllTurn>(300));
    Game<Sprites, AllTurn> game(state.range(0));
    benchmark::DoNotOptimize(&game);
    for (int tick = 0; tick < 200; ++tick) {
        game.move();
        game.animate(workload::tick);
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        game.move();
        fb::Time dt = workload::tick;
        benchmark::DoNotOptimize(&dt);
        benchmark::ClobberMemory();
        state.ResumeTiming();
        game.animate(dt);
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

} // namespace horde
