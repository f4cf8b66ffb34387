// The contents of a model file, as plain, editable data.
#pragma once
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "../../image/image.hpp"
#include "../../rig/clip.hpp"
#include "../../rig/skeleton.hpp"
#include "../../rig/skin.hpp"
#include "../../rig/skin_vertices.hpp"

namespace flipbook::rig {

/// What a texture shows where a UV is outside the range from 0 to 1.
enum class Wrap : std::uint8_t { repeat, clamp, mirror };

/// How a material's alpha is used.
enum class Alpha : std::uint8_t {
    opaque, ///< Alpha is ignored.
    mask,   ///< Where alpha is below `alpha_cutoff` nothing is drawn, and the rest is opaque.
    blend,  ///< Alpha is the opacity.
};

/// How a surface looks. Its base colour is `color` times the texel times the vertex colour.
struct Material {
    /// The material's name in the file, which may be empty.
    std::string name{};
    /// The red, green, blue and alpha factors, in linear space.
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    /// The texture, as an index into `Model::images`, or -1 if there is none. Its pixels are sRGB.
    int image = -1;
    /// How the texture continues horizontally.
    Wrap wrap_u = Wrap::repeat;
    /// How the texture continues vertically.
    Wrap wrap_v = Wrap::repeat;
    /// If true, magnified texels stay square and are not blurred.
    bool nearest = false;
    /// How the base colour's alpha is used.
    Alpha alpha = Alpha::opaque;
    /// The lowest alpha that is drawn with `Alpha::mask`.
    float alpha_cutoff = 0.5f;
    /// If true, the backs of triangles are drawn too.
    bool double_sided = false;
    /// If true, the surface is drawn without lighting.
    bool unlit = false;
};

/// A list of triangles that have one material. All meshes can be drawn in the same way: every list of vertex data has
/// one item for each position, and even a rigid mesh has a skin.
struct Mesh {
    /// The position of each vertex, in the mesh's own space.
    std::vector<glm::vec3> positions{};
    /// The unit normal of each vertex. If the file has none, they are flat: each triangle's corners have that
    /// triangle's normal.
    std::vector<glm::vec3> normals{};
    /// The coordinates of each vertex in the material's image, whose top left is (0, 0). They are zero if the file has
    /// none.
    std::vector<glm::vec2> uvs{};
    /// The linear colour of each vertex. They are white if the file has none.
    std::vector<glm::vec4> colors{};
    /// The joints of the mesh's skin that move each vertex.
    std::vector<Influence> influences{};
    /// Three vertex indices for each triangle, anticlockwise when seen from the front. A joint whose matrix mirrors the
    /// mesh makes them clockwise on screen.
    std::vector<std::uint32_t> indices{};
    /// The index into `Model::materials`, which is always valid.
    int material = 0;
    /// The index into `Model::skins`, which is always valid.
    int skin = 0;
    /// True if the file gives the mesh no skin. Its skin then has one joint, the node that carries it.
    bool rigid = false;
    /// The index of the mesh in the file. A mesh that several nodes show is loaded once for each.
    int source_mesh = 0;
    /// The index of the primitive within that mesh.
    int source_primitive = 0;
    /// How many vertices the file has. They come first, in the file's order. Any others are copies that flat normals
    /// needed.
    int source_vertex_count = 0;
};

/// Everything that was loaded from one model file.
struct Model {
    /// The skeleton, which has one joint for every node of the file. Joints with the longest chains of bones below them
    /// come first, so a level of detail can leave out the last ones.
    Skeleton skeleton{};
    /// For each joint, the index of its node in the file.
    std::vector<int> source_nodes{};
    /// The animations in the file's order, ready for `ClipSet<>::make`. They are all endless. One that has no name is
    /// named by its index, and a repeated name gets `#2`.
    std::vector<Entry<>> clips{};
    /// The meshes of the file's default scene.
    std::vector<Mesh> meshes{};
    /// The file's skins, followed by one for each rigid mesh.
    std::vector<Skin> skins{};
    /// The file's materials, followed by a white one if some mesh has none.
    std::vector<Material> materials{};
    /// One image for each of the file's. Only those that a material uses are read and have pixels.
    std::vector<Image> images{};
    /// Messages about what was left out, was changed, or is probably a mistake.
    std::vector<std::string> warnings{};
    /// The path of every file that was read.
    std::vector<std::filesystem::path> files{};
};

} // namespace flipbook::rig
