#include "figures.hpp"

namespace figures {

TEST_CASE("with fewer joints, the rest ride on their ancestors") {
    const rig::Skeleton arm = chain(4);
    const auto bend = [](int joint) {
        return rig::Channel{.joint = joint, .times = {fb::Time{}}, .values = {turn(quarter)}};
    };
    const auto set = rig::ClipSet<>::make(arm, {{"bend", {.channels = {bend(1), bend(2), bend(3)}}}}).value();
    const auto fingertip = [&](int joints) {
        std::vector<glm::mat4> palette(4);
        rig::Skin::at_rest(arm)
            .reduced(arm, joints)
            .matrices(matrices(arm, shown({set, "bend"}, static_cast<std::size_t>(joints))), palette);
        return glm::vec3(palette[3] * glm::vec4(4, 0, 0, 1));
    };
    CHECK(close(fingertip(4), {0, 0, 0}));
    CHECK(close(fingertip(2), {1, 3, 0}));
    CHECK(close(fingertip(0), {4, 0, 0}));
}

std::vector<rig::LodLevel> three_levels() {
    return {{}, {.from = 10, .joints = 8, .interval = fb::fps(15)}, {.from = 100, .impostor = true}};
}

TEST_CASE("a level is left only well inside its distance, and a change of level asks for a pose") {
    rig::Lod lod;
    const auto at_distance = [&](float distance) { return lod.update(fb::ms(1), distance, three_levels()); };
    CHECK(at_distance(9.9f));
    CHECK(lod.index() == 0);
    CHECK(at_distance(10));
    CHECK(lod.level().joints == 8);
    CHECK_FALSE(at_distance(9.6f));
    CHECK(lod.index() == 1);
    CHECK_FALSE(at_distance(500));
    CHECK(lod.level().impostor);
    CHECK(at_distance(9.4f));
    CHECK(lod.index() == 0);
    CHECK(lod.update(fb::ms(1), 5, {}));
}

TEST_CASE("at a lower rate, a crowd's poses are spread over the ticks") {
    std::vector<int> poses(8);
    for (int number = 0; number < 100; ++number) {
        rig::Lod lod(number);
        lod.update(fb::Time{}, 50, three_levels());
        int own = 0;
        for (int& count : poses)
            if (lod.update(fb::fps(60), 50, three_levels())) ++count, ++own;
        CHECK(own == 2);
    }
    for (const int count : poses) CHECK(std::abs(count - 25) <= 2);
}

TEST_CASE("an impostor shows the same animation, as far through") {
    const auto clips = rig::ClipSet<>::make(chain(1), {{"walk", stride(1)}, {"run", stride(2)}, {"swim"}},
                                            {.blend_spaces = {{"move", {{0, "walk"}, {1, "run"}}}}})
                           .value();
    const auto sheet = fb::Sheet::grid({.image = {32, 16}, .frame = {8, 8}}).value();
    const auto baked = fb::AnimationSet<>::make(sheet, {{"walk", {.frames = sheet.row(0, 4), .each = fb::ms(10)}},
                                                        {"run", {.frames = sheet.row(1, 4), .each = fb::ms(10)}}})
                           .value();
    rig::Player player{clips, "walk"};
    fb::Animator<> sprite(baked);
    player.update(fb::ms(1600));
    CHECK(rig::show_impostor(player, sprite));
    CHECK(sprite.frame_index() == 2);
    player.play("move", {.keep_phase = true});
    player.set_mix(0.8f);
    CHECK(rig::show_impostor(player, sprite));
    CHECK(sprite.frame_index() == 6);
    player.play("swim");
    CHECK_FALSE(rig::show_impostor(player, sprite));
    CHECK(sprite.frame_index() == 6);
}

} // namespace figures
