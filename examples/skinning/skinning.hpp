// Skinning in a vertex shader, and a check that it draws what `skin_vertices` computes.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <cstdio>
#include <vector>

#include "support/app.hpp"
#include "support/canvas.hpp"
#include "support/model_painter.hpp"

/// Moves a vertex with its joints. `a_joints` and `a_weights` are the mesh's `Influence`s, uploaded as they are. The
/// normal is correct only if joints are scaled equally along all axes.
inline constexpr const char* skinning_shader = R"(
uniform mat4 u_skin[48];

void shape(inout vec3 position, inout vec3 normal) {
    mat4 skin = u_skin[a_joints.x] * a_weights.x + u_skin[a_joints.y] * a_weights.y +
                u_skin[a_joints.z] * a_weights.z + u_skin[a_joints.w] * a_weights.w;
    position = (skin * vec4(position, 1.0)).xyz;
    normal = mat3(skin) * normal;
}
)";

/// Draws a model whose meshes all share one skin.
inline void draw_on_gpu(const support::ModelPainter& painter, const flipbook::rig::Model& model,
                        const std::vector<glm::mat4>& matrices, const glm::mat4& view, const glm::mat4& projection) {
    painter.begin();
    painter.set_matrices("u_skin", matrices);
    for (int mesh = 0; mesh < static_cast<int>(model.meshes.size()); ++mesh) painter.draw(mesh, view, projection);
}

/// Everything that is needed to draw one tick's model again.
struct Snapshot {
    std::vector<glm::mat4> matrices;
    glm::mat4 view;
    glm::mat4 projection;
};

/// Draws each snapshot with GPU skinning and with CPU skinning, and returns whether fewer than one pixel in 100
/// differs. A few do, on the edges of triangles and shades, because of rounding and the shader's simpler normal.
inline bool agrees_with_cpu(const support::App& app, glm::ivec2 size, const support::ModelPainter& gpu,
                            const flipbook::rig::Model& model, const std::vector<Snapshot>& snapshots) {
    if (snapshots.empty()) return true;
    const support::Canvas canvas(app.get_proc_address(), size);
    const auto plain = support::ModelPainter::make(app.get_proc_address(), model, {.size = size}).value();
    int drawn = 0;
    int different = 0;
    for (const Snapshot& snapshot : snapshots) {
        canvas.clear();
        draw_on_gpu(gpu, model, snapshot.matrices, snapshot.view, snapshot.projection);
        const flipbook::Image from_gpu = canvas.read();

        canvas.clear();
        plain.begin();
        for (int index = 0; const flipbook::rig::Mesh& mesh : model.meshes) {
            std::vector<glm::vec3> positions(mesh.positions.size());
            std::vector<glm::vec3> normals(mesh.normals.size());
            flipbook::rig::skin_vertices(snapshot.matrices, mesh.influences, mesh.positions, positions, mesh.normals,
                                         normals);
            plain.reshape(index, positions, normals);
            plain.draw(index++, snapshot.view, snapshot.projection);
        }
        const flipbook::Image from_cpu = canvas.read();
        for (std::size_t pixel = 0; pixel < from_cpu.pixels.size(); ++pixel) {
            drawn += from_cpu.pixels[pixel].a > 0 ? 1 : 0;
            different += from_cpu.pixels[pixel] != from_gpu.pixels[pixel] ? 1 : 0;
        }
    }
    const bool agrees = different * 100 < drawn;
    std::printf("GPU and CPU skinning %s: in %zu poses, %d of %d pixels differ\n", agrees ? "agree" : "disagree",
                snapshots.size(), different, drawn);
    return agrees;
}
