#include "support/aborts.hpp"
#include "support/allocations.hpp"
#include "support/playback.hpp"
#include "support/random_graph.hpp"

namespace {

struct RandomScene {
    explicit RandomScene(int seed) : dice(seed) {}

    void meddle() { random_playback::meddle(dice, machine, context); }

    random_playback::Dice dice;
    const std::vector<fb::Entry<int>> entries = random_playback::random_entries(dice, random_playback::leaf_count);
    const fb::AnimationSet<int> clips = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
    const random_playback::RandomGraph graph = random_playback::random_graph(dice, entries);
    random_playback::RandomMachine machine = graph.start(clips).value();
    random_playback::Switches context;
};

static_assert(std::is_trivially_copyable_v<random_playback::RandomMachine>);

int starts_in(const std::vector<fb::Event<int>>& log) {
    int starts = 0;
    for (const auto& event : log) starts += event.kind == fb::EventKind::started ? 1 : 0;
    return starts;
}

} // namespace

TEST_CASE("on any graph an update ends, allocates nothing and plays its state's animation") {
    int changes = 0;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        RandomScene scene(seed);
        bool consistent = true;
        const auto play = [&] {
            for (int tick = 0; tick < 60; ++tick) {
                scene.meddle();
                if (tick % 20 == 19) scene.machine.update(1e30, scene.context);
                for (const auto& event : scene.machine.update(scene.dice.time(400), scene.context))
                    changes += event.kind == fb::EventKind::started ? 1 : 0;
                consistent = consistent && scene.machine.player().current() == scene.machine.state();
            }
        };
        REQUIRE(allocations_in(play) == 0);
        REQUIRE(consistent);
    }
    CHECK(changes > 3000);
}

TEST_CASE("on any graph a copy and a restored machine replay identically") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        RandomScene scene(seed);
        for (int tick = 0; tick < 40; ++tick) {
            scene.meddle();
            auto copy = scene.machine;
            auto restored = scene.graph.start(scene.clips).value();
            REQUIRE(refusal(restored.restore(scene.machine.save())) == "(accepted)");
            const fb::Time dt = scene.dice.time(300);
            std::vector<fb::Event<int>> expected;
            gather(expected, scene.machine.update(dt, scene.context));
            for (auto* other : {&copy, &restored}) {
                std::vector<fb::Event<int>> found;
                gather(found, other->update(dt, scene.context));
                REQUIRE(found == expected);
                REQUIRE(other->save() == scene.machine.save());
            }
        }
    }
}

TEST_CASE("the split rule holds for a settled machine") {
    int compared = 0;
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        RandomScene scene(seed);
        // Settled means that deciding again changes nothing. A cycle of true guards never is, however far one looks.
        const auto settled = [&](random_playback::RandomMachine machine) {
            const auto before = machine.save();
            return machine.update(fb::Time{}, scene.context).empty() && machine.save() == before;
        };
        for (int round = 0; round < 30; ++round) {
            CAPTURE(round);
            scene.meddle();
            scene.machine.update(fb::Time{}, scene.context);
            auto split = scene.machine;
            const bool was_settled = settled(split);
            const fb::Time first = scene.dice.time(200);
            const fb::Time second = scene.dice.time(scene.dice.one_in(5) ? 2000 : 200);
            std::vector<fb::Event<int>> expected, found;
            gather(expected, scene.machine.update(first + second, scene.context));
            gather(found, split.update(first, scene.context), second);
            const bool stayed_settled = was_settled && settled(split);
            gather(found, split.update(second, scene.context));
            if (!stayed_settled || !settled(split) || !settled(scene.machine) || starts_in(expected) >= 16) continue;
            REQUIRE(found == expected);
            REQUIRE(split.save() == scene.machine.save());
            ++compared;
        }
    }
    CHECK(compared > 8000);
}

TEST_CASE("a quiet tick does what the general update does") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        // A state with a `speed` function never takes the quiet tick, so the second graph gives one to every state.
        random_playback::Dice dice(seed);
        const auto entries = random_playback::random_entries(dice, random_playback::leaf_count);
        const auto clips = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
        fb::GraphOptions<int, random_playback::Switches> options;
        for (int id = 0; id < 8; ++id)
            options.states.push_back({.id = id, .animation = id % random_playback::leaf_count});
        options.states[0].next = 1;
        for (int count = dice.roll(0, 8); count > 0; --count)
            options.transitions.push_back(random_playback::random_transition(dice, entries));
        const auto quiet_graph = random_playback::RandomGraph::make(options).value();
        for (auto& state : options.states) state.speed = [](const random_playback::Switches&) { return 1.0f; };
        const auto general_graph = random_playback::RandomGraph::make(options).value();

        auto quiet = quiet_graph.start(clips).value();
        auto general = general_graph.start(clips).value();
        random_playback::Switches context;
        for (int tick = 0; tick < 60; ++tick) {
            if (dice.one_in(3)) random_playback::meddle(dice, quiet, context);
            REQUIRE(general.restore(quiet.save()));
            const fb::Time dt = dice.time(60);
            std::vector<fb::Event<int>> expected, found;
            gather(expected, general.update(dt, context));
            gather(found, quiet.update(dt, context));
            REQUIRE(found == expected);
            REQUIRE(quiet.save() == general.save());
        }
    }
}

#if defined(FLIPBOOK_CAN_FORK) && !defined(NDEBUG)
TEST_CASE("a debug build stops a machine that has outlived its graph, and names the graph") {
    const auto clips = set_of({{"idle", {.frames = {0}, .each = ms(100)}}});
    const auto make = [] { return fb::StateGraph<std::string, int>::make({.initial = "idle", .states = {{"idle"}}}); };
    auto graph = make().value();
    auto machine = graph.start(clips).value();
    graph = make().value();
    const std::string message = abort_message([&] { machine.update(ms(1), 0); });
    CHECK(message.starts_with("flipbook: the state graph of \"idle\" was used after its last copy was destroyed"));
}
#endif

TEST_CASE("a machine's forged bytes are refused or give one that works") {
    int accepted = 0;
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        RandomScene scene(seed);
        for (int round = 0; round < 30; ++round) {
            scene.meddle();
            auto bytes = scene.machine.save();
            const auto at = static_cast<std::size_t>(scene.dice.roll(6, static_cast<int>(bytes.size()) - 5));
            bytes[at] ^= static_cast<std::uint8_t>(1 << scene.dice.roll(0, 7));
            accepted += scene.machine.restore(resealed(bytes)) ? 1 : 0;
            scene.machine.update(scene.dice.time(300), scene.context);
            REQUIRE(scene.machine.player().current() == scene.machine.state());
        }
    }
    CHECK(accepted > 1000);
}
