// Turns the bytes of a glTF file into tinygltf's model, with its buffers read.
#pragma once
#include <cstdint>
#include <string>

#include "../io/importer.hpp"
#include "../io/json_parser.hpp"
#include "container.hpp"
#include "json_filter.hpp"
#include "resources.hpp"
#include "tinygltf.hpp"
#include "validator.hpp"

namespace flipbook::detail {

/// Runs tinygltf on the parts of a valid document that flipbook uses.
inline Result<void> run_tinygltf(Importer& importer, const Document& document, tinygltf::Model& model) {
    tinygltf::TinyGLTF library;
    if (Result<void> denied = deny_file_access(library); !denied) return denied;
    GltfJsonFilter filter(document);
    const std::string json = filter.run();
    if (json.size() > INT32_MAX) return fail("expected at most 2 GiB of JSON, found ", json.size(), " bytes");
    if (Result<void> allowed = importer.charge_memory(filter.memory_needed()); !allowed) return allowed;

    std::string problem;
    std::string warning;
    if (!library.LoadASCIIFromString(&model, &problem, &warning, json.data(), static_cast<unsigned>(json.size()), ""))
        return fail("expected valid glTF, found a fault: ", printable(trimmed(problem), 200));
    // tinygltf leaves out some things that it cannot read, such as a channel with no sampler, and carries on.
    if (!problem.empty()) importer.warn("a part is left out: ", printable(trimmed(problem), 160));

    for (tinygltf::Mesh& mesh : model.meshes)
        for (tinygltf::Primitive& primitive : mesh.primitives)
            if (primitive.extras.IsInt()) primitive.indices = primitive.extras.GetNumberAsInt(); // see `indices_key`
    return {};
}

/// Fills `model` from a .gltf or .glb file. Its images are listed, and not yet read.
inline Result<void> parse_gltf(Importer& importer, const File& file, GltfResources& resources, tinygltf::Model& model) {
    const Result<GltfContainer> container = split_gltf(file.bytes);
    if (!container) return container.error();
    // The file stays in memory, and its text is copied by the JSON parser and into the document.
    const std::int64_t held = count_of(file.bytes) + 2 * std::int64_t{count_of(container->json)};
    if (Result<void> allowed = importer.charge_memory(held); !allowed) return allowed;

    Result<Document> document = parse_json(importer, container->json);
    if (!document) return document.error();
    if (Result<void> valid = GltfValidator(importer, *document).run(); !valid) return valid;
    if (Result<void> parsed = run_tinygltf(importer, *document, model); !parsed) return parsed;
    const DataNode root(*document);
    resources.read_buffers(root, container->binary, model);
    GltfResources::list_images(root, model);
    if (root.failed()) return root.error();
    return {};
}

} // namespace flipbook::detail
