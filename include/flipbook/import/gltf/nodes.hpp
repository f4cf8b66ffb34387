// Turns glTF's nodes, which may come in any order, into a skeleton and its skins.
#pragma once
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "accessors.hpp"
#include "model.hpp"

namespace flipbook::detail {

template <class Number>
[[nodiscard]] glm::mat4 gltf_matrix(const Number* sixteen) noexcept {
    glm::mat4 matrix(1.0f);
    for (int i = 0; i < 16; ++i) matrix[i / 4][i % 4] = static_cast<float>(sixteen[i]);
    return matrix;
}

inline rig::Transform read_gltf_transform(GltfReader& in, const std::string& place, const tinygltf::Node& node) {
    const auto has = [&](const char* name, const std::vector<double>& list, std::size_t size) {
        if (!list.empty() && list.size() != size) in.refuse(place + name, size, " numbers, found ", list.size());
        return list.size() == size;
    };
    const auto float4 = [](const std::vector<double>& list) {
        return Float4{static_cast<float>(list[0]), static_cast<float>(list[1]), static_cast<float>(list[2]),
                      static_cast<float>(list.back())};
    };
    rig::Transform local;
    if (has(".translation", node.translation, 3)) local.translation = to_vec3(float4(node.translation));
    if (has(".rotation", node.rotation, 4)) local.rotation = to_quat(normalize_quat(float4(node.rotation)));
    if (has(".scale", node.scale, 3)) local.scale = to_vec3(float4(node.scale));
    if (!has(".matrix", node.matrix, 16)) return local;
    const glm::mat4 matrix = gltf_matrix(node.matrix.data());
    local = decompose(matrix);
    const glm::mat4 lost = matrix_of(local) - matrix;
    if (glm::length(lost[1]) + glm::length(lost[2]) > 1e-3f * glm::length(local.scale))
        in.importer.warn(place, ".matrix: its shear, which glTF forbids, is left out");
    return local;
}

/// Sets each joint's parent, and returns all the nodes with parents before their children. `joints` are in the file's
/// order.
inline std::vector<int> order_gltf_nodes(GltfReader& in, std::vector<rig::Joint>& joints) {
    const std::vector<tinygltf::Node>& nodes = in.file.nodes;
    for (int node = 0; node < count_of(nodes); ++node) {
        const std::string place = text("$.nodes[", node, "].children");
        for (const int child : at(nodes, node).children) {
            if (!in.item(place, nodes, child, "nodes")) return {};
            int& parent = at(joints, child).parent;
            if (parent >= 0) in.refuse(place, "one parent for node ", child, ", found nodes ", parent, " and ", node);
            parent = node;
        }
    }
    if (in.failed()) return {};
    std::vector<int> order;
    std::vector<bool> reached(nodes.size());
    for (int node = 0; node < count_of(nodes); ++node)
        if (at(joints, node).parent < 0) order.push_back(node);
    for (int next = 0; next < count_of(order); ++next) {
        at(reached, at(order, next)) = true;
        for (const int child : at(nodes, at(order, next)).children) order.push_back(child);
    }
    if (order.size() == nodes.size()) return order;
    // A node that no root leads to is in a cycle or below one. Following its parents for long enough ends inside the
    // cycle.
    auto node = static_cast<int>(std::find(reached.begin(), reached.end(), false) - reached.begin());
    for (std::size_t climbed = 0; climbed < nodes.size(); ++climbed) node = at(joints, node).parent;
    in.refuse(text("$.nodes[", node, "]"), "a tree of nodes, found a cycle through ", in_quotes(at(nodes, node).name));
    return {};
}

/// Puts the joints with the longest chains of bones below them first. A parent's chain is never shorter than its
/// child's, so parents stay first. Fingers come last, where a level of detail can leave them out.
inline void sort_by_reach(std::vector<int>& order, const std::vector<rig::Joint>& joints) {
    std::vector<double> scale(joints.size());
    std::vector<double> reach(joints.size());
    for (const int node : order) {
        const rig::Joint& joint = at(joints, node);
        const double own = static_cast<double>(glm::length(joint.rest.scale)) / std::sqrt(3.0);
        at(scale, node) = min_of(own * (joint.parent < 0 ? 1 : at(scale, joint.parent)), 1e30);
    }
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        const rig::Joint& joint = at(joints, *node);
        if (joint.parent < 0) continue;
        const double bone = static_cast<double>(glm::length(joint.rest.translation)) * at(scale, joint.parent);
        at(reach, joint.parent) = max_of(at(reach, joint.parent), bone + at(reach, *node));
    }
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return at(reach, a) > at(reach, b); });
}

/// Makes the model's skeleton, and returns the joint index of each node.
inline std::vector<int> read_gltf_nodes(GltfReader& in, rig::Model& model) {
    std::vector<rig::Joint> by_node;
    by_node.reserve(in.file.nodes.size());
    for (const tinygltf::Node& node : in.file.nodes)
        by_node.push_back({node.name, -1, read_gltf_transform(in, text("$.nodes[", by_node.size(), "]"), node)});
    model.source_nodes = order_gltf_nodes(in, by_node);
    sort_by_reach(model.source_nodes, by_node);

    std::vector<int> joint_of(by_node.size());
    std::vector<rig::Joint> joints;
    for (const int node : model.source_nodes) {
        at(joint_of, node) = count_of(joints);
        rig::Joint& joint = joints.emplace_back(std::move(at(by_node, node)));
        if (joint.parent >= 0) joint.parent = at(joint_of, joint.parent);
    }
    const Result<rig::Skeleton> skeleton = rig::Skeleton::make(std::move(joints));
    if (!skeleton)
        in.refuse("$.nodes", "valid transforms, found ", printable(skeleton.error().message));
    else
        model.skeleton = *skeleton;
    return joint_of;
}

inline void read_gltf_skins(GltfReader& in, const std::vector<int>& joint_of, rig::Model& model) {
    for (const tinygltf::Skin& source : in.file.skins) {
        const std::string place = text("$.skins[", model.skins.size(), "]");
        rig::Skin& skin = model.skins.emplace_back();
        if (source.joints.empty() || source.joints.size() > 65'536)
            in.refuse(place + ".joints", "from 1 to 65536 joints, found ", source.joints.size());
        for (const int node : source.joints)
            if (in.item(place + ".joints", in.file.nodes, node, "nodes")) skin.joints.push_back(at(joint_of, node));
        if (!in.charge_items(place, count_of(skin.joints))) return;
        skin.inverse_bind.resize(skin.joints.size(), glm::mat4(1.0f));
        if (source.inverseBindMatrices < 0) continue;
        const GltfArray<float> matrices =
            read_gltf_accessor<float>(in, place + ".inverseBindMatrices", source.inverseBindMatrices, 16, 16);
        if (matrices.size() < count_of(skin.joints))
            in.refuse(place + ".inverseBindMatrices", "one for each of ", skin.joints.size(), " joints, found ",
                      matrices.size());
        for (int i = 0; i < count_of(skin.joints) && !in.failed(); ++i)
            at(skin.inverse_bind, i) = gltf_matrix(matrices[i]);
    }
}

} // namespace flipbook::detail
