// Seeded state graphs for property tests.
#pragma once
#include <array>
#include <flipbook/flipbook.hpp>
#include <vector>

#include "random_playback.hpp"

namespace random_playback {

/// Each guard reads one bit.
struct Switches {
    int bits = 0;
    float speed = 1;
    int pose = 0;
};

using RandomGraph = fb::StateGraph<int, Switches>;
using RandomMachine = fb::StateMachine<int, Switches>;

/// States 0 to 5 play the animation of their own id; group 6 holds 0, 1 and group 7, which holds 2 and 3.
inline constexpr int leaf_count = 6;
inline constexpr std::array<const char*, 5> trigger_names{"a", "b", "c", "d", "e"};

inline fb::StateRow<int, Switches> random_state(Dice& dice, int id, bool finite) {
    fb::StateRow<int, Switches> state{.id = id};
    if (id < 4) state.parent = id < 2 ? 6 : 7;
    if (dice.one_in(10)) {
        state.pose = &Switches::pose;
        return state;
    }
    if (finite && dice.one_in(2)) state.lock = dice.roll(0, 3);
    if (dice.one_in(4)) state.speed = &Switches::speed;
    if (dice.one_in(2)) state.next = dice.roll(0, 7);
    if (dice.one_in(4)) state.next = fb::previous;
    return state;
}

inline fb::TransitionRow<int, Switches> random_transition(Dice& dice, const std::vector<fb::Entry<int>>& entries) {
    const fb::Entry<int>& source =
        entries[static_cast<std::size_t>(dice.roll(0, static_cast<int>(entries.size()) - 1))];
    fb::TransitionRow<int, Switches> transition{.from = {source.id}, .to = dice.roll(0, 7)};
    if (dice.one_in(4)) {
        transition.window.first = dice.roll(0, static_cast<int>(source.animation.frames.size()) - 1);
        transition.window.last = transition.window.first + dice.roll(0, 2);
    } else if (dice.one_in(3)) {
        transition.from = dice.one_in(2) ? std::vector<int>{} : std::vector<int>{dice.roll(6, 7)};
    }
    if (!dice.one_in(5)) transition.when = [bit = 1 << dice.roll(0, 7)](const Switches& in) { return in.bits & bit; };
    if (dice.one_in(3)) transition.on = trigger_names[static_cast<std::size_t>(dice.roll(0, 4))];
    transition.priority = dice.roll(0, 3);
    transition.at_end = dice.one_in(3);
    transition.start.keep_phase = dice.one_in(5);
    transition.restart = dice.one_in(6);
    return transition;
}

/// `entries` has the ids 0 to `leaf_count - 1`.
inline RandomGraph random_graph(Dice& dice, const std::vector<fb::Entry<int>>& entries) {
    fb::GraphOptions<int, Switches> options{.initial = dice.roll(0, 7)};
    for (const fb::Entry<int>& entry : entries)
        if (entry.animation.facing == fb::Facing::right)
            options.states.push_back(random_state(dice, entry.id, entry.animation.passes != fb::forever));
    options.states.push_back({.id = 6, .initial = dice.one_in(2) ? 0 : 7, .history = dice.one_in(2)});
    options.states.push_back({.id = 7, .parent = 6, .initial = 3, .history = dice.one_in(2)});
    for (int left = dice.roll(0, 14); left > 0; --left) options.transitions.push_back(random_transition(dice, entries));
    return RandomGraph::make(options).value();
}

/// One change to the context, one call that is not `update`, or nothing.
inline void meddle(Dice& dice, RandomMachine& machine, Switches& context) {
    const char* trigger = trigger_names[static_cast<std::size_t>(dice.roll(0, 4))];
    switch (dice.roll(0, 13)) {
    case 0:
    case 1:
    case 2: context.bits ^= 1 << dice.roll(0, 7); break;
    case 3: context.speed = dice.speed(); break;
    case 4: context.pose = dice.roll(-1, 5); break;
    case 5: machine.fire(trigger); break;
    case 6:
    case 7: machine.fire(trigger, dice.time(400)); break;
    case 8: machine.face(dice.facing()); break;
    case 9: machine.enter(dice.roll(0, 7)); break;
    case 10: dice.one_in(5) ? machine.pause() : machine.resume(); break;
    case 11: machine.set_speed(static_cast<float>(dice.roll(1, 8)) / 4); break;
    default: break;
    }
}

} // namespace random_playback
