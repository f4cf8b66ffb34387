#include <algorithm>
#include <fstream>
#include <iterator>

#include "figures.hpp"

namespace figures {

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
