// Properties of random sprites.
#include "described.hpp"
#include "support/playback.hpp"
#include "support/random_playback.hpp"

namespace {

using random_playback::Dice;

struct Dials {
    float a = 0;
    float b = 0;
};

/// One random graph, written both as a description and in C++.
struct TwinGraphs {
    explicit TwinGraphs(Dice& dice) {
        sprite.art.sheet = grid_8x4();
        for (const fb::Entry<int>& entry : random_playback::random_entries(dice, 6))
            sprite.art.animations.push_back({std::to_string(entry.id), entry.animation});
        sprite.parameters = {{"a"}, {"b"}};
        sprite.graph.emplace().initial = tables.initial = any_state(dice);
        for (const fb::Entry<>& entry : sprite.art.animations)
            if (entry.animation.facing == Facing::right) add_state(dice, entry);
        const bool history = dice.one_in(2);
        sprite.graph->states.push_back({.name = "6", .initial = "1", .history = history});
        tables.states.push_back({.id = "6", .initial = "1", .history = history});
        for (int left = dice.roll(0, 14); left > 0; --left) add_transition(dice);
    }

    static std::string any_state(Dice& dice) { return std::to_string(dice.roll(0, 6)); }

    void add_state(Dice& dice, const fb::Entry<>& entry) {
        auto& written = sprite.graph->states.emplace_back();
        auto& row = tables.states.emplace_back();
        written.name = row.id = entry.id;
        if (entry.id < "3") row.parent = written.parent = "6";
        written.keep_facing = row.keep_facing = dice.one_in(5);
        written.terminal = row.terminal = dice.one_in(20);
        if (dice.one_in(2)) row.next = written.next = any_state(dice);
        if (dice.one_in(4)) {
            const std::string other = std::to_string(dice.roll(0, 5));
            written.variants = {{entry.id, 2}, {other, 0.5f}};
            row.variants = {{entry.id, 2}, {other, 0.5f}};
        } else if (entry.animation.passes != fb::forever && dice.one_in(2)) {
            written.lock = row.lock = dice.roll(0, 3);
        }
        if (dice.one_in(4)) {
            written.speed = "a / 2 + 0.25";
            row.speed = [](const Dials& in) { return in.a / 2 + 0.25f; };
        } else if (dice.one_in(8)) {
            written.speed = "a / 4";
            row.speed = [](const Dials& in) { return in.a / 4; };
        } else if (dice.one_in(8)) {
            written.pose = "b > 0 ? abs(a) : 0";
            row.pose = [](const Dials& in) { return in.b > 0 ? (in.a < 0 ? -in.a : in.a) : 0; };
        }
    }

    void add_transition(Dice& dice) {
        using Guard = bool (*)(const Dials&);
        const std::vector<std::pair<const char*, Guard>> guards{
            {"a > 1", [](const Dials& in) { return in.a > 1; }},
            {"!b", [](const Dials& in) { return in.b == 0; }},
            {"a <= 0 && b != 1", [](const Dials& in) { return in.a <= 0 && in.b != 1; }},
            {"a == 2 || 0 > b || a < -1", [](const Dials& in) { return in.a == 2 || 0 > in.b || in.a < -1; }},
            {"a * b >= 2", [](const Dials& in) { return in.a * in.b >= 2; }},
        };
        auto& written = sprite.graph->transitions.emplace_back();
        auto& row = tables.transitions.emplace_back();
        if (!dice.one_in(4)) written.from = row.from = {any_state(dice)};
        written.to = row.to = any_state(dice);
        if (const auto guard = static_cast<std::size_t>(dice.roll(0, 5)); guard < guards.size()) {
            written.when = guards[guard].first;
            row.when = guards[guard].second;
        }
        if (dice.one_in(3)) written.on = row.on = dice.one_in(2) ? "x" : "y";
        if (row.from.empty() && dice.one_in(2)) written.window = row.window = {1, 2};
        written.priority = row.priority = dice.roll(0, 3);
        written.at_end = row.at_end = dice.one_in(3);
        written.keep_phase = row.start.keep_phase = dice.one_in(5);
        if (dice.one_in(8)) written.step = row.start.step = 0;
        written.restart = row.restart = dice.one_in(6);
    }

    described::Sprite sprite{.name = "hero"};
    fb::GraphOptions<std::string, Dials> tables;
};

/// Makes one random call, or none, on both of two characters or machines.
template <class Other>
void meddle_with_both(Dice& dice, fb::Character& hero, Other& other) {
    const char* trigger = dice.one_in(2) ? "x" : "y";
    const fb::Time buffer = dice.time(300);
    const Facing way = dice.facing();
    const std::string state = TwinGraphs::any_state(dice);
    const int choice = dice.roll(0, 11);
    const auto call = [&](auto& it) {
        if (choice <= 1) it.fire(trigger, buffer);
        if (choice == 2) it.face(way);
        if (choice == 3) it.enter(state);
        if (choice == 4) way == Facing::up ? it.pause() : it.resume();
    };
    call(hero);
    call(other);
}

template <class Events>
std::vector<fb::Event<>> listed(const Events& events) {
    std::vector<fb::Event<>> list;
    gather(list, events);
    return list;
}

} // namespace

TEST_CASE("a random graph in a bundle agrees with the same graph in C++") {
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const TwinGraphs twins(dice);
        const auto project = fb::Project::from_bytes(described::Reloadable(twins.sprite).project.to_bytes()).value();
        const auto graph = fb::StateGraph<std::string, Dials>::make(twins.tables).value();
        const auto set = set_of(twins.sprite.art.animations);
        auto machine = graph.start(set, {.seed = 5}).value();
        fb::Character hero = project.spawn("hero", {.seed = 5}).value();
        Dials dials;
        for (int tick = 0; tick < 60; ++tick) {
            if (dice.one_in(4)) dials = {static_cast<float>(dice.roll(-2, 3)), static_cast<float>(dice.roll(-1, 2))};
            hero.set("a", dials.a);
            hero.set(fb::HashedName("b"), dials.b);
            meddle_with_both(dice, hero, machine);
            const fb::Time dt = dice.time(200);
            REQUIRE(listed(hero.update(dt)) == listed(machine.update(dt, dials)));
            REQUIRE(hero.state() == machine.state());
            REQUIRE(hero.player().save() == machine.player().save());
        }
    }
}

TEST_CASE("a reload that changes nothing changes no state and no event") {
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const TwinGraphs twins(dice);
        const described::Reloadable still(twins.sprite);
        described::Reloadable reloading(twins.sprite);
        const std::array versions{fb::detail::compile_sprite(twins.sprite).value(),
                                  fb::detail::compile_sprite(twins.sprite).value()};
        fb::Character expected = still.spawn(3);
        fb::Character hero = reloading.spawn(3);
        for (std::size_t tick = 0; tick < 60; ++tick) {
            const char* parameter = dice.one_in(2) ? "a" : "b";
            if (const int value = dice.roll(-2, 8); value <= 3) {
                hero.set(parameter, value);
                expected.set(parameter, value);
            }
            meddle_with_both(dice, hero, expected);
            reloading.data->publish(versions[tick % 2]);
            REQUIRE(hero.save() == expected.save());
            REQUIRE(hero.last_change() == expected.last_change());
            const fb::Time dt = dice.time(200);
            REQUIRE(listed(hero.update(dt)) == listed(expected.update(dt)));
        }
    }
}
