// How do I get an animation on the screen? The hero walks on the spot; the arrow keys turn her.
#include <flipbook/flipbook.hpp>
#include <flipbook/gl.hpp>
#include <flipbook/image.hpp>

#include "support/app.hpp"

namespace fb = flipbook;

enum class Hero { walk };

int main(int argc, char** argv) {
    support::App app(argc, argv,
                     {.title = "Draw a sprite",
                      .size = {96, 54},
                      .script = {{support::Key::right, fb::ms(600)},
                                 {support::Key::up, fb::ms(1200)},
                                 {support::Key::left, fb::ms(1800)}},
                      .length = fb::ms(2400)});

    const auto image = fb::load_image(FLIPBOOK_ART_DIR "/hero.png").value();
    const auto sheet = fb::Sheet::grid({.image = image.size, .frame = {48, 48}, .pivot = {0.5f, 0.75f}}).value();
    const auto walk = [&](int row, fb::Facing facing) {
        return fb::Entry<Hero>{Hero::walk, {.frames = sheet.row(row, 6), .each = fb::ms(100), .facing = facing}};
    };
    // The sheet has no row that faces left, so the set mirrors the row that faces right.
    const auto clips = fb::AnimationSet<Hero>::make(
                           sheet, {walk(3, fb::Facing::down), walk(4, fb::Facing::right), walk(5, fb::Facing::up)})
                           .value();
    fb::Animator hero{clips, Hero::walk};

    auto renderer = fb::gl::Renderer::make(app.get_proc_address()).value();
    const auto texture = renderer.make_texture(image).value();

    return app.run([&](const support::Tick& tick) {
        hero.face(fb::facing_of(tick.keys.direction(), hero.facing()));
        hero.update(tick.dt);
        renderer.draw(texture, hero.quad({.position = {48, 41}}));
        renderer.flush(app.matrix());
    });
}
