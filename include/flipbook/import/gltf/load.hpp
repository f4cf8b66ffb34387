// Loads a `Model` from a .gltf or .glb file, or from its bytes.
#pragma once
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../io/importer.hpp"
#include "animations.hpp"
#include "materials.hpp"
#include "meshes.hpp"
#include "model.hpp"
#include "nodes.hpp"
#include "parser.hpp"

namespace flipbook::detail {

inline Result<rig::Model> read_gltf(Importer& importer, const File& file) {
    if (file.is_folder) return fail("expected a .gltf or .glb file, found a folder");
    tinygltf::Model parsed;
    GltfResources resources(importer, file);
    if (const Result<void> outcome = parse_gltf(importer, file, resources, parsed); !outcome) return outcome.error();
    GltfReader in(importer, parsed);
    rig::Model model;
    const std::vector<int> joint_of = read_gltf_nodes(in, model);
    if (!in.failed()) read_gltf_skins(in, joint_of, model);
    if (!in.failed()) read_gltf_animations(in, joint_of, model);
    if (!in.failed()) read_gltf_materials(in, resources, model);
    if (!in.failed()) read_gltf_meshes(in, joint_of, model);
    if (in.failed()) return in.error();
    in.flush_warnings();
    return model;
}

/// Reads the file that the caller asked for, and puts its path in front of every message.
inline Result<rig::Model> load_gltf_file(Importer& importer, const Result<File>& file) {
    if (!file) return file.error();
    Result<rig::Model> model = read_gltf(importer, *file);
    if (!model) return fail(printable_path(file->path), ": ", model.error().message);
    for (const std::string& warning : importer.take_warnings())
        model->warnings.push_back(text(printable_path(file->path), ": ", warning));
    model->files = importer.files.files_read();
    return model;
}

} // namespace flipbook::detail

namespace flipbook::rig {

/// Loads a glTF 2.0 file, text or binary. An error names the file, the place in its JSON, what was expected and what
/// was found.
///
/// The options that apply are `each` (the length of the clips' steps, by default `fps(30)`), `start_at_first_key`,
/// `decode_images`, `decoders`, `root` and `limits`. All the files that the model names count together against
/// `limits.max_bytes`. The default `limits.max_items` is enough for about 600,000 skinned vertices.
inline Result<Model> load_gltf(const std::filesystem::path& path, const LoadOptions& options = {}) {
    const std::vector<Format> no_formats;
    detail::Importer importer(options, no_formats, nullptr);
    return detail::load_gltf_file(importer, importer.files.open(path));
}

/// Does what `load_gltf` does, from memory. It never touches the disk: buffers and images in other files come from
/// `resolver`, and a file that names no others needs none. `name` is the file's own path in UTF-8. Messages show it,
/// and the paths that the resolver is given start from its folder.
inline Result<Model> load_gltf_bytes(std::span<const std::uint8_t> bytes, std::string_view name,
                                     const Resolver& resolver = {}, const LoadOptions& options = {}) {
    const std::vector<Format> no_formats;
    detail::Importer importer(options, no_formats, &resolver);
    const std::filesystem::path path = detail::path_from_utf8(detail::as_utf8(name));
    if (const Result<void> allowed = importer.files.validate_file_size(path, bytes.size()); !allowed)
        return allowed.error();
    return detail::load_gltf_file(importer, importer.files.add_from_memory(path, {bytes.begin(), bytes.end()}));
}

} // namespace flipbook::rig
