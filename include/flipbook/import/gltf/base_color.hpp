// Where a glTF material keeps the colour that it shows. Exporters put it in one of three places.
#pragma once
#include <vector>

#include "reader.hpp"

namespace flipbook::detail {

struct GltfBaseColor {
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    /// Its index is negative if there is none.
    tinygltf::TextureInfo texture{};
    /// The texture's JSON path within the material.
    const char* place = "";
    bool emissive = false;
};

/// `color` with as many of its channels replaced as `factor` has.
[[nodiscard]] inline glm::vec4 gltf_color(const std::vector<double>& factor, glm::vec4 color = glm::vec4(1.0f)) {
    for (int i = 0; i < min_of(count_of(factor), 4); ++i)
        color[i] = static_cast<float>(clamped(at(factor, i), 0.0, 1.0));
    return color;
}

/// tinygltf leaves this extension as bare JSON, whose getters assert on the wrong type.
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

/// Eyes, lamps and whole models made with Blender's Emission shader have a base colour that is black, or nearly.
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
