// A character whose graph is data, beside a state machine with the same graph in C++.
#include <flipbook/project.hpp>

#include <tuple>

#include "project/described.hpp"
#include "workload.hpp"

namespace {

struct Input {
    float speed = 0;
    float rising = 0;
    int health = 3;
    bool grounded = true;
    bool crouching = false;
};

/// One transition, with its condition both as text and in C++.
struct Row {
    std::vector<std::string> from;
    const char* to;
    const char* text;
    fb::detail::PureFunction<bool, Input> guard;
};

/// A platformer's hero. On the ground, each update tries four or five transitions and none wins.
std::vector<Row> rows() {
    const std::vector<std::string> ground{"idle", "walk", "run", "crouch"};
    return {
        {{}, "dead", "health <= 0", [](const Input& in) { return in.health <= 0; }},
        {ground, "jump", "rising > 0", [](const Input& in) { return in.rising > 0; }},
        {ground, "fall", "!grounded", [](const Input& in) { return !in.grounded; }},
        {{"idle"}, "walk", "speed > 0 && grounded", [](const Input& in) { return in.speed > 0 && in.grounded; }},
        {{"idle"}, "crouch", "crouching", &Input::crouching},
        {{"walk"}, "idle", "speed <= 0 || crouching", [](const Input& in) { return in.speed <= 0 || in.crouching; }},
        {{"walk"}, "run", "speed > 1", [](const Input& in) { return in.speed > 1; }},
        {{"run"}, "walk", "speed <= 1", [](const Input& in) { return in.speed <= 1; }},
        {{"crouch"}, "idle", "!crouching", [](const Input& in) { return !in.crouching; }},
        {{"jump"}, "fall", "rising <= 0", [](const Input& in) { return in.rising <= 0; }},
        {{"fall"}, "idle", "grounded", &Input::grounded},
    };
}

/// The same hero in both forms. With `computes`, a speed and a condition need arithmetic.
struct Hero {
    explicit Hero(bool computes) {
        sprite.art.sheet = workload::sheet();
        sprite.parameters = {{"speed"}, {"rising"}, {"health", 3}, {"grounded", 1, true}, {"crouching", 0, true}};
        sprite.graph.emplace().initial = tables.initial = "idle";
        const auto entries = workload::entries();
        for (const char* name : {"idle", "walk", "run", "crouch", "jump", "fall", "dead", "attack"}) {
            sprite.art.animations.push_back({name, entries[tables.states.size()].animation});
            sprite.graph->states.push_back({.name = name});
            tables.states.push_back({.id = name});
        }
        sprite.art.animations.back().animation.passes = 1;
        tables.states.back().next = sprite.graph->states.back().next = "idle";
        std::vector<Row> all = rows();
        if (computes) {
            sprite.graph->states[1].speed = sprite.graph->states[2].speed = "speed / 1.5";
            tables.states[1].speed = tables.states[2].speed = [](const Input& in) { return in.speed / 1.5f; };
            all[6].text = "speed * 2 > health";
            all[6].guard = [](const Input& in) { return in.speed * 2 > static_cast<float>(in.health); };
        }
        for (const Row& row : all) {
            sprite.graph->transitions.push_back({.from = row.from, .to = row.to, .when = row.text});
            tables.transitions.push_back({.from = row.from, .to = row.to, .when = row.guard});
        }
        sprite.graph->transitions.push_back({.to = "attack", .on = "attack"});
        tables.transitions.push_back({.to = "attack", .on = "attack"});
    }

    described::Sprite sprite{.name = "hero"};
    fb::GraphOptions<std::string, Input> tables;
};

/// Updates every actor on each tick. Each gets a new input or attacks about once a second. If its input `Varies`, as it
/// does under physics, one of its numbers also changes on every tick, so that its guards must always be tried.
template <class Actor, bool Varies>
class Actors {
public:
    Actors(std::int64_t count, const Actor& fresh) {
        for (const workload::Start& start : workload::starts(count)) {
            Actor& actor = actors_.emplace_back(fresh);
            actor.give(next_input());
            actor.update(start.time);
        }
    }

    void advance(fb::Time dt) {
        for (std::size_t i = ++ticks_ % 60; i < actors_.size(); i += 60) {
            if (random_() % 4 == 0) {
                actors_[i].attack();
            } else {
                actors_[i].give(next_input());
            }
        }
        const auto health = static_cast<int>(3 + ticks_ % 2);
        for (Actor& actor : actors_) {
            if constexpr (Varies) actor.give_health(health);
            actor.update(dt);
        }
    }

    /// A tick that also fills `output`, for comparing two kinds of actor.
    void update(fb::Time dt) {
        advance(dt);
        output.uvs.clear();
        for (const Actor& actor : actors_) output.uvs.push_back(actor.uv());
    }

    workload::Output output;

private:
    Input next_input() {
        static constexpr std::array<Input, 6> inputs{{{},
                                                      {.speed = 1},
                                                      {.speed = 2},
                                                      {.crouching = true},
                                                      {.rising = 1, .grounded = false},
                                                      {.grounded = false}}};
        return inputs[random_() % inputs.size()];
    }

    std::vector<Actor> actors_;
    std::mt19937 random_{3};
    std::size_t ticks_ = 0;
};

struct MachineActor {
    void give(const Input& given) { input = given; }
    void give_health(int health) { input.health = health; }
    void attack() { machine.fire("attack"); }
    void update(fb::Time dt) { machine.update(dt, input); }
    [[nodiscard]] fb::UvRect uv() const { return machine.player().uv(); }

    fb::StateMachine<std::string, Input> machine;
    Input input{};
};

struct CharacterActor {
    void give(const Input& given) {
        constexpr std::array names{fb::HashedName("speed"), fb::HashedName("rising"), fb::HashedName("grounded"),
                                   fb::HashedName("crouching")};
        character.set(names[0], given.speed);
        character.set(names[1], given.rising);
        character.set(names[2], given.grounded);
        character.set(names[3], given.crouching);
    }
    void give_health(int health) {
        constexpr fb::HashedName name("health");
        character.set(name, health);
    }
    void attack() { character.fire("attack"); }
    void update(fb::Time dt) { character.update(dt); }
    [[nodiscard]] fb::UvRect uv() const { return character.player().uv(); }

    fb::Character character;
};

enum class Workload { plain, computes, varies };

template <class Actor, Workload Kind>
void measure(benchmark::State& state) {
    constexpr bool varies = Kind == Workload::varies;
    const Hero hero(Kind == Workload::computes);
    const auto set = fb::AnimationSet<>::make(hero.sprite.art.sheet, hero.sprite.art.animations).value();
    const auto graph = fb::StateGraph<std::string, Input>::make(hero.tables).value();
    const described::Reloadable art(hero.sprite);
    const std::tuple fresh{MachineActor{graph.start(set).value()}, CharacterActor{art.spawn()}};
    workload::require_agreement(Actors<MachineActor, varies>(200, std::get<0>(fresh)),
                                Actors<CharacterActor, varies>(200, std::get<1>(fresh)));

    Actors<Actor, varies> actors(state.range(0), std::get<Actor>(fresh));
    benchmark::DoNotOptimize(&actors);
    workload::measure(state, workload::tick, [&](fb::Time dt) { actors.advance(dt); });
}

void sizes(benchmark::internal::Benchmark* family) {
    family->Arg(1'000)->Arg(100'000);
}

BENCHMARK(measure<MachineActor, Workload::plain>)->Name("character/StateMachine::update")->Apply(sizes);
BENCHMARK(measure<CharacterActor, Workload::plain>)->Name("character/Character::update")->Apply(sizes);
BENCHMARK(measure<MachineActor, Workload::computes>)
    ->Name("character with arithmetic/StateMachine::update")
    ->Apply(sizes);
BENCHMARK(measure<CharacterActor, Workload::computes>)
    ->Name("character with arithmetic/Character::update")
    ->Apply(sizes);
BENCHMARK(measure<MachineActor, Workload::varies>)
    ->Name("character, set on every tick/StateMachine::update")
    ->Apply(sizes);
BENCHMARK(measure<CharacterActor, Workload::varies>)
    ->Name("character, set on every tick/Character::update")
    ->Apply(sizes);

} // namespace
