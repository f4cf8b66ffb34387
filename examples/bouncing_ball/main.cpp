// How do I keep my own values with each step? One drawing of a ball bounces through a table of heights and sizes, next
// to a chart of all twelve steps. Space pauses, Left and Right go step by step, and Up and Down change the speed.
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "stage/terrain.hpp"

namespace fb = flipbook;
using fb::ms;
using support::Key;

/// The height and size of the ball on one step, in pixels. The ball is 8 by 8 at rest, and its area stays near 64.
struct Shape {
    int height = 0;
    glm::vec2 size{8, 8};
};

// The gaps between the heights grow as it falls, and are so small at the top that it seems to hang there.
const std::vector<Shape> shapes{{40},         {39},          {36},         {30}, {22, {7, 9}}, {12, {6, 10}},
                                {0, {10, 6}}, {12, {6, 10}}, {22, {7, 9}}, {30}, {36},         {39}};
constexpr int contact = 6;
constexpr float ground = 72;

fb::Placement placed(const Shape& shape, float x) {
    return {.position = {x, ground - static_cast<float>(shape.height)}, .scale = shape.size / 8.0f, .snap = true};
}

fb::AnimationSet<std::string, Shape> make_clips(const fb::Sheet& sheet) {
    const fb::Animation<Shape> bounce{.frames = std::vector(shapes.size(), art::ball),
                                      .each = fb::on_twos(),
                                      .markers = {{contact, "bounce"}},
                                      .data = shapes};
    const auto weighty = fb::held(bounce, contact, fb::on_twos()).value(); // it stays on the ground twice as long
    return fb::AnimationSet<std::string, Shape>::make(sheet, {{"bounce", weighty}}).value();
}

using Ball = fb::Animator<std::string, Shape>;

void control(Ball& ball, const support::Keys& keys) {
    const int steps = static_cast<int>(shapes.size());
    if (keys.pressed(Key::space)) ball.paused() ? ball.resume() : ball.pause();
    if (keys.pressed(Key::up)) ball.set_speed(std::min(ball.speed() * 2, 1.0f));
    if (keys.pressed(Key::down)) ball.set_speed(std::max(ball.speed() / 2, 0.125f));
    if (keys.pressed(Key::left) || keys.pressed(Key::right)) {
        ball.pause();
        ball.seek_step((ball.step() + (keys.pressed(Key::right) ? 1 : steps - 1)) % steps);
    }
}

void draw_ball(stage::Painter& painter, const stage::Picture& picture, const Ball& ball) {
    const stage::Map lawn{{"..........", "XXXXXXXXXX", "XXXXXXXXXX"}};
    const Shape& shape = *ball.data();
    painter.backdrop({0, 44, 160, 90});
    stage::draw_from_the_side(painter, lawn, {0, ground - 16});
    painter.prop(art::shadow, {20, ground + 3}, {.tint = {1, 1, 1, 1 - static_cast<float>(shape.height) / 60}});
    painter.draw(picture, ball.quad(placed(shape, 20)));
}

/// Draws all the steps side by side, with the current one highlighted.
void draw_chart(stage::Painter& painter, const stage::Picture& picture, const Ball& ball) {
    painter.fill({37, 17}, {120, ground - 17}, stage::tint(0x43253d));
    painter.fill({38, 18}, {118, ground - 18}, stage::tint(0xfff6e0));
    for (const float height : {10.0f, 20.0f, 30.0f, 40.0f})
        painter.fill({38, ground - height}, {118, 1}, stage::tint(0xf2d9a0));
    float x = 47;
    for (int step = 0; const Shape& shape : shapes) {
        const float opacity = step++ == ball.step() ? 1.0f : 0.4f;
        painter.draw(picture, ball.quad(placed(shape, x)), {.tint = {1, 1, 1, opacity}});
        x += 9;
    }
    painter.text("STEP " + std::to_string(ball.step()), {6, 6});
    painter.text("HEIGHT " + std::to_string(ball.data()->height), {44, 6}, stage::tint(0xffd97a));
    painter.text("SPEED 1/" + std::to_string(static_cast<int>(1 / ball.speed())), {119, 6});
}

int main(int argc, char** argv) {
    const std::vector<support::Press> script{
        {Key::down, ms(1300)}, {Key::down, ms(1350)}, {Key::up, ms(2900)}, {Key::up, ms(2950)}};
    support::App app(argc, argv, {.title = "Bouncing ball", .size = {160, 90}, .script = script, .length = ms(3383)});
    stage::Painter painter(app);
    const stage::Picture picture = painter.load("props", {}, {16, 16}, {8, 12}); // the pivot is under the ball
    const auto clips = make_clips(picture.sheet);
    Ball ball{clips, "bounce"};
    int bounces = 0;
    std::string heights;

    const int status = app.run([&](const support::Tick& tick) {
        control(ball, tick.keys);
        for (const auto& event : ball.update(tick.dt)) {
            if (event.name == "bounce") ++bounces;
            // An event carries its own step's value, even if a slow tick never showed that step.
            if (event.kind == fb::EventKind::step && bounces == 1) heights += " " + std::to_string(event.data->height);
        }
        draw_ball(painter, picture, ball);
        draw_chart(painter, picture, ball);
        painter.show();
    });
    std::printf("%d bounces, and after the first the heights%s\n", bounces, heights.c_str());
    return status;
}
