// The arithmetic behind the timelines: snapping, zooming and the room for markers' labels.
#include <doctest/doctest.h>

#include <random>

#include "tool/editor/timeline_timing.hpp"
#include "tool/viewer/timeline_axis.hpp"
#include "tool/viewer/timeline_labels.hpp"

namespace fb = flipbook;

TEST_CASE("a time finds its step and the nearest edge") {
    const tool::StepTimes times({fb::ms(100), fb::ms(50), fb::ms(200)});
    CHECK(times.step_at(fb::ms(-5)) == 0);
    CHECK(times.step_at(fb::ms(100)) == 1);
    CHECK(times.step_at(fb::ms(999)) == 2);
    CHECK(times.edge_near(fb::ms(120)) == 1);
    CHECK(times.edge_near(fb::ms(130)) == 2);
    CHECK(times.edge_near(fb::ms(999)) == 3);
    CHECK(times.with(1, {fb::ms(70)}).length() == fb::ms(370));
}

TEST_CASE("a dragged edge gives whole ticks, and at least one") {
    const tool::StepTimes times({fb::ms(100), fb::ms(50), fb::ms(200)});
    CHECK(tool::stretched(times, {1, 1}, 1, fb::ms(180), 60) == std::vector{fb::fps(60) * 5});
    CHECK(tool::stretched(times, {1, 1}, 1, fb::ms(-40), 60) == std::vector{fb::fps(60)});
    CHECK(tool::stretched(times, {0, 2}, 1, fb::ms(301), 20) == std::vector{fb::ms(200), fb::ms(100), fb::ms(400)});
    CHECK(tool::rolled(times, 0, fb::ms(77), 100) == std::vector{fb::ms(80), fb::ms(70)});
    CHECK(tool::rolled(times, 0, fb::ms(900), 100) == std::vector{fb::ms(140), fb::ms(10)});
    CHECK(tool::rolled(times, 0, fb::ms(70), 2) == std::vector{fb::ms(100), fb::ms(50)}); // no tick fits
}

TEST_CASE("a duration can be typed in any unit") {
    CHECK(tool::typed_duration("80", 60) == fb::ms(80));
    CHECK(tool::typed_duration("0,5 s", 60) == fb::ms(500));
    CHECK(tool::typed_duration("12fps", 60) == fb::fps(12));
    CHECK(tool::typed_duration("5 ticks", 60) == fb::fps(12));
    for (const char* words : {"", "0", "-3", "fast", "1.2.3", "3 days", "0.0000001", "99999999999 s"})
        CHECK(tool::typed_duration(words, 60) == std::nullopt);
}

TEST_CASE("zooming keeps the time under the pointer, even hours into an animation") {
    tool::TimeAxis axis{.left = 50, .width = 800, .start = 20'000, .pixels_per_second = 1000};
    const fb::Time held = axis.time_at(450);
    axis.zoom(8, 450, fb::seconds(30'000));
    CHECK(axis.x_of(held) == 450);
    CHECK(axis.x_of(held + fb::ms(10)) == 530);
}

TEST_CASE("labels that would overprint go up a line, and are cut when the lines are full") {
    std::vector<tool::TimelineLabel> labels{{0, 50}, {5, 50}, {20, 50}, {30, 50}, {190, 50}};
    tool::place_labels(labels, 2, 200, 8);
    CHECK((labels[4].lane == 0 && labels[4].left == 150));
    CHECK((labels[3].lane == 0 && labels[3].width == 50));
    CHECK((labels[2].lane == 1 && labels[2].width == 50));
    CHECK((labels[1].lane == 0 && labels[1].width == 25));
    CHECK((labels[0].lane == 1 && labels[0].width == 20));
}

TEST_CASE("no two labels ever overlap") {
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        std::vector<tool::TimelineLabel> labels;
        for (unsigned left = 0; left < 300; left += static_cast<unsigned>(random() % 60))
            labels.push_back({static_cast<float>(left), static_cast<float>(10 + random() % 120)});
        tool::place_labels(labels, 2, 300, 8);
        std::erase_if(labels, [](const tool::TimelineLabel& label) { return label.width == 0; });
        for (const tool::TimelineLabel& a : labels) {
            REQUIRE(a.left + a.width <= 300);
            for (const tool::TimelineLabel& b : labels)
                if (&a < &b && a.lane == b.lane) REQUIRE(a.left + a.width <= b.left);
        }
    }
}
