// Looks a glTF file over before tinygltf sees it. That library has no limits, takes a value of the wrong type for one
// that is absent, cuts large numbers to 32 bits, and throws on an empty buffer.
#pragma once
#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "../../files/field_reader.hpp"
#include "../io/data_node.hpp"
#include "../io/json_parser.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_glb(Bytes bytes) noexcept {
    return has_magic(bytes, "glTF");
}

/// The JSON of a .gltf or .glb file.
inline Result<std::string_view> gltf_json_of(Bytes bytes) {
    const auto letters = [](Bytes part) {
        return std::string_view(reinterpret_cast<const char*>(part.data()), part.size());
    };
    if (bytes.size() > INT32_MAX) return fail("expected at most 2 GiB, found ", bytes.size(), " bytes");
    if (!is_glb(bytes)) {
        if (trimmed(letters(bytes), " \t\n\r\xEF\xBB\xBF").starts_with('{')) return letters(bytes);
        return fail_at_byte(0, "a .gltf or .glb file, found ", describe_start(bytes));
    }
    FieldReader header(bytes);
    header.skip(4);
    const std::uint32_t version = header.u32();
    const std::uint32_t length = header.u32();
    if (header.ran_out()) return fail_at_byte(bytes.size(), "a header of 12 bytes, found the file cut off");
    if (version != 2) return fail_at_byte(4, "glTF version 2, found ", version);
    if (length > bytes.size()) return fail_at_byte(8, length, " bytes, found the file cut off at ", bytes.size());

    FieldReader chunks(bytes.first(length));
    chunks.skip(12);
    std::string_view json;
    for (const std::string_view type : {std::string_view("JSON"), std::string_view("BIN\0", 4)}) {
        const std::size_t start = chunks.offset();
        const std::uint32_t size = chunks.u32();
        const Bytes found = chunks.take(4);
        const Bytes content = chunks.take(size);
        if (chunks.ran_out()) return fail_at_byte(start, "a whole ", type.data(), " chunk, found it cut off");
        if (letters(found) != type)
            return fail_at_byte(start + 4, "a ", type.data(), " chunk, found ", describe_start(found));
        if (type == "JSON") json = letters(content);
        if (chunks.rest().empty()) break;
    }
    return json;
}

class GltfValidator {
public:
    GltfValidator(Importer& importer, Document& document) noexcept : importer_(importer), document_(document) {}

    Result<void> run(bool binary) {
        const DataNode root(document_);
        if (!root["asset"]["version"].string().starts_with("2.")) root["asset"]["version"].expected("glTF version 2");
        for (const DataNode& extension : root["extensionsRequired"].items())
            if (!is_one_of(extension.string(), {"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform",
                                                "KHR_materials_pbrSpecularGlossiness", "KHR_lights_punctual"}))
                extension.report_error(text("expected an extension that flipbook supports, found ",
                                            in_quotes(extension.string()), remedy_for(extension.string())));
        bool binary_is_free = binary;
        for (const DataNode& buffer : root["buffers"].items()) {
            if (buffer.has("uri")) continue;
            if (!binary_is_free) buffer["uri"].expected("a file name or a data URI");
            binary_is_free = false;
        }
        for (int index = 1; index < document_.size() && !document_.failed();) index = visit(index);
        if (document_.failed()) return document_.error();
        // tinygltf keeps an object, however empty, in up to two kilobytes.
        std::int64_t objects = 0;
        for (int index = 0; index < document_.size(); ++index) objects += document_[index].kind == Kind::object ? 1 : 0;
        return importer_.charge_items(objects * 16);
    }

private:
    using Kind = Document::Kind;

    [[nodiscard]] static bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) noexcept {
        return std::find(words.begin(), words.end(), word) != words.end();
    }

    [[nodiscard]] static const char* remedy_for(std::string_view extension) noexcept {
        if (extension.ends_with("_compression")) return "; export the model without compression";
        return extension.find("_texture_") != std::string_view::npos ? "; export its images as PNG or JPEG" : "";
    }

    /// Returns the next value to visit.
    int visit(int index) {
        const Document::Value& value = document_[index];
        const std::string_view key = document_.key_of(index);
        const std::string_view owner = document_.key_of(value.parent);
        const auto insist = [&](bool holds, const char* what) {
            if (!holds) document_.report_error(index, {}, text("expected ", what, ", found ", describe_value(index)));
        };
        if (key == "extras" || key == "extensions") return value.end;
        if (value.parent == 0 && is_one_of(key, {"asset", "buffers", "extensionsRequired"}))
            insist(is_first_of_its_name(index), "this member once");

        const bool listed = key.empty() && (is_one_of(owner, {"children", "joints"}) ||
                                            (owner == "nodes" && document_[value.parent].parent > 0));
        if (listed || owner == "attributes" ||
            is_one_of(key, {"buffer",
                            "bufferView",
                            "byteLength",
                            "byteOffset",
                            "byteStride",
                            "componentType",
                            "count",
                            "index",
                            "indices",
                            "input",
                            "inverseBindMatrices",
                            "material",
                            "mesh",
                            "mode",
                            "node",
                            "output",
                            "sampler",
                            "scene",
                            "skin",
                            "source",
                            "texCoord"}))
            insist(is_count(index) || (key == "indices" && owner == "sparse"), "a whole number from 0 to 2147483647");
        if (key == "byteLength") insist(value.number > 0, "at least one byte");
        if (key == "uri") insist(value.kind == Kind::string && value.text_size > 0, "a file name or a data URI");
        if (is_one_of(key, {"children", "joints", "nodes", "primitives", "channels", "samplers"}))
            insist(value.kind == Kind::array, "a list");
        if (key.empty() && is_one_of(owner, {"matrix", "translation", "rotation", "scale", "baseColorFactor"}))
            insist(value.kind == Kind::number && magnitude(value.number) <= 1e12, "a number up to 1e12");
        return index + 1;
    }

    /// tinygltf reads `1.0` as absent, so only digits will do.
    [[nodiscard]] bool is_count(int index) const noexcept {
        const std::string_view written = document_.text_of(index);
        return document_[index].kind == Kind::number && document_[index].number <= INT32_MAX &&
               std::all_of(written.begin(), written.end(), is_digit);
    }

    /// Of two members of one name, `DataNode` reads the first and tinygltf the last.
    [[nodiscard]] bool is_first_of_its_name(int index) const noexcept {
        for (int other = document_[index].parent + 1; other < index; other = document_[other].end)
            if (document_.key_of(other) == document_.key_of(index)) return false;
        return true;
    }

    [[nodiscard]] std::string describe_value(int index) const {
        switch (document_[index].kind) {
        case Kind::null: return "null";
        case Kind::array: return "a list";
        case Kind::object: return "an object";
        case Kind::string: return in_quotes(document_.text_of(index));
        default: return printable(document_.text_of(index), 40);
        }
    }

    Importer& importer_;
    Document& document_;
};

inline Result<void> validate_gltf(Importer& importer, Bytes bytes) {
    const Result<std::string_view> json = gltf_json_of(bytes);
    if (!json) return json.error();
    Result<Document> document = parse_json(importer, *json);
    if (!document) return document.error();
    return GltfValidator(importer, *document).run(is_glb(bytes));
}

} // namespace flipbook::detail
