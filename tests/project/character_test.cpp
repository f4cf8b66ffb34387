#include <algorithm>

#include "described.hpp"
#include "support/allocations.hpp"
#include "support/playback.hpp"

using described::pages_of;
using described::place_of;

static_assert(std::is_trivially_copyable_v<fb::Character> && sizeof(fb::Character) <= 512);

TEST_CASE("a default character does nothing") {
    fb::Character nobody;
    nobody.face(Facing::up);
    CHECK(nobody.update(ms(100)).empty());
    CHECK_FALSE((nobody.set("speed", 1) || nobody.set(fb::HashedName("speed"), 1) || nobody.get("speed")));
    CHECK_FALSE((nobody.fire("attack") || nobody.fire(fb::HashedName("attack")) || nobody.wear("hair", "")));
    CHECK((nobody.quads().empty() && nobody.state().empty() && nobody.worn("hair").empty() && nobody.save().empty()));
    CHECK_FALSE(nobody.restore(described::Reloadable().spawn().save()));
}

TEST_CASE("parameters take any number, and a boolean is 0 or 1") {
    const described::Reloadable art;
    fb::Character hero = art.spawn();
    CHECK((hero.set("speed", 0.1) && hero.set("grounded", 5)));
    CHECK(hero.get("speed") == 0.1f);
    CHECK(hero.get("grounded") == 1.0f);
    CHECK(hero.set("speed", not_a_number()));
    CHECK(hero.get("speed") == 0.0f);
    CHECK_FALSE((hero.set("sped", 1) || hero.set(fb::HashedName("sped"), 1) || hero.get("sped")));
}

TEST_CASE("root motion, boxes and points work through a character") {
    const described::Reloadable art;
    fb::Character hero = art.spawn();
    REQUIRE(place_of(hero) == "idle/idle/0");
    CHECK(hero.player().point("head") == glm::vec2(0, -20));
    hero.set("speed", 2);
    hero.face(Facing::left);
    hero.update(ms(0));
    CHECK(hero.update(ms(300)).motion() == glm::vec2(-10, 0));
    hero.enter("attack");
    hero.update(ms(200));
    CHECK(hero.player().box("blade") == fb::Rect{-16, -14, 12, 8});
}

TEST_CASE("a character that has been left alone notices each thing that could change its state") {
    described::Sprite sprite = described::hero();
    sprite.art.animations.push_back({"walk", {.frames = {8, 9, 10, 11}, .each = ms(50), .facing = Facing::up}});
    sprite.graph->transitions.push_back({.from = {"walk"}, .to = "attack", .when = "!grounded", .window = {1, 1}});
    const described::Reloadable art(sprite);
    fb::Character hero = art.spawn();
    hero.set("speed", 2); // at which the walk plays at its own pace
    hero.update(ms(0));
    hero.set("grounded", false);
    for (int tick = 0; tick < 6; ++tick) hero.update(ms(10));
    REQUIRE(place_of(hero) == "walk/walk/0");

    const auto next_tick = [&](int length) {
        hero.update(ms(length));
        return place_of(hero);
    };
    SUBCASE("a parameter in a guard") {
        hero.set("speed", 0);
        hero.update(ms(1));
        CHECK(hero.state() == "idle");
    }
    SUBCASE("a parameter in the speed") {
        hero.set("speed", 4);
        CHECK(next_tick(10) == "walk/walk/0");
        CHECK(hero.player().time() == ms(80));
    }
    SUBCASE("its own speed") {
        hero.set_speed(3);
        CHECK(next_tick(10) == "walk/walk/0");
        CHECK(hero.player().time() == ms(90));
    }
    SUBCASE("a trigger") {
        hero.fire("attack");
        CHECK(next_tick(1) == "attack/attack/0");
    }
    SUBCASE("a window that time opens") {
        CHECK(next_tick(45) == "attack/attack/0");
        CHECK(hero.player().time() == ms(5));
    }
    SUBCASE("a window that another facing opens") {
        hero.face(Facing::up); // 60 ms is in the second of its steps
        CHECK(next_tick(1) == "attack/attack/0");
    }
}

TEST_CASE("quads come in drawing order, and name their parts") {
    const described::Reloadable art;
    fb::Character hero = art.spawn();
    CHECK(pages_of(hero) == "301");
    const fb::CharacterQuads quads = hero.quads({.position = {5, 6}});
    CHECK((quads.part(0) == "cloak" && quads.part(1).empty() && quads.part(2) == "hair"));
    CHECK(quads[1] == hero.player().quad({.position = {5, 6}}));
    CHECK((hero.wear("hair", "red") && hero.wear("cloak", "")));
    CHECK_FALSE((hero.wear("hair", "blue") || hero.wear("hat", "")));
    CHECK(pages_of(hero) == "02");
}

TEST_CASE("a reload and an old save carry on alike") {
    described::Reloadable art;
    fb::Character before = art.spawn();
    before.set("speed", 2);
    before.wear("hair", "red");
    before.wear("cloak", "");
    before.update(ms(0));
    before.enter("attack");
    before.update(ms(250));
    before.fire("attack", ms(1000));
    const std::vector<std::uint8_t> saved = before.save();

    described::Sprite patch = described::hero();
    fb::Animation<>& attack = patch.art.animations[3].animation;
    std::string place = "attack/attack/2";
    std::string pages = "02";
    fb::Time time = ms(250);
    SUBCASE("a retimed step keeps its fraction") {
        attack.each = ms(40);
        time = ms(100);
    }
    SUBCASE("a step that is gone becomes the last") {
        attack = {.frames = {16, 17}, .each = ms(100), .passes = 1};
        place = "attack/attack/1";
        time = ms(150);
    }
    SUBCASE("a state that plays another animation starts it") {
        patch.graph->states[2].animations = {"yawn"};
        place = "attack/yawn/0";
        time = {};
    }
    SUBCASE("a state that is gone becomes the initial one") {
        patch.art.animations.pop_back();
        patch.graph->states[2].optional = true;
        patch.graph->initial = "walk";
        place = "walk/walk/0";
        time = {};
    }
    SUBCASE("names are followed through a new order") {
        std::swap(patch.art.animations[0], patch.art.animations[3]);
        std::swap(patch.graph->states[0], patch.graph->states[2]);
        std::swap(patch.parts[0].options[0], patch.parts[0].options[1]);
        std::swap(patch.parts[0], patch.parts[1]);
    }
    SUBCASE("an option that is gone gives way to the initial one") {
        patch.parts[0].options.pop_back();
        pages = "01";
    }
    patch.parameters.push_back({"mana", 7});
    std::rotate(patch.parameters.begin(), patch.parameters.end() - 1, patch.parameters.end());
    art.reload(patch);

    fb::Character restored = art.spawn(99);
    REQUIRE(restored.restore(saved));
    const fb::Character& stale = before;
    CHECK(place_of(stale) == place);
    CHECK(stale.player().time() == time);
    CHECK(pages_of(stale) == pages);
    CHECK((stale.get("speed") == 2.0f && stale.get("mana") == 7.0f));
    CHECK(stale.save() == restored.save());
    CHECK(told(before.update(ms(900))) == told(restored.update(ms(900))));
}

TEST_CASE("events and players from before a reload keep their old data") {
    described::Reloadable art;
    fb::Character hero = art.spawn();
    hero.enter("attack");
    const auto events = hero.update(ms(250));
    const fb::Animator<> player = hero.player();
    const std::string_view state = hero.state();
    const fb::AnimationSet<> set = art.project.animations("hero").value();
    described::Sprite patch = described::hero();
    patch.art.animations[3].animation = {.frames = {1}, .each = ms(10), .passes = 1};
    art.publish(patch);
    CHECK(told(events) == "started 0 1 2 hit");
    CHECK(player.frame_index() == 18);
    art.project.free_old_tables();
    CHECK(state == "attack");
    CHECK(set.length("attack") == ms(400));
}

TEST_CASE("nothing in a tick allocates, even just after a reload") {
    described::Reloadable art;
    fb::Character hero = art.spawn();
    const fb::Character snapshot = hero;
    described::Sprite patch = described::hero();
    std::swap(patch.parameters[0], patch.parameters[1]);
    art.reload(patch);
    constexpr fb::HashedName speed("speed");
    constexpr fb::HashedName attack("attack");
    std::string_view hit;
    CHECK(allocations_in([&] {
              hero.set(speed, 3);
              hero.fire(attack);
              hero.wear("hair", "red");
              hero.update(ms(0));
              for (const auto& event : hero.update(ms(200))) hit = event.name;
              static_cast<void>(hero.quads());
              static_cast<void>(snapshot.quads());
              static_cast<void>(art.project.spawn("hero"));
          }) == 0);
    CHECK(hit == "hit");
    CHECK(hero.get("speed") == 3.0f);
}

TEST_CASE("reloads that change no name keep nothing once the old tables are freed") {
    described::Reloadable art;
    for (int reload = 0; reload < 20; ++reload) art.reload(described::hero());
    CHECK(art.data->old_tables.empty());
    CHECK(art.data->sprites.at("hero").slot.load()->all_names.size() == 1);
}

TEST_CASE("a character whose file is gone runs on unseen, until the file comes back") {
    described::Reloadable art;
    fb::Character hero = art.spawn();
    art.data->remove("hero");
    art.project.free_old_tables();
    CHECK(art.project.names().empty());
    CHECK_FALSE(art.project.spawn("hero"));
    hero.update(ms(100));
    CHECK(hero.quads().empty());
    art.reload(described::hero());
    CHECK(pages_of(hero) == "301");
    CHECK(hero.player().step() == 1);
}

TEST_CASE("a character refuses damaged bytes and another sprite's") {
    described::Reloadable art;
    described::Sprite twin = described::hero();
    twin.name = "twin";
    art.publish(twin);
    fb::Character hero = art.spawn();
    const std::vector<std::uint8_t> saved = hero.save();
    CHECK(refusal(hero.restore(art.project.spawn("twin")->save())) ==
          R"(saved state, byte 10: expected a character of the sprite "hero", found one of "twin")");
    for (std::size_t index = 0; index < saved.size(); ++index) {
        std::vector<std::uint8_t> damaged = saved;
        damaged[index] ^= 0x81U;
        CHECK_FALSE(hero.restore(damaged));
        fb::Character forged = hero;
        if (forged.restore(resealed(damaged))) forged.update(ms(500));
        CHECK(forged.player().step() >= 0);
    }
    CHECK(hero.save() == saved);
}
