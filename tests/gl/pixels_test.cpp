#include <flipbook/image.hpp>

#include "stage.hpp"

namespace {

fb::Image mirror_image(fb::Image image) {
    for (int y = 0; y < image.size.y; ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.size.x);
    return image;
}

fb::Image turned_clockwise(const fb::Image& image) {
    auto turned = fb::Image::filled({image.size.y, image.size.x});
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) turned.at(image.size.y - 1 - y, x) = image.at(x, y);
    return turned;
}

} // namespace

TEST_CASE("every cell of a sheet is drawn exactly, at 1x and 4x, plain and mirrored") {
    Stage stage({32, 32});
    const fb::Image art = numbered_pixels({21, 10});
    const auto sheet = fb::Sheet::grid({.image = art.size, .frame = {7, 5}, .pivot = {0.0f, 0.0f}}).value();
    const fb::gl::Texture texture = stage.texture(art);
    for (const fb::Frame& frame : sheet.frames()) {
        for (const int scale : {1, 4}) {
            const auto factor = static_cast<float>(scale);
            const fb::Image cell = support::enlarged(fb::cut_frame(art, frame).value(), scale);
            const fb::Image blank = fb::Image::filled({32, 32});
            stage.renderer.draw(texture, frame.quad({.position = {2, 3}, .scale = {factor, factor}}));
            CHECK(stage.shot() == pasted(blank, cell, {2, 3}));
            stage.renderer.draw(texture, frame.uv, {2, 3, 7 * factor, 5 * factor});
            CHECK(stage.shot() == pasted(blank, cell, {2, 3}));
            stage.renderer.draw(texture, frame.uv.mirrored(), {2, 3, 7 * factor, 5 * factor});
            CHECK(stage.shot() == pasted(blank, mirror_image(cell), {2, 3}));
            stage.renderer.draw(texture, frame.quad({.position = {30, 3}, .scale = {factor, factor}, .flip_x = true}));
            CHECK(stage.shot() == pasted(blank, mirror_image(cell), {30 - 7 * scale, 3}));
        }
    }
}

TEST_CASE("a sprite on a half pixel is drawn whole, where snapping would put it") {
    Stage stage({45, 37});
    const fb::Image art = numbered_pixels({33, 27});
    const auto sheet = fb::Sheet::grid({.image = art.size, .frame = {11, 9}}).value(); // odd, with a centre pivot
    const fb::gl::Texture texture = stage.texture(art);
    for (const fb::Frame& frame : sheet.frames()) {
        for (const bool flip : {false, true}) {
            stage.renderer.draw(texture, frame.quad({.position = {20, 17}, .flip_x = flip, .snap = true}));
            const fb::Image snapped = stage.shot();
            stage.renderer.draw(texture, frame.quad({.position = {20, 17}, .flip_x = flip}));
            CHECK(stage.shot() == snapped);
        }
    }
}

TEST_CASE("a sprite at any fraction of a pixel is drawn whole") {
    Stage stage({45, 37});
    const fb::Image art = numbered_pixels({33, 27});
    const fb::gl::Texture texture = stage.texture(art);
    for (int step = 0; step < 256; ++step) {
        CAPTURE(step);
        const float place = 3 + static_cast<float>(step) / 256;
        stage.renderer.draw(texture, whole_texture, {place, place, 33, 27});
        const int corner = step >= 125 ? 4 : 3; // within a seventieth of a pixel of the half, it counts as the half
        CHECK(stage.shot() == pasted(fb::Image::filled({45, 37}), art, {corner, corner}));
    }
}

TEST_CASE("tiles that share an edge leave no gap and no overlap, at any scale") {
    Stage stage({40, 1});
    const fb::gl::Texture texture = stage.texture(fb::Image::filled({1, 1}, {255, 255, 255, 100}));
    for (int step = 0; step < 64; ++step) {
        const float width = 1 + static_cast<float>(step) / 64;
        for (int tile = 0; tile < 40; ++tile)
            stage.renderer.draw(texture, whole_texture, {static_cast<float>(tile) * width, 0, width, 1});
        CHECK(stage.shot() == fb::Image::filled({40, 1}, {100, 100, 100, 100}));
    }
}

TEST_CASE("no neighbouring cell shows at any fractional position, scale, angle or filter") {
    Stage stage({24, 24});
    const fb::Image art = pasted(fb::Image::filled({21, 15}, opaque_green), numbered_pixels({7, 5}), {7, 5});
    for (const bool inset : {false, true}) {
        const auto sheet = fb::Sheet::grid({.image = art.size, .frame = {7, 5}, .uv = {.inset = inset}}).value();
        for (const auto filter : {fb::gl::Filter::nearest, fb::gl::Filter::linear}) {
            const fb::gl::Texture texture = stage.texture(art, {.filter = filter});
            for (int i = 0; i < 96; ++i) {
                const float shift = static_cast<float>(i % 32) / 32;
                const float scale = i < 32 ? 1.0f : 2.37f;
                stage.renderer.draw(texture, sheet[4].quad({.position = {11 + shift, 12 - shift},
                                                            .scale = {scale, scale},
                                                            .rotation = i < 64 ? 0.0f : shift * 6}));
                const fb::Image shot = stage.shot();
                CHECK(shot.at(11, 11).a == 255);
                CHECK(std::none_of(shot.pixels.begin(), shot.pixels.end(), [](fb::Rgba pixel) { return pixel.g > 0; }));
            }
        }
    }
}

TEST_CASE("inset UVs keep the frame's outermost pixels") {
    Stage stage({28, 20});
    const fb::Image art = numbered_pixels({21, 15});
    const auto sheet = fb::Sheet::grid({.image = art.size, .frame = {7, 5}, .uv = {.inset = true}}).value();
    stage.renderer.draw(stage.texture(art), sheet[4].uv, {0, 0, 28, 20});
    const fb::Image shot = stage.shot();
    CHECK(shot.at(0, 0) == art.at(7, 5));
    CHECK(shot.at(27, 19) == art.at(13, 9));
}

TEST_CASE("trimmed and rotated frames, mirrored too, give the pixels of their plain versions") {
    Stage stage({64, 64});
    fb::Image stored = numbered_pixels({5, 3});
    const fb::Image plain = pasted(fb::Image::filled({11, 8}), stored, {2, 4});
    auto plain_sheet = fb::Sheet::grid({.image = plain.size, .frame = plain.size, .pivot = {0.5f, 0.75f}}).value();
    plain_sheet.add_mirrored(0);
    const fb::gl::Texture plain_texture = stage.texture(plain);

    for (const int rotation : {0, 90, 180, 270}) {
        const fb::Image page = pasted(fb::Image::filled({13, 9}, opaque_green), stored, {3, 1});
        const fb::Frame frame{.rect = {3, 1, stored.size.x, stored.size.y},
                              .rotation = rotation,
                              .offset = {2, 4},
                              .size = plain.size,
                              .pivot = {0.5f, 0.75f}};
        auto packed = fb::Sheet::make({page.size}, {frame}).value();
        packed.add_mirrored(0);
        const fb::gl::Texture packed_texture = stage.texture(page);
        for (int variant = 0; variant < 64; ++variant) {
            CAPTURE(rotation);
            CAPTURE(variant);
            const auto bit = [variant](int place) { return ((variant >> place) & 1) != 0; };
            const fb::Placement placement{.position = {32, 31},
                                          .scale = bit(1) ? glm::vec2(4, 3) : glm::vec2(1, 1),
                                          .rotation = bit(2) ? 1.5707964f : 0.0f,
                                          .flip_x = bit(3),
                                          .flip_y = bit(4),
                                          .snap = bit(5) && !bit(2)};
            stage.renderer.draw(plain_texture, plain_sheet[variant & 1].quad(placement));
            const fb::Image expected = stage.shot();
            REQUIRE(expected != fb::Image::filled({64, 64}));
            stage.renderer.draw(packed_texture, packed[variant & 1].quad(placement));
            CHECK(stage.shot() == expected);
        }
        stored = turned_clockwise(stored);
    }
}

TEST_CASE("linear filtering leaves no fringe, whatever colour the transparent pixels hide") {
    Stage stage({32, 32});
    for (const fb::Rgba hidden : {fb::Rgba{0, 0, 0, 0}, fb::Rgba{255, 0, 255, 0}}) {
        const fb::Image art =
            pasted(fb::Image::filled({4, 4}, hidden), fb::Image::filled({2, 2}, opaque_white), {1, 1});
        const fb::gl::Texture texture = stage.texture(art, {.filter = fb::gl::Filter::linear});
        stage.renderer.draw(texture, whole_texture, {0, 0, 32, 32});
        CHECK(distance(stage.shot(opaque_white), fb::Image::filled({32, 32}, opaque_white)) <= 1);

        stage.renderer.draw(texture, whole_texture, {0, 0, 32, 32});
        // Pixel 7's centre is 7/16 of the way from the clear texel's centre to the white one's.
        CHECK(distance(stage.shot(opaque_black).at(7, 16), {112, 112, 112, 255}) <= 1);
    }
}

TEST_CASE("translucent pixels blend over what is there, whether given straight or premultiplied") {
    Stage stage({2, 1});
    stage.renderer.draw(stage.texture({{1, 1}, {{200, 100, 0, 128}}}), whole_texture, {0, 0, 1, 1});
    stage.renderer.draw(stage.texture({{1, 1}, {{100, 50, 0, 128}}}, {.premultiplied = true}), whole_texture,
                        {1, 0, 1, 1});
    CHECK(distance(stage.shot(opaque_blue), fb::Image::filled({2, 1}, {100, 50, 127, 255})) <= 1);
}

TEST_CASE("the caller's matrix may point y up") {
    Stage stage({8, 8});
    const fb::Image art = numbered_pixels({3, 2});
    const auto sheet = fb::Sheet::grid({.image = art.size, .frame = art.size, .pivot = {0.0f, 1.0f}}).value();
    glm::mat4 y_up(1.0f);
    y_up[0].x = y_up[1].y = 2.0f / 8;
    y_up[3] = glm::vec4(-1, -1, 0, 1);
    const fb::gl::Texture texture = stage.texture(art);
    stage.renderer.draw(texture, sheet[0].quad({.position = {1, 0}, .y_up = true}));
    stage.renderer.draw(texture, sheet[0].uv, {4, 8, 3, -2});
    stage.renderer.flush(y_up);
    CHECK(stage.canvas.read() == pasted(pasted(fb::Image::filled({8, 8}), art, {1, 6}), art, {4, 0}));
}

TEST_CASE("premultiplying rounds to the nearest value") {
    Stage stage({1, 1});
    stage.renderer.draw(stage.texture(fb::Image::filled({1, 1}, {100, 10, 60, 2})), whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot().at(0, 0) == fb::Rgba{1, 0, 0, 2}); // 0.78, 0.08 and 0.47
}
