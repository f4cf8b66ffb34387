// The hero of heroes.hpp as a hand-written switch. It keeps the same rules, so it shows the same frames: it carries
// time over when an animation finishes, takes a combo as its window opens, and follows a chain of transitions at once.
#pragma once
#include <cstdint>
#include <vector>

#include "heroes.hpp"

namespace heroes {

struct SwitchHero {
    Input input;
    int speed = 0;
    int elapsed = 0;
    State state = idle;
    int step = 0;
    /// One bit for each `Trigger` that was fired since the last update.
    unsigned fired = 0;

    void fire(Trigger trigger) { fired |= 1U << trigger; }

    /// Lets time pass. Returns the sum of the steps that it entered, counting them from 1.
    int update(const workload::Clip* clips, int units) {
        int heard = 0;
        for (elapsed += units * speed; elapsed >= clips[state].lengths[step];) {
            const workload::Clip& clip = clips[state];
            elapsed -= clip.lengths[step];
            const bool finished = step + 1 == clip.steps && !clip.loops;
            if (!finished) {
                step = step + 1 == clip.steps ? 0 : step + 1;
                heard += 1 + step;
            }
            if ((finished || (state == attack && step == combo_opens)) && change_state(finished)) {
                elapsed -= elapsed % speed; // a state starts on a whole unit of time
                ++heard;
            }
        }
        if (change_state(false)) {
            elapsed = 0;
            ++heard;
        }
        fired = 0;
        return heard;
    }

private:
    static constexpr int combo_opens = 2;
    static constexpr int combo_closes = 3;
    static constexpr State stay = state_count;

    bool consume(Trigger trigger) {
        if ((fired & 1U << trigger) == 0) return false;
        fired &= ~(1U << trigger);
        return true;
    }

    bool change_state(bool finished) {
        State target = way_out(finished);
        if (target == stay) return false;
        for (unsigned entered = 0; target != stay && (entered & 1U << target) == 0; target = way_out(false)) {
            entered |= 1U << target;
            state = target;
            step = 0;
        }
        return true;
    }

    State way_out(bool finished) {
        const State when_done = finished ? idle : stay;
        if (state == dead && consume(on_revive)) return idle;
        if (input.health <= 0) return state == dead ? stay : dead;
        if (consume(on_hit)) return state == hurt ? when_done : hurt;
        switch (state) {
        case idle:
            return off_the_ground_or(input.speed > 0   ? walk
                                     : input.crouching ? crouch
                                     : input.on_ladder ? climb
                                                       : stay);
        case walk: return off_the_ground_or(input.speed <= 0 ? idle : input.speed > 1 ? run : stay);
        case run: return off_the_ground_or(input.speed <= 1 ? walk : stay);
        case crouch: return off_the_ground_or(input.crouching ? stay : idle);
        case jump: return input.rising <= 0 ? fall : input.on_ladder ? climb : consume(on_attack) ? attack : stay;
        case fall: return input.grounded ? land : input.in_water ? swim : stay;
        case land: return input.rising > 0 ? jump : when_done;
        case swim: return input.in_water ? stay : fall;
        case climb: return input.on_ladder ? stay : fall;
        case attack: return step >= combo_opens && step <= combo_closes && consume(on_attack) ? attack : when_done;
        case hurt: return finished && !input.grounded ? fall : when_done;
        default: return stay;
        }
    }

    /// The ways out that the four states on the ground share, which come before their own.
    State off_the_ground_or(State own) {
        if (consume(on_attack)) return attack;
        if (input.in_water) return swim;
        if (input.rising > 0) return jump;
        return input.grounded ? own : fall;
    }
};

template <bool Listens, bool Dangerous = false>
class Switches {
public:
    explicit Switches(std::int64_t count) {
        for (const workload::Start& start : workload::starts(count)) {
            const auto speed = static_cast<int>(start.speed * workload::speed_unit);
            SwitchHero& hero = heroes_.emplace_back(SwitchHero{game_.next_input(), speed});
            hero.update(clips_.data(), 0);
            hero.update(clips_.data(), static_cast<int>(start.time.count()));
        }
        output.uvs.resize(heroes_.size());
    }

    void update(fb::Time dt) {
        game_.steer(heroes_);
        const auto units = static_cast<int>(dt.count());
        const workload::Clip* clips = clips_.data();
        std::int64_t heard = 0;
        fb::UvRect* uv = output.uvs.data();
        for (SwitchHero *hero = heroes_.data(), *end = hero + heroes_.size(); hero != end; ++hero) {
            heard += hero->update(clips, units);
            *uv++ = clips[hero->state].uvs[hero->step];
        }
        if constexpr (Listens) output.heard += heard;
    }

    workload::Output output;

private:
    std::vector<workload::Clip> clips_ = workload::plain_clips(entries());
    Game<Dangerous> game_;
    std::vector<SwitchHero> heroes_;
};

} // namespace heroes
