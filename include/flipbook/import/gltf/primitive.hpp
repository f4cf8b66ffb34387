// Reads the vertices and triangles of one glTF primitive.
#pragma once
#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "accessors.hpp"
#include "flat_normals.hpp"
#include "model.hpp"
#include "uv_transform.hpp"

namespace flipbook::detail {

/// Fills the vertex lists and the indices of one `Mesh`.
class GltfPrimitiveReader {
public:
    GltfPrimitiveReader(GltfReader& in, std::string place, const tinygltf::Primitive& source, rig::Mesh& mesh) noexcept
        : in_(in), place_(std::move(place)), source_(source), mesh_(mesh) {}

    /// Reads the primitive. `joint_count` is the size of the mesh's skin.
    void read(const GltfUvTransform& uv_transform, int joint_count) {
        const GltfArray<float> positions = attribute<float>("POSITION", 3, 3);
        // This pays for the lists that are filled with defaults when the file lacks them.
        if (!in_.charge_items(place_, 2 * std::int64_t{positions.size()})) return;
        for (int i = 0; i < positions.size(); ++i)
            mesh_.positions.emplace_back(positions[i][0], positions[i][1], positions[i][2]);
        mesh_.source_vertex_count = positions.size();
        read_triangles();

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
        read_normals(); // last, because it may copy vertices
        if (!source_.targets.empty()) in_.warn_merged(place_, "its morph targets are left out");
    }

private:
    /// Reads a vertex attribute. The result is empty if the primitive lacks it.
    template <class Number>
    GltfArray<Number> attribute(const std::string& name, int min_width, int max_width,
                                NotFinite not_finite = NotFinite::refuse) {
        const auto found = source_.attributes.find(name);
        if (found == source_.attributes.end()) return {};
        const std::string place = text(place_, ".attributes.", name);
        GltfArray<Number> array =
            read_gltf_accessor<Number>(in_, place, found->second, min_width, max_width, not_finite);
        if (name != "POSITION" && array.size() != count_of(mesh_.positions))
            in_.refuse(place, "an element for each of ", mesh_.positions.size(), " positions, found ", array.size());
        if (in_.failed()) return {};
        return array;
    }

    /// Reads the indices, and turns a strip or a fan into separate triangles.
    void read_triangles() {
        std::vector<std::uint32_t> indices(mesh_.positions.size());
        std::iota(indices.begin(), indices.end(), 0U);
        if (source_.indices >= 0)
            indices = read_gltf_accessor<std::uint32_t>(in_, place_ + ".indices", source_.indices, 1, 1).numbers;
        for (const std::uint32_t index : indices) {
            if (index >= mesh_.positions.size()) {
                in_.refuse(place_ + ".indices", "indices below ", mesh_.positions.size(), ", found ", index);
                return;
            }
        }
        if (source_.mode == TINYGLTF_MODE_TRIANGLES) {
            if (indices.size() % 3 != 0) in_.warn_merged(place_, "its last triangle is not complete, and is left out");
            indices.resize(indices.size() / 3 * 3);
            mesh_.indices = std::move(indices);
            return;
        }
        for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
            if (source_.mode == TINYGLTF_MODE_TRIANGLE_FAN)
                mesh_.indices.insert(mesh_.indices.end(), {indices[i + 1], indices[i + 2], indices[0]});
            else
                mesh_.indices.insert(mesh_.indices.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
        }
    }

    void read_normals() {
        const GltfArray<float> given = attribute<float>("NORMAL", 3, 3);
        for (int i = 0; i < given.size(); ++i)
            mesh_.normals.push_back(normalize_or({given[i][0], given[i][1], given[i][2]}, {0.0f, 1.0f, 0.0f}));
        if (given.size() == 0 && !in_.failed()) in_.accept(place_, add_flat_normals(mesh_, in_.importer));
    }

    /// Reads all the sets of joints and weights. Each vertex keeps the four largest weights.
    void read_influences(std::uint32_t joint_count) {
        for (rig::Influence& influence : mesh_.influences) influence.weights = {};
        bool dropped = false;
        for (int set = 0; source_.attributes.contains(text("JOINTS_", set)) && !in_.failed(); ++set) {
            const GltfArray<std::uint32_t> joints = attribute<std::uint32_t>(text("JOINTS_", set), 4, 4);
            // FBX2glTF writes NaN for a vertex that no bone moves.
            const GltfArray<float> weights = attribute<float>(text("WEIGHTS_", set), 4, 4, NotFinite::as_zero);
            if (weights.size() != joints.size()) {
                in_.refuse(place_ + ".attributes", "WEIGHTS_", set, " with JOINTS_", set, ", found none");
                return;
            }
            for (std::size_t i = 0; i < joints.numbers.size(); ++i) {
                if (weights.numbers[i] <= 0) continue;
                if (joints.numbers[i] >= joint_count) {
                    in_.refuse(text(place_, ".attributes.JOINTS_", set), "one of the skin's ", joint_count,
                               " joints, found ", joints.numbers[i], " in element ", i / 4);
                    return;
                }
                rig::Influence& influence = mesh_.influences[i / 4];
                float* lightest = std::min_element(influence.weights.data(), influence.weights.data() + 4);
                dropped = dropped || *lightest > 0;
                if (weights.numbers[i] <= *lightest) continue;
                *lightest = weights.numbers[i];
                influence.joints[static_cast<std::size_t>(lightest - influence.weights.data())] =
                    static_cast<std::uint16_t>(joints.numbers[i]);
            }
        }
        normalize_weights();
        if (dropped) in_.warn_merged(place_, "a vertex keeps only the four joints that move it most");
    }

    /// Makes each vertex's weights add up to 1. A vertex with no weight follows the skin's first joint.
    void normalize_weights() {
        for (rig::Influence& influence : mesh_.influences) {
            const float sum = std::accumulate(influence.weights.begin(), influence.weights.end(), 0.0f);
            if (sum < 1e-20f)
                influence = {};
            else
                for (float& weight : influence.weights) weight /= sum;
        }
    }

    GltfReader& in_;
    std::string place_;
    const tinygltf::Primitive& source_;
    rig::Mesh& mesh_;
};

} // namespace flipbook::detail
