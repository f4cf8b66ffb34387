#include "stage.hpp"

namespace {

/// A stage whose canvas stores sRGB, and so blends in linear light.
struct SrgbStage : Stage {
    explicit SrgbStage(glm::ivec2 size, support::GlVersion version = each_gl_version()) : Stage(size, version) {
        glRenderbufferStorage(GL_RENDERBUFFER, GL_SRGB8_ALPHA8, size.x, size.y); // the canvas's own is still bound
        if (version == support::GlVersion::core_3_3) glEnable(GL_FRAMEBUFFER_SRGB);
    }

    fb::Rgba pixel(fb::gl::Texture from, const fb::gl::Style& style = {}, fb::Rgba background = opaque_black) {
        renderer.draw(from, whole_texture, {0, 0, 1, 1}, style);
        return shot(background).at(0, 0);
    }

    fb::gl::Texture one_pixel(fb::Rgba color, const fb::gl::TextureOptions& options = {.srgb = true}) {
        return texture(fb::Image::filled({1, 1}, color), options);
    }
};

constexpr fb::Rgba grey_128{128, 128, 128};
/// A clear colour is given as linear light, and this one is stored as 128.
constexpr fb::Rgba light_of_grey_128{55, 55, 55};
/// Half of white's light, as sRGB: 1.055 * 0.5^(1 / 2.4) - 0.055 is 188 / 255.
constexpr fb::Rgba half_light{188, 188, 188};

} // namespace

TEST_CASE("an sRGB texture keeps every opaque value in an sRGB target") {
    SrgbStage stage({256, 1});
    auto ramp = fb::Image::filled({256, 1});
    for (int x = 0; x < 256; ++x)
        ramp.at(x, 0) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(255 - x), 128};
    const fb::gl::TextureOptions with_palette{.palettes = {{{opaque_red, opaque_blue}}}, .srgb = true};
    for (const fb::gl::Texture texture : {stage.texture(ramp, {.srgb = true}), stage.texture(ramp, with_palette),
                                          stage.renderer.make_texture_array({&ramp, 1}, {.srgb = true}).value()}) {
        stage.renderer.draw(texture, whole_texture, {0, 0, 256, 1});
        CHECK(distance(stage.shot(), ramp) <= 1);
    }
}

TEST_CASE("each texture has its own encoding, which an upload can change") {
    SrgbStage stage({2, 1});
    const fb::gl::Texture plain = stage.one_pixel(grey_128, {});
    stage.renderer.draw(stage.one_pixel(grey_128), whole_texture, {0, 0, 1, 1});
    stage.renderer.draw(plain, whole_texture, {1, 0, 1, 1});
    CHECK(stage.shot().pixels == std::vector{grey_128, half_light});
    REQUIRE(stage.renderer.upload(plain, fb::Image::filled({1, 1}, grey_128), {.srgb = true}));
    CHECK(stage.pixel(plain) == grey_128);
}

TEST_CASE("a translucent sRGB pixel blends in linear light, however its alpha is given") {
    SrgbStage stage({1, 1});
    const fb::gl::Texture straight = stage.one_pixel({255, 255, 255, 128});
    CHECK(distance(stage.pixel(straight), half_light) <= 1);
    CHECK(distance(stage.pixel(straight, {}, opaque_white), opaque_white) <= 1);
    CHECK(distance(stage.pixel(stage.one_pixel({128, 128, 128, 128}, {.premultiplied = true, .srgb = true})),
                   half_light) <= 1);
    CHECK(distance(stage.pixel(stage.one_pixel(opaque_white), {.tint = {1, 1, 1, 0.5f}}), half_light) <= 1);
    CHECK(distance(stage.pixel(stage.one_pixel({128, 128, 128, 64}), {}, light_of_grey_128), grey_128) <= 1);
}

TEST_CASE("the palettes, tint and flash of an sRGB texture are sRGB colours too") {
    SrgbStage stage({1, 1});
    const fb::gl::Texture swapped = stage.one_pixel(
        opaque_red, {.palettes = {{{opaque_red, grey_128}}, {{opaque_red, {255, 255, 255, 128}}}}, .srgb = true});
    CHECK(stage.pixel(swapped, {.palette = 1}) == grey_128);
    CHECK(distance(stage.pixel(swapped, {.palette = 2}), half_light) <= 1);

    const fb::gl::Texture white = stage.one_pixel(opaque_white);
    const glm::vec4 color(128 / 255.0f, 5 / 255.0f, 1.0f, 1.0f);
    CHECK(distance(stage.pixel(white, {.tint = color}), {128, 5, 255}) <= 1);
    CHECK(distance(stage.pixel(white, {.flash = color}), {128, 5, 255}) <= 1);

    const std::array position{glm::vec2(0.5f, 0.5f)};
    const std::array tints{grey_128};
    stage.renderer.draw_instances(white, {&whole_texture, 1}, position, stage.canvas.matrix(), {.tints = tints});
    CHECK(distance(stage.canvas.read().at(0, 0), grey_128) <= 1);
}

TEST_CASE("an sRGB texture is filtered in linear light, with no fringe") {
    SrgbStage stage({1, 1});
    const fb::gl::TextureOptions options{.filter = fb::gl::Filter::linear, .srgb = true};
    CHECK(distance(stage.pixel(stage.texture({{2, 1}, {opaque_white, opaque_black}}, options)), half_light) <= 1);
    const fb::gl::Texture edge = stage.texture({{2, 1}, {grey_128, {255, 0, 0, 0}}}, options);
    CHECK(distance(stage.pixel(edge, {}, light_of_grey_128), grey_128) <= 1);
}
