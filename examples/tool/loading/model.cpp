#include "model.hpp"

#include <flipbook/gltf.hpp>

#include <utility>

#include "../text.hpp"
#include "json_text.hpp"

namespace tool {

fb::Result<fb::rig::Model> load_model(const std::filesystem::path& path, const fb::LoadOptions& options) {
    return fb::rig::load_gltf(path, options);
}

std::string listed(const std::vector<std::string>& names) {
    constexpr int most = 100; // packs of characters come with seventy or more clips
    std::string list;
    for (int index = 0; index < count_of(names) && index <= most; ++index)
        list.append(index > 0 ? ", " : "").append(index < most ? in_quotes(at(names, index)) : "...");
    return names.empty() ? "it has none" : list;
}

fb::Result<fb::rig::Entry<>> find_clip(const fb::rig::Model& model, const std::string& name_or_number) {
    for (const fb::rig::Entry<>& entry : model.clips)
        if (entry.id == name_or_number) return entry;
    std::vector<std::string> names;
    for (const fb::rig::Entry<>& entry : model.clips) {
        if (text(names.size()) == name_or_number) return entry;
        names.push_back(entry.id);
    }
    return fb::Error{
        text("expected one of the model's animations (", listed(names), "), found ", in_quotes(name_or_number))};
}

std::vector<glm::mat4> joints_at(const fb::rig::Model& model, fb::rig::Entry<> entry, fb::Time time) {
    entry.clip.passes = 1;
    const auto clips = must(fb::rig::ClipSet<>::make(model.skeleton, {entry}));
    std::vector<fb::rig::Transform> pose = model.skeleton.rest_pose();
    clips.sample(entry.id, time, pose);
    std::vector<glm::mat4> joints(pose.size());
    model.skeleton.local_to_model(pose, joints);
    return joints;
}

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
        nlohmann::json positions = nlohmann::json::array();
        for (const glm::vec3& position : moved) positions.push_back({position.x, position.y, position.z});
        skinned.push_back(
            {{"mesh", mesh.source_mesh}, {"primitive", mesh.source_primitive}, {"positions", std::move(positions)}});
    }
    return json_text({{"world", std::move(world)}, {"skinned", std::move(skinned)}});
}

} // namespace tool
