// Writes the JSON that tinygltf is given: only the parts of a glTF file that flipbook uses.
#pragma once
#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "../io/document.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) noexcept {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// True if a value is a whole number from 0 to 2^31 - 1. glTF allows it to be written as `1.0` or `1e3`.
[[nodiscard]] inline bool is_gltf_index(const Document::Value& value) noexcept {
    const bool in_range = value.kind == Document::Kind::number && value.number >= 0 && value.number <= INT32_MAX;
    return in_range && static_cast<double>(static_cast<int>(value.number)) == value.number;
}

/// Copies a glTF document to JSON text, in a form that every supported version of tinygltf reads in the same way.
///
/// Buffers and images are left out, so that tinygltf has no URI to follow. So are cameras, lights, `extras` and unknown
/// extensions, where it would refuse a file for a fault in something that flipbook does not read.
class GltfJsonFilter {
public:
    /// tinygltf refuses triangle indices in a sparse accessor, so a primitive's `indices` are renamed to this member,
    /// which it stores without checking.
    static constexpr std::string_view indices_key = "extras";

    explicit GltfJsonFilter(const Document& document) noexcept : document_(document) {}

    [[nodiscard]] std::string run() {
        json_ = R"({"asset":{"version":"2.0"})";
        write_members(0);
        json_ += '}';
        return std::move(json_);
    }

    /// After `run`, returns an estimate of the memory that tinygltf needs for the text.
    [[nodiscard]] std::int64_t memory_needed() const noexcept { return memory_; }

private:
    using Kind = Document::Kind;

    [[nodiscard]] bool is_used(int index) const noexcept {
        const std::string_view key = document_.key_of(index);
        const int parent = document_[index].parent;
        if (parent == 0)
            return is_any_of(key, {"accessors", "animations", "bufferViews", "materials", "meshes", "nodes", "samplers",
                                   "scene", "scenes", "skins", "textures"});
        if (document_.key_of(parent) == "extensions")
            return is_any_of(key,
                             {"KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit", "KHR_texture_transform"});
        if (key == "extensions") return in_materials_;
        return key != "extras";
    }

    /// True if the value is an item of a list that has this key.
    [[nodiscard]] bool is_item_of(int index, std::string_view list) const noexcept {
        return index > 0 && document_.key_of(document_[index].parent) == list;
    }

    // The depth of this recursion is limited by `max_nesting`.
    void write_value(int index) {
        const Document::Value& value = document_[index];
        // tinygltf keeps every value of a material in a large struct, and any object in up to two kilobytes.
        const int bytes_per_value = in_materials_ ? 640 : 64;
        memory_ += value.kind == Kind::object ? 2048 : bytes_per_value;
        memory_ += 5 * static_cast<std::int64_t>(value.key_size + value.text_size);
        switch (value.kind) {
        case Kind::null: json_ += "null"; break;
        case Kind::boolean: json_ += document_.text_of(index); break;
        case Kind::number: write_number(index); break;
        case Kind::string: write_string(document_.text_of(index)); break;
        case Kind::array:
            json_ += '[';
            for (int item = index + 1; item < value.end; item = document_[item].end) {
                write_separator();
                write_value(item);
            }
            json_ += ']';
            break;
        case Kind::object:
            json_ += '{';
            write_members(index);
            write_defaults(index);
            json_ += '}';
            break;
        }
    }

    void write_members(int object) {
        for (int member = object + 1; member < document_[object].end; member = document_[member].end) {
            if (!is_used(member)) continue;
            const std::string_view key = document_.key_of(member);
            if (object == 0) in_materials_ = key == "materials";
            write_key(key == "indices" && is_item_of(object, "primitives") ? indices_key : key);
            write_value(member);
        }
    }

    /// Adds the members without which some versions of tinygltf complain, or drop the object and renumber the others.
    void write_defaults(int object) {
        const auto add_if_missing = [&](std::string_view key, std::string_view value) {
            for (int member = object + 1; member < document_[object].end; member = document_[member].end)
                if (document_.key_of(member) == key) return;
            write_key(key);
            json_ += value;
        };
        if (is_item_of(object, "skins")) add_if_missing("inverseBindMatrices", "-1");
        if (is_item_of(object, "primitives")) add_if_missing("attributes", "{}");
        if (document_.key_of(object) == "target") add_if_missing("node", "-1");
    }

    /// tinygltf takes an index that is written `1.0` to be absent, so whole numbers are written as plain digits.
    void write_number(int index) {
        if (is_gltf_index(document_[index]))
            json_ += text(static_cast<int>(document_[index].number));
        else
            json_ += document_.text_of(index);
    }

    void write_string(std::string_view words) {
        constexpr std::string_view digits = "0123456789abcdef";
        json_ += '"';
        for (const char letter : words) {
            const auto code = static_cast<unsigned char>(letter);
            if (code < ' ' || letter == '"' || letter == '\\')
                json_.append("\\u00").append(1, digits[code / 16U]).append(1, digits[code % 16U]);
            else
                json_ += letter;
        }
        json_ += '"';
    }

    void write_key(std::string_view key) {
        write_separator();
        write_string(key);
        json_ += ':';
    }

    void write_separator() {
        if (json_.back() != '{' && json_.back() != '[') json_ += ',';
    }

    const Document& document_;
    std::string json_;
    std::int64_t memory_ = 0;
    bool in_materials_ = false;
};

} // namespace flipbook::detail
