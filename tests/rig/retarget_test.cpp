#include "figures.hpp"

namespace figures {

/// Hips at a height of 1, and an arm straight out along x, with a collar bone that the giant lacks.
rig::Skeleton t_posed() {
    return rig::Skeleton::make({{"root"},
                                {"hips", 0, {y_axis}},
                                {"leg", 1, {-y_axis}},
                                {"collar", 1, {y_axis}},
                                {"arm", 3},
                                {"elbow", 4, {x_axis}},
                                {"hand", 5, {x_axis}}})
        .value();
}

/// Twice as tall, in centimetres under a z-up root, with an arm that hangs at 45 degrees along its own y axis.
rig::Skeleton giant() {
    return rig::Skeleton::make({{"Armature", -1, {{0, 0, 0}, glm::angleAxis(-quarter, x_axis), glm::vec3(0.01f)}},
                                {"Pelvis", 0, {{0, 0, 200}, glm::angleAxis(quarter, x_axis)}},
                                {"Leg", 1, {{0, -200, 0}}},
                                {"UpperArm", 1, {{0, 150, 0}, glm::angleAxis(-1.5f * quarter, z_axis)}},
                                {"Forearm", 3, {{0, 300, 0}}},
                                {"Hand", 4, {{0, 50, 0}}}})
        .value();
}

rig::RetargetOptions giant_names() {
    return {.names = {{"hips", "Pelvis"}, {"leg", "Leg"}, {"arm", "UpperArm"}, {"elbow", "Forearm"}, {"hand", "Hand"}}};
}

std::vector<glm::mat4> on_giant(const Pose& pose, const rig::RetargetOptions& options = giant_names()) {
    Pose out = giant().rest_pose();
    rig::Retarget::make(t_posed(), giant(), options).value().apply(pose, out);
    return matrices(giant(), out);
}

TEST_CASE("retargeted bones point the way the source's do, and keep their own lengths") {
    Pose pose = t_posed().rest_pose();
    pose[1].rotation = glm::angleAxis(0.5f, y_axis);
    pose[3].rotation = glm::angleAxis(0.3f, z_axis);
    pose[4].rotation = glm::angleAxis(0.9f, glm::normalize(glm::vec3(1, 2, 3)));
    pose[5].rotation = glm::angleAxis(-1.2f, y_axis);
    const auto source = matrices(t_posed(), pose);
    const auto target = on_giant(pose);
    CHECK(close(place(target, 4) - place(target, 3), (place(source, 5) - place(source, 4)) * 3.0f));
    CHECK(close(place(target, 5) - place(target, 4), (place(source, 6) - place(source, 5)) * 0.5f));
    CHECK(close(place(target, 3), {0, 3.5f, 0}));
}

TEST_CASE("travel is scaled by the height of the hips, and includes that of an unpaired root") {
    Pose pose = t_posed().rest_pose();
    pose[0].translation = {0, 0, 3};
    pose[1].translation = {0.5f, 0.75f, 0};
    CHECK(close(rig::Retarget::make(t_posed(), giant(), giant_names())->scale(), 2));
    CHECK(close(place(on_giant(pose), 1), {1, 1.5f, 6}));
}

TEST_CASE("without alignment, rest gives rest") {
    rig::RetargetOptions options = giant_names();
    options.align = false;
    CHECK(close(place(on_giant(t_posed().rest_pose(), options), 5), place(matrices(giant(), giant().rest_pose()), 5)));
}

TEST_CASE("a skeleton retargeted to itself by its own names is unchanged") {
    Pose pose = giant().rest_pose();
    for (rig::Transform& joint : pose)
        joint = {joint.translation + x_axis, joint.rotation * glm::angleAxis(0.4f, y_axis), joint.scale};
    Pose out(pose.size());
    rig::Retarget::make(giant(), giant()).value().apply(pose, out);
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        CHECK(close(out[joint].rotation, pose[joint].rotation));
        CHECK(close(out[joint].translation, pose[joint].translation, 1e-3f));
    }
}

TEST_CASE("a map of names is refused by the name that is wrong") {
    CHECK(says(rig::Retarget::make(t_posed(), giant()), "both skeletons"));
    CHECK(says(rig::Retarget::make(t_posed(), giant(), {.names = {{"tail", "Leg"}}}), "source, found \"tail\""));
    CHECK(says(rig::Retarget::make(t_posed(), giant(), {.names = {{"leg", "leg"}}}), "target, found \"leg\""));
    CHECK(says(rig::Retarget::make(t_posed(), giant(), {.names = {{"leg", "Leg"}, {"arm", "Leg"}}}), "\"Leg\" twice"));
}

} // namespace figures
