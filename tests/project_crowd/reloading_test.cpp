#include <string>

#include "two_kinds.hpp"

TEST_CASE("a retimed swing hits once, in the crowd and in a snapshot of it, with no call after the reload") {
    TwoKinds art;
    Skirmish game(art.project);
    game.crowd.remove(game.flier);
    fb::ProjectCrowd snapshot = game.crowd;
    described::Sprite moved = slow_hero();
    moved.art.sheet = described::sheet_on_page(2);
    art.reload(moved);
    const fb::Project elsewhere = std::move(art.project);
    for (fb::ProjectCrowd* crowd : {&game.crowd, &snapshot}) {
        CHECK(shown_by(*crowd, game.hero).page == 2);
        CHECK(crowd->animator(game.hero).time() == fb::ms(300));
        CHECK(crowd->update(fb::ms(99)).empty());
        CHECK((*crowd->update(fb::ms(1)).begin()).box("blade").has_value());
        CHECK(names_of(crowd->update(fb::seconds(1))) == "attack:end ");
        CHECK_FALSE(crowd->contains(game.dead));
    }
}

TEST_CASE("an animation that is gone gives way to the initial one, and a follow-up that is gone is dropped") {
    TwoKinds art;
    Skirmish game(art.project);
    SUBCASE("the current one") {
        fb::Character character = art.project.spawn("enemies/bat").value();
        character.enter("attack");
        character.face(fb::Facing::left);
        art.reload(bat_without("attack"));
        CHECK(game.crowd.animator(game.flier).save() == character.player().save());
        CHECK(place_in(game.crowd, game.flier) == "enemies/bat/fly/0");
        CHECK_FALSE(game.crowd.play(game.flier, "attack"));
    }
    SUBCASE("the follow-up") {
        art.reload(bat_without("fly"));
        game.crowd.update(fb::seconds(1));
        CHECK(place_in(game.crowd, game.flier) == "enemies/bat/attack/1");
    }
}

TEST_CASE("a kind that is gone plays on unseen until it is back") {
    TwoKinds art;
    Skirmish game(art.project);
    art.data->remove("enemies/bat");
    CHECK(shown_by(game.crowd, game.flier).bounds().width == 0);
    CHECK(shown_by(game.crowd, game.hero).bounds().width == 32);
    CHECK(game.crowd.add("enemies/bat").error().message == art.project.spawn("enemies/bat").error().message);
    CHECK(names_of(game.crowd.update(fb::ms(25))) == "attack:bite ");
    CHECK(game.crowd.restore(game.crowd.save()));
    art.reload(bat());
    CHECK(place_in(game.crowd, game.flier) == "enemies/bat/attack/1");
    CHECK(shown_by(game.crowd, game.flier).bounds().width == 32);

    art.data->remove("enemies/bat");
    art.data->remove("hero");
    art.data->pages.clear();
    CHECK(shown_by(game.crowd, game.hero).bounds().width == 0);
    CHECK_FALSE(game.crowd.error());
}

TEST_CASE("a reload that the crowd cannot follow is reported, and the crowd plays on") {
    TwoKinds art;
    Skirmish game(art.project);
    art.data->pages.resize(1); // the bat's frames are on page 1
    art.reload(slow_hero());
    REQUIRE(game.crowd.error());
    CHECK(game.crowd.error()->message.starts_with("crowd: frame 32: expected a page below 1"));
    CHECK(names_of(game.crowd.update(fb::ms(50))) == "attack:hit attack:bite ");
    art.data->remove("enemies/bat");
    CHECK_FALSE(game.crowd.error());
}

TEST_CASE("a loop over events may reload and add a new kind") {
    TwoKinds art;
    fb::ProjectCrowd crowd(art.project);
    for (int i = 0; i < 2; ++i) REQUIRE(crowd.add("hero", "attack"));
    std::string heard;
    for (const auto& event : crowd.update(fb::seconds(1))) {
        art.reload(slow_hero());
        REQUIRE(crowd.add("enemies/bat"));
        heard += fb::detail::text(event.id, event.step, event.name, " ");
    }
    CHECK(heard == "attack2hit attack3 attack2hit attack3 ");
    CHECK(crowd.size() == 6);
}
