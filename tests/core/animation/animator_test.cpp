#include <ranges>

#include "support/playback.hpp"

namespace {

template <class Set>
concept Rebinds = requires(fb::Animator<> animator, Set&& set) {
    animator.rebind(std::forward<Set>(set));
};

static_assert(std::is_trivially_copyable_v<fb::Animator<std::string, std::string>> && sizeof(fb::Animator<>) <= 40);
static_assert(!std::is_constructible_v<fb::Animator<>, fb::AnimationSet<>> && !Rebinds<fb::AnimationSet<>>);
static_assert(Rebinds<const fb::AnimationSet<>&>);
static_assert(std::ranges::input_range<fb::Events<>>);

} // namespace

TEST_CASE("an animator with nothing to play is harmless") {
    const auto clips = set_of({{"clip", {.frames = {3}, .each = ms(100)}}});
    for (fb::Animator<> animator : {fb::Animator<>{}, fb::Animator{clips}, fb::Animator{clips, "unknown"}}) {
        animator.restart();
        animator.finish_lap();
        animator.seek(ms(5));
        animator.seek_step(2);
        animator.face(Facing::left);
        CHECK_FALSE(animator.then("unknown"));
        const auto events = animator.update(ms(100));
        CHECK(events.empty());
        CHECK(events.motion() == glm::vec2(0, 0));
        CHECK(animator.current().empty());
        CHECK(animator.step() == -1);
        CHECK(animator.frame_index() == -1);
        CHECK(animator.frame() == fb::Frame{});
        CHECK(animator.uv().size() == glm::vec2(0, 0));
        CHECK(animator.quad().position[0] == animator.quad().position[2]);
        CHECK_FALSE((animator.finished() || animator.mirrored() || animator.data() || animator.box("b") ||
                     animator.point("p")));
        CHECK(animator.restore(animator.save()));
        CHECK(animator.rebind(clips));
        CHECK(animator.then("clip"));
        CHECK(animator.frame_index() == 3);
    }
}

TEST_CASE("an event keeps its own animation's id, frame and data") {
    const auto clips =
        fb::AnimationSet<std::string, bool>::make(
            grid_8x4(),
            {
                {"swing",
                 {.frames = {8, 9}, .each = ms(100), .passes = 1, .markers = {{1, "hit"}}, .data = {false, true}}},
                {"rest", {.frames = {0}, .each = ms(100)}},
            })
            .value();
    fb::Animator animator{clips, "swing"};
    REQUIRE(animator.data());
    CHECK_FALSE(*animator.data());
    animator.then("rest");
    std::vector<fb::Event<std::string, bool>> log;
    gather(log, animator.update(ms(250)));
    REQUIRE(log.size() == 7);
    CHECK(log[3] == fb::Event<std::string, bool>{fb::EventKind::marker, "swing", 1, 9, "hit", log[2].data, ms(150)});
    CHECK(*log[3].data);
    CHECK(log[5] == fb::Event<std::string, bool>{fb::EventKind::started, "rest", 0, 0, "", nullptr, ms(50)});
}

TEST_CASE("a loop over events may steer the animator, and the range can be read again") {
    const auto clips = set_of({{"a", {.frames = {0, 1, 2}, .each = ms(100), .markers = {{1, "go"}}}},
                               {"b", {.frames = {5}, .each = ms(100)}}});
    fb::Animator animator{clips, "a"};
    const auto events = animator.update(ms(250));
    for (const auto& event : events)
        if (event.name == "go") animator.play("b");
    CHECK(told(events) == "started 0 1 go 2");
    CHECK(told(animator.update(ms(0))) == "started 0");
}

TEST_CASE("a speed that is not a number stands still") {
    const auto clips = set_of({{"clip", {.frames = {0, 1}, .each = ms(100)}}});
    fb::Animator animator{clips, "clip"};
    animator.set_speed(not_a_number());
    animator.update(ms(150));
    CHECK(animator.time() == fb::Time{});
}

TEST_CASE("root motion is spread over each step, crosses laps and follow-ups, and is mirrored as shown") {
    const auto clips =
        set_of({{"lunge", {.frames = {0, 1}, .each = ms(100), .passes = 2, .motion = {{8, -2}, {0, 2}}}},
                {"walk", {.frames = {0, 1, 2}, .each = ms(100), .loop_from = 1, .motion = {{1, 0}, {2, 0}, {4, 0}}}}});
    fb::Animator animator{clips, "lunge"};
    animator.then("walk");
    CHECK(animator.update(ms(25)).motion() == glm::vec2(2.0f, -0.5f));
    CHECK(animator.update(ms(475)).motion() == glm::vec2(15.0f, 0.5f));
    animator.face(Facing::left);
    CHECK(animator.update(fb::seconds(86'400)).motion() == glm::vec2(-6 * 432'000, 0));
    CHECK(animator.update(ms(-300)).motion() == glm::vec2(10, 0));
}
