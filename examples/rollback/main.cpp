// Can animation be rolled back? Two computers, drawn one above the other, play the same duel. Each receives the other's
// buttons late and guesses them until then. After a wrong guess it replays from a copy. They end with identical bytes
// and events.
// The left fighter has A, D and Space; the right one has Left, Right and Enter. Attack to get up again.
#include <array>
#include <cstdio>
#include <deque>
#include <string>

#include "duel.hpp"
#include "stage/terrain.hpp"

using fb::ms;
using support::Key;

// clang-format off
const std::vector<support::Press> script{
    {Key::d, ms(200), ms(700)},      {Key::left, ms(300), ms(650)},
    {Key::enter, ms(1000)},          {Key::enter, ms(1200)},
    {Key::d, ms(1600), ms(150)},     {Key::space, ms(1800)},  {Key::space, ms(2000)}, {Key::space, ms(2250)},
    {Key::left, ms(2900), ms(100)},  {Key::enter, ms(3050)},
    {Key::d, ms(3450), ms(100)},     {Key::space, ms(3600)},  {Key::space, ms(3800)},
};
// clang-format on

/// One player's computer.
struct Peer {
    /// A tick that was played on a guess.
    struct Guess {
        Duel before;
        std::array<Buttons, 2> buttons{};
        std::string events{};
    };

    std::size_t side = 0;
    /// How many ticks the other's buttons take to get here.
    std::size_t lag = 0;
    Duel duel;
    /// The other's buttons that have been sent and have not arrived yet.
    std::deque<Buttons> in_transit{};
    std::deque<Guess> guesses{};
    /// The other is expected to steer as before, and not to attack.
    Buttons expected{};
    /// The events that can no longer be undone: those that a game would score, or play sounds for.
    std::string confirmed_events{};
    int rollbacks = 0;

    void play(Buttons own) {
        while (in_transit.size() > lag) receive();
        Guess guess{duel, {expected, expected}};
        guess.buttons[side] = own;
        guess.events = duel.step(guess.buttons);
        guesses.push_back(guess);
    }

    /// Learns what the other really did on the oldest tick that was guessed.
    void receive() {
        const Buttons truth = in_transit.front();
        expected = {.steer = truth.steer};
        if (truth != guesses.front().buttons[1 - side]) {
            ++rollbacks;
            duel = guesses.front().before; // the rollback is this one assignment
            for (Guess& guess : guesses) {
                guess.before = duel;
                guess.buttons[1 - side] = &guess == &guesses.front() ? truth : expected;
                guess.events = duel.step(guess.buttons);
            }
        }
        confirmed_events += guesses.front().events;
        guesses.pop_front();
        in_transit.pop_front();
    }
};

Buttons read(const support::Keys& keys, Key left, Key right, bool attack) {
    return {(keys.held(right) ? 1 : 0) - (keys.held(left) ? 1 : 0), attack};
}

void draw(stage::Painter& painter, const stage::Picture& hero, const Peer& peer, float top) {
    const stage::Map arena{{"b.f...........mb", "XXXXXXXXXXXXXXXX"}};
    const float ground = top + 62;
    painter.backdrop({0, 54, 256, 72}, {0, top});
    stage::draw_from_the_side(painter, arena, {0, ground - 16});
    for (int side = 0; const Fighter& fighter : peer.duel.fighters) {
        const fb::Placement placement = fighter.shake.apply({.position = {fighter.x, ground}, .snap = true});

        painter.draw(hero, fighter.machine.player().quad(placement), {.flash = fighter.flash.color(), .palette = side});
        painter.hearts(fighter.health, full_health, {side++ == 0 ? 10 : 202, top + 9});
    }
    painter.text("LAG " + std::to_string(peer.lag) + " TICKS", {72, top + 7});
    painter.text("ROLLBACKS " + std::to_string(peer.rollbacks), {134, top + 7}, stage::tint(0xffd97a));
}

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Rollback", .size = {256, 144}, .script = script, .length = ms(5400)});
    stage::Painter painter(app);
    using stage::rgb;
    const fb::gl::Palette rival{{rgb(0x5e1f3d), rgb(0x2b2350)}, {rgb(0xa8323f), rgb(0x474c80)},
                                {rgb(0xe0573a), rgb(0x7f94c9)}, {rgb(0xf9913f), rgb(0xbfe3f2)},
                                {rgb(0x1f5f7d), rgb(0x8a2450)}, {rgb(0x27989a), rgb(0xc93a5a)},
                                {rgb(0x6bd9b4), rgb(0xf7857a)}};
    const stage::Picture hero = painter.load("hero", {rival});

    // Every snapshot points into this set and this graph, so they must outlive the peers.
    const auto clips = make_clips(hero.sheet);
    const auto graph = make_graph();
    const auto machine = graph.start(clips).value();
    const Duel opening{{Fighter{machine, 60}, Fighter{machine, 196}}};
    std::array peers{Peer{.side = 0, .lag = 5, .duel = opening}, Peer{.side = 1, .lag = 8, .duel = opening}};
    std::array<bool, 2> attacks{};
    fb::Time unplayed;

    const int status = app.run([&](const support::Tick& tick) {
        // The duel runs at 60 Hz on any screen, so a tap waits here for the next of its ticks.
        attacks = {attacks[0] || tick.keys.pressed(Key::space), attacks[1] || tick.keys.pressed(Key::enter)};
        for (unplayed += fb::limit_spike(tick.dt, ms(100)); unplayed >= tick_length; unplayed -= tick_length) {
            const std::array buttons{read(tick.keys, Key::a, Key::d, attacks[0]),
                                     read(tick.keys, Key::left, Key::right, attacks[1])};
            attacks = {};
            for (Peer& peer : peers) {
                peer.in_transit.push_back(buttons[1 - peer.side]);
                peer.play(buttons[peer.side]);
            }
        }
        draw(painter, hero, peers[0], 0);
        draw(painter, hero, peers[1], 72);
        painter.fill({0, 71}, {256, 2}, stage::tint(0x261a33));
        painter.show();
    });

    for (Peer& peer : peers)
        while (!peer.in_transit.empty()) peer.receive();
    const bool agree =
        peers[0].duel.bytes() == peers[1].duel.bytes() && peers[0].confirmed_events == peers[1].confirmed_events;
    std::printf("health %d and %d after %d and %d rollbacks, and bytes and events are %s\n",
                peers[0].duel.fighters[0].health, peers[0].duel.fighters[1].health, peers[0].rollbacks,
                peers[1].rollbacks, agree ? "identical" : "DIFFERENT");
    return agree ? status : 1;
}
