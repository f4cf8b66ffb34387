// How do I make a whole top-down character? The game reports keys, water and damage; hero.hpp's table does the rest.
// Arrows move, Shift runs, Space attacks (three times for the combo), E drinks a potion, 1 and 2 change her armour and
// sword, and R brings her and the slimes back to life.
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <array>
#include <cstdio>
#include <glm/geometric.hpp>
#include <string>
#include <utility>
#include <vector>

#include "hero.hpp"
#include "meadow.hpp"
#include "slimes.hpp"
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

/// The layers that the hero is drawn in. They share one animator, so armour and sword can change during a swing.
struct Wardrobe {
    explicit Wardrobe(stage::Painter& painter)
        : worn{painter.load("hero_body"), painter.load("hero_armour"), painter.load("hero_hair"),
               painter.load("hero_weapon")},
          spare_armour(painter.load("hero_armour_plate")), spare_sword(painter.load("hero_weapon_ember")) {}

    void draw(stage::Painter& painter, const fb::Animator<Hero>& hero, glm::vec2 at, const fb::gl::Style& style) const {
        const std::array<fb::Layer, 4> layers{{
            {.art = worn[0].sheet},
            {.art = worn[1].sheet},
            {.art = worn[2].sheet},
            {.art = worn[3].sheet, .order = {.up = -1}}, // seen from behind, she hides the sword
        }};
        std::array<fb::LayerQuad, 4> buffer;
        for (const auto& [layer, quad] : fb::layer_quads(hero, layers, {.position = at, .snap = true}, buffer))
            painter.draw(worn.at(static_cast<std::size_t>(layer)), quad, style);
    }

    std::array<stage::Picture, 4> worn;
    stage::Picture spare_armour;
    stage::Picture spare_sword;
};

fb::AnimationSet<> make_scenery(const fb::Sheet& props) {
    return fb::AnimationSet<>::make(props, {{"hop", slime_hop()}, {"water", stage::animation_of(art::water)}}).value();
}

struct Game {
    stage::Painter& painter;
    stage::Bursts bursts{painter};
    stage::Dummy dummy{painter, dummy_place};
    stage::Picture slime_picture = load_slime_picture(painter);
    fb::AnimationSet<> scenery = make_scenery(slime_picture.sheet);
    std::array<Slime, 3> slimes = make_slimes(scenery);

    Wardrobe wardrobe{painter};
    fb::AnimationSet<Hero> clips = make_hero_clips(wardrobe.worn[0].sheet);
    fb::StateGraph<Hero, HeroContext> graph = make_hero_graph(clips);
    fb::StateMachine<Hero, HeroContext> hero = graph.start(clips).value();
    fb::FacingTracker facing{{.diagonal = fb::Diagonal::last_changed_axis}, fb::Facing::right};
    glm::vec2 at{20, 74};
    int health = full_health - 1;
    fb::Flash flash{};

    /// These two are printed at the end, for the tests.
    int dummy_hits = 0;
    std::string states_entered{};

    void update(fb::Time dt, const support::Keys& keys) {
        dummy.update(dt);
        bursts.update(dt);
        flash.update(dt);
        read_buttons(keys);
        update_slimes(dt);
        update_hero(dt, keys);
    }

    void read_buttons(const support::Keys& keys) {
        if (keys.pressed(Key::space)) hero.fire("attack", ms(250));
        if (keys.pressed(Key::e)) hero.fire("use");
        if (keys.pressed(Key::one)) std::swap(wardrobe.worn[1], wardrobe.spare_armour);
        if (keys.pressed(Key::two)) std::swap(wardrobe.worn[3], wardrobe.spare_sword);
        if (keys.pressed(Key::r)) {
            slimes = make_slimes(scenery);
            health = full_health;
            hero.enter(Hero::on_foot);
        }
    }

    /// Moves the slimes. One that lands on the hero hurts her.
    void update_slimes(fb::Time dt) {
        const fb::Rect body = hero.player().box("body", {.position = at}).value_or(fb::Rect{});
        for (Slime& slime : slimes) {
            const bool landed = slime.update(dt, health > 0 ? at : slime.at);
            const bool vulnerable = health > 0 && !hero.in(Hero::swim) && !hero.in(Hero::hurt);
            if (!landed || !vulnerable || !slime.body().overlaps(body)) continue;
            --health;
            hero.fire("damage");
            flash.start({.color = {1, 0.3f, 0.3f, 0.8f}, .length = ms(200)});
        }
    }

    /// Gives the state machine its context, and acts on the motion and the events that it returns.
    void update_hero(fb::Time dt, const support::Keys& keys) {
        const glm::vec2 way = unit(keys.direction());
        const bool moving = way != glm::vec2(0);
        const bool steering = hero.in(Hero::on_foot) || hero.in(Hero::swim);
        hero.face(facing.update(way));
        const auto events = hero.update(dt, {moving, moving && keys.held(Key::shift), meadow.has("~o", at), health});

        // She moves exactly as far as her animation does, so her feet never slide.
        at = moved(at, steering ? way * glm::length(events.motion()) : events.motion(), "Ttbr#");
        for (const auto& event : events) {
            if (event.kind == fb::EventKind::started) states_entered += std::string(name_of(event.id)) + ' ';
            if (event.kind == fb::EventKind::finished && event.id == Hero::use) health = full_health;
            if (event.name == "footfall" && event.id == Hero::run) bursts.dust(at - way * 5.0f);
            if (event.name == "strike") strike(event.box("blade", {.position = at}).value_or(fb::Rect{}));
        }
    }

    void strike(const fb::Rect& blade) {
        if (dummy.take_hit(blade, at, bursts)) ++dummy_hits;
        for (Slime& slime : slimes)
            if (slime.take_hit(blade)) bursts.spark(slime.at - glm::vec2(0, 6));
    }

    void draw_world(fb::Time now) const {
        stage::draw_from_above(painter, meadow, scenery.sample("water", now).frame_index);
        painter.depth = dummy_place.y;
        painter.prop(art::shadow, dummy_place);
        dummy.draw(painter);
        bursts.draw(painter);
        for (const Slime& slime : slimes) slime.draw(painter, slime_picture);
        painter.depth = at.y;
        if (!hero.in(Hero::swim)) painter.prop(art::shadow, at);
        wardrobe.draw(painter, hero.player(), at, {.flash = flash.color()});
    }

    void draw_status(bool with_help) const {
        painter.depth = stage::Painter::before_all;
        painter.hearts(health, full_health, {10, 9});
        painter.text(hero.in(Hero::die) ? "PRESS R" : name_of(hero.state()), {42, 7});
        if (!with_help) return;
        painter.fill({0, 135}, {256, 9}, stage::tint(0x261a33, 0.7f));
        painter.text("SPACE ATTACK   SHIFT RUN   E POTION   1 ARMOUR   2 SWORD", {16, 137});
    }
};

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Top-down hero", .size = {256, 144}, .script = script, .length = ms(11000)});
    stage::Painter painter(app);
    Game game{painter};
    const int status = app.run([&](const support::Tick& tick) {
        game.update(fb::limit_spike(tick.dt, ms(100)), tick.keys); // a longer tick could carry her through a tree
        game.draw_world(tick.now);
        game.draw_status(!app.scripted());
        painter.show();
    });
    std::printf("%s\n%d hits on the dummy, and the slimes' health %d %d %d\n", game.states_entered.c_str(),
                game.dummy_hits, game.slimes[0].health, game.slimes[1].health, game.slimes[2].health);
    return status;
}
