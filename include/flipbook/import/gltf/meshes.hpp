// Makes a `Mesh` for each primitive of each node in a glTF file's default scene.
#pragma once
#include <string>
#include <utility>
#include <vector>

#include "base_color.hpp"
#include "model.hpp"
#include "primitive.hpp"
#include "reader.hpp"

namespace flipbook::detail {

/// Returns, for each joint, whether it is part of the default scene. In a file with no scenes, every joint is.
inline std::vector<bool> gltf_joints_in_scene(GltfReader& in, const std::vector<int>& joint_of,
                                              const rig::Skeleton& skeleton) {
    std::vector<bool> in_scene(joint_of.size(), in.file.scenes.empty());
    if (in.file.scenes.empty()) return in_scene;
    const int index = max_of(in.file.defaultScene, 0);
    if (const tinygltf::Scene* scene = in.item("$.scene", in.file.scenes, index, "scenes"))
        for (const int node : scene->nodes)
            if (in.item(text("$.scenes[", index, "].nodes"), in.file.nodes, node, "nodes"))
                at(in_scene, at(joint_of, node)) = true;
    for (int joint = 0; joint < skeleton.size(); ++joint)
        if (skeleton[joint].parent >= 0 && at(in_scene, skeleton[joint].parent)) at(in_scene, joint) = true;
    return in_scene;
}

/// Completes `mesh`, which so far only says which primitive and skin it is, and adds it to `model`. `joint` is its
/// node.
inline void read_gltf_primitive(GltfReader& in, rig::Mesh mesh, int joint,
                                const std::vector<GltfUvTransform>& uv_transforms, rig::Model& model) {
    const tinygltf::Primitive& source = at(at(in.file.meshes, mesh.source_mesh).primitives, mesh.source_primitive);
    const std::string place = text("$.meshes[", mesh.source_mesh, "].primitives[", mesh.source_primitive, "]");
    if (!in.charge_items(place, 16)) return;
    const bool has_triangles = source.mode >= TINYGLTF_MODE_TRIANGLES && source.mode <= TINYGLTF_MODE_TRIANGLE_FAN;
    if (!has_triangles || !source.attributes.contains("POSITION")) {
        in.warn_merged(place, "it has no triangles, and is left out");
        return;
    }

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
    GltfPrimitiveReader(in, place, source, mesh).read(uv_transform, count_of(at(model.skins, mesh.skin).joints));
    model.meshes.push_back(std::move(mesh));
}

inline void read_gltf_meshes(GltfReader& in, const std::vector<int>& joint_of, rig::Model& model) {
    const std::vector<bool> in_scene = gltf_joints_in_scene(in, joint_of, model.skeleton);
    std::vector<GltfUvTransform> uv_transforms;
    uv_transforms.reserve(in.file.materials.size());
    for (const tinygltf::Material& material : in.file.materials)
        uv_transforms.push_back(gltf_uv_transform(gltf_base_color(material).texture));
    for (int index = 0; index < count_of(in.file.nodes); ++index) {
        const tinygltf::Node& node = at(in.file.nodes, index);
        if (node.mesh < 0) continue;
        if (node.skin >= 0) in.item(text("$.nodes[", index, "].skin"), in.file.skins, node.skin, "skins");
        const tinygltf::Mesh* mesh = in.item(text("$.nodes[", index, "].mesh"), in.file.meshes, node.mesh, "meshes");
        if (!mesh || !at(in_scene, at(joint_of, index))) continue;
        for (int primitive = 0; primitive < count_of(mesh->primitives) && !in.failed(); ++primitive)
            read_gltf_primitive(in, {.skin = node.skin, .source_mesh = node.mesh, .source_primitive = primitive},
                                at(joint_of, index), uv_transforms, model);
    }
}

} // namespace flipbook::detail
