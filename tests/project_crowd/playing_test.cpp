#include <random>
#include <string>
#include <type_traits>
#include <vector>

#include "support/aborts.hpp"
#include "support/allocations.hpp"
#include "two_kinds.hpp"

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

#if defined(FLIPBOOK_CAN_FORK) && defined(FLIPBOOK_DETAIL_LIFETIME_CHECKS)
TEST_CASE("a debug build stops a crowd that outlives its project") {
    const auto outlive = [] {
        Skirmish game(TwoKinds().project);
        game.crowd.update(fb::ms(1));
    };
    CHECK(abort_message(outlive).find("was used after its last copy was destroyed") != std::string::npos);
}
#endif
