#include <memory>
#include <optional>

#include "support/aborts.hpp"
#include "support/playback.hpp"

namespace {

fb::AnimationSet<> reloaded_hero() {
    return set_of({{"walk", {.frames = {0, 1}, .each = ms(100), .boxes = {{.name = "body", .rect = {0, 0, 8, 8}}}}}});
}

} // namespace

#if defined(FLIPBOOK_CAN_FORK) && !defined(NDEBUG)

namespace {

template <class Work>
bool stops_and_names(std::string_view set, const Work& work) {
    const std::string message = abort_message(work);
    return message.starts_with("flipbook: the set of " + std::string(set) + " was used after its last copy");
}

} // namespace

TEST_CASE("a debug build stops at any use of a set that is gone, and names the set") {
    auto set = reloaded_hero();
    fb::Animator hero{set, "walk"};
    const auto bytes = hero.save();
    const auto events = hero.update(ms(150));
    const fb::Event<> event = *events.begin();
    const std::array<fb::Layer, 1> layers{{{.art = set}}};
    set = reloaded_hero();
    set = reloaded_hero(); // without a tombstone, this one would be given the first one's address
    const fb::Animator fresh{set, "walk"};
    std::array<fb::LayerQuad, 1> room;

    const char* name = "\"walk\"";
    CHECK(stops_and_names(name, [&] { hero.update(ms(1)); }));
    CHECK(stops_and_names(name, [&] { hero.play("walk"); }));
    CHECK(stops_and_names(name, [&] { hero.rebind(set); }));
    CHECK(stops_and_names(name, [&] { static_cast<void>(hero.uv()); }));
    CHECK(stops_and_names(name, [&] { static_cast<void>(hero.save()); }));
    CHECK(stops_and_names(name, [&] { static_cast<void>(hero.restore(bytes)); }));
    CHECK(stops_and_names(name, [&] { told(events); }));
    CHECK(stops_and_names(name, [&] { static_cast<void>(events.motion()); }));
    CHECK(stops_and_names(name, [&] { static_cast<void>(event.box("body")); }));
    CHECK(stops_and_names(name, [&] { fb::layer_quads(fresh, layers, {}, room); }));
    CHECK(abort_message([&] { static_cast<void>(fresh.uv()); }) == "(did not abort)");
}

TEST_CASE("a set with many ids is named by its first three") {
    const fb::Animation<> still{.frames = {0}, .each = ms(1)};
    std::optional set =
        fb::AnimationSet<int>::make(grid_8x4(), {{7, still}, {8, still}, {9, still}, {3, still}}).value();
    fb::Animator hero{*set, 3};
    set.reset();
    CHECK(stops_and_names("7, 8, 9 and 1 more", [&] { hero.update(ms(1)); }));
}

#endif

TEST_CASE("destroying a set destroys its data at once, however many sets have gone before") {
    using Data = std::shared_ptr<int>;
    const Data data = std::make_shared<int>(1);
    const fb::Sheet sheet = grid_8x4();
    for (int round = 0; round < 2100; ++round) {
        const auto set =
            fb::AnimationSet<int, Data>::make(sheet, {{0, {.frames = {0}, .each = ms(1), .data = {data}}}});
        REQUIRE(data.use_count() == 2);
    }
    CHECK(data.use_count() == 1);
}

TEST_CASE("an animator whose set is gone can still be copied, asked its speed and replaced") {
    auto set = reloaded_hero();
    fb::Animator hero{set, "walk"};
    set = reloaded_hero();
    const fb::Animator copy = hero;
    CHECK(copy.speed() == 1);
    hero = fb::Animator{set, "walk"};
    CHECK(told(hero.update(ms(100))) == "started 0 1");
}
