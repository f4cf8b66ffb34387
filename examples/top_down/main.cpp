// How do I make a whole top-down character? The game reports keys, water and damage, and the files in
// art/characters do the rest. Save a change to one of them, or to its pictures, and the running game follows.
// Arrows move, Shift runs, Space attacks (three times for the combo), E drinks a potion, 1 and 2 change her armour and
// sword, and R brings her and the enemies back to life.
#include <flipbook/effects.hpp>
#include <flipbook/project.hpp>

#include <cstdio>
#include <glm/geometric.hpp>
#include <string>
#include <vector>

#include "enemy.hpp"
#include "meadow.hpp"
#include "sprites.hpp"
#include "stage/actors.hpp"

using fb::ms;
using support::Key;

// clang-format off
const std::vector<support::Press> script{
    {Key::right, ms(300), ms(510)},   {Key::shift, ms(480), ms(330)},
    {Key::space, ms(900)},            {Key::space, ms(1100)},          {Key::space, ms(1350)},
    {Key::e, ms(2100)},               {Key::one, ms(2800)},            {Key::two, ms(3000)},
    {Key::down, ms(3100), ms(350)},   {Key::right, ms(3300), ms(3250)},
    {Key::space, ms(6900)},           {Key::space, ms(7100)},
};
// clang-format on

constexpr int full_health = 3;

struct Game {
    stage::Painter& painter;
    Sprites& sprites;
    stage::Bursts bursts{painter};
    stage::Dummy dummy{painter, dummy_place};
    fb::AnimationSet<> scenery =
        fb::AnimationSet<>::make(painter.props.sheet, {{"water", stage::animation_of(art::water)}}).value();
    std::vector<Enemy> enemies = spawn_enemies();

    fb::Character hero = sprites.spawn("hero");
    fb::FacingTracker facing{{.diagonal = fb::Diagonal::last_changed_axis}, fb::Facing::right};
    glm::vec2 at{20, 74};
    int health = full_health - 1;
    fb::Flash flash{};
    int dummy_hits = 0;

    [[nodiscard]] std::vector<Enemy> spawn_enemies() const {
        return {{sprites.spawn("enemies/slime"), {238, 86}},
                {sprites.spawn("enemies/red_slime"), {222, 48}},
                {sprites.spawn("enemies/bat"), {206, 132}}};
    }

    void update(fb::Time dt, const support::Keys& keys) {
        dummy.update(dt);
        bursts.update(dt);
        flash.update(dt);
        read_buttons(keys);
        update_enemies(dt);
        update_hero(dt, keys);
    }

    void read_buttons(const support::Keys& keys) {
        if (keys.pressed(Key::space)) hero.fire("attack", ms(250));
        if (keys.pressed(Key::e)) hero.fire("use");
        if (keys.pressed(Key::one)) hero.wear("armour", hero.worn("armour") == "tunic" ? "plate" : "tunic");
        if (keys.pressed(Key::two)) hero.wear("sword", hero.worn("sword") == "steel" ? "ember" : "steel");
        if (keys.pressed(Key::r)) {
            enemies = spawn_enemies();
            health = full_health;
            hero.enter("on_foot");
        }
    }

    /// A bite hurts the hero if it touches her box "body". Her file gives her none while she swims or is hurt.
    void update_enemies(fb::Time dt) {
        for (Enemy& enemy : enemies) {
            const bool bit = enemy.update(dt, at);
            const auto body = hero.player().box("body", {.position = at});
            if (!bit || !body || health == 0 || !enemy.body().overlaps(*body)) continue;
            --health;
            hero.fire("damage");
            flash.start({.color = {1, 0.3f, 0.3f, 0.8f}, .length = ms(200)});
        }
    }

    /// Sets the parameters that her graph reads, and acts on the motion and the events that it returns.
    void update_hero(fb::Time dt, const support::Keys& keys) {
        const glm::vec2 way = unit(keys.direction());
        const bool moving = way != glm::vec2(0);
        const bool steering = hero.in("on_foot") || hero.in("swim");
        hero.set("moving", moving);
        hero.set("running", moving && keys.held(Key::shift));
        hero.set("in_water", meadow.has("~o", at));
        hero.set("health", health);
        hero.face(facing.update(way));
        const auto events = hero.update(dt);

        // She moves exactly as far as her animation does, so her feet never slide.
        at = moved(at, steering ? way * glm::length(events.motion()) : events.motion(), "Ttbr#");
        for (const auto& event : events) {
            if (event.kind == fb::EventKind::started) std::printf("%s ", std::string(event.id).c_str());
            if (event.name == "use") health = full_health;
            if (event.name == "footstep" && hero.in("run")) bursts.dust(at - way * 5.0f);
            if (event.name == "hit") strike(event.box("blade", {.position = at}).value_or(fb::Rect{}));
        }
    }

    void strike(const fb::Rect& blade) {
        if (dummy.take_hit(blade, at, bursts)) ++dummy_hits;
        for (Enemy& enemy : enemies)
            if (enemy.take_hit(blade)) bursts.spark(enemy.at - glm::vec2(0, 6));
    }

    void draw_world(fb::Time now) const {
        stage::draw_from_above(painter, meadow, scenery.sample("water", now).frame_index);
        painter.depth = dummy_place.y;
        painter.prop(art::shadow, dummy_place);
        dummy.draw(painter);
        bursts.draw(painter);
        for (const Enemy& enemy : enemies) {
            painter.depth = enemy.at.y;
            painter.prop(art::shadow, enemy.at - glm::vec2(0, 1), {.tint = enemy.fade.tint()});
            sprites.draw(enemy.character, enemy.squash.apply({.position = enemy.at, .snap = true}),
                         {.tint = enemy.fade.tint(), .flash = enemy.flash.color()});
        }
        painter.depth = at.y;
        if (!hero.in("swim")) painter.prop(art::shadow, at);
        sprites.draw(hero, {.position = at, .snap = true}, {.flash = flash.color()});
    }

    void draw_status(bool with_help) const {
        painter.depth = stage::Painter::before_all;
        painter.hearts(health, full_health, {10, 9});
        painter.text(hero.in("die") ? "PRESS R" : hero.state(), {42, 7});
        if (!with_help) return;
        painter.fill({0, 135}, {256, 9}, stage::tint(0x261a33, 0.7f));
        painter.text("SPACE ATTACK   SHIFT RUN   E POTION   1 ARMOUR   2 SWORD", {16, 137});
    }
};

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Top-down hero", .size = {256, 144}, .script = script, .length = ms(11000)});
    stage::Painter painter(app);
    Sprites sprites(painter, app.art_folder() + "/characters");
    Game game{painter, sprites};
    const int status = app.run([&](const support::Tick& tick) {
        sprites.poll();
        game.update(fb::limit_spike(tick.dt, ms(100)), tick.keys); // a longer tick could carry her through a tree
        game.draw_world(tick.now);
        game.draw_status(!app.scripted());
        painter.show();
        std::fflush(stdout);
    });
    std::printf("\n%d hits on the dummy, and the enemies' health", game.dummy_hits);
    for (const Enemy& enemy : game.enemies) std::printf(" %g", static_cast<double>(enemy.health()));
    std::printf("\n");
    return status;
}
