// A horde game, in which sprites are steered and listened to. horde_by_hand.hpp is its baseline.
//
// Enemies of four kinds close in on a player who runs in a circle. Each is told its facing on every tick, and its
// footsteps are counted. One in a hundred is struck, and flinches or, the third time, dies. The dead are replaced.
#pragma once
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>
#include <vector>

#include "timing.hpp"

namespace horde {

inline constexpr int kinds = 4;
inline constexpr int ways = 4;
inline constexpr int columns = 8;

/// An animation's id is the sum of its action and `actions` times its kind of enemy.
enum Action { walking, flinching, dying, actions };
inline constexpr int steps_in[actions]{8, 3, 6};

constexpr fb::Time step_length(int id) {
    return fb::ms(id % actions == walking ? 90 + id / actions * 10 : 100);
}

/// Each animation has a row of the sheet for each way that it faces.
constexpr int first_frame(int id, fb::Facing facing) {
    return (id * ways + static_cast<int>(facing) / 2) * columns;
}

inline fb::Sheet sheet() {
    return fb::Sheet::grid({.image = {32 * columns, 32 * kinds * actions * ways}, .frame = {32, 32}}).value();
}

inline fb::AnimationSet<int> clips() {
    std::vector<fb::Entry<int>> entries;
    for (int id = 0; id < kinds * actions; ++id) {
        for (const fb::Facing facing : {fb::Facing::down, fb::Facing::right, fb::Facing::up, fb::Facing::left}) {
            fb::Animation<> animation{.frames = sheet().row(first_frame(id, facing) / columns, steps_in[id % actions]),
                                      .each = step_length(id),
                                      .passes = id % actions == walking ? fb::forever : 1,
                                      .facing = facing};
            if (id % actions == walking) animation.markers = {{1, "footstep"}, {5, "footstep"}};
            entries.push_back({id, animation});
        }
    }
    return fb::AnimationSet<int>::make(sheet(), entries).value();
}

/// What the game learns from the animations.
struct News {
    std::int64_t footsteps = 0;
    /// The enemies that have finished dying on this tick.
    std::vector<std::size_t> dead;
};

template <class T>
void remove_unordered(std::vector<T>& all, std::size_t index) {
    all[index] = all.back();
    all.pop_back();
}

/// Runs the game with one way of animating it. `Sprites` has the members that `HandWritten` has.
template <class Sprites, bool AllTurn>
class Game {
public:
    explicit Game(std::int64_t count) : facings_(static_cast<std::size_t>(count)) { replace_dead(); }

    /// The part of a tick that is not animation, and is not timed.
    void move() {
        const float angle = static_cast<float>(++ticks_) / 50;
        const glm::vec2 player(400 * std::cos(angle), 400 * std::sin(angle));
        for (std::size_t i = 0; i < enemies_.size(); ++i) {
            const glm::vec2 way = player - enemies_[i].position;
            enemies_[i].position += way * (0.6f / (std::sqrt(way.x * way.x + way.y * way.y) + 1));
            const int eighths = static_cast<int>(fb::facing_of(way, fb::Facing::down)) + (AllTurn ? 2 * ticks_ : 0);
            facings_[i] = static_cast<fb::Facing>(eighths % 8);
        }
    }

    void animate(fb::Time dt) {
        sprites_.face(facings_);
        for (std::size_t blows = enemies_.size() / 100; blows > 0; --blows) {
            const std::size_t index = random_() % enemies_.size();
            Enemy& enemy = enemies_[index];
            if (enemy.health > 0) sprites_.strike(index, enemy.walk, --enemy.health > 0 ? flinching : dying);
        }
        sprites_.update(dt, news_);
        std::sort(news_.dead.begin(), news_.dead.end(), std::greater());
        for (const std::size_t index : news_.dead) {
            sprites_.remove(index);
            remove_unordered(enemies_, index);
        }
        newcomers_ = news_.dead.size();
        news_.dead.clear();
        replace_dead();
    }

    /// A whole tick that also fills `output`, for comparing two ways. Newcomers have nothing to show yet.
    void update(fb::Time dt) {
        move();
        animate(dt);
        output = {{}, news_.footsteps};
        for (std::size_t i = 0; i < enemies_.size() - newcomers_; ++i) output.uvs.push_back(sprites_.uv(i));
    }

    workload::Output output;

private:
    struct Enemy {
        glm::vec2 position;
        /// The id of its walk.
        int walk;
        int health;
    };

    void replace_dead() {
        const auto below = [&](unsigned limit) { return static_cast<int>(random_() % limit); };
        while (enemies_.size() < facings_.size()) {
            const glm::ivec2 place{below(4000) - 2000, below(4000) - 2000};
            enemies_.push_back({glm::vec2(place), below(kinds) * actions, 3});
            sprites_.add(enemies_.back().walk, fb::Time::from_count(1 + below(360'000)));
        }
    }

    Sprites sprites_;
    std::vector<Enemy> enemies_;
    std::vector<fb::Facing> facings_;
    News news_;
    std::size_t newcomers_ = 0;
    std::minstd_rand random_{5};
    int ticks_ = 0;
};

} // namespace horde
