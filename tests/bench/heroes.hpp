// A platformer's hero of 12 states and 24 transitions, as a `StateMachine`. hero_switch.hpp writes the same by hand.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "workload.hpp"

namespace heroes {

enum State { idle, walk, run, crouch, jump, fall, land, swim, climb, attack, hurt, dead, state_count };

struct Input {
    float speed = 0;
    float rising = 0;
    int health = 3;
    bool grounded = true;
    bool crouching = false;
    bool in_water = false;
    bool on_ladder = false;
};

/// A platformer's hero. On the ground, each update tries about eight transitions and none wins.
inline fb::StateGraph<int, Input> make_graph() {
    fb::GraphOptions<int, Input> graph{.initial = idle};
    for (int state = 0; state < state_count; ++state) graph.states.push_back({.id = state});
    graph.states[land].next = graph.states[attack].next = graph.states[hurt].next = int{idle};
    graph.states[attack].lock = 5;
    const std::vector<int> ground{idle, walk, run, crouch};
    graph.transitions = {
        {.to = dead, .when = [](const Input& in) { return in.health <= 0; }, .priority = 10},
        {.to = hurt, .on = "hit", .priority = 5},
        {.from = ground, .to = attack, .on = "attack"},
        {.from = ground, .to = swim, .when = &Input::in_water},
        {.from = ground, .to = jump, .when = [](const Input& in) { return in.rising > 0; }},
        {.from = ground, .to = fall, .when = [](const Input& in) { return !in.grounded; }},
        {.from = {idle}, .to = walk, .when = [](const Input& in) { return in.speed > 0; }},
        {.from = {idle}, .to = crouch, .when = &Input::crouching},
        {.from = {idle}, .to = climb, .when = &Input::on_ladder},
        {.from = {walk}, .to = idle, .when = [](const Input& in) { return in.speed <= 0; }},
        {.from = {walk}, .to = run, .when = [](const Input& in) { return in.speed > 1; }},
        {.from = {run}, .to = walk, .when = [](const Input& in) { return in.speed <= 1; }},
        {.from = {crouch}, .to = idle, .when = [](const Input& in) { return !in.crouching; }},
        {.from = {jump}, .to = fall, .when = [](const Input& in) { return in.rising <= 0; }},
        {.from = {jump}, .to = climb, .when = &Input::on_ladder},
        {.from = {jump}, .to = attack, .on = "attack"},
        {.from = {fall}, .to = land, .when = &Input::grounded},
        {.from = {fall}, .to = swim, .when = &Input::in_water},
        {.from = {land}, .to = jump, .when = [](const Input& in) { return in.rising > 0; }},
        {.from = {swim}, .to = fall, .when = [](const Input& in) { return !in.in_water; }},
        {.from = {climb}, .to = fall, .when = [](const Input& in) { return !in.on_ladder; }},
        {.from = {attack}, .to = attack, .on = "attack", .window = {2, 3}, .restart = true},
        {.from = {hurt}, .to = fall, .when = [](const Input& in) { return !in.grounded; }, .at_end = true},
        {.from = {dead}, .to = idle, .on = "revive", .priority = 20},
    };
    return fb::StateGraph<int, Input>::make(graph).value();
}

inline std::vector<fb::Entry<int>> entries() {
    std::vector<fb::Entry<int>> all = workload::entries();
    for (const std::size_t once : {land, attack, hurt}) all[once].animation.passes = 1;
    return all;
}

enum Trigger { on_attack, on_hit, on_revive };

/// Plays the part of the game. Heroes in different states lie side by side, and each gets a new input or attacks about
/// once a second. A `Dangerous` game also hurts, kills and revives them, which a comparison needs to reach every state.
template <bool Dangerous>
class Game {
public:
    Input next_input() {
        static constexpr std::array<Input, 9> inputs{{{},
                                                      {.speed = 1},
                                                      {.speed = 2},
                                                      {.crouching = true},
                                                      {.rising = 1, .grounded = false},
                                                      {.grounded = false},
                                                      {.in_water = true},
                                                      {.on_ladder = true},
                                                      {.health = 0}}};
        return inputs[random_() % (Dangerous ? 9 : 8)];
    }

    template <class Hero>
    void steer(std::vector<Hero>& all) {
        constexpr std::size_t period = Dangerous ? 10 : 60;
        for (std::size_t i = ++ticks_ % period; i < all.size(); i += period) {
            if (random_() % (Dangerous ? 2 : 4) == 0) {
                all[i].fire(Dangerous ? static_cast<Trigger>(random_() % 3) : on_attack);
            } else {
                all[i].input = next_input();
            }
        }
    }

private:
    std::minstd_rand random_{3};
    std::size_t ticks_ = 0;
};

struct MachineHero {
    void fire(Trigger trigger) { machine.fire(trigger == on_attack ? "attack" : trigger == on_hit ? "hit" : "revive"); }

    fb::StateMachine<int, Input> machine;
    Input input;
};

/// If it `Listens`, it adds up the steps that are entered.
template <bool Listens, bool Dangerous = false>
class Machines {
public:
    explicit Machines(std::int64_t count) {
        const auto fresh = graph_.start(set_).value();
        for (const workload::Start& start : workload::starts(count)) {
            MachineHero& hero = heroes.emplace_back(MachineHero{fresh, game.next_input()});
            hero.machine.set_speed(start.speed);
            hero.machine.update(fb::Time{}, hero.input);
            hero.machine.update(start.time, hero.input);
        }
        output.uvs.resize(heroes.size());
    }

    void update(fb::Time dt) {
        game.steer(heroes);
        std::int64_t heard = 0;
        fb::UvRect* uv = output.uvs.data();
        for (MachineHero *hero = heroes.data(), *end = hero + heroes.size(); hero != end; ++hero) {
            if constexpr (Listens) {
                for (const auto& event : hero->machine.update(dt, hero->input))
                    if (event.kind == fb::EventKind::step) heard += 1 + event.step;
            } else {
                hero->machine.update(dt, hero->input);
            }
            *uv++ = hero->machine.player().uv();
        }
        output.heard += heard;
    }

    Game<Dangerous> game;
    std::vector<MachineHero> heroes;
    workload::Output output;

private:
    fb::AnimationSet<int> set_ = fb::AnimationSet<int>::make(workload::sheet(), entries()).value();
    fb::StateGraph<int, Input> graph_ = make_graph();
};

} // namespace heroes
