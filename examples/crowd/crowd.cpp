// How do I animate 100,000 sprites? An army waits, and an order to strike spreads through it from the middle.
// Up and down zoom, and Space gives the order.
#include <flipbook/crowd.hpp>
#include <flipbook/gl.hpp>
#include <flipbook/image.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <glm/ext/matrix_transform.hpp>
#include <glm/geometric.hpp>
#include <random>
#include <span>
#include <vector>

#include "art/art.hpp"
#include "support/app.hpp"

namespace fb = flipbook;

namespace {

enum class Hero { idle, march, strike };

constexpr int columns = 400;
constexpr int rows = 250;
constexpr fb::Rgba plain{255, 255, 255, 255};
constexpr fb::Rgba fiery{255, 150, 60, 255};

fb::AnimationSet<Hero> make_clips(const fb::Sheet& sheet) {
    std::vector<fb::Entry<Hero>> entries;
    const auto add = [&](Hero id, const art::Cycle& cycle, fb::Animation<> animation) {
        for (const int milliseconds : std::span(cycle.milliseconds.begin(), cycle.milliseconds.begin() + cycle.steps))
            animation.durations.push_back(fb::ms(milliseconds));
        int row = cycle.first_row;
        for (const fb::Facing facing : {fb::Facing::down, fb::Facing::right, fb::Facing::up}) {
            animation.frames = sheet.row(row++, cycle.steps);
            animation.facing = facing;
            entries.push_back({id, animation});
        }
    };
    add(Hero::idle, art::idle, {});
    add(Hero::march, art::walk, {});
    add(Hero::strike, art::attack3, {.passes = 1, .markers = {{2, "blow"}}});
    return fb::AnimationSet<Hero>::make(sheet, entries).value();
}

/// The crowd holds only animation. Whatever else a sprite has goes in arrays beside it, by the same index.
struct Army {
    fb::Crowd<Hero> crowd;
    std::vector<glm::vec2> positions{};
    std::vector<fb::Rgba> tints{};
};

/// Adds the soldiers row by row from the top, which is also the order to draw them in.
Army make_army(const fb::AnimationSet<Hero>& clips) {
    Army army{fb::Crowd(clips)};
    std::minstd_rand random(1);
    const auto fraction = [&] { return static_cast<float>(random() % 1000) / 1000; };
    for (int i = 0; i < columns * rows; ++i) {
        const glm::ivec2 place(i % columns - columns / 2, i / columns - rows / 2);
        const glm::vec2 position = glm::vec2(place * glm::ivec2(26, 24)) + glm::vec2{fraction(), fraction()} * 8.0f;
        army.crowd.add(fraction() < 0.5f ? Hero::idle : Hero::march,
                       {.time = fb::seconds(fraction()),
                        .speed = 0.8f + 0.4f * fraction(),
                        .facing = fb::facing_of(position, fb::Facing::down)});
        army.positions.push_back(position);
        army.tints.push_back(plain);
    }
    return army;
}

/// Makes the soldiers that are between two distances from the middle strike once, and then march.
void give_order(Army& army, float from, float to) {
    for (int i = 0; i < army.crowd.size(); ++i) {
        const float distance = glm::length(army.positions[static_cast<std::size_t>(i)]);
        if (distance < from || distance >= to) continue;
        army.crowd.play(army.crowd.handle_at(i), Hero::strike);
        army.crowd.then(army.crowd.handle_at(i), Hero::march);
    }
}

} // namespace

int main(int argc, char** argv) {
    const glm::ivec2 screen(1280, 720);
    support::App app(argc, argv,
                     {.title = "100,000 sprites",
                      .size = screen,
                      .background = {58, 96, 62, 255},
                      .script = {{support::Key::space}, {support::Key::down, fb::ms(600), fb::seconds(3)}},
                      .length = fb::seconds(4)});

    const auto image = fb::load_image(FLIPBOOK_ART_DIR "/hero.png").value();
    const auto sheet = fb::Sheet::grid({.image = image.size, .frame = {48, 48}, .pivot = {0.5f, 0.75f}}).value();
    Army army = make_army(make_clips(sheet));

    auto renderer = fb::gl::Renderer::make(app.get_proc_address()).value();
    const auto texture = renderer.make_texture(image).value();

    constexpr float farthest = 6100;
    float order_reach = farthest;
    float zoom = 2;
    int draw_calls = 0;
    const int status = app.run([&](const support::Tick& tick) {
        const auto seconds = static_cast<float>(tick.dt.seconds());
        zoom = std::clamp(zoom * std::exp(-tick.keys.direction().y * seconds), 0.12f, 4.0f);
        if (tick.keys.pressed(support::Key::space)) order_reach = 0;
        if (order_reach < farthest) {
            const float next = order_reach + (300 + order_reach * 0.4f) * seconds;
            give_order(army, order_reach, next);
            order_reach = next;
        }

        for (const auto& event : army.crowd.update(tick.dt))
            army.tints[static_cast<std::size_t>(army.crowd.index_of(event.sprite))] =
                event.name == "blow" ? fiery : plain;

        const glm::mat4 centred = glm::translate(app.matrix(), glm::vec3(glm::vec2(screen) / 2.0f, 0.0f));
        draw_calls = renderer.draw_instances(texture, army.crowd.poses(), army.positions,
                                             glm::scale(centred, glm::vec3(zoom, zoom, 1.0f)),
                                             {.snap = true, .tints = army.tints});
    });
    std::printf("%d sprites in %d draw call\n", army.crowd.size(), draw_calls);
    return status;
}
