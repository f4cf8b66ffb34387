#include <flipbook/crowd.hpp>

#include <vector>

#include "stage.hpp"

namespace {

/// A sprite on each frame of a sheet, every third one mirrored, at places that overlap and are not whole pixels.
struct Parade {
    explicit Parade(const fb::Sheet& sheet) : crowd(clips_of(sheet)) {
        for (int i = 0; i < 24; ++i) {
            crowd.add(0, {.time = fb::ms(i * 37), .facing = i % 3 == 0 ? fb::Facing::left : fb::Facing::right});
            positions.emplace_back(static_cast<float>(i * 11 % 40) + 4.25f, static_cast<float>(i * 7 % 24) + 8.75f);
        }
    }

    static fb::AnimationSet<int> clips_of(const fb::Sheet& sheet) {
        fb::Animation<> all{.each = fb::ms(1)};
        for (int step = 0; step < 200; ++step) all.frames.push_back(step % sheet.size()); // several rows of poses
        return fb::AnimationSet<int>::make(sheet, {{0, all}}).value();
    }

    /// What drawing them one by one gives.
    template <class Textures>
    fb::Image one_by_one(Stage& stage, const Textures& textures, fb::Placement placement = {},
                         const fb::gl::Style& style = {}) const {
        for (int i = 0; i < crowd.size(); ++i) {
            placement.position = positions[static_cast<std::size_t>(i)];
            stage.renderer.draw(textures, crowd.animator(crowd.handle_at(i)).quad(placement), style);
        }
        fb::Image picture = stage.shot();
        REQUIRE(picture != fb::Image::filled(picture.size));
        return picture;
    }

    template <class Textures, class Shown>
    fb::Image at_once(Stage& stage, const Textures& textures, const Shown& shown,
                      const fb::gl::InstanceOptions& options = {}) const {
        stage.canvas.clear();
        stage.calls = stage.renderer.draw_instances(textures, shown, positions, stage.canvas.matrix(), options);
        return stage.canvas.read();
    }

    fb::Crowd<int> crowd;
    std::vector<glm::vec2> positions;
};

/// Trimmed and rotated frames on two pages of different sizes.
fb::Sheet two_page_sheet() {
    return fb::Sheet::make({{16, 12}, {7, 20}},
                           {{.rect = {1, 1, 6, 4}, .rotation = 90, .offset = {1, 2}, .size = {8, 8}},
                            {.rect = {2, 9, 5, 11}, .page = 1, .pivot = {0.0f, 1.0f}},
                            {.rect = {8, 4, 8, 8}, .rotation = 180}})
        .value();
}

std::vector<fb::Image> two_pages() {
    std::vector pages{numbered_pixels({16, 12}), numbered_pixels({7, 20})};
    for (fb::Rgba& pixel : pages[1].pixels) pixel.g = 200;
    return pages;
}

} // namespace

TEST_CASE("a crowd's UVs or poses draw in one call what its sprites draw one by one") {
    Stage stage({48, 40});
    const fb::Image art = numbered_pixels({24, 12});
    const glm::vec2 pivot(2.0f / 6, 5.0f / 6);
    const Parade parade(fb::Sheet::grid({.image = art.size, .frame = {6, 6}, .pivot = pivot}).value());
    const auto texture = stage.texture(art, {.palettes = {{{art.at(2, 2), opaque_green}}}});
    const fb::gl::Style style{.tint = {1.0f, 0.6f, 1.0f, 1.0f}, .flash = {0.0f, 1.0f, 1.0f, 0.2f}, .palette = 1};

    const fb::Image plain = parade.one_by_one(stage, texture);
    CHECK(parade.at_once(stage, texture, parade.crowd.uvs(), {.pivot = pivot}) == plain);
    CHECK(stage.calls == 1);
    CHECK(parade.at_once(stage, texture, parade.crowd.poses()) == plain);
    CHECK(stage.calls == 1);

    const fb::Image styled =
        parade.one_by_one(stage, texture, {.scale = {2.0f, 3.0f}, .snap = true, .y_up = true}, style);
    const fb::gl::InstanceOptions options{.scale = {2.0f, -3.0f}, .pivot = pivot, .snap = true, .style = style};
    CHECK(distance(parade.at_once(stage, texture, parade.crowd.uvs(), options), styled) <= 1);
    CHECK(distance(parade.at_once(stage, texture, parade.crowd.poses(), options), styled) <= 1);
}

TEST_CASE("an array texture draws pages of different sizes in one call") {
    Stage stage({48, 40});
    const Parade parade(two_page_sheet());
    const std::vector<fb::Image> images = two_pages();
    for (const auto filter : {fb::gl::Filter::nearest, fb::gl::Filter::linear}) {
        const std::vector pages{stage.texture(images[0], {filter}), stage.texture(images[1], {filter})};
        const fb::Image expected = parade.one_by_one(stage, pages);
        CHECK(stage.calls > 10);
        const auto array = stage.renderer.make_texture_array(images, {filter}).value();
        CHECK(distance(parade.one_by_one(stage, array), expected) <= 1);
        CHECK(stage.calls == 1);
        CHECK(distance(parade.at_once(stage, array, parade.crowd.poses()), expected) <= 1);
        CHECK(stage.calls == 1);
    }
}

TEST_CASE("separate pages take a call each, and each shows only its own sprites") {
    Stage stage({48, 40});
    const Parade parade(two_page_sheet());
    const std::vector<fb::Image> images = two_pages();
    const std::vector pages{stage.texture(images[0]), stage.texture(images[1])};
    const fb::Image second = parade.one_by_one(stage, std::vector{fb::gl::Texture{}, pages[1]});
    fb::Image expected = parade.one_by_one(stage, std::vector{pages[0]});
    for (std::size_t i = 0; i < expected.pixels.size(); ++i)
        if (second.pixels[i].a != 0) expected.pixels[i] = second.pixels[i];
    CHECK(parade.at_once(stage, pages, parade.crowd.poses()) == expected);
    CHECK(stage.calls == 2);
}

TEST_CASE("a page for each frame draws the same picture") {
    Stage stage({48, 40});
    const std::vector<fb::Image> images = two_pages();
    const auto split = fb::gl::page_per_frame(two_page_sheet(), images).value();
    CHECK(split.sheet.pages() == std::vector<glm::ivec2>{{6, 4}, {5, 11}, {8, 8}});
    const Parade parade(split.sheet);
    CHECK(parade.at_once(stage, stage.renderer.make_texture_array(split.pages).value(), parade.crowd.poses()) ==
          Parade(two_page_sheet()).one_by_one(stage, stage.renderer.make_texture_array(images).value()));

    CHECK(fb::gl::page_per_frame(two_page_sheet(), std::span(images).first(1)).error().message ==
          "frame 1: expected an image for page 1, found 1 images");
    CHECK_FALSE(fb::gl::page_per_frame(two_page_sheet(), std::vector{images[0], images[0]}));
}

TEST_CASE("instances take their own tints, cover the queue, and stop with the shortest array") {
    Stage stage({3, 1});
    const auto white = stage.texture(fb::Image::filled({1, 1}, opaque_white));
    const std::vector uvs(3, whole_texture);
    const std::vector<glm::vec2> positions{{0.5f, 0.5f}, {1.5f, 0.5f}, {2.5f, 0.5f}};
    const std::vector tints{opaque_red, opaque_blue};
    stage.canvas.clear();
    stage.renderer.draw(white, whole_texture, {0, 0, 3, 1});
    CHECK(stage.renderer.draw_instances(white, uvs, positions, stage.canvas.matrix(), {.tints = tints}) == 2);
    CHECK(stage.canvas.read().pixels == std::vector{opaque_red, opaque_blue, opaque_white});
}

TEST_CASE("a pose, a layer or a texture that does not exist draws nothing") {
    Stage stage({4, 1});
    const auto array = stage.renderer.make_texture_array(std::vector{fb::Image::filled({1, 1}, opaque_red)}).value();
    std::vector quads(2, fb::Sheet::grid({.image = {1, 1}, .frame = {1, 1}}).value()[0].quad());
    quads[1].page = 1;
    const std::vector indices{-1, 0, 1, 2};
    const std::vector<glm::vec2> positions{{0.5f, 0.5f}, {1.5f, 0.5f}, {2.5f, 0.5f}, {3.5f, 0.5f}};
    const glm::mat4 matrix = stage.canvas.matrix();
    stage.canvas.clear();
    CHECK(stage.renderer.draw_instances(array, {quads, indices}, positions, matrix) == 1);
    CHECK(stage.canvas.read().pixels == std::vector<fb::Rgba>{{}, opaque_red, {}, {}});
    CHECK(stage.renderer.draw_instances(array, {quads, indices}, {}, matrix) == 0);
    CHECK(stage.renderer.draw_instances(fb::gl::Texture{}, {quads, indices}, positions, matrix) == 0);
    stage.renderer.release();
    CHECK(stage.renderer.draw_instances(array, {quads, indices}, positions, matrix) == 0);
}

TEST_CASE("a handle can change between a plain and an array texture, and a bad array changes nothing") {
    Stage stage({1, 1});
    const auto texture = stage.texture(fb::Image::filled({1, 1}, opaque_red));
    const auto shown = [&] {
        stage.renderer.draw(texture, whole_texture, {0, 0, 1, 1});
        return stage.shot().at(0, 0);
    };
    const std::vector green{fb::Image::filled({1, 1}, opaque_green)};
    CHECK(stage.renderer.upload_array(texture, {}).error().message.starts_with("texture array: expected from 1 to "));
    CHECK(stage.renderer.upload_array(texture, std::vector{green[0], fb::Image{}})
              .error()
              .message.starts_with("texture array: page 1: expected a size"));
    CHECK(stage.renderer.upload_array(texture, green, {.palettes = {{{opaque_red, opaque_blue}}}}).error().message ==
          "texture array: expected no palettes, found 1");
    CHECK(shown() == opaque_red);
    CHECK(stage.renderer.upload_array(texture, green));
    CHECK(shown() == opaque_green);
    CHECK(stage.renderer.upload(texture, fb::Image::filled({1, 1}, opaque_blue)));
    CHECK(shown() == opaque_blue);
}
