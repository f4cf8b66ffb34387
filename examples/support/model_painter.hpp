// Draws a model's triangles with their materials, in a few flat shades. Posing them is left to the caller.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <memory>
#include <span>
#include <utility>

#include "gl_calls.hpp"

namespace support {

/// Controls how a `ModelPainter` shapes and lights a model.
struct PainterOptions {
    /// The size of the framebuffer that the painter will draw into.
    glm::ivec2 size{0, 0};
    /// GLSL that defines `void shape(inout vec3 position, inout vec3 normal)`, which moves a vertex into model space.
    /// It may read `uvec4 a_joints` and `vec4 a_weights`, and declare uniforms.
    const char* shape = "void shape(inout vec3 position, inout vec3 normal) {}";
    /// How many shades there are from shadow to light. With 1 there is no lighting, and with 0 it is smooth.
    int shades = 3;
    /// Writes each pixel's depth as its alpha, from 1 at the far plane to 255 at the near one.
    bool depth_as_alpha = false;
};

/// Draws the meshes of one model. The light is above and to the left of the viewer, and every pixel is either opaque or
/// not drawn. The painter must be destroyed before its GL context and its model.
class ModelPainter {
public:
    /// Uploads a model to the current context, which must be OpenGL 3.3 or later.
    static flipbook::Result<ModelPainter> make(ProcAddress get_proc_address, const flipbook::rig::Model& model,
                                               const PainterOptions& options);

    /// Starts a picture: attaches the painter's depth buffer to the current framebuffer, and clears it.
    void begin() const;
    /// Sets an array of matrices that `shape` declares.
    void set_matrices(const char* uniform, std::span<const glm::mat4> matrices) const;
    /// Replaces the vertices of one of the model's meshes.
    void reshape(int mesh, std::span<const glm::vec3> positions, std::span<const glm::vec3> normals) const;
    /// Draws one mesh. `view` may rotate, move and scale uniformly. Set `mirrored` if the pose has a negative scale,
    /// which reverses the winding of the triangles.
    void draw(int mesh, const glm::mat4& view, const glm::mat4& projection, bool mirrored = false) const;

private:
    struct State;
    explicit ModelPainter(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

} // namespace support
