// How does animation follow physics? The hero's velocity picks her step in the air, and the speed of her run.
// She stretches as she jumps and squashes as she lands, and her scarf follows through.
// Left and Right run; Space jumps, higher the longer it is held.
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "stage/actors.hpp"
#include "stage/terrain.hpp"

namespace fb = flipbook;
using fb::ms;
using support::Key;

// clang-format off
const stage::Map level{{
    "................",
    "................",
    "........c.c.....",
    "......c......c.t",
    "........===..XXX",
    "....c.m......XXX",
    ".....XX....c.XXX",
    ".T.f.XXb.r.f.XXX",
    "XXXXXXXXXXXXXXXX",
}};

const std::vector<support::Press> script{
    {Key::right, ms(300), ms(750)},   {Key::space, ms(550), ms(400)},
    {Key::right, ms(1300), ms(1450)}, {Key::space, ms(1400), ms(400)}, {Key::space, ms(2100), ms(400)},
    {Key::left, ms(3300), ms(420)},
    {Key::left, ms(4400), ms(1730)},  {Key::space, ms(4900), ms(400)},
};
// clang-format on

/// The hero's physics, which is also the context of her state machine. Units are pixels and seconds, and y points down.
struct Body {
    glm::vec2 at{32, 128};
    glm::vec2 velocity{0, 0};
    bool grounded = true;

    void move(float steer, bool holding_jump, float dt) {
        velocity.x += std::clamp(steer * 90 - velocity.x, -900 * dt, 900 * dt);
        velocity.y = std::min(velocity.y + (holding_jump || velocity.y > 0 ? 760.0f : 1900.0f) * dt, 320.0f);

        const glm::vec2 next = at + velocity * dt;
        const float nose = next.x + std::copysign(5.0f, velocity.x);
        if (nose < 0 || nose > 256 || level.has("X", {nose, at.y - 0.001f}))
            velocity.x = 0;
        else
            at.x = next.x;

        const float ledge = std::floor(next.y / 16) * 16;
        grounded = at.y <= ledge && velocity.y > 0 &&
                   (level.has("X=", {at.x - 4, next.y}) || level.has("X=", {at.x + 4, next.y}));
        at.y = grounded ? ledge : next.y;
        if (grounded) velocity.y = 0;
    }
};

enum class Hero { idle, run, air, land };

fb::AnimationSet<Hero> make_clips(const fb::Sheet& sheet) {
    const auto right = fb::Facing::right;
    const fb::Animation<> jump = stage::animation_of(art::jump, right); // crouch, rise, apex, fall
    const fb::Animation<> land{.frames = {jump.frames[0]}, .each = ms(110), .passes = 1, .points = {jump.points[0]}};
    return fb::AnimationSet<Hero>::make(sheet, {{Hero::idle, stage::animation_of(art::idle, right)},
                                                {Hero::run, stage::animation_of(art::run, right)},
                                                {Hero::air, jump},
                                                {Hero::land, land}})
        .value();
}

fb::StateGraph<Hero, Body> make_graph(const fb::AnimationSet<Hero>& clips) {
    const auto stride = [clips](const Body& body) {
        return clips.speed_to_match(Hero::run, std::abs(body.velocity.x));
    };
    const auto flight = [](const Body& body) { return body.velocity.y < -60 ? 1 : body.velocity.y < 60 ? 2 : 3; };
    const auto airborne = [](const Body& body) { return !body.grounded; };
    const auto moving = [](const Body& body) { return body.velocity.x != 0; };
    const auto still = [](const Body& body) { return body.velocity.x == 0; };
    // clang-format off
    return fb::StateGraph<Hero, Body>::make({
        .initial = Hero::idle,
        .states = {
            {.id = Hero::idle},
            {.id = Hero::run,  .speed = stride},
            {.id = Hero::air,  .pose = flight},
            {.id = Hero::land, .next = Hero::idle},
        },
        .transitions = {
            {                                  .to = Hero::air,  .when = airborne, .priority = 1},
            {.from = {Hero::air},              .to = Hero::land, .when = &Body::grounded},
            {.from = {Hero::idle, Hero::land}, .to = Hero::run,  .when = moving},
            {.from = {Hero::run},              .to = Hero::idle, .when = still},
        },
    }).value();
    // clang-format on
}

using Scarf = fb::Chain<12>;

/// Draws a square on each link: first all the outlines, and then the wool.
void draw_scarf(stage::Painter& painter, const Scarf::Points& links) {
    for (const glm::vec2 link : links) painter.prop(art::dot, link, {.tint = stage::tint(0x43253d)});
    for (int index = 0; const glm::vec2 link : links)
        painter.fill(link - 1.0f, {2, 2}, stage::tint(index++ / 2 % 3 == 2 ? 0xf7857a : 0xfff6e0));
}

std::vector<glm::vec2> coins_of_level() {
    std::vector<glm::vec2> coins;
    level.each_tile([&](char letter, glm::vec2 centre) {
        if (letter == 'c') coins.push_back(centre);
    });
    return coins;
}

struct Game {
    stage::Painter& painter;
    stage::Bursts bursts{painter};
    std::array<stage::Picture, 3> outfit{painter.load("hero_body"), painter.load("hero_armour"),
                                         painter.load("hero_hair")};

    fb::AnimationSet<Hero> clips = make_clips(outfit[0].sheet);
    fb::StateGraph<Hero, Body> graph = make_graph(clips);
    fb::StateMachine<Hero, Body> hero = graph.start(clips).value();
    Body body{};
    fb::Squash squash{};
    Scarf scarf{{.lag = ms(22), .reach = 2, .flutter = 1}};

    fb::AnimationSet<> coin_clips =
        fb::AnimationSet<>::make(painter.props.sheet, {{"spin", stage::animation_of(art::coin)}}).value();
    std::vector<glm::vec2> coins = coins_of_level();
    int score = 0;
    int landings = 0;
    /// The steps that her first jump showed, for the tests.
    std::string first_flight{};

    void update(fb::Time dt, const support::Keys& keys) {
        squash.update(dt);
        bursts.update(dt);
        run_physics(dt, keys);
        animate(dt, keys.direction().x);
        collect_coins();
    }

    void run_physics(fb::Time dt, const support::Keys& keys) {
        if (body.grounded && keys.pressed(Key::space)) {
            body.velocity.y = -265;
            squash.start({.height = 1.25f, .length = ms(220)});
            bursts.dust(body.at);
        }
        const Body before = body;
        body.move(keys.direction().x, keys.held(Key::space), static_cast<float>(dt.seconds()));
        if (body.grounded && !before.grounded) {
            squash.start({.height = 1 - before.velocity.y / 1500, .length = ms(180)}); // a faster fall squashes more
            bursts.dust(body.at);
            ++landings;
        }
    }

    void animate(fb::Time dt, float steer) {
        hero.face(fb::facing_of({steer, 0}, hero.player().facing()));
        for (const auto& event : hero.update(dt, body))
            if (event.kind == fb::EventKind::step && event.id == Hero::air && landings == 0)
                first_flight += " " + std::to_string(event.step);

        const glm::vec2 neck = hero.player().point("neck", placement()).value_or(body.at);
        const float back = hero.player().mirrored() ? 1.0f : -1.0f;
        scarf.update(dt, neck + glm::vec2(back * 3, 1), {back * 0.8f, 0.9f});
    }

    void collect_coins() {
        // The box is asked for without the squash, so that an effect does not change the rules.
        const fb::Rect reach = hero.player().box("body", {.position = body.at}).value_or(fb::Rect{});
        score += static_cast<int>(std::erase_if(coins, [&](glm::vec2 coin) {
            const bool taken = reach.overlaps({coin.x - 6, coin.y - 6, 12, 12});
            if (taken) bursts.spark(coin);
            return taken;
        }));
    }

    [[nodiscard]] fb::Placement placement() const { return squash.apply({.position = body.at, .snap = true}); }

    void draw(fb::Time now) const {
        painter.backdrop({0, 0, 256, 144});
        stage::draw_from_the_side(painter, level);
        // The coins need no animators, because they all show the same frame.
        for (const glm::vec2 coin : coins) painter.prop(coin_clips.sample("spin", now).frame_index, coin);
        bursts.draw(painter);
        painter.depth = stage::Painter::before_all - 1;
        draw_scarf(painter, scarf.links());
        for (const stage::Picture& layer : outfit) painter.draw(layer, hero.player().quad(placement()));
        painter.prop(art::coin.first_cell, {10, 10});
        painter.text(std::to_string(score), {19, 8});
        painter.show();
    }
};

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Platformer", .size = {256, 144}, .script = script, .length = ms(6800)});
    stage::Painter painter(app);
    Game game{painter};
    const int status = app.run([&](const support::Tick& tick) {
        game.update(fb::limit_spike(tick.dt, ms(45)), tick.keys);
        game.draw(tick.now);
    });
    std::printf("%d coins, %d landings, and the first jump had the poses%s\n", game.score, game.landings,
                game.first_flight.c_str());
    return status;
}
