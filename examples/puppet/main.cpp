// How do I animate a figure with bones? A puppet of props plays one walk that was made for flat ground. Inverse
// kinematics fits its feet to the hills, and takes its hand to a coin. Hold Space to see the walk without that.
#include <flipbook/flipbook.hpp>
#include <flipbook/rig.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include "figure.hpp"
#include "stage/painter.hpp"

const glm::vec2 coin_position{108, 28};

/// The y of the ground on the screen, in the column `x`.
float ground_at(float x) {
    return 74 + 6 * std::sin(x / 17) + 2 * std::sin(x / 9);
}

void draw_hills(stage::Painter& painter) {
    painter.backdrop({0, 30, 160, 90});
    for (int column = 0; column < 160; ++column) {
        const glm::vec2 top{column, ground_at(static_cast<float>(column))};
        painter.fill(top, {1, 30}, stage::tint(0x70403f));
        painter.fill(top, {1, 5}, stage::tint(0x4f9f52));
        painter.fill(top, {1, 2}, stage::tint(0xb9e070));
    }
}

struct Puppet {
    fb::AnimationSet<> sprites;
    std::vector<rig::Cutout<>> pieces = make_pieces(sprites);
    rig::Cutout<> coin{hand, {sprites, "coin"}};

    rig::Skeleton skeleton = make_skeleton();
    rig::ClipSet<> clips = rig::ClipSet<>::make(skeleton, {{"walk", make_walk(skeleton)}}).value();
    rig::Player<> player{clips, "walk"};
    /// Each joint relative to its parent, and then relative to the puppet's origin.
    std::vector<rig::Transform> pose = skeleton.rest_pose();
    std::vector<glm::mat4> model = std::vector<glm::mat4>(pose.size());
    glm::vec2 position{-16, 0};
    bool holding_coin = false;
    int coins_picked = 0;

    /// Plays the walk, whose root motion moves the puppet, and poses the skeleton as if the ground were flat.
    void walk(fb::Time dt) {
        position.x += player.update(dt).motion().translation.x;
        if (position.x > 178) { // it has left the screen, and comes in again at the left
            position.x = std::fmod(position.x + 16, 192.0f) - 16;
            holding_coin = false;
        }
        position.y = ground_at(position.x);
        player.pose(pose);
        skeleton.local_to_model(pose, model);
        for (rig::Cutout<>& piece : pieces) piece.sprite.update(dt);
        coin.sprite.update(dt);
    }

    void fit_feet_to_ground() {
        const auto footing = [&](Bone ankle) {
            const float x = on_screen(ankle).x;
            const float slope = (ground_at(x + 4) - ground_at(x - 4)) / 8;
            return rig::Foot{ankle, position.y - ground_at(x), {slope, -1, 0}, ahead_of_the_knees};
        };
        rig::place_feet(skeleton, pose, model, hips, std::array{footing(foot), footing(far_foot)}, 1, up);
    }

    /// Slides the hand's target from where the walk has it to the coin, and back. Fading the solver's `weight` instead
    /// would turn the arm the shorter way round, which from a backswing is over the head.
    void reach_for_coin() {
        const glm::vec2 ahead = coin_position - position;
        const float share = glm::smoothstep(-10.0f, 12.0f, ahead.x) - glm::smoothstep(16.0f, 44.0f, ahead.x);
        const glm::vec3 reach{std::max(ahead.x, 12.0f), ahead.y, 0};
        rig::solve_two_bone(skeleton, pose, model, {hand, glm::mix(glm::vec3(model[hand][3]), reach, share)});
    }

    void pick_coin_if_touching() {
        if (holding_coin || glm::distance(on_screen(hand), coin_position) >= 0.5f) return;
        holding_coin = true;
        ++coins_picked;
    }

    [[nodiscard]] glm::vec2 on_screen(Bone bone) const { return position + glm::vec2(model[bone][3]); }

    /// How far the lower foot is from standing on the ground.
    [[nodiscard]] float foot_gap() const {
        const auto gap = [&](Bone ankle) { return ground_at(on_screen(ankle).x) - on_screen(ankle).y - ankle_height; };
        return std::abs(std::min(gap(foot), gap(far_foot)));
    }

    void draw(stage::Painter& painter) const {
        for (const rig::Cutout<>& piece : pieces) {
            const bool shaded = piece.joint >= far_thigh && piece.joint <= far_foot;
            painter.draw(painter.props, piece.quad(model, {position}),
                         {.tint = stage::tint(shaded ? 0xa898b8 : 0xffffff)});
        }
        painter.draw(painter.props, holding_coin ? coin.quad(model, {position}) : coin.sprite.quad({coin_position}));
    }
};

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Puppet", .size = {160, 90}, .length = fb::seconds(6)});
    stage::Painter painter(app);
    Puppet puppet{make_sprites(painter.props.sheet)};
    float worst_gap = 0;
    float least_y = 90;
    float greatest_y = 0;

    const int status = app.run([&](const support::Tick& tick) {
        puppet.walk(tick.dt);
        if (!tick.keys.held(support::Key::space)) {
            puppet.fit_feet_to_ground();
            puppet.reach_for_coin();
        }
        puppet.pick_coin_if_touching();
        draw_hills(painter);
        puppet.draw(painter);
        painter.show();

        worst_gap = std::max(worst_gap, puppet.foot_gap());
        least_y = std::min(least_y, puppet.position.y);
        greatest_y = std::max(greatest_y, puppet.position.y);
    });
    std::printf("picked %d coin, and kept a foot within %.1f pixels of ground that rose and fell by %.0f\n",
                puppet.coins_picked, static_cast<double>(worst_gap), static_cast<double>(greatest_y - least_y));
    return status;
}
