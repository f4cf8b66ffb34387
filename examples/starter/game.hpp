// The game: slimes come in waves, each larger and faster than the last, until the hero falls. This file is the same in
// every build. It names the art through the constants of sprites.hpp, so a rename in art/ is a compile error here.
#pragma once
#include <flipbook/project.hpp>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "sprites.hpp"

namespace fb = flipbook;

/// The size of the field, in the art's pixels.
inline const glm::ivec2 field_size(256, 144);

/// What the player asks for on one tick.
struct Input {
    /// Each part is -1, 0 or 1, and y points down.
    glm::vec2 direction{0, 0};
    bool attack = false;
};

/// A character, and where its feet are.
struct Actor {
    fb::Character character;
    glm::vec2 at;
};

class Game {
public:
    explicit Game(const fb::Project& art)
        : art_(&art), hero_{art.spawn(sprites::hero::name).value(), glm::vec2(field_size) / 2.0f},
          grass_(art.spawn(sprites::grass::name).value()), heart_(art.spawn(sprites::heart::name).value()) {}

    [[nodiscard]] int wave() const { return wave_; }
    [[nodiscard]] int score() const { return score_; }
    [[nodiscard]] bool over() const { return has_died(hero_.character, sprites::hero::state::die); }

    void update(fb::Time dt, const Input& input) {
        if (slimes_.empty()) start_wave();
        update_hero(dt, input);
        for (Actor& slime : slimes_) update_slime(dt, slime);
        score_ += static_cast<int>(std::erase_if(
            slimes_, [](const Actor& slime) { return has_died(slime.character, sprites::slime::state::die); }));
    }

    /// Returns everything to draw, from back to front.
    [[nodiscard]] std::vector<fb::Quad> quads() const {
        std::vector<fb::Quad> quads;
        const auto add = [&quads](const fb::Character& character, glm::vec2 at) {
            for (const fb::Quad& quad : character.quads({.position = at, .snap = true})) quads.push_back(quad);
        };
        for (int y = 8; y < field_size.y; y += 16)
            for (int x = 8; x < field_size.x; x += 16) add(grass_, glm::vec2(x, y));

        std::vector<Actor> actors = slimes_;
        actors.push_back(hero_);
        std::stable_sort(actors.begin(), actors.end(), [](const Actor& a, const Actor& b) { return a.at.y < b.at.y; });
        for (const Actor& actor : actors) add(actor.character, actor.at);

        for (int heart = 0; heart < health(); ++heart) add(heart_, glm::vec2(10 + 11 * heart, 9));
        return quads;
    }

private:
    /// Returns `way` with a length of one, or zero if it is zero.
    static glm::vec2 unit(glm::vec2 way) { return way == glm::vec2(0) ? way : glm::normalize(way); }

    /// Returns whether it is in that state, and has played its animation to the end.
    static bool has_died(const fb::Character& character, std::string_view state) {
        return character.in(state) && character.player().finished();
    }

    /// Her health is a parameter, so her file says how much she starts with.
    [[nodiscard]] int health() const {
        return static_cast<int>(hero_.character.get(sprites::hero::parameter::health).value_or(0));
    }

    /// Puts one more slime than last time on a ring around the middle of the field.
    void start_wave() {
        ++wave_;
        for (int i = 0; i < wave_; ++i) {
            const float angle = 2.4f * static_cast<float>(i + wave_ - 1);
            const glm::vec2 offset(110 * std::cos(angle), 60 * std::sin(angle));
            Actor slime{art_->spawn(sprites::slime::name).value(), glm::vec2(field_size) / 2.0f + offset};
            slime.character.set(sprites::slime::parameter::wave, wave_);
            slime.character.update(fb::ms(170) * i); // so that they do not hop together
            slimes_.push_back(slime);
        }
    }

    void update_hero(fb::Time dt, const Input& input) {
        fb::Character& hero = hero_.character;
        hero.set(sprites::hero::parameter::moving, input.direction != glm::vec2(0));
        hero.face(fb::facing_of(input.direction, hero.player().facing()));
        if (input.attack) hero.fire(sprites::hero::trigger::attack, fb::ms(150));

        const auto events = hero.update(dt);
        hero_.at += unit(input.direction) * glm::length(events.motion());
        hero_.at = glm::clamp(hero_.at, glm::vec2(6, 26), glm::vec2(field_size - 2));
        for (const auto& event : events)
            if (event.name == sprites::hero::marker::hit) strike(event.box("blade", {.position = hero_.at}));
    }

    void strike(const std::optional<fb::Rect>& blade) {
        for (Actor& slime : slimes_) {
            const auto body = slime.character.player().box("body", {.position = slime.at});
            if (!blade || !body || !blade->overlaps(*body)) continue;
            const float health = slime.character.get(sprites::slime::parameter::health).value_or(0);
            slime.character.set(sprites::slime::parameter::health, health - 1);
        }
    }

    void update_slime(fb::Time dt, Actor& slime) {
        const glm::vec2 to_hero = hero_.at - slime.at;
        const bool touching = glm::length(to_hero) < 9;
        slime.character.face(fb::facing_of({to_hero.x, 0}, slime.character.player().facing()));
        const auto events = slime.character.update(dt);
        if (!touching) slime.at += unit(to_hero) * glm::length(events.motion());
        for (const auto& event : events)
            if (event.name == sprites::slime::marker::bite && touching) hurt_hero();
    }

    void hurt_hero() {
        if (health() <= 0 || hero_.character.in(sprites::hero::state::hurt)) return;
        hero_.character.set(sprites::hero::parameter::health, health() - 1);
        hero_.character.fire(sprites::hero::trigger::damage);
    }

    const fb::Project* art_;
    Actor hero_;
    fb::Character grass_;
    fb::Character heart_;
    std::vector<Actor> slimes_;
    int wave_ = 0;
    int score_ = 0;
};
