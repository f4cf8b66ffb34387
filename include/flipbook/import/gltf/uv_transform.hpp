// Reads which UVs a glTF material's texture uses, and how KHR_texture_transform changes them.
#pragma once
#include <cmath>
#include <glm/vec2.hpp>

#include "../../core/base/numbers.hpp"
#include "tinygltf.hpp"

namespace flipbook::detail {

/// Says which of a mesh's UV sets a texture reads, and scales, rotates and moves those UVs.
struct GltfUvTransform {
    int set = 0;
    glm::vec2 offset{0.0f, 0.0f};
    glm::vec2 scale{1.0f, 1.0f};
    float cosine = 1;
    float sine = 0;

    [[nodiscard]] glm::vec2 operator()(float u, float v) const noexcept {
        return {offset.x + cosine * scale.x * u + sine * scale.y * v,
                offset.y - sine * scale.x * u + cosine * scale.y * v};
    }
};

[[nodiscard]] inline GltfUvTransform gltf_uv_transform(const tinygltf::TextureInfo& texture) {
    GltfUvTransform result{.set = texture.texCoord};
    const auto extension = texture.extensions.find("KHR_texture_transform");
    if (extension == texture.extensions.end() || !extension->second.IsObject()) return result;
    const tinygltf::Value& transform = extension->second;
    const auto number = [](const tinygltf::Value& value) {
        return value.IsNumber() ? static_cast<float>(clamped(value.GetNumberAsDouble(), -1e9, 1e9)) : 0.0f;
    };
    const auto pair = [&](const char* name, glm::vec2 fallback) {
        const tinygltf::Value& list = transform.Get(name);
        return list.ArrayLen() == 2 ? glm::vec2(number(list.Get(0)), number(list.Get(1))) : fallback;
    };
    if (transform.Has("texCoord")) result.set = static_cast<int>(number(transform.Get("texCoord")));
    const float angle = number(transform.Get("rotation"));
    return {result.set, pair("offset", result.offset), pair("scale", result.scale), std::cos(angle), std::sin(angle)};
}

} // namespace flipbook::detail
