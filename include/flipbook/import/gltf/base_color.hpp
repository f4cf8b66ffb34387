// Finds the colour that a glTF material shows. Exporters put it in one of three places.
#pragma once
#include <glm/vec4.hpp>
#include <vector>

#include "../../core/base/numbers.hpp"
#include "tinygltf.hpp"

namespace flipbook::detail {

/// The colour and the texture that stand for a whole material.
struct GltfBaseColor {
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    /// Its index is negative if there is no texture.
    tinygltf::TextureInfo texture{};
    /// The texture's JSON path within the material, for messages.
    const char* place = "";
    /// True if the colour is light that the material gives off.
    bool emissive = false;
};

/// Returns `color` with its first channels replaced by those that `factor` has.
[[nodiscard]] inline glm::vec4 gltf_color(const std::vector<double>& factor, glm::vec4 color = glm::vec4(1.0f)) {
    for (int i = 0; i < min_of(count_of(factor), 4); ++i)
        color[i] = static_cast<float>(clamped(at(factor, i), 0.0, 1.0));
    return color;
}

/// Reads the diffuse colour of KHR_materials_pbrSpecularGlossiness. tinygltf leaves that extension as plain JSON
/// values, whose getters assert on the wrong type, so each type is tested first.
[[nodiscard]] inline GltfBaseColor gltf_diffuse_color(const tinygltf::Value& extension) {
    const auto member = [](const tinygltf::Value& object, const char* name) {
        return object.Has(name) ? object.Get(name) : tinygltf::Value();
    };
    const tinygltf::Value listed = member(extension, "diffuseFactor");
    std::vector<double> factor;
    factor.reserve(listed.ArrayLen());
    for (const tinygltf::Value& part : listed.Get<tinygltf::Value::Array>()) factor.push_back(part.GetNumberAsDouble());

    GltfBaseColor base_color{.color = gltf_color(factor),
                             .place = ".extensions.KHR_materials_pbrSpecularGlossiness.diffuseTexture"};
    const tinygltf::Value texture = member(extension, "diffuseTexture");
    if (const tinygltf::Value index = member(texture, "index"); index.IsInt())
        base_color.texture.index = index.GetNumberAsInt();
    if (const tinygltf::Value set = member(texture, "texCoord"); set.IsInt())
        base_color.texture.texCoord = set.GetNumberAsInt();
    base_color.texture.extensions["KHR_texture_transform"] =
        member(member(texture, "extensions"), "KHR_texture_transform");
    return base_color;
}

/// Returns the base or diffuse colour of a material, or its emission if that is over four times as bright. Eyes, lamps
/// and whole models that use Blender's Emission shader have a base colour that is nearly black.
[[nodiscard]] inline GltfBaseColor gltf_base_color(const tinygltf::Material& material) {
    const tinygltf::PbrMetallicRoughness& pbr = material.pbrMetallicRoughness;
    const auto glossy = material.extensions.find("KHR_materials_pbrSpecularGlossiness");
    GltfBaseColor base = glossy != material.extensions.end()
                             ? gltf_diffuse_color(glossy->second)
                             : GltfBaseColor{gltf_color(pbr.baseColorFactor), pbr.baseColorTexture,
                                             ".pbrMetallicRoughness.baseColorTexture"};
    const auto brightest = [](const glm::vec4& color) { return max_of(color.x, max_of(color.y, color.z)); };
    const glm::vec4 light = gltf_color(material.emissiveFactor, {0.0f, 0.0f, 0.0f, base.color.w});
    if (base.texture.index >= 0 || brightest(light) <= 4 * brightest(base.color)) return base;
    return {light, material.emissiveTexture, ".emissiveTexture", true};
}

} // namespace flipbook::detail
