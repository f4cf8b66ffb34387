#include "support/playback.hpp"

namespace {

std::string refusal_of(const fb::Animation<>& animation) {
    const std::string place = "animation \"walk\" (facing right): ";
    const std::string message = refusal(fb::AnimationSet<>::make(grid_8x4(), {{"walk", animation}}));
    return message.starts_with(place) ? message.substr(place.size()) : "(no place) " + message;
}

} // namespace

TEST_CASE("each fault of an animation is refused with its place, what was expected and what was found") {
    const fb::Time each = ms(100);
    CHECK(refusal_of({.each = each}) == "expected at least one frame, found none");
    CHECK(refusal_of({.frames = {0, 32}, .each = each}) == "step 1: expected one of the sheet's 32 frames, found 32");
    CHECK(refusal_of({.frames = grid_8x4().row(4, 1), .each = each}) ==
          "step 0: expected one of the sheet's 32 frames, found -1 (a cell outside the grid)");
    CHECK(refusal_of({.frames = {0}}) == "expected either `each` or `durations`, found neither");
    CHECK(refusal_of({.frames = {0}, .each = each, .durations = {each}}) ==
          "expected either `each` or `durations`, found both");
    CHECK(refusal_of({.frames = {0, 1}, .durations = {each}}) == "expected durations for each of 2 steps, found 1");
    CHECK(refusal_of({.frames = {0}, .each = -each}) == "step 0: expected a positive duration, found a negative one");
    CHECK(refusal_of({.frames = {0}, .each = each, .passes = -1}) ==
          "expected passes to be positive or `forever`, found -1");
    CHECK(refusal_of({.frames = {0}, .each = each, .loop_from = 1}) ==
          "expected loop_from to be a step from 0 to 0, found 1");
    CHECK(refusal_of({.frames = {0, 1}, .each = each, .order = fb::Order::reverse, .loop_from = 1}) ==
          "expected forward order with loop_from, found another");
    CHECK(refusal_of({.frames = {0}, .each = each, .markers = {{-1, "hit"}}}) ==
          "marker \"hit\": expected a step from 0 to 0, found -1");
    CHECK(refusal_of({.frames = {0}, .each = each, .markers = {{0, ""}}}) ==
          "marker on step 0: expected a name, found none");
    CHECK(refusal_of({.frames = {0, 1}, .each = each, .boxes = {{.name = "blade", .steps = {1, 2}}}}) ==
          "box \"blade\": expected steps within 0 to 1, found 1 to 2");
    CHECK(refusal_of({.frames = {0}, .each = each, .points = {{.name = "hand", .at = {infinite(), 0.0f}}}}) ==
          "point \"hand\": expected finite numbers and no negative size, found others");
    CHECK(refusal_of({.frames = {0, 1}, .each = each, .motion = {{1, 0}}}) ==
          "expected motion for each of 2 steps, found 1");
}

TEST_CASE("an animation too long to count exactly is refused") {
    const std::string message = "expected a length of at most 565 days, all passes included, found more";
    CHECK(refusal_of({.frames = {0}, .each = fb::seconds(1e30)}) == message);
    CHECK(refusal_of({.frames = {0}, .each = fb::seconds(86'400), .passes = INT32_MAX}) == message);
}

TEST_CASE("the facings of one id must differ, and run the same course") {
    enum class Pose : std::int8_t { sit = -3 };
    const auto second = [](const fb::Animation<>& animation) {
        return refusal(fb::AnimationSet<Pose>::make(
            grid_8x4(), {{Pose::sit, {.frames = {0}, .each = ms(1)}}, {Pose::sit, animation}}));
    };
    CHECK(second({.frames = {1}, .each = ms(1)}) ==
          "animation -3 (facing right): expected each id once per facing, found this one twice");
    CHECK(second({.frames = {1}, .each = ms(1), .passes = 1, .facing = Facing::up}) ==
          "animation -3 (facing up): expected the same `passes` as facing right, found another");
}

TEST_CASE("a set answers for its ids, and calmly for others") {
    const auto clips = set_of({{"b", {.frames = {0, 1, 2}, .each = ms(100), .order = fb::Order::ping_pong}},
                               {"a", {.frames = {0, 1}, .each = ms(100), .passes = 3}}});
    CHECK(clips.ids() == std::vector<std::string_view>{"b", "a"});
    CHECK(clips.length("b") == ms(400));
    CHECK(clips.length("a") == ms(600));
    CHECK(clips.contains("a"));
    CHECK_FALSE(clips.contains("c"));
    CHECK(clips.length("c") == fb::Time{});
    CHECK(clips.sample("c", ms(5)) == fb::Sample{-1, -1, false});
    CHECK_FALSE(set_of({}).contains(""));
}

TEST_CASE("thousands of sparse ids are all found") {
    std::vector<fb::Entry<std::uint64_t>> entries;
    for (std::uint64_t i = 0; i < 3000; ++i)
        entries.push_back({i << 52U, {.frames = {static_cast<int>(i % 32)}, .each = ms(1)}});
    const auto clips = fb::AnimationSet<std::uint64_t>::make(grid_8x4(), entries).value();
    for (const auto& entry : entries) REQUIRE(clips.sample(entry.id, {}).frame_index == entry.animation.frames[0]);
    CHECK_FALSE(clips.contains(1));
}

TEST_CASE("an animator works for as long as any copy of its set lives") {
    std::optional<fb::AnimationSet<>> first = set_of({{"clip", {.frames = {4, 5}, .each = ms(100)}}});
    fb::Animator animator{*first, "clip"};
    auto second = set_of({});
    second = *first;
    first.reset();
    animator.update(ms(100));
    CHECK(animator.frame_index() == 5);
}

TEST_CASE("the matching speed makes the stride cover the ground") {
    const auto clips = set_of({{"walk", {.frames = {0, 1}, .each = ms(250), .motion = {{3, 0}, {5, 0}}}},
                               {"idle", {.frames = {0}, .each = ms(250)}}});
    fb::Animator animator{clips, "walk"};
    animator.set_speed(clips.speed_to_match("walk", 40)); // it walks 16 pixels a second by itself
    CHECK(animator.speed() == 2.5f);
    CHECK(animator.update(1.0).motion() == glm::vec2(40, 0));
    CHECK(clips.speed_to_match("idle", 40) == 1);
    CHECK(clips.speed_to_match("none", 40) == 1);
}

TEST_CASE("an entry may omit its animation, and data whose type has no default") {
    struct Sound {
        explicit Sound(int given) : id(given) {}
        int id;
    };
    using Set = fb::AnimationSet<int, Sound>;
    CHECK(refusal(Set::make(grid_8x4(), {{.id = 1}})).ends_with("expected at least one frame, found none"));
    CHECK(Set::make(grid_8x4(), {{1, {.frames = {0}, .each = ms(1)}}}));
}

TEST_CASE("steps lists the intro and one lap as they are shown, with their times") {
    const auto three = [](fb::Order order, int passes) {
        return fb::Animation<>{
            .frames = {4, 5, 6}, .durations = {ms(10), ms(20), ms(40)}, .order = order, .passes = passes};
    };
    const auto set =
        set_of({{"sway", three(fb::Order::ping_pong, fb::forever)},
                {"sway", {.frames = {9}, .each = ms(5), .order = fb::Order::ping_pong, .facing = Facing::up}},
                {"out", three(fb::Order::ping_pong, 1)},
                {"back", three(fb::Order::reverse, 65'535)}});
    using Steps = std::vector<fb::TimedStep>;
    const Steps out{{0, 4, ms(0), ms(10)}, {1, 5, ms(10), ms(20)}, {2, 6, ms(30), ms(40)}};
    CHECK(set.steps("out") == out);
    CHECK(set.steps("sway", Facing::left) == Steps{out[0], out[1], out[2], {1, 5, ms(70), ms(20)}});
    CHECK(set.steps("sway", Facing::up) == Steps{{0, 9, ms(0), ms(5)}});
    CHECK(set.steps("back") == Steps{{2, 6, ms(0), ms(40)}, {1, 5, ms(40), ms(20)}, {0, 4, ms(60), ms(10)}});
    CHECK(set.steps("unknown").empty());
}
