#include "gltf_writer.hpp"

namespace figures {

/// A skinned mesh of four vertices with no normals. The last vertex follows the elbow, and has the UV (1, 1).
rig::Mesh four_vertices(const std::vector<float>& positions, const support::Bytes& indices,
                        const std::string& mode = "4") {
    GltfFile file;
    file.add("VEC3", 5126, 4, GltfFile::floats(positions))
        .add("SCALAR", 5121, static_cast<int>(indices.size()), indices)
        .add("VEC4", 5121, 4, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0})
        .add("VEC4", 5121, 4, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0})
        .add("VEC2", 5126, 4, GltfFile::floats({0, 0, 0, 0, 0, 0, 1, 1}));
    file.with(R"("POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2, "TEXCOORD_0": 7)",
              R"("POSITION": 9, "JOINTS_0": 11, "WEIGHTS_0": 12, "TEXCOORD_0": 13)");
    return file.with(R"("indices": 6)", R"("indices": 10, "mode": )" + mode).load().value().meshes.at(1);
}

std::vector<glm::vec3> corner_normals(const rig::Mesh& mesh) {
    std::vector<glm::vec3> normals;
    normals.reserve(mesh.indices.size());
    for (const std::uint32_t index : mesh.indices) normals.push_back(mesh.normals.at(index));
    return normals;
}

TEST_CASE("missing normals are flat, at any scale, and the file's vertices keep their numbers") {
    for (const float side : {1.0f, 1e-10f, 1e11f}) {
        // Two triangles at right angles share the edge from vertex 0 to vertex 3.
        const rig::Mesh mesh = four_vertices({0, 0, 0, 0, side, 0, 0, 0, side, side, 0, 0}, {0, 3, 1, 0, 2, 3});
        CHECK(corner_normals(mesh) == std::vector{z_axis, z_axis, z_axis, y_axis, y_axis, y_axis});
        CHECK(mesh.indices == std::vector<std::uint32_t>{0, 3, 1, 4, 2, 5});
        CHECK(mesh.source_vertex_count == 4);
        CHECK(mesh.positions.at(5) == x_axis * side);
        CHECK(mesh.uvs.at(5) == glm::vec2(1, 1));
        CHECK(mesh.influences.at(5).joints[0] == 1);
        CHECK(mesh.colors.size() == 6);
    }
}

TEST_CASE("triangles in one plane, and those with no area, need no copies of vertices") {
    const rig::Mesh mesh = four_vertices({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, {0, 0, 1, 0, 1, 2, 2, 1, 3});
    CHECK(mesh.normals == std::vector(4, z_axis));
}

TEST_CASE("triangles that lie back to back each get their own normal") {
    const rig::Mesh mesh = four_vertices({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, {0, 1, 2, 0}, "5");
    CHECK(corner_normals(mesh) == std::vector{z_axis, z_axis, z_axis, -z_axis, -z_axis, -z_axis});
}

} // namespace figures
