#include <fstream>
#include <iterator>
#include <vector>

#include "two_kinds.hpp"

TEST_CASE("an old save carries on as a reload does, with the same handles") {
    TwoKinds art;
    Skirmish game(art.project);
    const std::vector<std::uint8_t> saved = game.crowd.save();
    fb::ProjectCrowd loaded(art.project);
    SUBCASE("in the same art") {}
    SUBCASE("in a crowd that has the kinds in another order") {
        REQUIRE(loaded.prepare({"enemies/bat", "hero"}));
    }
    SUBCASE("in retimed art") {
        art.reload(slow_hero());
    }
    SUBCASE("without the animation") {
        art.reload(bat_without("attack"));
    }
    SUBCASE("without the follow-up") {
        art.reload(bat_without("fly"));
    }
    REQUIRE(loaded.restore(saved));
    CHECK_FALSE(loaded.contains(game.dead));
    for (const fb::CrowdHandle sprite : {game.flier, game.hero}) {
        CHECK(loaded.kind_of(sprite) == game.crowd.kind_of(sprite));
        CHECK(loaded.animator(sprite).save() == game.crowd.animator(sprite).save());
    }
    CHECK(names_of(loaded.update(fb::seconds(1))) == names_of(game.crowd.update(fb::seconds(1))));
    CHECK(loaded.add("hero").value() == game.crowd.add("hero").value());
}

TEST_CASE("a damaged save, or one of a kind that the project lacks, changes nothing") {
    const TwoKinds art;
    Skirmish game(art.project);
    const std::vector<std::uint8_t> saved = game.crowd.save();
    for (std::size_t i = 0; i < saved.size(); ++i) {
        std::vector<std::uint8_t> damaged = saved;
        damaged[i] ^= 0x10U;
        CHECK_FALSE(game.crowd.restore(damaged));
        CHECK_FALSE(game.crowd.restore(std::span(saved).first(i)));
    }
    CHECK(game.crowd.save() == saved);

    const described::Reloadable no_bats;
    fb::ProjectCrowd other(no_bats.project);
    CHECK(other.restore(saved).error().message.starts_with(
        R"(saved state: expected a sprite of the project, found "enemies/bat")"));
    CHECK(other.size() == 0);
    game.crowd.remove(game.flier);
    CHECK(other.restore(game.crowd.save()));
}

TEST_CASE("the kept sample of a project's crowd of version 1 still opens") {
    std::ifstream file(FLIPBOOK_PROJECT_FIXTURES "/project_crowd_v1.bin", std::ios::binary);
    const std::vector<std::uint8_t> sample(std::istreambuf_iterator<char>(file), {});
    const TwoKinds art;
    const Skirmish game(art.project);
    fb::ProjectCrowd loaded(art.project);
    REQUIRE(loaded.restore(sample));
    CHECK(place_in(loaded, game.hero) == "hero/attack/1");
    CHECK(loaded.animator(game.flier).facing() == fb::Facing::left);
    CHECK(names_of(loaded.update(fb::ms(120))) == "attack:hit attack:bite attack:bite attack:end ");
    CHECK(place_in(loaded, game.flier) == "enemies/bat/fly/0");
}
