// From a .gltf or .glb file, or its bytes, to a Model.
#pragma once
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../io/importer.hpp"
#include "animations.hpp"
#include "materials.hpp"
#include "meshes.hpp"
#include "model.hpp"
#include "nodes.hpp"

namespace flipbook::detail {

inline Result<rig::Model> read_gltf(Importer& importer, const File& file) {
    if (file.is_folder) return fail("expected a .gltf or .glb file, found a folder");
    tinygltf::Model parsed;
    GltfParser parser(importer, file);
    if (const Result<void> outcome = parser.run(parsed); !outcome) return outcome.error();
    GltfReader in(importer, parsed);
    rig::Model model;
    const std::vector<int> joint_of = read_gltf_nodes(in, model);
    if (!in.failed()) read_gltf_skins(in, joint_of, model);
    if (!in.failed()) read_gltf_animations(in, joint_of, model);
    if (!in.failed()) read_gltf_materials(in, parser, model);
    if (!in.failed()) read_gltf_meshes(in, joint_of, model);
    if (in.failed()) return in.error();
    in.report_tallies();
    return model;
}

/// Reads the file that the caller asked for, and puts its path on every message.
inline Result<rig::Model> load_first_gltf(Importer& importer, const Result<File>& file) {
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

/// Reads glTF 2.0, as text or binary. Of the options, `each` (the clips' step), `decode_images`, `root` and `limits`
/// apply. An error names the file, the place in its JSON, what was expected and what was found.
inline Result<Model> load_gltf(const std::filesystem::path& path, const LoadOptions& options = {}) {
    const std::vector<Format> no_formats;
    detail::Importer importer(options, no_formats, nullptr);
    return detail::load_first_gltf(importer, importer.files.open(path));
}

/// The same from memory; the disk is never touched. `name` is the file's own path in UTF-8, which messages show and
/// which the paths given to `resolver` start from. A file that names no other needs no resolver.
inline Result<Model> load_gltf_bytes(std::span<const std::uint8_t> bytes, std::string_view name,
                                     const Resolver& resolver = {}, const LoadOptions& options = {}) {
    const std::vector<Format> no_formats;
    detail::Importer importer(options, no_formats, &resolver);
    const std::filesystem::path path = detail::path_from_utf8(detail::as_utf8(name));
    if (const Result<void> allowed = importer.files.validate_file_size(path, bytes.size()); !allowed)
        return allowed.error();
    return detail::load_first_gltf(importer, importer.files.add_from_memory(path, {bytes.begin(), bytes.end()}));
}

} // namespace flipbook::rig
