// Seeded animations and calls for property tests. They are the same on every platform.
#pragma once
#include <array>
#include <cstdint>
#include <flipbook/flipbook.hpp>
#include <vector>

namespace random_playback {

namespace fb = flipbook;

/// SplitMix64. The standard library's distributions differ between platforms.
class Dice {
public:
    explicit Dice(int seed) : state_(static_cast<std::uint64_t>(seed)) {}

    /// From `low` to `high`, both included.
    int roll(int low, int high) {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return low + static_cast<int>((z ^ (z >> 31U)) % static_cast<std::uint64_t>(high - low + 1));
    }

    int below(int limit) { return roll(0, limit - 1); }
    bool one_in(int odds) { return roll(1, odds) == 1; }
    fb::Facing facing() { return static_cast<fb::Facing>(roll(0, 7)); }

    /// Half are multiples of 10 ms, so that updates often end exactly where steps do.
    fb::Time time(int most_ms) {
        return one_in(2) ? fb::ms(10 * roll(0, most_ms / 10)) : fb::Time::from_count(roll(0, most_ms * 720));
    }

    float speed() { return one_in(2) ? static_cast<float>(roll(-2, 2)) : static_cast<float>(roll(-3000, 3000)) / 1024; }

private:
    std::uint64_t state_;
};

/// `course` with 3 to 5 random steps, or at times as few as its intro allows. Its frames are below 32.
inline fb::Animation<> with_random_steps(Dice& dice, fb::Animation<> course) {
    const int steps = dice.one_in(4) ? course.loop_from + dice.roll(1, 2) : dice.roll(3, 5);
    for (int step = 0; step < steps; ++step) {
        course.frames.push_back(dice.roll(0, 31));
        course.durations.push_back(fb::ms(10) + dice.time(90));
        const int across = dice.roll(-4, 8);
        course.motion.emplace_back(static_cast<float>(across), static_cast<float>(dice.roll(-2, 2)));
        while (dice.one_in(3)) course.markers.push_back({step, dice.one_in(2) ? "tick" : "tock"});
    }
    return course;
}

/// An order, passes and an intro, with no steps yet.
inline fb::Animation<> random_course(Dice& dice) {
    fb::Animation<> course;
    course.order = static_cast<fb::Order>(dice.roll(0, 3));
    course.passes = dice.one_in(2) ? fb::forever : dice.roll(1, 4);
    course.loop_from = course.order == fb::Order::forward ? dice.roll(0, 2) : 0;
    return course;
}

/// Ids from 0 to `count - 1`, some with a second facing of other steps.
inline std::vector<fb::Entry<int>> random_entries(Dice& dice, int count) {
    std::vector<fb::Entry<int>> entries;
    for (int id = 0; id < count; ++id) {
        fb::Animation<> course = random_course(dice);
        entries.push_back({id, with_random_steps(dice, course)});
        course.facing = fb::Facing::up;
        if (dice.one_in(2)) entries.push_back({id, with_random_steps(dice, course)});
    }
    return entries;
}

/// One call that is not `update`, or none.
inline void meddle(Dice& dice, fb::Animator<int>& animator, int id_count) {
    const int id = dice.roll(0, id_count - 1);
    switch (dice.roll(0, 15)) {
    case 0: animator.play(id); break;
    case 1: animator.play(id, {.step = dice.roll(0, 4)}); break;
    case 2: animator.play(id, {.keep_phase = true}); break;
    case 3:
    case 4: animator.then(id); break;
    case 5: animator.finish_lap(); break;
    case 6: animator.restart(); break;
    case 7: animator.seek(dice.time(900)); break;
    case 8: animator.seek_step(dice.roll(0, 4)); break;
    case 9: animator.set_speed(dice.speed()); break;
    case 10: animator.face(dice.facing()); break;
    case 11: dice.one_in(4) ? animator.pause() : animator.resume(); break;
    case 12: animator.play(animator.current()); break;
    default: break;
    }
}

} // namespace random_playback
