// How do I script a scene? The hero lands her combo on the dummy, vaults it and runs round for more, in a loop of
// exactly four seconds. States follow one another through `next`, and root motion alone moves her.
// Hold Space for slow motion.
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <cstdio>

#include "stage/actors.hpp"
#include "stage/terrain.hpp"

namespace fb = flipbook;
using fb::ms;

enum class Action { ready, slash, backhand, smash, crouch, vault, land, run };

/// The graph has no guards, so its context is empty.
struct NoContext {};

fb::AnimationSet<Action> make_clips(const fb::Sheet& sheet) {
    const auto right = fb::Facing::right;
    const int standing = sheet.row(art::idle.first_row + 1, 1)[0];
    const int crouch = sheet.row(art::jump.first_row + 1, 1)[0];
    const int rise = crouch + 1, apex = crouch + 2, fall = crouch + 3;
    const fb::Arc leap{.to = {66, 0}, .bulge = {0, -37}};

    fb::Animation<> run = stage::animation_of(art::run, right);
    run.passes = 4;
    run.markers = {{0, "dust"}};
    // clang-format off
    return fb::AnimationSet<Action>::make(sheet, {
        {Action::ready,    {.frames = {standing}, .each = ms(170), .passes = 1}},
        {Action::slash,    stage::animation_of(art::attack, right, {0, 3})},
        {Action::backhand, stage::animation_of(art::attack2, right, {0, 1})},
        {Action::smash,    stage::animation_of(art::attack3, right, {-2, 2, 6})},
        {Action::crouch,   {.frames = {crouch}, .each = ms(100), .passes = 1, .markers = {{0, "dust"}}}},
        {Action::vault,    {.frames = {rise, rise, rise, rise, apex, apex, apex, apex, fall, fall, fall, fall},
                          .each = ms(45), .passes = 1, .motion = leap.motion(12)}},
        {Action::run,      run},
    }).value();
    // clang-format on
}

fb::StateGraph<Action, NoContext> make_graph() {
    // clang-format off
    return fb::StateGraph<Action, NoContext>::make({
        .initial = Action::ready,
        .states = {
            {.id = Action::ready,    .next = Action::slash},
            {.id = Action::slash,    .next = Action::backhand},
            {.id = Action::backhand, .next = Action::smash},
            {.id = Action::smash,    .next = Action::crouch},
            {.id = Action::crouch,   .next = Action::vault},
            {.id = Action::vault,    .next = Action::land},
            {.id = Action::land,     .animation = Action::crouch, .next = Action::run},
            {.id = Action::run,      .next = Action::ready},
        },
    }).value();
    // clang-format on
}

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Cutscene", .size = {200, 84}, .length = fb::seconds(4)});
    const stage::Map meadow{{".T.f.....mr.t", "XXXXXXXXXXXXX"}};
    constexpr float ground = 72;
    constexpr float loop_distance = 236; // how far her root motion carries her in one loop

    stage::Painter painter(app);
    const stage::Picture picture = painter.load("hero");
    const auto clips = make_clips(picture.sheet);
    const auto graph = make_graph();
    auto hero = graph.start(clips).value();
    glm::vec2 at(71, ground);
    stage::Dummy dummy(painter, {100, ground});
    stage::Bursts bursts(painter);
    int hits = 0;

    const int status = app.run([&](const support::Tick& tick) {
        const fb::Time dt = tick.dt / (tick.keys.held(support::Key::space) ? 5 : 1);
        dummy.update(dt);
        bursts.update(dt);

        const auto events = hero.update(dt, {});
        at += events.motion();
        if (at.x > loop_distance - 12) at.x -= loop_distance;
        for (const auto& event : events) {
            if (event.name == "dust") bursts.dust({at.x - 4, ground});
            const auto blade = event.box("blade", {.position = at});
            if (event.name == "strike" && blade && dummy.take_hit(*blade, at, bursts)) ++hits;
        }

        painter.backdrop({12, 42, 200, 84});
        stage::draw_from_the_side(painter, meadow, {-4, ground - 16});
        dummy.draw(painter);

        painter.draw(picture, hero.player().quad({.position = at, .snap = true}));
        bursts.draw(painter);
        painter.show();
    });
    const bool ready = hero.state() == Action::ready && hero.player().time() == fb::Time{};
    std::printf("%d hits, and she is at %.0f, %s\n", hits, static_cast<double>(at.x),
                ready ? "as she began" : "under way");
    return status;
}
