// From the primitives that glTF's nodes show to meshes that are all drawn the same way.
#pragma once
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "materials.hpp"
#include "model.hpp"
#include "reader.hpp"

namespace flipbook::detail {

class GltfPrimitive {
public:
    GltfPrimitive(GltfReader& in, std::string place, const tinygltf::Primitive& source, rig::Mesh& mesh) noexcept
        : in_(in), place_(std::move(place)), source_(source), mesh_(mesh) {}

    void read(const GltfUvTransform& uv_transform, int joint_count) {
        const GltfArray<float> positions = attribute<float>("POSITION", 3, 3);
        if (!in_.admit(place_, 2 * std::int64_t{positions.size()})) return; // for the lists that the file leaves out
        for (int i = 0; i < positions.size(); ++i)
            mesh_.positions.emplace_back(positions[i][0], positions[i][1], positions[i][2]);
        read_triangles();
        read_normals();

        const GltfArray<float> uvs = attribute<float>(text("TEXCOORD_", uv_transform.set), 2, 2);
        for (int i = 0; i < uvs.size(); ++i) mesh_.uvs.push_back(uv_transform(uvs[i][0], uvs[i][1]));
        mesh_.uvs.resize(mesh_.positions.size(), glm::vec2(0.0f, 0.0f));

        const GltfArray<float> colors = attribute<float>("COLOR_0", 3, 4);
        for (int i = 0; i < colors.size(); ++i)
            mesh_.colors.emplace_back(colors[i][0], colors[i][1], colors[i][2],
                                      colors.width == 4 ? colors[i][3] : 1.0f);
        mesh_.colors.resize(mesh_.positions.size(), glm::vec4(1.0f));

        mesh_.influences.resize(mesh_.positions.size());
        if (!mesh_.rigid) read_influences(static_cast<std::uint32_t>(joint_count));
        if (!source_.targets.empty()) in_.tally(place_, "its morph targets are left out");
    }

private:
    /// Empty if it is absent.
    template <class Number>
    GltfArray<Number> attribute(const std::string& name, int least, int most,
                                NotFinite not_finite = NotFinite::refuse) {
        const auto found = source_.attributes.find(name);
        if (found == source_.attributes.end()) return {};
        const std::string place = text(place_, ".attributes.", name);
        GltfArray<Number> array = in_.numbers<Number>(place, found->second, least, most, not_finite);
        if (name != "POSITION" && array.size() != count_of(mesh_.positions))
            in_.refuse(place, "an element for each of ", mesh_.positions.size(), " positions, found ", array.size());
        return in_.failed() ? GltfArray<Number>() : array;
    }

    void read_triangles() {
        std::vector<std::uint32_t> listed(mesh_.positions.size());
        std::iota(listed.begin(), listed.end(), 0U);
        if (source_.indices >= 0)
            listed = in_.numbers<std::uint32_t>(place_ + ".indices", source_.indices, 1, 1).numbers;
        for (const std::uint32_t index : listed)
            if (index >= mesh_.positions.size())
                return in_.refuse(place_ + ".indices", "indices below ", mesh_.positions.size(), ", found ", index);
        if (source_.mode == TINYGLTF_MODE_TRIANGLES) {
            listed.resize(listed.size() / 3 * 3);
            mesh_.indices = std::move(listed);
            return;
        }
        for (std::size_t i = 0; i + 2 < listed.size(); ++i) {
            if (source_.mode == TINYGLTF_MODE_TRIANGLE_FAN)
                mesh_.indices.insert(mesh_.indices.end(), {listed[i + 1], listed[i + 2], listed[0]});
            else
                mesh_.indices.insert(mesh_.indices.end(), {listed[i], listed[i + 1 + i % 2], listed[i + 2 - i % 2]});
        }
    }

    void read_normals() {
        const GltfArray<float> given = attribute<float>("NORMAL", 3, 3);
        for (int i = 0; i < given.size(); ++i) mesh_.normals.emplace_back(given[i][0], given[i][1], given[i][2]);
        mesh_.normals.resize(mesh_.positions.size(), glm::vec3(0.0f));
        for (std::size_t i = 0; given.size() == 0 && i < mesh_.indices.size(); i += 3) {
            const auto corner = [&](std::size_t which) { return mesh_.positions[mesh_.indices[i + which]]; };
            const glm::vec3 by_area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            for (std::size_t which = 0; which < 3; ++which) mesh_.normals[mesh_.indices[i + which]] += by_area;
        }
        for (glm::vec3& normal : mesh_.normals) normal = normalize_or(normal, {0.0f, 1.0f, 0.0f});
    }

    /// Of all sets of joints and weights, each vertex keeps the four heaviest.
    void read_influences(std::uint32_t joint_count) {
        for (rig::Influence& influence : mesh_.influences) influence.weights = {};
        bool dropped = false;
        for (int set = 0; source_.attributes.contains(text("JOINTS_", set)) && !in_.failed(); ++set) {
            const GltfArray<std::uint32_t> joints = attribute<std::uint32_t>(text("JOINTS_", set), 4, 4);
            // FBX2glTF writes NaN for a vertex that no bone moves.
            const GltfArray<float> weights = attribute<float>(text("WEIGHTS_", set), 4, 4, NotFinite::as_zero);
            if (weights.size() != joints.size())
                return in_.refuse(place_ + ".attributes", "WEIGHTS_", set, " with JOINTS_", set, ", found none");
            for (std::size_t i = 0; i < joints.numbers.size(); ++i) {
                if (weights.numbers[i] <= 0) continue;
                if (joints.numbers[i] >= joint_count)
                    return in_.refuse(text(place_, ".attributes.JOINTS_", set), "one of the skin's ", joint_count,
                                      " joints, found ", joints.numbers[i], " in element ", i / 4);
                rig::Influence& influence = mesh_.influences[i / 4];
                float* lightest = std::min_element(influence.weights.data(), influence.weights.data() + 4);
                dropped = dropped || *lightest > 0;
                if (weights.numbers[i] <= *lightest) continue;
                *lightest = weights.numbers[i];
                influence.joints[static_cast<std::size_t>(lightest - influence.weights.data())] =
                    static_cast<std::uint16_t>(joints.numbers[i]);
            }
        }
        for (rig::Influence& influence : mesh_.influences) {
            const float sum = std::accumulate(influence.weights.begin(), influence.weights.end(), 0.0f);
            if (sum < 1e-20f)
                influence = {};
            else
                for (float& weight : influence.weights) weight /= sum;
        }
        if (dropped) in_.tally(place_, "a vertex keeps only the four joints that move it most");
    }

    GltfReader& in_;
    std::string place_;
    const tinygltf::Primitive& source_;
    rig::Mesh& mesh_;
};

/// By joint: whether it is part of the default scene. With no scene, every node is.
inline std::vector<bool> gltf_shown_joints(GltfReader& in, const std::vector<int>& joint_of,
                                           const rig::Skeleton& skeleton) {
    std::vector<bool> printable_path(joint_of.size(), in.file.scenes.empty());
    if (in.file.scenes.empty()) return shown;
    const int index = max_of(in.file.defaultScene, 0);
    if (const tinygltf::Scene* scene = in.item("$.scene", in.file.scenes, index, "scenes"))
        for (const int node : scene->nodes)
            if (in.item(text("$.scenes[", index, "].nodes"), in.file.nodes, node, "nodes"))
                at(shown, at(joint_of, node)) = true;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (skeleton[joint].parent >= 0 && at(shown, skeleton[joint].parent)) at(shown, joint) = true;
    return shown;
}

inline void read_gltf_primitive(GltfReader& in, rig::Mesh mesh, int joint,
                                const std::vector<GltfUvTransform>& uv_transforms, rig::Model& model) {
    const tinygltf::Primitive& source = at(at(in.file.meshes, mesh.source_mesh).primitives, mesh.source_primitive);
    const std::string place = text("$.meshes[", mesh.source_mesh, "].primitives[", mesh.source_primitive, "]");
    if (!in.admit(place, 16)) return;
    if (source.mode < TINYGLTF_MODE_TRIANGLES || source.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
        !source.attributes.contains("POSITION"))
        return in.tally(place, "it has no triangles, and is left out");

    GltfUvTransform uv_transform;
    mesh.material = source.material < 0 ? count_of(in.file.materials) : source.material;
    if (source.material < 0)
        model.materials.resize(in.file.materials.size() + 1);
    else if (in.item(place + ".material", in.file.materials, source.material, "materials"))
        uv_transform = at(uv_transforms, source.material);

    mesh.rigid = mesh.skin < 0 || !source.attributes.contains("JOINTS_0");
    if (mesh.rigid) {
        mesh.skin = count_of(model.skins);
        model.skins.push_back({{joint}, {glm::mat4(1.0f)}});
    }
    GltfPrimitive(in, place, source, mesh).read(uv_transform, count_of(at(model.skins, mesh.skin).joints));
    model.meshes.push_back(std::move(mesh));
}

inline void read_gltf_meshes(GltfReader& in, const std::vector<int>& joint_of, rig::Model& model) {
    const std::vector<bool> shown = gltf_shown_joints(in, joint_of, model.skeleton);
    std::vector<GltfUvTransform> uv_transforms;
    uv_transforms.reserve(in.file.materials.size());
    for (const tinygltf::Material& material : in.file.materials)
        uv_transforms.push_back(gltf_uv_transform(gltf_base_color(material).texture));
    for (int index = 0; index < count_of(in.file.nodes); ++index) {
        const tinygltf::Node& node = at(in.file.nodes, index);
        if (node.mesh < 0) continue;
        if (node.skin >= 0) in.item(text("$.nodes[", index, "].skin"), in.file.skins, node.skin, "skins");
        const tinygltf::Mesh* mesh = in.item(text("$.nodes[", index, "].mesh"), in.file.meshes, node.mesh, "meshes");
        if (!mesh || !at(shown, at(joint_of, index))) continue;
        for (int primitive = 0; primitive < count_of(mesh->primitives) && !in.failed(); ++primitive)
            read_gltf_primitive(in, {.skin = node.skin, .source_mesh = node.mesh, .source_primitive = primitive},
                                at(joint_of, index), uv_transforms, model);
    }
}

} // namespace flipbook::detail
