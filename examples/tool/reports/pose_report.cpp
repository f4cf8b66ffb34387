#include "pose_report.hpp"

#include <cstdio>
#include <utility>

#include "../common/text.hpp"
#include "../loading/model.hpp"
#include "json_text.hpp"

namespace tool {

namespace {

/// Returns the matrix of each joint at a time of a clip. After its end, the clip holds its last pose.
std::vector<glm::mat4> joints_at(const fb::rig::Model& model, fb::rig::Entry<> entry, fb::Time time) {
    entry.clip.passes = 1;
    const auto clips = must(fb::rig::ClipSet<>::make(model.skeleton, {entry}));
    std::vector<fb::rig::Transform> pose = model.skeleton.rest_pose();
    clips.sample(entry.id, time, pose);
    return model_matrices(model.skeleton, pose);
}

/// Returns each node's matrix, and the vertex positions of each mesh that has a skin.
std::string pose_json(const fb::rig::Model& model, const std::vector<glm::mat4>& joints) {
    nlohmann::json world = nlohmann::json::object();
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        nlohmann::json& numbers = world[text(model.source_nodes[joint])];
        for (int i = 0; i < 16; ++i) numbers.push_back(joints[joint][i / 4][i % 4]);
    }
    nlohmann::json skinned = nlohmann::json::array();
    for (const fb::rig::Mesh& mesh : model.meshes) {
        if (mesh.rigid) continue;
        const fb::rig::Skin& skin = at(model.skins, mesh.skin);
        std::vector<glm::mat4> matrices(skin.joints.size());
        skin.matrices(joints, matrices);
        std::vector<glm::vec3> moved(mesh.positions.size());
        fb::rig::skin_vertices(matrices, mesh.influences, mesh.positions, moved);
        moved.resize(static_cast<std::size_t>(mesh.source_vertex_count)); // the loader may have added copies at the end
        nlohmann::json positions = nlohmann::json::array();
        for (const glm::vec3& position : moved) positions.push_back({position.x, position.y, position.z});
        skinned.push_back(
            {{"mesh", mesh.source_mesh}, {"primitive", mesh.source_primitive}, {"positions", std::move(positions)}});
    }
    return json_text({{"world", std::move(world)}, {"skinned", std::move(skinned)}});
}

} // namespace

void print_pose(const PoseRequest& request) {
    const fb::rig::Model model = must(fb::rig::load_gltf(request.path, request.options));
    const fb::rig::Entry<> clip = request.animation     ? must(find_clip(model, *request.animation))
                                  : model.clips.empty() ? fb::rig::Entry<>{"rest"}
                                                        : model.clips.front();
    const std::vector<glm::mat4> joints = joints_at(model, clip, request.time);
    if (request.as_json) {
        std::puts(pose_json(model, joints).c_str());
    } else {
        std::printf("%5s %12s %12s %12s  %s\n", "Node", "x", "y", "z", "Name");
        for (int joint = 0; joint < model.skeleton.size(); ++joint) {
            const glm::dvec4 place(at(joints, joint)[3]);
            std::printf("%5d %12.4f %12.4f %12.4f  %s\n", at(model.source_nodes, joint), place.x, place.y, place.z,
                        printable(model.skeleton[joint].name).c_str());
        }
    }
    print_notes(model.warnings);
}

} // namespace tool
