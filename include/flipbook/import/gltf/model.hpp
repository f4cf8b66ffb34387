// All that a model file holds, as plain, editable data.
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

namespace flipbook::rig {

/// What a texture shows outside UVs of 0 to 1.
enum class Wrap : std::uint8_t { repeat, clamp, mirror };

/// What a material's alpha does.
enum class Alpha : std::uint8_t {
    opaque, ///< nothing
    mask,   ///< below `alpha_cutoff` nothing is drawn, and the rest is opaque
    blend,  ///< it is the opacity
};

/// The base colour of a surface is `color` times the texel times the vertex colour.
struct Material {
    std::string name{};
    /// Linear red, green, blue and alpha.
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    /// Into `Model::images`, or -1. Its pixels are sRGB.
    int image = -1;
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    /// Magnified texels stay square.
    bool nearest = false;
    Alpha alpha = Alpha::opaque;
    float alpha_cutoff = 0.5f;
    bool double_sided = false;
    /// It is shown without lighting.
    bool unlit = false;
};

/// Triangles of one material. Every list of vertex data has one item per position, with defaults where the file has
/// none, and a rigid mesh has a skin of one joint, so all meshes are drawn the same way.
struct Mesh {
    std::vector<glm::vec3> positions{};
    /// Of unit length. By default the mean of the triangles that share the vertex.
    std::vector<glm::vec3> normals{};
    /// For the material's image, whose top left is (0, 0).
    std::vector<glm::vec2> uvs{};
    /// Linear; by default white.
    std::vector<glm::vec4> colors{};
    std::vector<Influence> influences{};
    /// Three per triangle, anticlockwise from the front.
    std::vector<std::uint32_t> indices{};
    /// Into `Model::materials` and `Model::skins`. Both are always valid.
    int material = 0;
    int skin = 0;
    /// It hangs from one joint and has no skin in the file.
    bool rigid = false;
    /// Its numbers in the file.
    int source_mesh = 0;
    int source_primitive = 0;
};

struct Model {
    /// One joint for every node of the file. Those that carry most come first, so the last are the ones to do without.
    Skeleton skeleton{};
    /// For each joint, its node's number in the file.
    std::vector<int> source_nodes{};
    /// In the file's order, ready for `ClipSet<>::make`. One that has no name is called by its number.
    std::vector<Entry<>> clips{};
    /// Those of the file's default scene.
    std::vector<Mesh> meshes{};
    std::vector<Skin> skins{};
    std::vector<Material> materials{};
    /// One for each of the file's. Only those that a material uses have pixels.
    std::vector<Image> images{};
    /// What the file has that was left out or changed.
    std::vector<std::string> warnings{};
    /// Every file that was read.
    std::vector<std::filesystem::path> files{};
};

} // namespace flipbook::rig
