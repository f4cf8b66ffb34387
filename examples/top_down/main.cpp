// How do I make a whole top-down character? The game reports keys, water and damage; hero.hpp's table does the rest.
// Arrows move, Shift runs, Space attacks (three times for the combo), E drinks a potion, 1 and 2 change her armour and
// sword, and R brings her and the slimes back to life.
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <array>
#include <cstdio>
#include <glm/geometric.hpp>
#include <string>
#include <vector>

#include "hero.hpp"
#include "stage/actors.hpp"
#include "stage/terrain.hpp"

using fb::ms;
using stage::rgb;
using support::Key;

// clang-format off
const stage::Map meadow{{
    ".,..*...,..*..,.",
    "...,..b.T..,..mt",
    "T.###..,.~~i*...",
    ".*.:::i~~~~...,.",
    "::::::.~~o~,....",
    "::::::.~~~~..,..",
    ".,.:::.~~~i....*",
    "b.f..,*~o~....r.",
    ".,..r...,.fb...,",
}};
const glm::vec2 dummy_place(78, 72);

const std::vector<support::Press> script{
    {Key::right, ms(300), ms(510)},   {Key::shift, ms(480), ms(330)},
    {Key::space, ms(900)},            {Key::space, ms(1100)},          {Key::space, ms(1350)},
    {Key::e, ms(2100)},               {Key::one, ms(2800)},            {Key::two, ms(3000)},
    {Key::down, ms(3100), ms(350)},   {Key::right, ms(3300), ms(3250)},
    {Key::space, ms(6900)},           {Key::space, ms(7100)},
};
// clang-format on

/// `at` moved by `step`, along each axis on which neither the dummy nor a tile in `solid` is in the way.
glm::vec2 moved(glm::vec2 at, glm::vec2 step, std::string_view solid) {
    for (const glm::vec2 part : {glm::vec2(step.x, 0), glm::vec2(0, step.y)})
        if (!meadow.has(solid, at + part) && glm::distance(at + part, dummy_place) > 10) at += part;
    return glm::clamp(at, {6, 20}, {250, 142});
}

glm::vec2 unit(glm::vec2 way) {
    return way == glm::vec2(0) ? way : glm::normalize(way);
}

/// Her layers share one playhead, so armour and sword can change in the middle of a swing.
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
        std::array<fb::LayerQuad, 4> room;
        for (const auto& [layer, quad] : fb::layer_quads(hero, layers, {.position = at, .snap = true}, room))
            painter.draw(worn.at(static_cast<std::size_t>(layer)), quad, style);
    }

    std::array<stage::Picture, 4> worn;
    stage::Picture spare_armour;
    stage::Picture spare_sword;
};

struct Slime {
    fb::Animator<> animator;
    glm::vec2 at;
    int palette = 0;
    int health = 2;
    fb::Flash flash{};
    fb::Squash squash{};
    fb::Fade fade{};

    [[nodiscard]] fb::Rect body() const { return animator.box("body", {.position = at}).value_or(fb::Rect{}); }

    /// Hops towards `prey` if that is near. Returns whether it has just landed.
    bool update(fb::Time dt, glm::vec2 prey) {
        flash.update(dt);
        squash.update(dt);
        fade.update(dt);
        const auto events = animator.update(dt);
        const float distance = glm::distance(at, prey);
        if (distance > 9 && distance < 48) at = moved(at, unit(prey - at) * glm::length(events.motion()), "Ttbr#~o");
        animator.face(fb::facing_of({prey.x - at.x, 0}, animator.facing()));
        for (const auto& event : events)
            if (event.name == "land") return true;
        return false;
    }

    bool take(const fb::Rect& blade) {
        if (health == 0 || !blade.overlaps(body())) return false;
        flash.start();
        squash.start({.height = 0.6f, .length = ms(250)});
        animator.restart();
        if (--health == 0) animator.pause();
        if (health == 0) fade.start({.length = ms(400), .ease = fb::Ease::in});
        return true;
    }

    void draw(stage::Painter& painter, const stage::Picture& picture) const {
        painter.depth = at.y;
        painter.prop(art::shadow, at - glm::vec2(0, 1), {.tint = fade.tint()});
        painter.draw(picture, animator.quad(squash.apply({.position = at, .snap = true})),
                     {.tint = fade.tint(), .flash = flash.color(), .palette = palette});
    }
};

fb::gl::Palette slime_colors(unsigned int outline, unsigned int dark, unsigned int mid, unsigned int light) {
    return {{rgb(0x4a2470), rgb(outline)},
            {rgb(0x8a45c4), rgb(dark)},
            {rgb(0xbb6ee8), rgb(mid)},
            {rgb(0xeab0ff), rgb(light)}};
}

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Top-down hero", .size = {256, 144}, .script = script, .length = ms(11000)});
    stage::Painter painter(app);
    stage::Bursts bursts(painter);
    stage::Dummy dummy(painter, dummy_place);

    const stage::Picture jelly = painter.load(
        "props",
        {slime_colors(0x5e1f3d, 0xc9383f, 0xf7705a, 0xffc4a0), slime_colors(0x1c3152, 0x3372b5, 0x58b8ee, 0xc8f4ff)},
        {16, 16}, {8, 15});
    fb::Animation<> hop = stage::animation_of(art::slime);
    hop.markers = {{5, "land"}};
    hop.boxes = {{.name = "body", .rect = {2, 5, 12, 10}}};
    hop.motion = {{0, 0}, {0, 0}, {4, 0}, {7, 0}, {4, 0}, {0, 0}};
    const auto scenery =
        fb::AnimationSet<>::make(jelly.sheet, {{"hop", hop}, {"water", stage::animation_of(art::water)}}).value();
    std::array<Slime, 3> slimes{
        {{{scenery, "hop"}, {238, 86}, 0}, {{scenery, "hop"}, {222, 48}, 1}, {{scenery, "hop"}, {206, 132}, 2}}};
    for (Slime& slime : slimes) slime.animator.seek(ms(250) * slime.palette); // out of step with one another
    const auto fresh_slimes = slimes;

    Wardrobe wardrobe(painter);
    const auto clips = make_hero_clips(wardrobe.worn[0].sheet);
    const auto graph = make_hero_graph(clips);
    auto hero = graph.start(clips).value();
    fb::FacingTracker facing({.diagonal = fb::Diagonal::last_changed_axis}, fb::Facing::right);
    glm::vec2 at(20, 74);
    int health = full_health - 1;
    fb::Flash flash;
    int dummy_hits = 0;
    std::string story;

    const int status = app.run([&](const support::Tick& tick) {
        const support::Keys& keys = tick.keys;
        const fb::Time dt = fb::limit_spike(tick.dt, ms(100)); // or a long tick would carry her through a tree
        dummy.update(dt);
        bursts.update(dt);
        flash.update(dt);

        // Tell the machine what happened.
        if (keys.pressed(Key::space)) hero.fire("attack", ms(250));
        if (keys.pressed(Key::e)) hero.fire("use");
        if (keys.pressed(Key::one)) std::swap(wardrobe.worn[1], wardrobe.spare_armour);
        if (keys.pressed(Key::two)) std::swap(wardrobe.worn[3], wardrobe.spare_sword);
        if (keys.pressed(Key::r)) {
            slimes = fresh_slimes;
            health = full_health;
            hero.enter(Hero::afoot);
        }
        const fb::Rect body = hero.player().box("body", {.position = at}).value_or(fb::Rect{});
        for (Slime& slime : slimes) {
            const bool landed = slime.update(dt, health > 0 ? at : slime.at);
            if (!landed || !slime.body().overlaps(body) || hero.in(Hero::swim)) continue;
            if (hero.in(Hero::hurt) || health == 0) continue;
            --health;
            hero.fire("damage");
            flash.start({.color = {1, 0.3f, 0.3f, 0.8f}, .length = ms(200)});
        }
        const glm::vec2 way = unit(keys.direction());
        const bool moving = way != glm::vec2(0);
        const bool steering = hero.in(Hero::afoot) || hero.in(Hero::swim);
        hero.face(facing.update(way));
        const auto events = hero.update(dt, {moving, moving && keys.held(Key::shift), meadow.has("~o", at), health});

        // Act on what it says. She covers just the ground that her animation does, so her feet never slide.
        at = moved(at, steering ? way * glm::length(events.motion()) : events.motion(), "Ttbr#");
        for (const auto& event : events) {
            if (event.kind == fb::EventKind::started) story += std::string(name_of(event.id)) + ' ';
            if (event.kind == fb::EventKind::finished && event.id == Hero::use) health = full_health;
            if (event.name == "footfall" && event.id == Hero::run) bursts.dust(at - way * 5.0f);
            if (event.name != "strike") continue;
            const fb::Rect blade = event.box("blade", {.position = at}).value_or(fb::Rect{});
            if (dummy.take(blade, at, bursts)) ++dummy_hits;
            for (Slime& slime : slimes)
                if (slime.take(blade)) bursts.spark(slime.at - glm::vec2(0, 6));
        }

        stage::draw_from_above(painter, meadow, scenery.sample("water", tick.now).frame_index);
        painter.depth = dummy_place.y;
        painter.prop(art::shadow, dummy_place);
        dummy.draw(painter);
        bursts.draw(painter);
        for (const Slime& slime : slimes) slime.draw(painter, jelly);
        painter.depth = at.y;
        if (!hero.in(Hero::swim)) painter.prop(art::shadow, at);
        wardrobe.draw(painter, hero.player(), at, {.flash = flash.color()});
        painter.depth = stage::Painter::before_all;
        painter.hearts(health, full_health, {10, 9});
        painter.text(hero.in(Hero::die) ? "PRESS R" : name_of(hero.state()), {42, 7});
        if (!app.scripted()) {
            painter.fill({0, 135}, {256, 9}, stage::tint(0x261a33, 0.7f));
            painter.text("SPACE ATTACK   SHIFT RUN   E POTION   1 ARMOUR   2 SWORD", {16, 137});
        }
        painter.show();
    });
    std::printf("%s\n%d hits on the dummy, and the slimes' health %d %d %d\n", story.c_str(), dummy_hits,
                slimes[0].health, slimes[1].health, slimes[2].health);
    return status;
}
