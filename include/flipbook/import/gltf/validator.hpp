// Checks the JSON of a glTF file before tinygltf reads it.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "../io/data_node.hpp"
#include "../io/decimal.hpp"
#include "../io/importer.hpp"
#include "json_filter.hpp"

namespace flipbook::detail {

/// Finds the faults that tinygltf would let through. That library has no limits, treats a value of the wrong type as
/// absent, and cuts large numbers to 32 bits.
class GltfValidator {
public:
    GltfValidator(Importer& importer, Document& document) noexcept : importer_(importer), document_(document) {}

    Result<void> run() {
        const DataNode root(document_);
        validate_version(root["asset"]);
        for (const DataNode& extension : root["extensionsRequired"].items()) validate_extension(extension);
        for (int index = 1; index < document_.size() && !document_.failed();) {
            const bool is_free_form = is_any_of(document_.key_of(index), {"extras", "extensions"});
            if (!is_free_form) validate_value(index);
            index = is_free_form ? document_[index].end : index + 1;
        }
        if (document_.failed()) return document_.error();

        // An object costs far more than other values, however empty it is.
        std::int64_t objects = 0;
        for (int index = 0; index < document_.size(); ++index) objects += document_[index].kind == Kind::object ? 1 : 0;
        return importer_.charge_items(objects * 16);
    }

private:
    using Kind = Document::Kind;

    /// A file of a later minor version can be read, unless its `minVersion` says that it needs that version.
    static void validate_version(const DataNode& asset) {
        if (!asset["version"].string().starts_with("2.")) asset["version"].expected("glTF version 2");
        std::string_view needed = asset["minVersion"].string("2.0");
        const std::optional<double> major_version = parse_decimal(take_until(needed, '.'));
        const std::optional<double> minor_version = needed.empty() ? 0 : parse_decimal(take_until(needed, '.'));
        const bool is_supported =
            major_version && minor_version && (*major_version < 2 || (*major_version == 2 && *minor_version == 0));
        if (!is_supported) asset["minVersion"].expected("a file that a reader of glTF 2.0 can load");
    }

    static void validate_extension(const DataNode& extension) {
        const std::string_view name = extension.string();
        if (is_any_of(name, {"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform",
                             "KHR_materials_pbrSpecularGlossiness", "KHR_lights_punctual"}))
            return;
        const char* remedy = "";
        if (name.ends_with("_compression"))
            remedy = "; export the model without compression";
        else if (name.find("_texture_") != std::string_view::npos)
            remedy = "; export its images as PNG or JPEG";
        extension.report_error(text("expected an extension that flipbook supports, found ", in_quotes(name), remedy));
    }

    void validate_value(int index) {
        const Document::Value& value = document_[index];
        const std::string_view key = document_.key_of(index);
        const auto expect = [&](bool holds, const char* what) {
            if (!holds) document_.report_error(index, {}, text("expected ", what, ", found ", describe_value(index)));
        };
        if (value.parent == 0 && is_any_of(key, {"asset", "buffers", "extensionsRequired"}))
            expect(is_first_of_its_name(index), "this member once");
        if (must_be_index(index)) expect(is_gltf_index(value), "a whole number from 0 to 2147483647");
        if (key == "byteLength") expect(value.number > 0, "at least one byte");
        if (key == "uri") expect(value.kind == Kind::string && value.text_size > 0, "a file name or a data URI");
        if (must_be_list(index)) expect(value.kind == Kind::array, "a list");
        const bool is_coordinate =
            key.empty() && is_any_of(document_.key_of(value.parent),
                                     {"matrix", "translation", "rotation", "scale", "baseColorFactor"});
        if (is_coordinate) expect(value.kind == Kind::number && magnitude(value.number) <= 1e12, "a number up to 1e12");
    }

    /// True for a value that the specification makes an index, a count, a size or an enumeration.
    [[nodiscard]] bool must_be_index(int index) const noexcept {
        const std::string_view key = document_.key_of(index);
        const int parent = document_[index].parent;
        const std::string_view owner = document_.key_of(parent);
        if (owner == "attributes") return true;
        if (key.empty()) {
            const bool in_scene = owner == "nodes" && document_[parent].parent > 0;
            return in_scene || owner == "children" || owner == "joints";
        }
        if (key == "indices") return owner != "sparse";
        return is_any_of(key, {"buffer", "bufferView", "byteLength", "byteOffset", "byteStride", "componentType",
                               "count", "index"}) ||
               is_any_of(key,
                         {"input", "inverseBindMatrices", "material", "mesh", "mode", "node", "output", "sampler"}) ||
               is_any_of(key, {"scene", "skin", "source", "texCoord"});
    }

    [[nodiscard]] bool must_be_list(int index) const noexcept {
        const std::string_view key = document_.key_of(index);
        const Document::Value& value = document_[index];
        if (is_any_of(key, {"children", "joints", "nodes", "primitives", "channels", "samplers"})) return true;
        // Some exporters write null for a list that has no items.
        return value.parent == 0 && value.kind != Kind::null &&
               is_any_of(key, {"animations", "materials", "meshes", "scenes", "skins"});
    }

    /// True unless an earlier member of the same object has the same key. Only the first would be read.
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

} // namespace flipbook::detail
