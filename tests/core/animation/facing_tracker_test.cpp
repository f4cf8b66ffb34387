#include <cmath>

#include "support/playback.hpp"

static_assert(std::is_trivially_copyable_v<fb::FacingTracker>);

namespace {

/// A stick pushed all the way, `degrees` anticlockwise from down.
glm::vec2 stick_at(float degrees) {
    return {std::sin(degrees * 0.017453292f), std::cos(degrees * 0.017453292f)};
}

} // namespace

TEST_CASE("a stick that trembles on a border does not flicker, under any policy") {
    for (const auto diagonal : {fb::Diagonal::dominant_axis, fb::Diagonal::last_changed_axis,
                                fb::Diagonal::fixed_priority, fb::Diagonal::eight_way}) {
        for (int half_degrees = 0; half_degrees < 720; half_degrees += 5) {
            fb::FacingTracker tracker({.diagonal = diagonal});
            const auto at = static_cast<float>(half_degrees) / 2;
            tracker.update(stick_at(at - 2));
            const Facing settled = tracker.update(stick_at(at + 2));
            for (const float tremble : {-2.0f, 2.0f, -2.0f}) REQUIRE(tracker.update(stick_at(at + tremble)) == settled);
        }
    }
}

TEST_CASE("the dominant axis turns only once it clearly dominates") {
    fb::FacingTracker tracker;
    CHECK(tracker.update({1, 1}) == Facing::down);
    CHECK(tracker.update(stick_at(50)) == Facing::down);
    CHECK(tracker.update(stick_at(53)) == Facing::right);
    CHECK(tracker.update(stick_at(40)) == Facing::right);
    tracker.update({0, 0});
    CHECK(tracker.update(stick_at(40)) == Facing::down); // a fresh push owes the old facing nothing

    fb::FacingTracker eager({.hysteresis = 0}, Facing::right);
    eager.update({1, 0});
    CHECK(eager.update({1, 1}) == Facing::down);
}

TEST_CASE("the key that was pressed last wins") {
    fb::FacingTracker tracker({.diagonal = fb::Diagonal::last_changed_axis});
    CHECK(tracker.update({0, 1}) == Facing::down);
    CHECK(tracker.update({1, 1}) == Facing::right);
    CHECK(tracker.update({1, 1}) == Facing::right);
    CHECK(tracker.update({1, -1}) == Facing::up);
    CHECK(tracker.update({1, 0}) == Facing::right);
}

TEST_CASE("a fixed priority decides diagonals only") {
    fb::FacingTracker tracker({.diagonal = fb::Diagonal::fixed_priority,
                               .priority = {Facing::left, Facing::down, Facing::up, Facing::right}});
    CHECK(tracker.update({-1, 1}) == Facing::left);
    CHECK(tracker.update({1, 1}) == Facing::down);
    CHECK(tracker.update({1.0f, 0.1f}) == Facing::right);
}

TEST_CASE("eight ways go round the circle, with y down or up") {
    fb::FacingTracker y_down({.diagonal = fb::Diagonal::eight_way});
    fb::FacingTracker y_up({.diagonal = fb::Diagonal::eight_way, .y_up = true});
    for (int eighth = 0; eighth < 8; ++eighth) {
        const glm::vec2 stick = stick_at(45.0f * static_cast<float>(eighth) + 10);
        CHECK(y_down.update(stick) == static_cast<Facing>(eighth));
        CHECK(y_up.update({stick.x, -stick.y}) == static_cast<Facing>(eighth));
    }
}

TEST_CASE("the dead zone and bad input keep the facing") {
    fb::FacingTracker tracker({}, Facing::left);
    CHECK(tracker.update({0.1f, 0.1f}) == Facing::left);
    CHECK(tracker.update({infinite(), 0.0f}) == Facing::left);
    CHECK(tracker.update({0.25f, 0.0f}) == Facing::right);
    CHECK(tracker.facing() == Facing::right);
}

TEST_CASE("with sides_only a tracker turns left and right, and input that is nearly vertical changes nothing") {
    fb::FacingTracker tracker({.sides_only = true}, Facing::right);
    CHECK(tracker.update({-1, -1}) == Facing::left);
    CHECK(tracker.update({0.1f, -1}) == Facing::left);
    CHECK(tracker.update({1, 1}) == Facing::right);
}
