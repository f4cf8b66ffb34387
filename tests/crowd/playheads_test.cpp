// Holds a crowd's fast paths to the results of animators. This file is built once for each SIMD path.
#include <doctest/doctest.h>
#include <flipbook/crowd.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "support/random_playback.hpp"

namespace fb = flipbook;

namespace {

using random_playback::Dice;

float random_speed(Dice& dice) {
    constexpr std::array odd{0.0f, 1.0f, -1.0f, 2.0f, 0.5f, 1.0f / 65536, 40.0f, -13.7f};
    if (dice.one_in(3)) return odd.at(static_cast<std::size_t>(dice.below(8)));
    return static_cast<float>(dice.below(3000) - 700) / 1000;
}

/// Often a whole number of ticks, so that updates land exactly on the edges of steps.
fb::Time random_duration(Dice& dice) {
    if (dice.one_in(25)) return fb::seconds(86'400 * (1 + dice.below(9)));
    if (dice.one_in(12)) return fb::ms(1 + dice.below(5));
    return dice.one_in(2) ? fb::fps(60) * (1 + dice.below(6)) : fb::Time::from_count(7'000 + dice.below(120'000));
}

constexpr int id_count = 6;

fb::AnimationSet<int> random_set(Dice& dice) {
    const auto sheet = fb::Sheet::grid({.image = {128, 128}, .frame = {16, 16}, .pivot = {0.25f, 1.0f}}).value();
    std::vector<fb::Entry<int>> entries;
    for (int id = 0; id < id_count; ++id) {
        const auto order = static_cast<fb::Order>(dice.one_in(3) ? 0 : dice.below(4));
        const int passes = dice.one_in(2) ? fb::forever : 1 + dice.below(3);
        const int loop_from = order == fb::Order::forward ? dice.below(3) : 0;
        for (const fb::Facing facing : {fb::Facing::right, fb::Facing::up}) {
            fb::Animation<> animation{.order = order, .passes = passes, .loop_from = loop_from, .facing = facing};
            const bool marked = dice.one_in(2);
            for (int step = 0, steps = loop_from + 1 + dice.below(5); step < steps; ++step) {
                animation.frames.push_back(dice.below(sheet.size()));
                animation.durations.push_back(random_duration(dice));
                while (marked && dice.one_in(3)) animation.markers.push_back({step, dice.one_in(2) ? "tip" : "tap"});
            }
            entries.push_back({id, animation});
        }
        // Most art has the same timing in every facing, which lets a crowd turn it by a table.
        fb::Animation<> down = entries.back().animation;
        down.facing = fb::Facing::down;
        for (int& frame : down.frames) frame = dice.below(sheet.size());
        if (dice.one_in(3)) down.markers = {{0, "top"}};
        if (dice.one_in(3)) down.durations.back() = random_duration(dice);
        entries.push_back({id, down});
    }
    return fb::AnimationSet<int>::make(sheet, entries).value();
}

/// A crowd and one animator for each of its sprites, to which everything is done alike.
class Twins {
public:
    explicit Twins(int seed) : dice_(seed), set_(random_set(dice_)), crowd_(set_) {
        // A few crowds are large enough to be updated in several blocks.
        for (int count = 60 + dice_.below(90) + (seed % 10 == 0 ? 500 : 0); count > 0; --count) add();
    }

    void steer_some() {
        for (int count = dice_.below(8); count > 0; --count) {
            const int index = dice_.below(crowd_.size());
            do steer(index);
            while (index < crowd_.size() && dice_.one_in(3));
        }
    }

    /// Steers a run of indices, which may overhang the crowd. Sometimes a few of them change, and sometimes all.
    void steer_by_array() {
        const int first = dice_.one_in(2) ? 0 : dice_.below(crowd_.size() + 20) - 10;
        const int rarity = dice_.one_in(4) ? 1 : 20;
        const int call = dice_.below(4);
        const fb::PlayOptions options{.keep_phase = dice_.one_in(4), .restart = dice_.one_in(8)};
        std::vector<int> ids;
        std::vector<float> speeds;
        std::vector<fb::Facing> facings;
        for (int index = first, end = first + dice_.below(2 * crowd_.size()); index < end; ++index) {
            fb::Animator<int> nobody(set_, 0);
            fb::Animator<int>& animator = index >= 0 && index < crowd_.size() ? twin(index) : nobody;
            const bool changes = dice_.one_in(rarity);
            if (call == 0) {
                animator.play(ids.emplace_back(changes ? dice_.below(id_count) : animator.current()), options);
            } else if (call == 1) {
                animator.set_speed(speeds.emplace_back(changes ? random_speed(dice_) : animator.speed()));
            } else {
                animator.face(facings.emplace_back(changes ? dice_.facing() : animator.facing()));
            }
        }
        REQUIRE(crowd_.play_each(ids, options, first));
        crowd_.set_speed_each(speeds, first);
        crowd_.face_each(facings, first);
    }

    /// Replaces the crowd with a new one that has read its bytes.
    void save_and_restore(const fb::RetimeOptions& options) {
        fb::Crowd restored(set_);
        REQUIRE(restored.restore(crowd_.save(options)));
        crowd_ = restored;
        for (fb::Animator<int>& animator : animators_) REQUIRE(animator.restore(animator.save(options)));
    }

    fb::Time random_dt() {
        if (!dice_.one_in(4)) return fb::fps(60);
        if (dice_.one_in(5)) return fb::Time::from_count(dice_.below(3) - 1);
        if (dice_.one_in(4)) return -fb::fps(60);
        return fb::Time::from_count(dice_.below(500'000) - 150'000);
    }

    void set_every_speed(float factor) {
        for (int index = 0; index < crowd_.size(); ++index) {
            crowd_.set_speed(crowd_.handle_at(index), factor);
            twin(index).set_speed(factor);
        }
    }

    /// Returns how many events there were.
    int update_and_compare_events(fb::Time dt) {
        std::vector<fb::CrowdEvent<int>> expected;
        for (int index = 0; index < crowd_.size(); ++index)
            for (const auto& event : twin(index).update(dt))
                if (event.kind == fb::EventKind::marker || event.kind == fb::EventKind::finished)
                    expected.push_back({event, crowd_.handle_at(index)});

        // In two parts, so that blocks begin and end at every alignment.
        const int split = dice_.below(crowd_.size() + 1);
        std::vector<fb::CrowdEvent<int>> found;
        for (const fb::CrowdRange range : {fb::CrowdRange{0, split}, fb::CrowdRange{split}}) {
            crowd_.update(dt, range, events_);
            for (const auto& event : events_) {
                if (event.index != crowd_.index_of(event.sprite)) FAIL("wrong index");
                found.push_back(event);
            }
        }
        REQUIRE(found == expected);
        return static_cast<int>(found.size());
    }

    void update_unread(fb::Time dt) {
        for (auto& animator : animators_) animator.update(dt);
        crowd_.update(dt);
    }

    void compare_frames() {
        const fb::Poses poses = crowd_.poses();
        bool same = crowd_.uvs().size() == animators_.size();
        for (std::size_t i = 0; same && i < animators_.size(); ++i) same = crowd_.uvs()[i] == animators_[i].uv();
        REQUIRE(same);
        const int index = dice_.below(crowd_.size());
        const auto pose = static_cast<std::size_t>(poses.indices[static_cast<std::size_t>(index)]);
        REQUIRE(poses.quads[pose] == twin(index).quad());
    }

    /// The saved bytes hold everything, down to the remainder of time.
    void compare_states() {
        for (int index = 0; index < crowd_.size(); ++index) compare_state(index);
    }

    void compare_some_state() { compare_state(dice_.below(crowd_.size())); }

private:
    fb::Animator<int>& twin(int index) { return animators_.at(static_cast<std::size_t>(index)); }

    void compare_state(int index) { REQUIRE(crowd_.animator(crowd_.handle_at(index)).save() == twin(index).save()); }

    void add() {
        const int id = dice_.below(id_count);
        const fb::CrowdSpriteOptions options{fb::ms(dice_.one_in(2) ? 0 : dice_.below(900)), random_speed(dice_),
                                             dice_.facing()};
        crowd_.add(id, options);
        fb::Animator<int>& animator = animators_.emplace_back(set_);
        animator.set_speed(options.speed);
        animator.face(options.facing);
        animator.play(id);
        if (options.time != fb::Time{}) animator.seek(options.time);
    }

    void steer(int index) {
        const fb::CrowdHandle sprite = crowd_.handle_at(index);
        fb::Animator<int>& animator = twin(index);
        const int id = dice_.below(id_count);
        const float speed = random_speed(dice_);
        const fb::Facing facing = dice_.facing();
        const fb::Time time = fb::ms(dice_.below(1500) - 200);
        fb::PlayOptions options{.keep_phase = dice_.one_in(4)};
        options.restart = dice_.one_in(4);
        if (dice_.one_in(4)) options.step = dice_.below(5);

        switch (dice_.below(15)) {
        case 0: return add();
        case 1:
            crowd_.remove(sprite);
            animator = animators_.back();
            return animators_.pop_back();
        case 2: crowd_.restart(sprite); return animator.restart();
        case 3: crowd_.finish_lap(sprite); return animator.finish_lap();
        case 4: crowd_.seek(sprite, time); return animator.seek(time);
        case 5: crowd_.pause(sprite); return animator.pause();
        case 6:
        case 7: crowd_.resume(sprite); return animator.resume();
        case 8: crowd_.set_speed(sprite, speed); return animator.set_speed(speed);
        case 9: crowd_.face(sprite, facing); return animator.face(facing);
        case 10:
        case 11:
            if (crowd_.then(sprite, id)) animator.then(id);
            return compare_state(index);
        case 12: crowd_.seek_step(sprite, id - 1); return animator.seek_step(id - 1);
        default: crowd_.play(sprite, id, options); animator.play(id, options);
        }
    }

    Dice dice_;
    fb::AnimationSet<int> set_;
    fb::Crowd<int> crowd_;
    fb::CrowdEvents<int> events_;
    std::vector<fb::Animator<int>> animators_;
};

} // namespace

TEST_CASE("a crowd shows the same frames and reports the same events as animators do") {
    int events = 0;
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Twins twins(seed);
        for (int tick = 0; tick < 100; ++tick) {
            twins.steer_some();
            if (seed % 4 != 1 && tick % 2 == 0) twins.steer_by_array();
            if (tick == 50) twins.save_and_restore({.keep_step = seed % 2 == 0});
            twins.compare_frames();
            twins.compare_some_state();
            events += twins.update_and_compare_events(twins.random_dt());
            twins.compare_frames();
            twins.compare_some_state();
        }
        twins.compare_states();
    }
    CHECK(events > 10'000);
}

TEST_CASE("a crowd agrees with animators at the limits of time and speed") {
    const fb::Time most_for_simd = fb::Time::from_count(INT32_MAX);
    const fb::Time day = fb::seconds(86'400);
    for (int seed = 100; seed < 104; ++seed) {
        CAPTURE(seed);
        Twins twins(seed);
        for (const float speed : {1.0f, 1e9f, -1e9f, 0.001f}) {
            for (const fb::Time dt : {most_for_simd, most_for_simd + fb::Time::from_count(1), -most_for_simd, day, -day,
                                      fb::seconds(1e30), fb::fps(60), fb::seconds(-1e30)}) {
                twins.set_every_speed(speed);
                twins.steer_some();
                twins.update_unread(dt);
                twins.compare_frames();
                twins.compare_states();
            }
        }
    }
}
