#include <cmath>
#include <type_traits>

#include "common.hpp"

namespace {

using Scarf = fb::Chain<5>;
static_assert(std::is_trivially_copyable_v<Scarf>);

bool same_shape(const Scarf::Points& a, const Scarf::Points& b, float tolerance = 0.001f) {
    for (std::size_t link = 0; link < a.size(); ++link)
        if (!close_to(a[link], b[link], tolerance)) return false;
    return true;
}

Scarf::Points straight(glm::vec2 anchor, glm::vec2 span) {
    return {anchor, anchor + span, anchor + span * 2.0f, anchor + span * 3.0f, anchor + span * 4.0f};
}

/// A fluttering scarf whose anchor has followed `path(seconds)` for half a second, in ticks at `rate`.
template <class Path>
Scarf after_following(const Path& path, int rate) {
    Scarf scarf({.flutter = 1});
    scarf.update(fb::Time{}, path(0.0f));
    for (int tick = 1; tick <= rate / 2; ++tick)
        scarf.update(fb::fps(rate), path(static_cast<float>(tick) / static_cast<float>(rate)));
    return scarf;
}

} // namespace

TEST_CASE("a chain starts at rest wherever it is first put, and again after a reset") {
    Scarf scarf;
    scarf.update(ms(16), {500, 40}, {-1, 2});
    CHECK(scarf.links() == straight({500, 40}, {-1, 2}));
    scarf.reset();
    scarf.update(ms(16), {-70, 0});
    CHECK(scarf.links() == straight({-70, 0}, {0, 2}));
}

TEST_CASE("a chain trails its anchor, and settles link by link when that stops") {
    Scarf scarf({.lag = ms(20), .reach = 10});
    scarf.update(fb::Time{}, {0, 0});
    scarf.update(ms(1000), {100, 0}); // 2 pixels a lag
    CHECK(same_shape(scarf.links(), straight({100, 0}, {-2, 2})));
    scarf.update(ms(40), {100, 0});
    CHECK(same_shape(scarf.links(), {{{100, 0}, {100, 2}, {100, 4}, {98, 6}, {96, 8}}}));
    scarf.update(ms(40), {100, 0});
    CHECK(scarf.links() == straight({100, 0}, {0, 2}));
}

TEST_CASE("a change of hang travels down a chain") {
    Scarf scarf({.lag = ms(20)});
    scarf.update(fb::Time{}, {0, 0}, {-2, 0});
    scarf.update(ms(60), {0, 0}, {2, 0});
    CHECK(scarf.links() == Scarf::Points{{{0, 0}, {2, 0}, {4, 0}, {2, 0}, {0, 0}}});
}

TEST_CASE("no pull parts a chain's links by more than their reach") {
    const auto links = after_following([](float t) { return glm::vec2(1e4f * t * t, 0); }, 60).links();
    for (std::size_t link = 1; link < links.size(); ++link)
        CHECK(glm::distance(links[link - 1], links[link]) == doctest::Approx(3).epsilon(0.001));
}

TEST_CASE("a chain flutters only while it is dragged") {
    Scarf scarf({.flutter = 1});
    scarf.update(fb::Time{}, {0, 0}, {0, 0});
    scarf.update(ms(500), {40, 0}, {0, 0});
    CHECK(std::abs(scarf.links()[1].y) > 0.5f);
    scarf.update(ms(500), {40, 0}, {0, 0});
    CHECK(scarf.links() == straight({40, 0}, {0, 0}));
}

TEST_CASE("a chain has the same shape at any frame rate") {
    const auto line = [](float t) { return glm::vec2(80 * t, -30 * t); };
    for (const int rate : {2, 24, 30, 60, 144})
        CHECK(same_shape(after_following(line, rate).links(), after_following(line, 240).links()));

    // On a curve a slow game tells the chain less about the path: the chords of a jump at 30 Hz are 0.08 pixels off.
    const auto jump = [](float t) { return glm::vec2(80 * t, 300 * t * t - 200 * t); };
    for (const int rate : {30, 60, 144})
        CHECK(same_shape(after_following(jump, rate).links(), after_following(jump, 240).links(), 0.2f));
}

TEST_CASE("while its anchor rests, a chain's state does not depend on how time is split") {
    const Scarf moving = after_following([](float t) { return glm::vec2(80 * t, 0); }, 60);
    for (const fb::Time total : {ms(7), ms(70), ms(700), fb::seconds(86'400 * 365)}) {
        Scarf whole = moving;
        Scarf split = moving;
        whole.update(total, moving.links()[0]);
        for (int part = 0; part < 10; ++part) split.update(total / 10, moving.links()[0]);
        CHECK(whole == split);
    }
}

TEST_CASE("a chain ignores senseless input") {
    Scarf scarf({.lag = {}, .reach = not_a_number()});
    scarf.update(ms(10), {3, 4});
    scarf.update(ms(-10), {not_a_number(), 0});
    scarf.update(fb::seconds(1e30), {3, 4}, {0, not_a_number()});
    CHECK(scarf.links() == straight({3, 4}, {0, 0}));
}
