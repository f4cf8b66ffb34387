// One long seeded run of animators, state machines and crowds.
// No call here has two arguments that roll the dice, because compilers differ in which they would evaluate first.
#pragma once
#include <chrono>
#include <flipbook/crowd.hpp>
#include <vector>

#include "record.hpp"
#include "support/random_graph.hpp"

namespace determinism {

using random_playback::Dice;
using random_playback::leaf_count;

/// Its size is no power of two, so that every UV is a rounded quotient.
inline fb::AnimationSet<int> set_of(Dice& dice, const std::vector<fb::Entry<int>>& entries) {
    const glm::ivec2 frame{dice.roll(5, 60), dice.roll(5, 60)}; // braces do fix the order
    const fb::UvOptions uv{.inset = dice.one_in(2)};
    const auto sheet = fb::Sheet::grid({.image = frame * glm::ivec2(11, 3), .frame = frame, .uv = uv});
    return fb::AnimationSet<int>::make(sheet.value(), entries).value();
}

/// A tick, by each of the ways in which a game makes one, and now and then a hitch or a step back.
inline fb::Time random_dt(Dice& dice) {
    switch (dice.roll(0, 19)) {
    case 0: return dice.time(2000);
    case 1: return -dice.time(200);
    case 2: return fb::seconds(static_cast<float>(dice.roll(0, 4000)) / 65536);
    case 3: return std::chrono::microseconds(dice.roll(0, 50'000));
    case 4: return fb::fps(dice.roll(20, 300));
    case 5: return fb::fps(60) * dice.speed();
    default: return dice.time(40);
    }
}

/// Records the saved bytes, and carries on from them.
template <class Value>
void save_and_restore(Value& value, Record& record) {
    const std::vector<std::uint8_t> saved = value.save();
    record.bytes(saved);
    value.restore(saved).value();
}

inline void play_animator(Dice& dice, Record& record) {
    const auto set = set_of(dice, random_playback::random_entries(dice, leaf_count));
    fb::Animator<int> animator(set, 0);
    for (int tick = 0; tick < 600; ++tick) {
        if (dice.one_in(3)) random_playback::meddle(dice, animator, leaf_count);
        for (const auto& event : animator.update(random_dt(dice))) record.event(event);
        if (dice.one_in(200)) animator.update(fb::seconds(dice.roll(1, 1'000'000'000))); // years, in one jump
        record.shown(animator);
        if (dice.one_in(8)) save_and_restore(animator, record);
    }
}

inline void play_machine(Dice& dice, Record& record) {
    const auto entries = random_playback::random_entries(dice, leaf_count);
    const auto set = set_of(dice, entries);
    const auto graph = random_playback::random_graph(dice, entries);
    auto machine = graph.start(set).value();
    random_playback::Switches context;
    for (int tick = 0; tick < 600; ++tick) {
        random_playback::meddle(dice, machine, context);
        for (const auto& event : machine.update(random_dt(dice), context)) record.event(event);
        record.number(machine.state());
        record.shown(machine.player());
        if (dice.one_in(8)) save_and_restore(machine, record);
    }
}

inline void add_sprite(Dice& dice, fb::Crowd<int>& crowd) {
    const fb::CrowdSpriteOptions options{.time = dice.time(500), .speed = dice.speed(), .facing = dice.facing()};
    crowd.add(dice.roll(0, leaf_count - 1), options);
}

inline void meddle(Dice& dice, fb::Crowd<int>& crowd) {
    const fb::CrowdHandle sprite = crowd.handle_at(dice.roll(0, crowd.size() - 1));
    switch (dice.roll(0, 9)) {
    case 0: add_sprite(dice, crowd); break;
    case 1: crowd.remove(sprite); break;
    case 2: crowd.then(sprite, dice.roll(0, leaf_count - 1)); break;
    case 3: crowd.finish_lap(sprite); break;
    case 4: crowd.seek(sprite, dice.time(900)); break;
    case 5: crowd.set_speed(sprite, dice.speed()); break;
    case 6: crowd.face(sprite, dice.facing()); break;
    case 7: dice.one_in(4) ? crowd.pause(sprite) : crowd.resume(sprite); break;
    default: crowd.play(sprite, dice.roll(0, leaf_count - 1)); break;
    }
}

inline void play_crowd(Dice& dice, Record& record) {
    fb::Crowd<int> crowd(set_of(dice, random_playback::random_entries(dice, leaf_count)));
    for (int left = dice.roll(130, 200); left > 0; --left) add_sprite(dice, crowd); // whole SIMD blocks and a rest
    for (int tick = 0; tick < 40; ++tick) {
        for (int call = 0; call < 8; ++call) meddle(dice, crowd);
        for (const auto& event : crowd.update(random_dt(dice))) {
            record.number(crowd.index_of(event.sprite));
            record.event(event);
        }
        for (const fb::UvRect& uv : crowd.uvs()) record.uv(uv);
    }
    for (int index = 0; index < crowd.size(); ++index) {
        const fb::Animator<int> sprite = crowd.animator(crowd.handle_at(index));
        record.shown(sprite);
        record.bytes(sprite.save());
    }
}

/// Plays one part in a hundred worlds, each with its own sheet, animations and calls.
inline Record record_of(void (*play)(Dice&, Record&)) {
    Record record;
    for (int seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        play(dice, record);
    }
    return record;
}

} // namespace determinism
