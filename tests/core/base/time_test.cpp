#include <chrono>
#include <limits>

#include "support/playback.hpp"

static_assert(ms(1).count() == 720 && fb::seconds(0.5) == ms(500) && fb::fps(60).count() == 12'000);
static_assert(fb::Time(std::chrono::minutes(2)) == fb::seconds(120));
static_assert(!std::is_convertible_v<int, fb::Time> && !std::is_convertible_v<float, fb::Time>);

TEST_CASE("the periods of common rates are exact") {
    for (const int hz : {12, 24, 30, 50, 60, 90, 120, 144, 240}) CHECK(fb::fps(hz) * hz == fb::seconds(1));
}

TEST_CASE("a fraction rounds to the nearest unit, alike in both directions") {
    CHECK(fb::fps(7).count() == 102'857);    // 102,857.14
    CHECK(fb::fps(29.97).count() == 24'024); // 24,024.02
    CHECK(ms(0.001).count() == 1);           // 0.72
    CHECK(ms(-0.001).count() == -1);
    CHECK(ms(0.0006).count() == 0); // 0.432
    CHECK((fb::Time::from_count(3) / 2).count() == 2);
    CHECK(fb::seconds(1.0f / 60) == fb::fps(60));
}

TEST_CASE("any chrono duration converts") {
    CHECK(fb::Time(std::chrono::nanoseconds(16'666'667)) == fb::fps(60));
    CHECK(fb::Time(std::chrono::duration<float, std::milli>(2.5f)) == ms(2.5));
    CHECK(fb::Time(std::chrono::hours(-24)) == fb::seconds(-86'400));
    CHECK(fb::Time(std::chrono::duration<int, std::ratio<1, 24>>(6)) == ms(250));
}

TEST_CASE("times add, scale and divide") {
    fb::Time time = ms(100) + ms(50) - ms(30);
    CHECK(time == ms(120));
    CHECK(2 * time == ms(240));
    CHECK(time * 0.5f == ms(60));
    CHECK(time / ms(80) == 1.5);
    CHECK(time % ms(50) == ms(20));
    CHECK(-time < fb::Time{});
    CHECK((((time += ms(30)) -= ms(50)) *= 3) == ms(300));
    CHECK((time /= 4) == ms(75));
    CHECK(ms(1500).seconds() == 1.5);
}

TEST_CASE("NaN, infinity and a rate of zero count as zero") {
    CHECK(fb::seconds(not_a_number()) == fb::Time{});
    CHECK(ms(infinite()) == fb::Time{});
    CHECK(fb::fps(not_a_number()) == fb::Time{});
    CHECK(fb::fps(0) == fb::Time{});
    CHECK(fb::Time(std::chrono::duration<float>(infinite())) == fb::Time{});
}

TEST_CASE("an absurd value saturates and keeps its sign") {
    const fb::Time most = fb::seconds(1e300);
    CHECK(most > fb::seconds(3e12));
    CHECK(fb::seconds(-1e300) == -most);
    CHECK(most + most == most);
    CHECK(most * 1000 == most);
    CHECK(ms((std::numeric_limits<std::uint64_t>::max)()) == most);
    CHECK(fb::Time::from_count((std::numeric_limits<std::int64_t>::min)()) == -most);
    CHECK(fb::Time((std::chrono::hours::max)()) == most);
}

TEST_CASE("a spike is clamped or dropped, and an ordinary tick is left alone") {
    CHECK(fb::limit_spike(ms(16), ms(100)) == ms(16));
    CHECK(fb::limit_spike(0.5f, ms(100)) == ms(100));
    CHECK(fb::limit_spike(ms(-500), ms(100)) == ms(-100));
    CHECK(fb::limit_spike(ms(100), ms(100), fb::Spike::drop) == ms(100));
    CHECK(fb::limit_spike(ms(101), ms(100), fb::Spike::drop) == fb::Time{});
}

TEST_CASE("a negative limit on spikes counts as zero") {
    CHECK(fb::limit_spike(ms(50), ms(-10)) == fb::Time{});
}
