// The rules of a sword fight. All of its state, animation and effects included, is one plain value.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>
#include <vector>

#include "stage/animations.hpp"

namespace fb = flipbook;

inline constexpr fb::Time tick_length = fb::fps(60);
inline constexpr int full_health = 5;

/// What one player does on one tick.
struct Buttons {
    int steer = 0;
    bool attack = false;

    friend bool operator==(const Buttons&, const Buttons&) = default;
};

/// The context of a fighter's state machine.
struct Condition {
    bool moving = false;
    bool beaten = false;
};

enum class Move { idle, run, slash, backhand, smash, hurt, fall };

inline fb::AnimationSet<Move> make_clips(const fb::Sheet& sheet) {
    // clang-format off
    return stage::hero_set<Move>(sheet, {
        {Move::idle,     art::idle},
        {Move::run,      art::run},
        {Move::slash,    art::attack,  {0, 4}},
        {Move::backhand, art::attack2, {2, 6}},
        {Move::smash,    art::attack3, {0, 4, 8}},
        {Move::hurt,     art::hit,     {-8, -2}},
        {Move::fall,     art::death,   {-12, -6, -2}},
    });
}

inline fb::StateGraph<Move, Condition> make_graph() {
    return fb::StateGraph<Move, Condition>::make({
        .initial = Move::idle,
        .states = {
            {.id = Move::idle},
            {.id = Move::run},
            {.id = Move::slash,    .next = Move::idle, .keep_facing = true},
            {.id = Move::backhand, .next = Move::idle, .keep_facing = true},
            {.id = Move::smash,    .next = Move::idle, .keep_facing = true},
            {.id = Move::hurt,     .next = Move::idle, .keep_facing = true},
            {.id = Move::fall,     .terminal = true, .keep_facing = true},
        },
        .transitions = {
            {                                  .to = Move::fall,     .when = &Condition::beaten, .priority = 3},
            {                                  .to = Move::hurt,     .on = "hurt", .priority = 2, .restart = true},
            {.from = {Move::idle, Move::run},  .to = Move::slash,    .on = "attack", .priority = 1},
            {.from = {Move::slash},            .to = Move::backhand, .on = "attack", .window = {3, 3}},
            {.from = {Move::backhand},         .to = Move::smash,    .on = "attack", .window = {3, 3}},
            {.from = {Move::idle},             .to = Move::run,      .when = &Condition::moving},
            {.from = {Move::run},              .to = Move::idle,     .when = [](Condition now) { return !now.moving; }},
        },
    }).value();
    // clang-format on
}

struct Fighter {
    fb::StateMachine<Move, Condition> machine;
    float x = 0;
    int health = full_health;
    fb::Flash flash{};
    fb::Shake shake{};

    [[nodiscard]] fb::Rect box(std::string_view name) const {
        return machine.player().box(name, {.position = {x, 0}}).value_or(fb::Rect{});
    }
};

struct Duel {
    std::array<Fighter, 2> fighters;

    /// Plays one tick, and returns its events as text.
    std::string step(const std::array<Buttons, 2>& buttons) {
        std::string log;
        const std::array strikes{move(0, buttons[0], log), move(1, buttons[1], log)};
        const float overlap = std::max(18 - (fighters[1].x - fighters[0].x), 0.0f); // they cannot pass each other
        fighters[0].x -= overlap / 2;
        fighters[1].x += overlap / 2;
        // Blows land after both have moved, so that neither side has the advantage.
        for (const std::size_t side : {0U, 1U})
            if (strikes[side]) land_blow(fighters[side], fighters[1 - side]);
        return log;
    }

    /// Plays one fighter's tick, adds its events to `log`, and returns whether her sword strikes.
    bool move(std::size_t side, const Buttons& pressed, std::string& log) {
        Fighter& self = fighters[side];
        const int towards_other = side == 0 ? 1 : -1;
        const int way = pressed.steer != 0 ? pressed.steer : towards_other;
        self.machine.face(way < 0 ? fb::Facing::left : fb::Facing::right);
        if (pressed.attack) self.machine.fire("attack", fb::ms(250));
        if (pressed.attack && self.machine.in(Move::fall) && self.machine.player().finished()) {
            self.health = full_health;
            self.machine.enter(Move::idle);
        }
        self.flash.update(tick_length);
        self.shake.update(tick_length);

        const auto events = self.machine.update(tick_length, {pressed.steer != 0, self.health <= 0});
        self.x = std::clamp(self.x + events.motion().x, 16.0f, 240.0f);
        bool strikes = false;
        for (const auto& event : events) {
            strikes = strikes || event.name == "strike";
            for (const int number : {static_cast<int>(side), static_cast<int>(event.kind), event.frame_index})
                log += std::to_string(number) + ' ';
            log += std::string(event.name) + '\n';
        }
        return strikes;
    }

    static void land_blow(const Fighter& attacker, Fighter& target) {
        if (target.health <= 0 || !attacker.box("blade").overlaps(target.box("body"))) return;
        --target.health;
        target.machine.fire("hurt");
        target.flash.start();
        target.shake.start({.reach = {3, 0}});
    }

    /// The bytes that two computers would compare to detect a desync. Those from `save` hold no pointers, so they are
    /// the same in any process.
    [[nodiscard]] std::vector<std::uint8_t> bytes() const {
        std::vector<std::uint8_t> all;
        for (const Fighter& fighter : fighters) {
            for (const std::uint8_t byte : fighter.machine.save()) all.push_back(byte);
            std::uint32_t x = 0;
            std::memcpy(&x, &fighter.x, sizeof x);
            for (const unsigned int shift : {0U, 8U, 16U, 24U}) all.push_back(static_cast<std::uint8_t>(x >> shift));
            all.push_back(static_cast<std::uint8_t>(fighter.health));
        }
        return all;
    }
};

static_assert(std::is_trivially_copyable_v<Duel>, "a snapshot is an assignment");
