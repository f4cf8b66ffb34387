#include <flipbook/project.hpp>

#include "support/playback.hpp"

TEST_CASE("a layer that does not fit its body is an error") {
    const fb::Animation<> down{.frames = {0, 1, 20}, .each = ms(100), .facing = Facing::down, .points = {{"hand"}}};
    const fb::Animation<> up{.frames = {3, 4, 5}, .each = ms(100), .facing = Facing::up};
    const fb::Animation<> right{.frames = {6, 7, 8}, .each = ms(100)};
    const auto body = set_of({{"walk", down}, {"walk", up}, {"walk", right}, {"idle", down}});
    const auto fit_of_sheet = [&](glm::ivec2 image) {
        const fb::Sheet sheet = fb::Sheet::grid({.image = image, .frame = {32, 48}}).value();
        return refusal(fb::validate_layer({.art = sheet}, body));
    };
    const auto fit_of_set = [&](const std::vector<fb::Entry<>>& entries) {
        const auto set = set_of(entries);
        return refusal(fb::validate_layer({.art = set}, body));
    };
    CHECK(fit_of_sheet({256, 144}) == "(accepted)");
    CHECK(fit_of_sheet({256, 96}) ==
          R"(expected frame 20, which the body shows in animation "walk", found only 16 frames)");
    CHECK(fit_of_sheet({288, 192}) == "expected 8 columns, as the body has, found 9");

    CHECK(fit_of_set({{"walk", right}}) == "(accepted)");
    CHECK(fit_of_set({{"walk", {.frames = {0}, .each = ms(1)}}}) == "(accepted)");
    CHECK(fit_of_set({{"walk", {.frames = {0, 1}, .each = ms(1)}}}).ends_with("or 1, found 2"));
    CHECK(fit_of_set({{"walk", down}, {"walk", right}}).starts_with(R"(animation "walk": expected art that faces up)"));
    CHECK(fit_of_set({{"Walk", down}}).starts_with("expected one of the body's animations"));

    CHECK(fb::validate_layer({.frame = 31, .point = "hand"}, body));
    CHECK_FALSE(fb::validate_layer({.frame = 32}, body));
    CHECK_FALSE(fb::validate_layer({.point = "foot"}, body));
    CHECK_FALSE(fb::validate_layer({.lag = -1}, body));
}
