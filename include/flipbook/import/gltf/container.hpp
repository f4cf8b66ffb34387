// Finds the JSON and the binary chunk in the bytes of a .gltf or .glb file.
#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/result.hpp"
#include "../../files/bytes.hpp"
#include "../../files/field_reader.hpp"

namespace flipbook::detail {

/// The parts of a glTF file, as views into its bytes.
struct GltfContainer {
    std::string_view json{};
    /// Only a .glb file can have one.
    std::optional<Bytes> binary{};
};

/// Splits a .glb file. Chunks of unknown types are skipped, as the specification requires.
inline Result<GltfContainer> split_glb(Bytes bytes) {
    FieldReader header(bytes);
    header.skip(4);
    const std::uint32_t version = header.u32();
    const std::uint32_t length = header.u32();
    if (header.ran_out()) return fail_at_byte(bytes.size(), "a header of 12 bytes, found the file cut off");
    if (version != 2) return fail_at_byte(4, "glTF version 2, found ", version);
    if (length > bytes.size()) return fail_at_byte(8, length, " bytes, found the file cut off at ", bytes.size());

    FieldReader chunks(bytes.first(length));
    chunks.skip(12);
    GltfContainer container;
    for (bool is_first = true; is_first || (!container.binary && !chunks.rest().empty()); is_first = false) {
        const std::size_t start = chunks.offset();
        const std::uint32_t size = chunks.u32();
        const Bytes type = chunks.take(4);
        const Bytes content = chunks.take(size);
        if (chunks.ran_out()) return fail_at_byte(start, "a whole chunk, found it cut off");
        if (is_first && !has_magic(type, "JSON"))
            return fail_at_byte(start + 4, "a JSON chunk, found ", describe_start(type));
        if (is_first) container.json = view_as_text(content);
        if (has_magic(type, {"BIN\0", 4})) container.binary = content;
    }
    // Some exporters pad the JSON with zeros and not with spaces.
    container.json = container.json.substr(0, container.json.find_last_not_of('\0') + 1);
    return container;
}

/// Splits a .gltf or a .glb file, which it tells apart by their content.
inline Result<GltfContainer> split_gltf(Bytes bytes) {
    if (bytes.size() > INT32_MAX) return fail("expected at most 2 GiB, found ", bytes.size(), " bytes");
    if (has_magic(bytes, "glTF")) return split_glb(bytes);
    const std::string_view json = view_as_text(bytes);
    if (trimmed(json, " \t\n\r\xEF\xBB\xBF").starts_with('{')) return GltfContainer{json};
    return fail_at_byte(0, "a .gltf or .glb file, found ", describe_start(bytes));
}

} // namespace flipbook::detail
