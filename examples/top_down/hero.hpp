// The hero's animations and the table that chooses among them. This is all of her animation logic.
#pragma once
#include <flipbook/flipbook.hpp>

#include <array>
#include <string_view>

#include "stage/animations.hpp"

namespace fb = flipbook;

inline constexpr int full_health = 3;

enum class Hero { idle, walk, run, swim, slash, backhand, smash, use, hurt, die, on_foot };

inline std::string_view name_of(Hero state) {
    constexpr std::array names{"IDLE", "WALK", "RUN", "SWIM", "SLASH", "BACKHAND", "SMASH", "USE", "HURT", "DIE"};
    return names.at(static_cast<std::size_t>(state));
}

/// Everything that the graph's guards need to know about the game.
struct HeroContext {
    bool moving = false;
    bool running = false;
    bool in_water = false;
    int health = full_health;
};

inline fb::AnimationSet<Hero> make_hero_clips(const fb::Sheet& sheet) {
    // The lists are root motion: how many pixels forward each step carries her.
    // clang-format off
    return stage::hero_set<Hero>(sheet, {
        {Hero::idle,     art::idle},
        {Hero::walk,     art::walk},
        {Hero::run,      art::run},
        {Hero::swim,     art::swim,    {4, 9, 7, 4}},
        {Hero::slash,    art::attack,  {0, 2}},
        {Hero::backhand, art::attack2, {0, 2}},
        {Hero::smash,    art::attack3, {-2, 2, 4}},
        {Hero::use,      art::use},
        {Hero::hurt,     art::hit,     {-5, -1}},
        {Hero::die,      art::death},
    });
    // clang-format on
}

inline fb::StateGraph<Hero, HeroContext> make_hero_graph(const fb::AnimationSet<Hero>& clips) {
    const auto brisk = [speed = clips.speed_to_match(Hero::walk, 45)](const HeroContext&) { return speed; };
    const auto moving = &HeroContext::moving, running = &HeroContext::running, wet = &HeroContext::in_water;
    const auto dead = [](const HeroContext& hero) { return hero.health <= 0; };
    const auto still = [](const HeroContext& hero) { return !hero.moving; };
    const auto strolling = [](const HeroContext& hero) { return !hero.running; };
    const auto ashore = [](const HeroContext& hero) { return !hero.in_water; };
    const fb::PlayOptions in_step{.keep_phase = true};

    // clang-format off
    return fb::StateGraph<Hero, HeroContext>::make({
        .initial = Hero::on_foot,
        .states = {
            {.id = Hero::on_foot,  .initial = Hero::idle},
            {.id = Hero::idle,     .parent = Hero::on_foot},
            {.id = Hero::walk,     .parent = Hero::on_foot, .speed = brisk},
            {.id = Hero::run,      .parent = Hero::on_foot},
            {.id = Hero::swim},
            {.id = Hero::slash,    .lock = 60, .next = Hero::idle, .keep_facing = true},
            {.id = Hero::backhand, .lock = 60, .next = Hero::idle, .keep_facing = true},
            {.id = Hero::smash,    .lock = 60, .next = Hero::idle, .keep_facing = true},
            {.id = Hero::use,      .lock = 60, .next = Hero::idle, .keep_facing = true},
            {.id = Hero::hurt,     .lock = 95, .next = Hero::idle, .keep_facing = true},
            {.id = Hero::die,      .terminal = true, .keep_facing = true},
        },
        .transitions = {
            {                          .to = Hero::die,      .when = dead,      .priority = 100},
            {                          .to = Hero::hurt,     .on = "damage",    .priority = 90},
            {.from = {Hero::on_foot},  .to = Hero::slash,    .on = "attack",    .priority = 50},
            {.from = {Hero::slash},    .to = Hero::backhand, .on = "attack",    .priority = 50, .window = {3, 3}},
            {.from = {Hero::backhand}, .to = Hero::smash,    .on = "attack",    .priority = 50, .window = {3, 3}},
            {.from = {Hero::on_foot},  .to = Hero::use,      .on = "use",       .priority = 50},
            {.from = {Hero::on_foot},  .to = Hero::swim,     .when = wet,       .priority = 30},
            {.from = {Hero::swim},     .to = Hero::idle,     .when = ashore,    .priority = 30},
            {.from = {Hero::walk},     .to = Hero::run,      .when = running,   .priority = 20, .start = in_step},
            {.from = {Hero::run},      .to = Hero::walk,     .when = strolling, .priority = 20, .start = in_step},
            {.from = {Hero::idle},     .to = Hero::walk,     .when = moving,    .priority = 10},
            {.from = {Hero::walk},     .to = Hero::idle,     .when = still,     .priority = 10},
        },
    }).value();
    // clang-format on
}
