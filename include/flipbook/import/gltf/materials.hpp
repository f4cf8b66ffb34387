// From glTF's materials to base colours and decoded images.
#pragma once
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "../../image/decode.hpp"
#include "base_color.hpp"
#include "model.hpp"
#include "reader.hpp"

namespace flipbook::detail {

/// Which of a mesh's UV sets a material's texture reads, and what KHR_texture_transform does to it.
struct GltfUvTransform {
    int set = 0;
    glm::vec2 offset{0.0f, 0.0f};
    glm::vec2 scale{1.0f, 1.0f};
    float along = 1;
    float aside = 0;

    [[nodiscard]] glm::vec2 operator()(float u, float v) const noexcept {
        return {offset.x + along * scale.x * u + aside * scale.y * v,
                offset.y - aside * scale.x * u + along * scale.y * v};
    }
};

[[nodiscard]] inline GltfUvTransform gltf_uv_transform(const tinygltf::TextureInfo& texture) {
    GltfUvTransform rule{.set = texture.texCoord};
    const auto extension = texture.extensions.find("KHR_texture_transform");
    if (extension == texture.extensions.end() || !extension->second.IsObject()) return rule;
    const tinygltf::Value& transform = extension->second;
    const auto number = [](const tinygltf::Value& value) {
        return value.IsNumber() ? static_cast<float>(clamped(value.GetNumberAsDouble(), -1e9, 1e9)) : 0.0f;
    };
    const auto pair = [&](const char* name, glm::vec2 usual) {
        const tinygltf::Value& list = transform.Get(name);
        return list.ArrayLen() == 2 ? glm::vec2(number(list.Get(0)), number(list.Get(1))) : usual;
    };
    if (transform.Has("texCoord")) rule.set = static_cast<int>(number(transform.Get("texCoord")));
    const float angle = number(transform.Get("rotation"));
    return {rule.set, pair("offset", rule.offset), pair("scale", rule.scale), std::cos(angle), std::sin(angle)};
}

[[nodiscard]] inline rig::Wrap gltf_wrap(int mode) noexcept {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return rig::Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? rig::Wrap::mirror : rig::Wrap::repeat;
}

inline Image read_gltf_image(GltfReader& in, GltfParser& parser, int index) {
    const std::string place = text("$.images[", index, "]");
    const tinygltf::Image& source = at(in.file.images, index);
    if (source.bufferView < 0 && source.image.empty())
        in.accept(place + ".uri", parser.fetch(source.uri)); // for the reason
    const Bytes bytes = source.bufferView < 0 ? Bytes(source.image) : in.view(place, source.bufferView);
    if (in.failed()) return {};
    Result<Image> image = decode_image(bytes, in.importer.image_limits());
    if (!in.accept(place, image) || !in.accept(place, in.importer.charge_pixels(area_of(image->size)))) return {};
    return std::move(*image);
}

inline void read_gltf_texture(GltfReader& in, const std::string& place, int index, rig::Material& material) {
    const tinygltf::Texture* texture = in.item(place, in.file.textures, index, "textures");
    if (!texture) return;
    const std::string own = text("$.textures[", index, "]");
    if (texture->source < 0)
        in.importer.warn(own, ": it has no PNG or JPEG image, and is left out");
    else if (in.item(own + ".source", in.file.images, texture->source, "images"))
        material.image = texture->source;
    if (texture->sampler < 0) return;
    if (const tinygltf::Sampler* sampler = in.item(own + ".sampler", in.file.samplers, texture->sampler, "samplers")) {
        material.wrap_u = gltf_wrap(sampler->wrapS);
        material.wrap_v = gltf_wrap(sampler->wrapT);
        material.nearest = sampler->magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
}

inline void read_gltf_materials(GltfReader& in, GltfParser& parser, rig::Model& model) {
    model.images.resize(in.file.images.size());
    for (const tinygltf::Material& source : in.file.materials) {
        const std::string place = text("$.materials[", model.materials.size(), "]");
        const GltfBaseColor base_color = gltf_base_color(source);
        rig::Material& material = model.materials.emplace_back();
        material.name = source.name;
        material.color = base_color.color;
        material.alpha = source.alphaMode == "MASK"    ? rig::Alpha::mask
                         : source.alphaMode == "BLEND" ? rig::Alpha::blend
                                                       : rig::Alpha::opaque;
        material.alpha_cutoff = static_cast<float>(clamped(source.alphaCutoff, 0.0, 2.0));
        material.double_sided = source.doubleSided;
        material.unlit = base_color.emissive || source.extensions.contains("KHR_materials_unlit");
        if (base_color.texture.index >= 0)
            read_gltf_texture(in, text(place, base_color.place, ".index"), base_color.texture.index, material);
        if (in.failed()) return;
        if (material.image >= 0 && in.importer.options.decode_images && at(model.images, material.image).pixels.empty())
            at(model.images, material.image) = read_gltf_image(in, parser, material.image);
    }
}

} // namespace flipbook::detail
