#include <doctest/doctest.h>

#include "support/binary_loading.hpp"

namespace {

constexpr int forwards = 0;
constexpr int in_reverse = 1;
constexpr int ping_pong = 2;

Bytes sprite_with(const std::vector<ase::Tag>& tags) {
    std::vector<ase::Frame> frames(8);
    frames[0].chunks = {ase::tags(tags)};
    return ase::file({}, frames);
}

/// The frames that the tag `a` shows, one digit each, until it finishes or has shown `most`.
std::string played(const std::vector<ase::Tag>& tags, int most = 40) {
    const auto set = fb::make_set(load_binary(sprite_with(tags), {.nested_repeats = true}).value()).value();
    std::string digits;
    for (int step = 0; step < most && !set.sample("a", fb::ms(100 * step)).finished; ++step)
        digits += std::to_string(set.sample("a", fb::ms(100 * step)).frame_index);
    return digits;
}

} // namespace

TEST_CASE("a tag that repeats inside another is a warning, and with the option it is played") {
    const Bytes bytes = sprite_with({{"a", 0, 5, forwards, 1}, {"b", 2, 3, forwards, 3}});
    const fb::Asset plain = load_binary(bytes).value();
    CHECK(plain.find("a")->frames == std::vector{0, 1, 2, 3, 4, 5});
    REQUIRE(plain.warnings.size() == 1);
    CHECK(plain.warnings[0].starts_with("f: the tag \"b\" is nested in the tag \"a\""));

    const fb::Asset nested = load_binary(bytes, {.nested_repeats = true}).value();
    CHECK(nested.find("a")->frames == std::vector{0, 1, 2, 3, 2, 3, 2, 3, 4, 5});
    CHECK(*nested.find("b") == *plain.find("b"));
    CHECK(nested.warnings.empty());
}

TEST_CASE("a tag that only names a part of another, or only overlaps it, changes nothing") {
    const Bytes bytes =
        sprite_with({{"a", 0, 4, ping_pong}, {"b", 1, 2}, {"c", 2, 2, in_reverse, 1}, {"d", 3, 6, forwards, 2}});
    CHECK(load_binary(bytes)->warnings.empty());
    CHECK(load_binary(bytes, {.nested_repeats = true})->animations == load_binary(bytes)->animations);
}

TEST_CASE("an inner tag keeps its direction, and turns round while the outer one runs backwards") {
    CHECK(played({{"a", 0, 4, forwards, 1}, {"b", 1, 3, in_reverse}}) == "03214");
    CHECK(played({{"a", 0, 4, forwards, 1}, {"b", 1, 3, ping_pong}}) == "0123214");
    CHECK(played({{"a", 0, 4, in_reverse, 2}, {"b", 1, 2, ping_pong}}) == "432120432120");
    CHECK(played({{"a", 0, 3, ping_pong, 3}, {"b", 1, 2, forwards, 2}}) == "0121232121012123");
    CHECK(played({{"a", 0, 3, ping_pong}, {"b", 1, 2, forwards, 2}}, 13) == "0121232121012");
}

TEST_CASE("tags nest to any depth, may follow each other, and may share an end or all frames with the outer one") {
    CHECK(played({{"a", 0, 4, forwards, 1}, {"b", 1, 3, forwards, 2}, {"c", 2, 2, forwards, 3}}) == "012223122234");
    CHECK(played({{"c", 2, 3, forwards, 2}, {"b", 0, 1, forwards, 2}, {"a", 0, 3, forwards, 1}}) == "01012323");
    CHECK(played({{"a", 0, 4, forwards, 1}, {"b", 1, 2, forwards, 2}, {"c", 2, 3, forwards, 2}}) == "0121223234");
    CHECK(played({{"a", 0, 1, forwards, 2}, {"b", 0, 1, forwards, 2}}) == "01010101");
    CHECK(played({{"a", 0, 3, ping_pong, 2}, {"b", 2, 3, forwards, 2}}) == "01232310");
    CHECK(played({{"a", 0, 3, ping_pong}, {"b", 0, 1, forwards, 2}}, 12) == "010123201012");
}

TEST_CASE("markers and boxes are on every repeat of their frame") {
    const Bytes bytes = ase::file({}, {{{ase::layer("a"), ase::tags({{"a", 0, 2}, {"b", 1, 1, forwards, 2}}),
                                         ase::slice("box", 0, {{1, 0, 0, 1, 1}, {2, 0, 0, 0, 0}})}},
                                       {{ase::cel(0, "R"), ase::user_data("hit")}, 30},
                                       {}});
    const fb::Animation<> animation = *load_binary(bytes, {.nested_repeats = true})->find("a");
    CHECK(animation.durations == std::vector{fb::ms(100), fb::ms(30), fb::ms(30), fb::ms(100)});
    CHECK(animation.markers == std::vector<fb::Marker>{{1, "hit"}, {2, "hit"}});
    CHECK(animation.boxes == std::vector<fb::Box>{{"box", {1, 2}, {0, 0, 1, 1}}});
}

TEST_CASE("repeats of repeats are refused by a limit, and cost nothing unless they are played") {
    const Bytes bytes = sprite_with({{"a", 0, 7}, {"b", 1, 6, forwards, 65535}, {"c", 2, 5, forwards, 65535}});
    CHECK(load_binary(bytes));
    CHECK(refusal_of(bytes, {.limits = {.max_items = 10'000}, .nested_repeats = true}).find("(max_items)") !=
          std::string::npos);
    CHECK(refusal_of(bytes, {.limits = {.max_nesting = 1}, .nested_repeats = true}).find("(max_nesting)") !=
          std::string::npos);
}
