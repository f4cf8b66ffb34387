#include <glm/gtc/matrix_transform.hpp>

#include "figures.hpp"

namespace figures {

TEST_CASE("a skinned vertex is the weighted mean of where its joints would take it") {
    const rig::Skeleton arm = chain(2);
    const rig::Skin skin = rig::Skin::at_rest(arm);
    Pose pose = arm.rest_pose();
    pose[1].rotation = glm::angleAxis(quarter, z_axis);
    std::vector<glm::mat4> palette(2);
    skin.matrices(matrices(arm, pose), palette);

    const std::vector<rig::Influence> influences{{{1}, {1}}, {{0, 1}, {0.5f, 0.5f}}};
    const std::vector<glm::vec3> positions(2, {2, 0, 0});
    const std::vector<glm::vec3> normals(2, y_axis);
    std::vector<glm::vec3> moved(2);
    std::vector<glm::vec3> turned(2);
    rig::skin_vertices(palette, influences, positions, moved, normals, turned);
    CHECK(close(moved[0], {1, 1, 0}));
    CHECK(close(moved[1], {1.5f, 0.5f, 0}));
    CHECK(close(turned[0], -x_axis));
    CHECK(close(turned[1], glm::normalize(y_axis - x_axis)));
}

TEST_CASE("normals stay at right angles to a surface that is stretched or mirrored") {
    const std::vector palette{glm::scale(glm::mat4(1), {-2, 1, 1})};
    std::vector<glm::vec3> position(1, x_axis);
    std::vector normal{glm::normalize(glm::vec3(1, 1, 0))};
    rig::skin_vertices(palette, std::vector<rig::Influence>(1), position, position, normal, normal);
    CHECK(close(normal[0], glm::normalize(glm::vec3(-1, 2, 0))));
}

TEST_CASE("a mesh of many vertices is skinned in place as plain matrices would, with from one to four joints each") {
    Dice dice;
    std::vector<glm::mat4> palette;
    for (const float stretch : {1.0f, 2.0f, 0.5f, 1.5f, -1.0f})
        palette.push_back(glm::translate(glm::mat4(1), dice.vector()) * glm::mat4_cast(dice.rotation(0.5f)) *
                          glm::scale(glm::mat4(1), {stretch, 1, 1}));
    palette.emplace_back(0.0f);
    const std::vector<rig::Influence> kinds{{{1}},
                                            {{0, 2}, {0.3f, 0.7f}},
                                            {{4}},
                                            {{3, 1, 0}, {0.5f, 0.3f, 0.2f}},
                                            {{0, 1, 2, 3}, {0.4f, 0.3f, 0.2f, 0.1f}},
                                            {{0, 0, 0, 3}, {0, 0, 0, 1}}};
    std::vector<rig::Influence> influences(151);
    std::vector<glm::vec3> positions(influences.size());
    std::vector<glm::vec3> normals(influences.size());
    constexpr std::size_t collapsed = 73;
    for (std::size_t vertex = 0; vertex < influences.size(); ++vertex) {
        influences[vertex] = vertex == collapsed ? rig::Influence{{5}} : kinds[vertex % kinds.size()];
        positions[vertex] = dice.vector();
        normals[vertex] = dice.direction();
    }
    std::vector<glm::vec3> moved = positions;
    std::vector<glm::vec3> turned = normals;
    std::vector<glm::vec3> moved_alone(positions.size());
    rig::skin_vertices(palette, influences, moved, moved, turned, turned);
    rig::skin_vertices(palette, influences, positions, moved_alone);

    for (std::size_t vertex = 0; vertex < influences.size(); ++vertex) {
        glm::mat4 matrix(0);
        for (std::size_t i = 0; i < 4; ++i)
            matrix += palette[influences[vertex].joints[i]] * influences[vertex].weights[i];
        CHECK(close(moved[vertex], glm::vec3(matrix * glm::vec4(positions[vertex], 1))));
        CHECK(close(moved_alone[vertex], moved[vertex]));
        if (vertex == collapsed) continue;
        CHECK(close(turned[vertex], glm::normalize(glm::transpose(glm::inverse(glm::mat3(matrix))) * normals[vertex])));
    }
    CHECK(turned[collapsed] == normals[collapsed]);
}

} // namespace figures
