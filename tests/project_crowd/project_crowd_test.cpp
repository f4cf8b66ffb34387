#include <doctest/doctest.h>
#include <flipbook/project_crowd.hpp>

#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "project/described.hpp"
#include "support/aborts.hpp"
#include "support/allocations.hpp"

namespace fb = flipbook;

namespace {

/// A sprite with no graph, on page 1. Like the hero it has an "attack", whose timing and markers differ from hers.
described::Sprite bat() {
    described::Sprite sprite{.name = "enemies/bat"};
    sprite.art = {
        described::sheet_on_page(1),
        {{"fly", {.frames = {1, 2, 3}, .each = fb::ms(40), .order = fb::Order::ping_pong}},
         {"fly", {.frames = {9, 10}, .each = fb::ms(70), .order = fb::Order::ping_pong, .facing = fb::Facing::up}},
         {"attack", {.frames = {4, 5}, .each = fb::ms(30), .passes = 2, .markers = {{1, "bite"}}}}}};
    return sprite;
}

struct TwoKinds : described::Reloadable {
    TwoKinds() { publish(bat()); }
};

/// The kind, the animation and the step, as `hero/walk/1`.
std::string place_in(const fb::ProjectCrowd& crowd, fb::CrowdHandle sprite) {
    const fb::Animator<> animator = crowd.animator(sprite);
    return fb::detail::text(crowd.kind_of(sprite), "/", animator.current(), "/", animator.step());
}

fb::Quad shown_by(const fb::ProjectCrowd& crowd, fb::CrowdHandle sprite) {
    const fb::Poses poses = crowd.poses();
    return poses.quads[static_cast<std::size_t>(poses.indices[static_cast<std::size_t>(crowd.index_of(sprite))])];
}

std::string names_of(const fb::ProjectCrowdEvents& events) {
    std::string names;
    for (const auto& event : events)
        names += fb::detail::text(event.id, ":", event.name.empty() ? "end" : event.name, " ");
    return names;
}

/// A hero 150 ms into her attack, a dead handle, and a bat that will fly after its attack.
struct Skirmish {
    explicit Skirmish(const fb::Project& project) : crowd(project) {
        crowd.remove(dead);
        crowd.then(flier, "fly");
    }

    fb::ProjectCrowd crowd;
    fb::CrowdHandle dead = crowd.add("hero").value();
    fb::CrowdHandle flier =
        crowd.add("enemies/bat", "attack", {.time = fb::ms(10), .facing = fb::Facing::left}).value();
    fb::CrowdHandle hero = crowd.add("hero", "attack", {.time = fb::ms(150)}).value();
};

/// The hero with her animations in another order, and each step of her attack twice as long.
described::Sprite slow_hero() {
    described::Sprite sprite = described::hero();
    sprite.art.animations.back().animation.each = fb::ms(200);
    std::swap(sprite.art.animations.front(), sprite.art.animations.back());
    return sprite;
}

described::Sprite bat_without(std::string_view animation) {
    described::Sprite sprite = bat();
    std::erase_if(sprite.art.animations, [&](const fb::Entry<>& entry) { return entry.id == animation; });
    return sprite;
}

} // namespace

static_assert(!std::is_constructible_v<fb::ProjectCrowd, fb::Project>);

TEST_CASE("a project's crowd shows and reports what an animator for each sprite does, through reloads") {
    TwoKinds art;
    fb::ProjectCrowd crowd(art.project);
    const std::vector<std::string_view> names{"attack", "fly", "walk", "yawn"};
    std::vector<fb::Animator<>> animators;
    std::minstd_rand random(3);
    for (int tick = 0; tick < 400; ++tick) {
        const std::string_view kind = tick < 20 || random() % 2 == 0 ? "enemies/bat" : "hero";
        if (animators.size() < 12) {
            const fb::AnimationSet<> set = art.project.animations(kind).value();
            animators.emplace_back(set, "attack");
            CHECK(crowd.kind_of(crowd.add(kind, "attack").value()) == kind);
        }
        const std::size_t index = random() % animators.size();
        const fb::CrowdHandle sprite = crowd.handle_at(static_cast<int>(index));
        const std::string_view name = names[random() % names.size()];
        fb::Animator<>& twin = animators[index];
        const auto way = static_cast<fb::Facing>(random() % 8);
        switch (random() % 9) {
        case 0: CHECK(crowd.play(sprite, name) == twin.play(name)); break;
        case 1: CHECK((!crowd.then(sprite, name) || twin.then(name))); break;
        case 2:
            CHECK(crowd.face(sprite, way));
            twin.face(way);
            break;
        case 3:
            CHECK(crowd.set_speed(sprite, tick % 3 == 0 ? -1.0f : 1.5f));
            twin.set_speed(tick % 3 == 0 ? -1.0f : 1.5f);
            break;
        case 4:
            CHECK(crowd.finish_lap(sprite));
            twin.finish_lap();
            break;
        case 5:
            CHECK(crowd.restart(sprite));
            twin.restart();
            break;
        case 6:
            CHECK(crowd.seek(sprite, fb::ms(tick)));
            twin.seek(fb::ms(tick));
            break;
        case 7:
            CHECK(crowd.seek_step(sprite, 1));
            twin.seek_step(1);
            break;
        default:
            CHECK(crowd.remove(sprite));
            twin = animators.back();
            animators.pop_back();
        }
        if (tick % 50 == 49) {
            art.publish(tick % 100 == 49 ? slow_hero() : described::hero());
            for (int i = 0; i < crowd.size(); ++i) {
                const fb::AnimationSet<> set = art.project.animations(crowd.kind_of(crowd.handle_at(i))).value();
                REQUIRE(animators[static_cast<std::size_t>(i)].rebind(set, {.keep_step = true}));
            }
            art.project.free_old_tables();
        }

        std::vector<fb::CrowdEvent<>> expected;
        std::vector<fb::CrowdEvent<>> reported;
        for (const auto& event : crowd.update(fb::ms(23))) reported.push_back(event);
        for (int i = 0; i < crowd.size(); ++i) {
            fb::Animator<>& animator = animators[static_cast<std::size_t>(i)];
            for (const auto& event : animator.update(fb::ms(23)))
                if (event.kind == fb::EventKind::marker || event.kind == fb::EventKind::finished)
                    expected.push_back({event, crowd.handle_at(i)});
            REQUIRE(shown_by(crowd, crowd.handle_at(i)) == animator.quad());
            REQUIRE(crowd.animator(crowd.handle_at(i)).save() == animator.save());
        }
        REQUIRE(reported == expected);
    }
}

TEST_CASE("a sprite starts as a character does, and a wrong name is explained") {
    TwoKinds art;
    art.publish(slow_hero()); // her first animation is no longer her initial one
    fb::ProjectCrowd crowd(art.project);
    CHECK(crowd.animator(crowd.add("hero").value()).current() == art.spawn().player().current());
    CHECK(place_in(crowd, crowd.add("enemies/bat").value()) == "enemies/bat/fly/0");
    CHECK(crowd.add("enemies/bta").error().message == art.project.spawn("enemies/bta").error().message);
    CHECK(crowd.prepare({"hero", "troll"}).error().message == art.project.spawn("troll").error().message);
    const std::string message = crowd.add("hero", "wlak").error().message;
    CHECK(message.starts_with(R"(expected an animation of "hero", found "wlak")"));
    CHECK(message.find("\"walk\"") != std::string::npos);
    CHECK(crowd.size() == 2);
    CHECK(place_in(crowd, {}) == "//-1");
    CHECK_FALSE(crowd.play({}, "walk"));
    CHECK_FALSE(crowd.remove({}));
    crowd.clear();
    CHECK(place_in(crowd, crowd.add("enemies/bat", "attack").value()) == "enemies/bat/attack/0");
}

TEST_CASE("arrays steer sprites of different kinds") {
    const TwoKinds art;
    Skirmish game(art.project); // the hero is at index 0
    CHECK_FALSE(game.crowd.play_each(std::vector<std::string_view>{"attack", "walk", "walk", "fly"}, {}, -1));
    CHECK(place_in(game.crowd, game.hero) == "hero/walk/0");
    CHECK(place_in(game.crowd, game.flier) == "enemies/bat/attack/0");
    CHECK(game.crowd.play_each(std::vector<std::string_view>{"fly"}, {}, 1));
    game.crowd.face_each(std::vector{fb::Facing::left, fb::Facing::up});
    game.crowd.set_speed_each(std::vector{2.0f}, 1);
    game.crowd.pause(game.hero);
    fb::ProjectCrowdEvents events;
    CHECK(events.empty());
    game.crowd.update(fb::ms(35), {}, events);
    CHECK(game.crowd.animator(game.flier).frame_index() == 10);
    game.crowd.resume(game.hero);
    game.crowd.update(fb::ms(100), {.count = 1}, events);
    CHECK(game.crowd.animator(game.hero).time() == fb::ms(100));
    CHECK(game.crowd.animator(game.hero).mirrored());
    CHECK(game.crowd.animator(game.flier).frame_index() == 10);
}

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

TEST_CASE("a crowd of a bundle plays as one of the project does, and allocates nothing once it has room") {
    const TwoKinds art;
    const auto shipped = fb::Project::from_bytes(art.project.to_bytes()).value();
    Skirmish game(shipped);
    CHECK(game.crowd.save() == Skirmish(art.project).crowd.save());
    game.crowd.reserve(100);
    REQUIRE(game.crowd.prepare(shipped.names()));
    fb::ProjectCrowdEvents events;
    events.reserve(100);
    int heard = 0;
    const auto play = [&] {
        for (int i = 0; i < 90; ++i) game.crowd.then(game.crowd.add("enemies/bat", "attack").value(), "fly");
        game.crowd.update(fb::ms(30), {}, events);
        for (const auto& event : events) heard += game.crowd.play(event.sprite, "fly") ? 1 : 0;
    };
    CHECK(allocations_in(play) == 0);
    CHECK(heard == 91);
    CHECK(shown_by(game.crowd, game.flier) == game.crowd.animator(game.flier).quad());
}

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

#if defined(FLIPBOOK_CAN_FORK) && defined(FLIPBOOK_DETAIL_LIFETIME_CHECKS)
TEST_CASE("a debug build stops a crowd that outlives its project") {
    const auto outlive = [] {
        Skirmish game(TwoKinds().project);
        game.crowd.update(fb::ms(1));
    };
    CHECK(abort_message(outlive).find("was used after its last copy was destroyed") != std::string::npos);
}
#endif
