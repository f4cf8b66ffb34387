#include "figures.hpp"

namespace figures {

enum class Act { idle, walk, run, move, slash };

struct Stick {
    float speed = 0;
};

/// Joint 1 stands at an x of 0 when idle and 10 in a slash, which has ten steps.
struct Fighter {
    static rig::ClipSet<Act> make_clips() {
        const rig::Clip slash{
            .channels = {slide(1, {10, 0, 0}, {10, 0, 0})}, .passes = 1, .each = fb::ms(100), .markers = {{3, "hit"}}};
        const rig::Clip idle{.channels = {slide(1, {0, 0, 0}, {0, 0, 0})}};
        return rig::ClipSet<Act>::make(
                   chain(2),
                   {{Act::idle, idle}, {Act::walk, stride(1)}, {Act::run, stride(2, fb::ms(500))}, {Act::slash, slash}},
                   {.blend_spaces = {{Act::move, {{1, Act::walk}, {4, Act::run}}}}})
            .value();
    }

    rig::ClipSet<Act> clips = make_clips();
    fb::StateGraph<Act, Stick> graph =
        fb::StateGraph<Act, Stick>::make(
            {
                .initial = Act::idle,
                .states = {{.id = Act::idle},
                           {.id = Act::move, .mix = &Stick::speed},
                           {.id = Act::slash, .lock = 1, .next = Act::idle, .blend = fb::ms(400)}},
                .transitions =
                    {{.from = {Act::idle}, .to = Act::slash, .on = "slash", .blend = fb::ms(200)},
                     {.from = {Act::slash}, .to = Act::move, .on = "dodge", .window = {6, 8}},
                     {.from = {Act::idle}, .to = Act::move, .when = [](const Stick& stick) { return stick.speed > 0; }},
                     {.from = {Act::move}, .to = Act::slash, .on = "lunge", .at_end = true, .blend = fb::ms(200)}},
            })
            .value();
    fb::StateMachine<Act, Stick, rig::Player<Act>> machine = graph.start(clips).value();

    [[nodiscard]] float x() const {
        Pose pose(2);
        machine.player().pose(pose);
        return pose[1].translation.x;
    }
};

TEST_CASE_FIXTURE(Fighter, "a machine fades a rig by its transitions and into a state's next, and reports markers") {
    machine.fire("slash");
    machine.update(fb::Time{}, {});
    CHECK(x() == 0);
    machine.update(fb::ms(50), {});
    CHECK(close(x(), 2.5f));
    std::vector<fb::Time> hits;
    for (const auto& event : machine.update(fb::ms(1050), {}))
        if (event.name == "hit") hits.push_back(event.ago);
    CHECK(hits == std::vector{fb::ms(800)});
    CHECK(machine.state() == Act::idle);
    CHECK(close(x(), 7.5f)); // 100 ms into the 400 ms back
}

TEST_CASE_FIXTURE(Fighter, "a window opens on a clip's step, and the state's mix applies from that instant") {
    machine.enter(Act::slash);
    machine.fire("dodge", fb::seconds(5));
    const rig::Motion motion = machine.update(fb::ms(1600), {.speed = 2.5f}).motion();
    CHECK(machine.state() == Act::move);
    CHECK(close(motion.translation.z, 2.5f)); // the second after step 6 began
    machine.set_speed(2);
    CHECK(close(machine.update(fb::seconds(1), {.speed = 4}).motion().translation.z, 8));
}

TEST_CASE_FIXTURE(Fighter, "a state's mix follows the context on ticks when nothing else happens") {
    machine.enter(Act::move);
    machine.update(fb::fps(60), {.speed = 1}); // the walk alone, whose pace is the normal one
    machine.update(fb::fps(60), {.speed = 1});
    machine.update(fb::fps(60), {.speed = 4});
    CHECK(machine.player().mix() == 4);
}

TEST_CASE_FIXTURE(Fighter, "a machine's speed reaches a blend space whose pace has made it look already set") {
    const auto plain =
        fb::StateGraph<Act, Stick>::make(
            {.initial = Act::run,
             .states = {{.id = Act::run, .animation = Act::move, .mix = &Stick::speed}, {.id = Act::move}}})
            .value();
    auto runner = plain.start(clips).value();
    runner.update(fb::fps(60), {.speed = 4}); // the run alone, at twice the walk's pace
    runner.enter(Act::move);
    runner.update(fb::fps(60), {});
    runner.set_speed(2);
    runner.update(fb::fps(60), {});
    CHECK(runner.player().speed() == 2);
}

TEST_CASE_FIXTURE(Fighter, "a loop that is left at its end keeps striding while it fades out") {
    machine.enter(Act::move);
    machine.fire("lunge", fb::seconds(5));
    // A lap of the run is 2 in 500 ms, and 200 ms fading from 4 a second to none is 0.4.
    CHECK(close(machine.update(fb::ms(900), {.speed = 4}).motion().translation.z, 2.4f));
    CHECK(machine.player().time() == fb::ms(400));
}

TEST_CASE_FIXTURE(Fighter, "a machine saved in the middle of a fade carries on the same") {
    machine.fire("slash");
    machine.update(fb::Time{}, {});
    machine.update(fb::ms(50), {});
    const std::vector<std::uint8_t> bytes = machine.save();
    machine = graph.start(clips).value();
    REQUIRE(machine.restore(bytes));
    machine.update(fb::ms(100), {});
    CHECK(close(x(), 7.5f));
}

TEST_CASE_FIXTURE(Fighter, "a save from the middle of a fade outlives the clip that was fading in") {
    machine.fire("slash");
    machine.update(fb::Time{}, {});
    machine.update(fb::ms(50), {});
    const auto patched_clips = rig::ClipSet<Act>::make(chain(2), {{Act::walk, stride(1)}}).value();
    const auto patched =
        fb::StateGraph<Act, Stick>::make({.initial = Act::walk, .states = {{.id = Act::walk}}}).value();
    auto restored = patched.start(patched_clips).value();
    REQUIRE(restored.restore(machine.save({.keep_step = true}), {.allow_changes = true}));
    REQUIRE(machine.rebind(patched, patched_clips));
    CHECK(restored.state() == Act::walk);
    CHECK_FALSE(restored.player().fading());
    CHECK(restored.save() == machine.save());
}

TEST_CASE_FIXTURE(Fighter, "a skeleton's variants follow the split rule") {
    const auto varied =
        fb::StateGraph<Act, Stick>::make(
            {.states = {{.id = Act::idle, .blend = fb::ms(100), .variants = {{Act::walk}, {Act::run}}}}})
            .value();
    auto at_once = varied.start(clips).value();
    auto by_ticks = at_once;
    at_once.update(fb::ms(60'050), {});
    for (int tick = 0; tick < 1201; ++tick) by_ticks.update(fb::ms(50), {});
    CHECK(at_once.save() == by_ticks.save());
}

} // namespace figures
