// Turns glTF's materials into base colours and decoded images.
#pragma once
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base_color.hpp"
#include "model.hpp"
#include "reader.hpp"
#include "resources.hpp"

namespace flipbook::detail {

[[nodiscard]] inline rig::Wrap gltf_wrap(int mode) noexcept {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return rig::Wrap::clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? rig::Wrap::mirror : rig::Wrap::repeat;
}

[[nodiscard]] inline rig::Alpha gltf_alpha(const std::string& mode) noexcept {
    if (mode == "MASK") return rig::Alpha::mask;
    return mode == "BLEND" ? rig::Alpha::blend : rig::Alpha::opaque;
}

/// Fetches and decodes one image. After an error it is empty.
inline Image read_gltf_image(GltfReader& in, GltfResources& resources, int index) {
    const std::string place = text("$.images[", index, "]");
    const tinygltf::Image& source = at(in.file.images, index);
    const bool has_uri = source.bufferView < 0 && !source.uri.empty();
    std::vector<std::uint8_t> fetched;
    if (has_uri) {
        Result<std::vector<std::uint8_t>> found = resources.fetch(source.uri);
        if (!in.accept(place + ".uri", found)) return {};
        fetched = std::move(*found);
    }
    const Bytes bytes = has_uri ? Bytes(fetched) : in.buffer_view(place, source.bufferView);
    // Many images can share one buffer view, and each takes the time to decode all of it.
    if (!in.accept(place, in.importer.charge_memory(static_cast<std::int64_t>(bytes.size())))) return {};
    Result<Image> image = in.importer.read_image(bytes, place);
    if (!in.accept(place, image)) return {};
    return std::move(*image);
}

inline void read_gltf_texture(GltfReader& in, const std::string& place, int index, rig::Material& material) {
    const tinygltf::Texture* texture = in.item(place, in.file.textures, index, "textures");
    if (!texture) return;
    const std::string texture_place = text("$.textures[", index, "]");
    if (texture->source < 0)
        in.importer.warn(texture_place, ": it has no PNG or JPEG image, and is left out");
    else if (in.item(texture_place + ".source", in.file.images, texture->source, "images"))
        material.image = texture->source;
    if (texture->sampler < 0) return;
    if (const tinygltf::Sampler* sampler =
            in.item(texture_place + ".sampler", in.file.samplers, texture->sampler, "samplers")) {
        material.wrap_u = gltf_wrap(sampler->wrapS);
        material.wrap_v = gltf_wrap(sampler->wrapT);
        material.nearest = sampler->magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
}

inline void read_gltf_materials(GltfReader& in, GltfResources& resources, rig::Model& model) {
    model.images.resize(in.file.images.size());
    for (const tinygltf::Material& source : in.file.materials) {
        const std::string place = text("$.materials[", model.materials.size(), "]");
        const GltfBaseColor base_color = gltf_base_color(source);
        rig::Material& material = model.materials.emplace_back();
        material.name = source.name;
        material.color = base_color.color;
        material.alpha = gltf_alpha(source.alphaMode);
        material.alpha_cutoff = static_cast<float>(clamped(source.alphaCutoff, 0.0, 2.0));
        material.double_sided = source.doubleSided;
        material.unlit = base_color.emissive || source.extensions.contains("KHR_materials_unlit");
        if (base_color.texture.index >= 0)
            read_gltf_texture(in, text(place, base_color.place, ".index"), base_color.texture.index, material);
        if (in.failed()) return;
        if (material.image < 0 || !in.importer.options.decode_images) continue;
        Image& image = at(model.images, material.image);
        if (image.pixels.empty()) image = read_gltf_image(in, resources, material.image);
    }
}

} // namespace flipbook::detail
