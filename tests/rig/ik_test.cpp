#include <random>

#include "figures.hpp"

namespace figures {

struct Limb {
    rig::Skeleton skeleton;
    Pose pose = skeleton.rest_pose();
    std::vector<glm::mat4> model = matrices(skeleton, pose);

    bool solve(const rig::TwoBone& goal) { return rig::solve_two_bone(skeleton, pose, model, goal); }
    bool reach(const rig::BoneChain& goal) { return rig::solve_chain(skeleton, pose, model, goal); }

    /// From the pose, having checked that the solver's matrices agree.
    [[nodiscard]] glm::vec3 at(int joint) const {
        const glm::vec3 found = place(matrices(skeleton, pose), joint);
        CHECK(close(found, place(model, joint)));
        return found;
    }
};

/// Bones of 3 and 4, straight along x, and a finger.
rig::Skeleton arm_3_4() {
    return rig::Skeleton::make(
               {{"shoulder"}, {"elbow", 0, {{3, 0, 0}}}, {"wrist", 1, {{4, 0, 0}}}, {"finger", 2, {x_axis}}})
        .value();
}

TEST_CASE("two bones reach their target, with the elbow towards the pole") {
    for (const glm::vec3& side : {y_axis, -y_axis, z_axis}) {
        Limb arm{arm_3_4()};
        CHECK(arm.solve({2, {5, 0, 0}, side * 9.0f}));
        CHECK(close(arm.at(2), {5, 0, 0}));
        CHECK(close(arm.at(1), x_axis * 1.8f + side * 2.4f)); // a 3-4-5 triangle
        CHECK(close(glm::distance(arm.at(3), arm.at(2)), 1));
    }
}

TEST_CASE("a bent elbow stays a hinge, wherever the pole is") {
    Limb arm{arm_3_4()};
    arm.pose[1].rotation = glm::angleAxis(0.4f, z_axis);
    arm.model = matrices(arm.skeleton, arm.pose);
    CHECK(arm.solve({2, {0, 3, 4}, glm::vec3(-7, 2, 1)}));
    CHECK(close(arm.pose[1].rotation, glm::angleAxis(quarter, z_axis)));
}

TEST_CASE("a target out of reach, too near, on the shoulder or straight behind gives the nearest pose") {
    const auto nearest = [](const glm::vec3& target, const glm::vec3& pole) {
        Limb arm{arm_3_4()};
        arm.solve({2, target, pole});
        return arm.at(2);
    };
    CHECK(close(nearest({0, 100, 0}, z_axis), {0, 7, 0}));
    CHECK(close(nearest({1e11f, 0, 0}, x_axis), {7, 0, 0}));
    CHECK(close(nearest({0, 0.5f, 0}, y_axis), {0, 1, 0}));
    CHECK(close(glm::length(nearest({0, 0, 0}, {0, 0, 0})), 1));
    CHECK(close(nearest({-5, 0, 0}, -x_axis), {-5, 0, 0}));
    CHECK_FALSE(Limb{arm_3_4()}.solve({2, {0, 7.1f, 0}}));
}

TEST_CASE("bones of no length, missing joints and places that are not numbers do no harm") {
    Limb point{chain(3, {0, 0, 0})};
    CHECK_FALSE(point.solve({2, x_axis}));
    CHECK_FALSE(point.reach({2, 2, x_axis}));
    CHECK(close(point.at(2), {0, 0, 0}));

    Limb arm{arm_3_4()};
    for (const int end : {-1, 1, 4}) CHECK_FALSE(arm.solve({end, y_axis}));
    CHECK_FALSE(arm.solve({2, y_axis * not_a_number()}));
    CHECK_FALSE(arm.solve({2, y_axis, y_axis * not_a_number()}));
    CHECK_FALSE(arm.reach({3, 4, y_axis}));
    CHECK_FALSE(arm.reach({3, 3, y_axis * not_a_number()}));
    arm.solve({.end = 2, .target = y_axis, .weight = 0});
    CHECK(arm.pose == arm.skeleton.rest_pose());
}

TEST_CASE("half the weight turns a limb half way") {
    Limb arm{arm_3_4()};
    arm.solve({2, {0, 9, 0}, z_axis, 0.5f});
    CHECK(close(arm.at(2), glm::normalize(glm::vec3(1, 1, 0)) * 7.0f));
}

TEST_CASE("both solvers reach from any pose, under a parent that is turned, scaled or mirrored") {
    std::mt19937 random(5);
    const auto any = [&] {
        glm::vec3 v;
        for (int i = 0; i < 3; ++i) v[i] = static_cast<float>(random() % 2001) / 1000 - 1;
        return glm::normalize(v + glm::vec3(1e-4f));
    };
    for (int round = 0; round < 200; ++round) {
        Limb limb{chain(7)};
        for (rig::Transform& joint : limb.pose)
            joint.rotation = glm::angleAxis(static_cast<float>(round % 4) * 0.7f, any());
        limb.pose[0].scale = {round % 3 == 0 ? -2 : 2, 2, 2};
        limb.model = matrices(limb.skeleton, limb.pose);
        Limb tail = limb;

        const glm::vec3 near_target = limb.at(1) + any() * (0.1f + 0.019f * static_cast<float>(round));
        CHECK(limb.solve({3, near_target, any() * 5.0f}));
        CHECK(close(limb.at(3), near_target, 2e-3f));

        const glm::vec3 far_target = tail.at(1) + any() * (1 + 0.04f * static_cast<float>(round));
        CHECK(tail.reach({6, 5, far_target}));
        CHECK(close(tail.at(6), far_target, 0.011f));
        CHECK(tail.pose[0] == limb.pose[0]);
    }
}

TEST_CASE("a solve updates every joint below the limb, in whatever order they are, and no other matrix") {
    // The two arms' joints alternate, and a second root comes between them.
    Limb body{rig::Skeleton::make({{"chest"},
                                   {"left shoulder", 0, {y_axis}},
                                   {"right shoulder", 0, {-y_axis}},
                                   {"left elbow", 1, {x_axis}},
                                   {"prop"},
                                   {"right elbow", 2, {x_axis}},
                                   {"left wrist", 3, {x_axis}},
                                   {"right wrist", 5, {x_axis}},
                                   {"left sleeve", 1, {z_axis}},
                                   {"left finger", 6, {x_axis}}})
                  .value()};
    const glm::mat4 untouched(7);
    Limb marked = body;
    marked.model[4] = marked.model[7] = marked.model[9] = untouched;
    CHECK(body.solve({6, {1, 2, 0.5f}, z_axis}));
    for (int joint = 0; joint < 10; ++joint) CHECK(close(body.at(joint), place(body.model, joint)));

    // A pose that stops short of the finger leaves it alone too.
    CHECK(
        rig::solve_two_bone(marked.skeleton, std::span(marked.pose).first(9), marked.model, {6, {1, 2, 0.5f}, z_axis}));
    CHECK(marked.model[8] == body.model[8]);
    for (const std::size_t joint : {4U, 7U, 9U}) CHECK(marked.model[joint] == untouched);
}

TEST_CASE("a limb that is nearly straight reaches exactly, even if it must turn right round") {
    Dice dice;
    for (int round = 0; round < 200; ++round) {
        Limb arm{arm_3_4()};
        arm.pose[0].rotation = dice.rotation();
        arm.pose[1].rotation = dice.rotation(0.002f);
        arm.model = matrices(arm.skeleton, arm.pose);
        const glm::vec3 target = round % 4 < 2 ? dice.direction() * 5.0f : arm.at(2) * (-5.0f / 7);
        CHECK(arm.solve({2, target, round % 2 == 0 ? std::optional(dice.vector() * 9.0f) : std::nullopt}));
        CHECK(close(arm.at(2), target, 2e-3f));
    }
}

TEST_CASE("an elbow with no forearm keeps its rotation") {
    Dice dice;
    for (int round = 0; round < 50; ++round) {
        Limb arm{rig::Skeleton::make({{"shoulder"}, {"elbow", 0, {x_axis, dice.rotation()}}, {"wrist", 1}}).value()};
        const glm::vec3 target = dice.direction();
        arm.solve({2, target * 3.0f, dice.vector()});
        CHECK(close(arm.at(2), target, 1e-3f));
        CHECK(close(arm.pose[1].rotation, arm.skeleton[1].rest.rotation));
    }
}

TEST_CASE("a straight chain folds to a target on its own line, and points at one out of reach") {
    Limb tail{chain(5)};
    CHECK(tail.reach({4, 4, {2.5f, 0, 0}}));
    CHECK(close(tail.at(4), {2.5f, 0, 0}, 0.005f));
    CHECK_FALSE(tail.reach({4, 4, {0, 0, -50}}));
    CHECK(close(tail.at(4), {0, 0, -4}));
}

TEST_CASE("on uneven ground the hips sink to the lower foot, and each sole lies on its slope") {
    std::vector<rig::Joint> joints{{"hips", -1, {{0, 1, 0}}}};
    for (const float x : {-0.2f, 0.2f}) {
        const int thigh = static_cast<int>(joints.size());
        joints.insert(joints.end(), {{"thigh", 0, {{x, 0, 0}}},
                                     {"knee", thigh, {{0, -0.45f, 0.05f}}},
                                     {"ankle", thigh + 1, {{0, -0.45f, -0.05f}}}});
    }
    Limb body{rig::Skeleton::make(joints).value()};
    const glm::vec3 slope = glm::normalize(glm::vec3(0, 2, -1));
    const std::vector<rig::Foot> feet{{3, -0.2f}, {6, 0.15f, slope}};
    Limb half = body;
    CHECK(rig::place_feet(body.skeleton, body.pose, body.model, 0, feet));
    CHECK(close(body.at(0), {0, 0.8f, 0}));
    CHECK(close(body.at(3), {-0.2f, 0.1f - 0.2f, 0}));
    CHECK(close(body.at(6), {0.2f, 0.1f + 0.15f, 0}));
    CHECK(body.at(5).z > 0.3f);
    CHECK(close(glm::vec3(body.model[3][1]), y_axis));
    CHECK(close(glm::vec3(body.model[6][1]), slope));

    CHECK(rig::place_feet(half.skeleton, half.pose, half.model, 0, feet, 0.5f));
    CHECK(close(half.at(6).y, 0.1f + 0.075f));
    CHECK_FALSE(rig::place_feet(half.skeleton, half.pose, half.model, 0, std::vector<rig::Foot>{{3, not_a_number()}}));
}

TEST_CASE("feet are placed with any way up, as on a cut-out whose y points down") {
    Limb leg{rig::Skeleton::make({{"hips", -1, {{0, -20, 0}}}, {"knee", 0, {{4, 10, 0}}}, {"ankle", 1, {{-4, 10, 0}}}})
                 .value()};
    const std::vector<rig::Foot> feet{{2, -3}};
    CHECK(rig::place_feet(leg.skeleton, leg.pose, leg.model, 0, feet, 1, -y_axis));
    CHECK(close(leg.at(0), {0, -17, 0}));
    CHECK(close(leg.at(2), {0, 3, 0}, 1e-3f));
    CHECK(close(glm::vec3(leg.model[2][1]), y_axis));
}

} // namespace figures
