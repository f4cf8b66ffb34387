// Gives flat normals to a mesh that has none, as the glTF specification requires.
#pragma once
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../io/load_limits.hpp"
#include "model.hpp"

namespace flipbook::detail {

/// Returns the unit normal of the triangle whose indices start at `first`, or nothing if it has no area.
[[nodiscard]] inline std::optional<glm::vec3> triangle_normal(const rig::Mesh& mesh, std::size_t first) noexcept {
    // In floats, the squared area would overflow or vanish for a model in very large or very small units.
    const auto corner = [&](std::size_t which) { return glm::dvec3(mesh.positions[mesh.indices[first + which]]); };
    const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    const double squared = glm::dot(normal, normal);
    if (squared <= 0) return std::nullopt;
    return glm::vec3(normal / std::sqrt(squared));
}

/// Appends a copy of a vertex to every list of `mesh`, and returns its index.
inline std::uint32_t duplicate_vertex(rig::Mesh& mesh, std::uint32_t vertex) {
    const auto duplicate = [vertex](auto& list) { list.push_back(list[vertex]); };
    duplicate(mesh.positions);
    duplicate(mesh.normals);
    duplicate(mesh.uvs);
    duplicate(mesh.colors);
    duplicate(mesh.influences);
    return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

/// Gives each corner of each triangle that triangle's normal. The mesh's other lists must be complete.
///
/// The vertices keep their indices. Where triangles that face different ways share a vertex, the first keeps it and the
/// others get copies, which are appended. A vertex that no triangle with an area uses points up.
inline Result<void> add_flat_normals(rig::Mesh& mesh, LoadBudget& budget) {
    // A vector that grows needs up to three times the memory of its items, while it moves them.
    constexpr auto bytes_per_copy = static_cast<std::int64_t>(
        3 * (2 * sizeof(glm::vec3) + sizeof(glm::vec2) + sizeof(glm::vec4) + sizeof(rig::Influence)));
    constexpr std::uint32_t unused = UINT32_MAX;
    mesh.normals.assign(mesh.positions.size(), glm::vec3(0.0f, 1.0f, 0.0f));
    // For each of the file's vertices, its newest copy or itself. Older copies are not searched, to keep this linear.
    std::vector<std::uint32_t> newest(mesh.positions.size(), unused);

    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::optional<glm::vec3> normal = triangle_normal(mesh, first);
        if (!normal) continue;
        const auto has_normal = [&](std::uint32_t vertex) {
            return glm::distance(mesh.normals[vertex], *normal) < 1e-5f;
        };
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            const std::uint32_t vertex = mesh.indices[corner];
            if (newest[vertex] == unused) {
                newest[vertex] = vertex;
                mesh.normals[vertex] = *normal;
            }
            if (has_normal(vertex)) continue;
            if (!has_normal(newest[vertex])) {
                if (Result<void> allowed = budget.charge_memory(bytes_per_copy); !allowed) return allowed;
                newest[vertex] = duplicate_vertex(mesh, vertex);
                mesh.normals.back() = *normal;
            }
            mesh.indices[corner] = newest[vertex];
        }
    }
    return {};
}

} // namespace flipbook::detail
