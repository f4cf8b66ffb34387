// Draws a model's triangles with their materials, in a few flat shades. Posing them is left to the caller.
#pragma once
#include <flipbook/core/base/result.hpp>
#include <flipbook/import/gltf/model.hpp>

#include <memory>
#include <span>
#include <utility>

#include "gl_calls.hpp"

namespace support {

struct PainterOptions {
    /// Of the framebuffer that it will draw into.
    glm::ivec2 size{0, 0};
    /// GLSL that defines `void shape(inout vec3 position, inout vec3 normal)`, which moves a vertex into model space.
    /// It may read `uvec4 a_joints` and `vec4 a_weights`, and declare uniforms.
    const char* shape = "void shape(inout vec3 position, inout vec3 normal) {}";
    /// How many steps there are from shadow to light. With 1 there is no lighting, and with 0 it is smooth.
    int shades = 3;
    /// Alpha is the nearness of each pixel, from 1 at the far plane to 255 at the near one.
    bool depth_as_alpha = false;
};

/// The light is above and to the left of the viewer, and every pixel is opaque or not drawn. The painter must be
/// destroyed before its GL context and its model.
class ModelPainter {
public:
    static flipbook::Result<ModelPainter> make(ProcAddress get_proc_address, const flipbook::rig::Model& model,
                                               const PainterOptions& options);

    /// Lends the current framebuffer an empty depth buffer.
    void begin() const;
    /// Sets an array of matrices that `shape` declares.
    void set_matrices(const char* uniform, std::span<const glm::mat4> matrices) const;
    /// Replaces the vertices of one of the model's meshes.
    void reshape(int mesh, std::span<const glm::vec3> positions, std::span<const glm::vec3> normals) const;
    /// `view` may turn, move and scale evenly. Say `mirrored` if the pose has turned the mesh inside out.
    void draw(int mesh, const glm::mat4& view, const glm::mat4& projection, bool mirrored = false) const;

private:
    struct State;
    explicit ModelPainter(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

} // namespace support
