#include "stage.hpp"

TEST_CASE("a tint multiplies the art, and its alpha is straight") {
    Stage stage({3, 1});
    const fb::gl::Texture texture = stage.texture({{1, 1}, {{200, 100, 50, 255}}});
    stage.renderer.draw(texture, whole_texture, {0, 0, 1, 1}, {.tint = {0.5f, 1, 0, 1}});
    stage.renderer.draw(texture, whole_texture, {1, 0, 1, 1}, {.tint = {1, 1, 1, 0.5f}});
    stage.renderer.draw(texture, whole_texture, {2, 0, 1, 1}, {.tint = {7, -1, 1e30f, 2}});
    const fb::Image expected{{3, 1}, {{100, 100, 0, 255}, {100, 50, 152, 255}, {200, 0, 50, 255}}};
    CHECK(distance(stage.shot(opaque_blue), expected) <= 1);
    CHECK(stage.calls == 1);
}

TEST_CASE("a flash blends the tinted art towards its colour and keeps the outline") {
    Stage stage({3, 3});
    const fb::gl::Texture texture = stage.texture({{3, 1}, {{200, 0, 0, 255}, {200, 0, 0, 128}, {200, 0, 0, 0}}});
    stage.renderer.draw(texture, whole_texture, {0, 0, 3, 1}, {.flash = {1, 1, 1, 1}});
    stage.renderer.draw(texture, whole_texture, {0, 1, 3, 1}, {.flash = {0, 1, 0, 0.5f}});
    stage.renderer.draw(texture, whole_texture, {0, 2, 3, 1}, {.tint = {0, 0, 0, 0.5f}, .flash = {1, 1, 1, 1}});
    const fb::Image expected{{3, 3},
                             {opaque_white,
                              {128, 128, 128, 128},
                              {}, //
                              {100, 128, 0, 255},
                              {50, 64, 0, 128},
                              {}, //
                              {128, 128, 128, 128},
                              {64, 64, 64, 64},
                              {}}};
    CHECK(distance(stage.shot(), expected) <= 1);
}

TEST_CASE("palettes recolour only the colours they name, all in one draw call") {
    Stage stage({4, 5});
    const fb::Rgba nearly_red{254, 0, 0, 255};
    const fb::Image art{{4, 1}, {opaque_red, opaque_green, nearly_red, {255, 0, 0, 51}}};
    const fb::gl::Texture texture = stage.texture(
        art, {.palettes = {{{opaque_red, opaque_blue}}, {{opaque_green, opaque_white}, {opaque_red, fb::Rgba{}}}}});
    float row = 0;
    for (const int palette : {0, 1, 2, 3, -1})
        stage.renderer.draw(texture, whole_texture, {0, row++, 4, 1}, {.palette = palette});
    const fb::Image shot = stage.shot();
    const auto line = [&](int y) { return std::vector<fb::Rgba>(&shot.at(0, y), &shot.at(0, y) + 4); };
    CHECK(line(0) == std::vector<fb::Rgba>{opaque_red, opaque_green, nearly_red, {51, 0, 0, 51}});
    CHECK(line(1) == std::vector<fb::Rgba>{opaque_blue, opaque_green, nearly_red, {0, 0, 51, 51}});
    CHECK(line(2) == std::vector<fb::Rgba>{{}, opaque_white, nearly_red, {}});
    CHECK(line(3) == line(0));
    CHECK(line(4) == line(0));
    CHECK(stage.calls == 1);
}

TEST_CASE("a palette looks like art painted in its colours, under either filter") {
    Stage stage({40, 40});
    const fb::Image art = numbered_pixels({17, 15}); // 255 colours: as many as palettes may replace
    fb::Image repainted = art;
    fb::gl::Palette palette;
    for (fb::Rgba& pixel : repainted.pixels) {
        palette.push_back({pixel, {pixel.b, static_cast<std::uint8_t>(pixel.r * 37), 9, 255}});
        pixel = palette.back().to;
    }
    for (const auto filter : {fb::gl::Filter::nearest, fb::gl::Filter::linear}) {
        const fb::Rect place{1.25f, 2.0f, 34.0f, 30.0f};
        stage.renderer.draw(stage.texture(repainted, {.filter = filter}), whole_texture, place);
        const fb::Image expected = stage.shot();
        stage.renderer.draw(stage.texture(art, {.filter = filter, .palettes = {palette}}), whole_texture, place,
                            {.palette = 1});
        CHECK(distance(stage.shot(), expected) <= (filter == fb::gl::Filter::linear ? 2 : 0));
    }

    palette.push_back({opaque_green, opaque_red});
    CHECK(stage.renderer.make_texture(art, {.palettes = {palette}}).error().message ==
          "texture: expected the palettes to replace at most 255 colours, found more");
    CHECK(stage.renderer.make_texture(art, {.palettes = std::vector<fb::gl::Palette>(256)}).error().message ==
          "texture: expected at most 255 palettes, found 256");
}
