#include <flipbook/crowd.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "stage.hpp"

namespace {

/// Sprites that overlap, each with a look of its own. They are kept as plain arrays, so that a test can choose some.
struct Troop {
    /// Which arrays to use, a bit for each.
    enum Uses : unsigned { tinted = 1, flashing = 2, recoloured = 4, scaled = 8, turned = 16, sorted = 32, all = 63 };

    explicit Troop(const fb::Sheet& frames) : sheet(frames) {
        for (const fb::Frame& frame : sheet.frames()) quads.push_back(frame.quad());
        for (int i = 0; i < 30; ++i) {
            const auto byte = [i](int factor) { return static_cast<std::uint8_t>(i * factor); };
            const auto real = [i](int factor, int limit) { return static_cast<float>(i * factor % limit); };
            indices.push_back(i % sheet.size());
            uvs.push_back(sheet[indices.back()].uv);
            positions.emplace_back(real(11, 40) + 4.25f, real(7, 12) * 2 + 8.75f);
            tints.emplace_back(255, byte(70), 200, i % 4 == 0 ? 128 : 255);
            flashes.emplace_back(byte(90), 255, byte(50), i % 3 == 0 ? 0 : byte(51));
            palettes.push_back(i % 5 == 4 ? 255 : static_cast<std::uint8_t>(i % 3));
            scales.emplace_back(real(1, 4) * 0.75f - 0.875f, 0.5f + real(3, 5) * 0.375f);
            rotations.push_back(i % 6 == 0 ? 0 : real(5, 31) * 0.83f - 9);
        }
    }

    /// Draws each sprite by itself, with its style and placement.
    template <class Textures>
    fb::Image one_by_one(Stage& stage, const Textures& textures, unsigned uses,
                         const fb::Placement& shared = {}) const {
        std::vector<std::size_t> order(positions.size());
        std::iota(order.begin(), order.end(), 0U);
        if ((uses & sorted) != 0)
            std::stable_sort(order.begin(), order.end(),
                             [&](auto a, auto b) { return positions[a].y < positions[b].y; });
        const auto unit = [](fb::Rgba color) { return glm::vec4(color.r, color.g, color.b, color.a) / 255.0f; };
        for (const std::size_t i : order) {
            fb::Placement placement = shared;
            placement.position = positions[i];
            if ((uses & scaled) != 0) placement.scale *= scales[i];
            if ((uses & turned) != 0) placement.rotation = rotations[i];
            fb::gl::Style style;
            if ((uses & tinted) != 0) style.tint = unit(tints[i]);
            if ((uses & flashing) != 0) style.flash = unit(flashes[i]);
            if ((uses & recoloured) != 0) style.palette = palettes[i];
            stage.renderer.draw(textures, sheet[indices[i]].quad(placement), style);
        }
        fb::Image picture = stage.shot();
        REQUIRE(picture != fb::Image::filled(picture.size));
        return picture;
    }

    template <class Textures, class Shown>
    fb::Image at_once(Stage& stage, const Textures& textures, const Shown& shown, unsigned uses,
                      fb::gl::InstanceOptions options = {}) {
        if ((uses & tinted) != 0) options.tints = tints;
        if ((uses & flashing) != 0) options.flashes = flashes;
        if ((uses & recoloured) != 0) options.palettes = palettes;
        if ((uses & scaled) != 0) options.scales = scales;
        if ((uses & turned) != 0) options.rotations = rotations;
        if ((uses & sorted) != 0) options.order = sorter.by_y(positions);
        stage.canvas.clear();
        stage.calls = stage.renderer.draw_instances(textures, shown, positions, stage.canvas.matrix(), options);
        return stage.canvas.read();
    }

    [[nodiscard]] fb::Poses poses() const { return {quads, indices}; }

    fb::Sheet sheet;
    std::vector<fb::Quad> quads;
    std::vector<int> indices;
    std::vector<fb::UvRect> uvs;
    std::vector<glm::vec2> positions;
    std::vector<fb::Rgba> tints;
    std::vector<fb::Rgba> flashes;
    std::vector<std::uint8_t> palettes;
    std::vector<glm::vec2> scales;
    std::vector<float> rotations;
    fb::DepthSorter sorter;
};

/// Two palettes, each of which replaces the first rows of `art` with one colour.
fb::gl::TextureOptions with_two_palettes(const fb::Image& art) {
    fb::gl::TextureOptions options{.palettes = {{}, {}}};
    for (const fb::Rgba pixel : std::span(art.pixels).first(70)) {
        options.palettes[0].push_back({pixel, opaque_green});
        options.palettes[1].push_back({pixel, opaque_white});
    }
    return options;
}

/// Draws a row of white pixels, and gives the canvas's pixels.
std::vector<fb::Rgba> white_row(Stage& stage, const fb::gl::InstanceOptions& options) {
    const auto white = stage.texture(fb::Image::filled({1, 1}, opaque_white),
                                     {.palettes = {{{opaque_white, opaque_red}}, {{opaque_white, opaque_blue}}}});
    const std::vector<glm::vec2> positions{{0.5f, 0.5f}, {1.5f, 0.5f}, {2.5f, 0.5f}};
    stage.canvas.clear();
    stage.calls =
        stage.renderer.draw_instances(white, std::vector(3, whole_texture), positions, stage.canvas.matrix(), options);
    return stage.canvas.read().pixels;
}

} // namespace

TEST_CASE("instances with their own looks and order draw in one call the pixels that each draws alone") {
    Stage stage({48, 40});
    const fb::Image art = numbered_pixels({24, 12});
    const glm::vec2 pivot(2.0f / 6, 5.0f / 6);
    Troop troop(fb::Sheet::grid({.image = art.size, .frame = {6, 6}, .pivot = pivot}).value());
    const auto texture = stage.texture(art, with_two_palettes(art));
    const fb::Image plain = troop.one_by_one(stage, texture, 0);
    for (const unsigned uses :
         {Troop::flashing, Troop::recoloured, Troop::scaled, Troop::turned, Troop::sorted, Troop::all}) {
        CAPTURE(uses);
        const fb::Image expected = troop.one_by_one(stage, texture, uses);
        CHECK(expected != plain);
        CHECK(troop.at_once(stage, texture, troop.poses(), uses) == expected);
        CHECK(stage.calls == 1);
        CHECK(troop.at_once(stage, texture, troop.uvs, uses, {.pivot = pivot}) == expected);
        CHECK(stage.calls == 1);
    }
    // Nothing is left over from those calls.
    CHECK(troop.at_once(stage, texture, troop.poses(), 0) == plain);
    CHECK(troop.at_once(stage, texture, troop.poses(), Troop::all, {.scale = {2.0f, -1.0f}, .snap = true}) ==
          troop.one_by_one(stage, texture, Troop::all, {.scale = {2.0f, 1.0f}, .snap = true, .y_up = true}));

    fb::gl::TextureOptions smooth = with_two_palettes(art);
    smooth.filter = fb::gl::Filter::linear;
    smooth.srgb = true;
    const auto other = stage.texture(art, smooth);
    CHECK(distance(troop.at_once(stage, other, troop.poses(), Troop::all),
                   troop.one_by_one(stage, other, Troop::all)) <= 1);
}

TEST_CASE("an order holds across the pages of a packed atlas") {
    Stage stage({48, 40});
    Troop troop(
        fb::Sheet::make({{16, 12}, {7, 20}}, {{.rect = {1, 1, 6, 4}, .rotation = 90, .offset = {1, 2}, .size = {8, 8}},
                                              {.rect = {2, 9, 5, 11}, .page = 1, .pivot = {0.0f, 1.0f}},
                                              {.rect = {8, 4, 8, 8}, .rotation = 180}})
            .value());
    const std::vector images{numbered_pixels({16, 12}), numbered_pixels({7, 20})};
    const std::vector pages{stage.texture(images[0], with_two_palettes(images[0])), stage.texture(images[1])};
    const fb::Image expected = troop.one_by_one(stage, pages, Troop::all);
    const int changes_of_page = stage.calls;
    CHECK(troop.at_once(stage, pages, troop.poses(), Troop::all) == expected);
    CHECK(stage.calls == changes_of_page);

    const std::vector only_first{pages[0]};
    CHECK(troop.at_once(stage, only_first, troop.poses(), Troop::all) ==
          troop.one_by_one(stage, only_first, Troop::all));

    const auto array = stage.renderer.make_texture_array(images).value();
    const fb::Image from_array = troop.one_by_one(stage, array, Troop::all);
    CHECK(troop.at_once(stage, array, troop.poses(), Troop::all) == from_array);
    CHECK(stage.calls == 1);
}

TEST_CASE("an order may leave instances out, and the shortest array limits it") {
    Stage stage({3, 1});
    const fb::Rgba clear;
    CHECK(white_row(stage, {.order = std::vector{2, -1, 3, 0}}) == std::vector{opaque_white, clear, opaque_white});
    CHECK(white_row(stage, {.flashes = std::vector(2, opaque_green), .order = std::vector{2, 1}}) ==
          std::vector{clear, opaque_green, clear});
    CHECK(white_row(stage, {.rotations = std::vector{0.0f}}) == std::vector{opaque_white, clear, clear});
    for (const std::vector<int>& nobody : {std::vector<int>(), std::vector{7}}) {
        CHECK(white_row(stage, {.order = nobody}) == std::vector(3, clear));
        CHECK(stage.calls == 0);
    }
}

TEST_CASE("an instance with no flash or palette of its own has the style's") {
    Stage stage({3, 1});
    CHECK(white_row(stage, {.style = {.palette = 1}, .palettes = std::vector<std::uint8_t>{0, 2, 9}}) ==
          std::vector{opaque_red, opaque_blue, opaque_white});
    CHECK(white_row(stage, {.style = {.flash = {0, 1, 0, 1}}, .flashes = std::vector<fb::Rgba>{{}, opaque_red, {}}}) ==
          std::vector{opaque_green, opaque_red, opaque_green});
}

TEST_CASE("the arrays of instances work again in a renderer that was released") {
    Stage stage({3, 1});
    for (int round = 0; round < 2; ++round) {
        CHECK(white_row(stage, {.flashes = std::vector(3, opaque_red)}) == std::vector(3, opaque_red));
        stage.renderer.release();
        REQUIRE(stage.renderer.recreate(support::Headless::get_proc_address));
    }
}
