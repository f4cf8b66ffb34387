#include <algorithm>
#include <fstream>
#include <iterator>
#include <random>

#include "player_sets.hpp"

namespace figures {

TEST_CASE("two updates leave the state of one, and saved bytes bring it back, in the middle of any fade") {
    const auto set = gaits();
    const std::vector<std::string> ids{"walk", "run", "idle", "move"};
    std::mt19937 random(3);
    rig::Player player{set, "move"};
    for (int round = 0; round < 500; ++round) {
        player.fade_to(ids[random() % 4], fb::ms(random() % 600), {.keep_phase = round % 3 == 0});
        player.set_mix(static_cast<float>(random() % 50) / 10);
        player.set_speed(static_cast<float>(random() % 40) / 10 - 1);
        const fb::Time a = fb::Time::from_count(static_cast<int>(random() % 50'000));
        const fb::Time b = fb::Time::from_count(static_cast<int>(random() % 50'000));
        rig::Player<> restored(set);
        REQUIRE(restored.restore(player.save()));
        const rig::Motion first = player.update(a).motion();
        const rig::Motion parts = first + player.update(b).motion();
        const rig::Motion whole = restored.update(a + b).motion();
        REQUIRE(restored.save() == player.save());
        REQUIRE(shown(restored, 2) == shown(player, 2));
        REQUIRE(close(parts.translation, whole.translation, 0.01f));
    }
}

TEST_CASE("damaged bytes are an error and change nothing") {
    const auto set = stands();
    rig::Player player{set, "0"};
    player.fade_to("10", fb::ms(100));
    const std::vector<std::uint8_t> bytes = player.save();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::vector<std::uint8_t> damaged = bytes;
        damaged[i] ^= 0x10U;
        CHECK_FALSE(player.restore(damaged));
        CHECK_FALSE(player.restore(std::span(bytes).first(i)));
    }
    CHECK(player.save() == bytes);
    const auto other = gaits();
    CHECK(says(rig::Player<>(other).restore(bytes), "found \"10\""));
}

// fixtures/player_v1.bin must open in every release: never write it again. At half speed and a mix of 2, it played
// "idle" for 200 ms, faded for 100 ms of 400 to "wave", and then for 100 ms of 200 to "move".
TEST_CASE("the version 1 sample of a player opens whole, even in a reordered set") {
    std::vector<rig::Entry<>> entries{{"idle", {.channels = {slide(0, {0, 0, 0}, y_axis)}}},
                                      {"wave", {.channels = {slide(0, {0, 0, 0}, z_axis)}}},
                                      {"walk", stand_at(10)},
                                      {"run", stand_at(50)}};
    std::reverse(entries.begin(), entries.end());
    const auto set =
        rig::ClipSet<>::make(chain(1), entries, {.blend_spaces = {{"move", {{1, "walk"}, {5, "run"}}}}}).value();
    std::ifstream file(FLIPBOOK_RIG_FIXTURES "/player_v1.bin", std::ios::binary);
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});

    rig::Player<> player(set);
    REQUIRE(player.restore(bytes));
    CHECK(player.current() == "move");
    CHECK(player.time() == fb::ms(50));
    CHECK(player.speed() == 0.5f);
    CHECK(player.mix() == 2);
    // Half is "move", a quarter of the way from 10 to 50. The rest is "idle" at 200 ms and "wave" at 100, evenly.
    CHECK(close(shown(player)[0].translation, {10, 0.05f, 0.025f}));
    player.update(fb::ms(99));
    CHECK(player.fading());
    player.update(fb::ms(1));
    CHECK_FALSE(player.fading());
    CHECK(close(shown(player)[0].translation, {20, 0, 0}));
}

// fixtures/player_v1_keep_step.bin must never be written again either. With steps of 100 ms, it played "idle" for 200
// ms and faded for 150 ms of 300 to "wave", and was saved with `keep_step`.
TEST_CASE("the sample that keeps its steps opens on the same steps of slower clips") {
    const auto slow = [](const glm::vec3& to) {
        return rig::Clip{.channels = {slide(0, {0, 0, 0}, to, fb::seconds(2))}, .each = fb::ms(200)};
    };
    const auto set = rig::ClipSet<>::make(chain(1), {{"wave", slow(z_axis)}, {"idle", slow(y_axis)}}).value();
    std::ifstream file(FLIPBOOK_RIG_FIXTURES "/player_v1_keep_step.bin", std::ios::binary);
    rig::Player<> player(set);
    REQUIRE(player.restore(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {})));
    CHECK(player.time() == fb::ms(300));
    CHECK(close(shown(player)[0].translation, {0, 0.35f / 2, 0.15f / 2}));
}

} // namespace figures
