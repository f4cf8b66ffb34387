// Builds glTF files for the tests.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <cstring>
#include <string>
#include <vector>

#include "rig/figures.hpp"
#include "support/byte_writer.hpp"

namespace figures {

inline std::string base64(const support::Bytes& bytes) {
    const std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string out;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        std::uint32_t group = 0;
        for (std::size_t j = i; j < i + 3; ++j) group = group << 8U | (j < bytes.size() ? bytes[j] : 0U);
        for (std::size_t j = 0; j < 4; ++j) out += i + j <= bytes.size() ? alphabet[group >> (18 - 6 * j) & 63U] : '=';
    }
    return out;
}

/// A TGA of a red and a blue pixel.
inline support::Bytes two_pixels() {
    return support::ByteWriter().u8({0, 0, 2}).pad(9).u16({2, 1}).u8({24, 0, 0, 0, 255, 255, 0, 0}).bytes;
}

/// A textured triangle on an arm of two joints, whose elbow turns a quarter in a second. The hand's node comes before
/// its parent's, and holds the same triangle without a skin.
struct GltfFile {
    std::string json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [2, 3]}],
        "nodes": [{"name": "hand", "translation": [1, 0, 0], "mesh": 0},
                  {"name": "elbow", "translation": [1, 0, 0], "children": [0]},
                  {"name": "shoulder", "children": [1]},
                  {"name": "body", "translation": [50, 0, 0], "mesh": 0, "skin": 0}],
        "skins": [{"joints": [2, 1], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2, "TEXCOORD_0": 7},
                                    "indices": 6, "material": 0}]}],
        "animations": [{"name": "bend", "samplers": [{"input": 4, "output": 5, "interpolation": "LINEAR"}],
                        "channels": [{"sampler": 0, "target": {"node": 1, "path": "rotation"}}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 1, 1], "baseColorTexture": {"index": 0}},
                       "alphaMode": "MASK", "doubleSided": true}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728, "wrapS": 33071}],
        "images": [{"bufferView": 8}],
        "accessors": [ACCESSORS], "bufferViews": [VIEWS], "buffers": [BUFFER]})";
    support::ByteWriter data;

    GltfFile() {
        add("VEC3", 5126, 3, floats({0, 0, 0, 2, 0, 0, 2, 1, 0}));
        add("VEC4", 5121, 3, {0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 9, 9});
        add("VEC4", 5126, 3, floats({1, 0, 0, 0, 1, 0, 0, 0, 2, 2, 0, 0}));
        add("MAT4", 5126, 2,
            floats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0, 1}));
        add("SCALAR", 5126, 2, floats({0, 1}));
        add("VEC4", 5122, 2, support::ByteWriter().u16({0, 0, 0, 32767, 0, 0, -23170, -23170}).bytes,
            R"(, "normalized": true)");
        add("SCALAR", 5121, 3, {0, 1, 2});
        add("VEC2", 5121, 3, {0, 0, 7, 7, 255, 0, 7, 7, 255, 51, 7, 7}, R"(, "normalized": true)",
            R"(, "byteStride": 4)");
        add("SCALAR", 5121, 1, two_pixels());
    }

    static support::Bytes floats(const std::vector<float>& values) {
        support::ByteWriter out;
        for (const float value : values) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &value, sizeof bits);
            out.u32({bits});
        }
        return out.bytes;
    }

    /// One more accessor, over a buffer view of the same number. The first to be added from outside is 9.
    GltfFile& add(const char* type, int component, int count, const support::Bytes& bytes, const char* more = "",
                  const char* more_of_view = "") {
        using fb::detail::text;
        const char* comma = count_ > 0 ? ", " : "";
        accessors_ += text(comma, R"({"bufferView": )", count_++, R"(, "type": ")", type, R"(", "componentType": )",
                           component, R"(, "count": )", count, more, "}");
        views_ += text(comma, R"({"buffer": 0, "byteOffset": )", data.bytes.size(), R"(, "byteLength": )", bytes.size(),
                       more_of_view, "}");
        data.add(bytes).pad((4 - bytes.size() % 4) % 4);
        return *this;
    }

    /// Replaces the first `from` in the finished JSON.
    GltfFile& with(const std::string& from, const std::string& to) {
        edits_.emplace_back(from, to);
        return *this;
    }

    [[nodiscard]] std::string json_for(const std::string& uri) const {
        std::vector<std::pair<std::string, std::string>> edits{
            {"ACCESSORS", accessors_},
            {"VIEWS", views_},
            {"BUFFER", fb::detail::text("{", uri.empty() ? "" : R"("uri": ")" + uri + "\", ", R"("byteLength": )",
                                        data.bytes.size(), "}")}};
        edits.insert(edits.end(), edits_.begin(), edits_.end());
        std::string out = json;
        for (const auto& [from, to] : edits) {
            REQUIRE(out.find(from) != std::string::npos);
            out.replace(out.find(from), from.size(), to);
        }
        return out;
    }

    [[nodiscard]] support::Bytes glb() const {
        std::string padded = json_for("");
        padded.resize((padded.size() + 3) / 4 * 4, ' ');
        const std::int64_t json_size = support::length_of(padded);
        const std::int64_t data_size = support::length_of(data.bytes);
        support::ByteWriter out;
        out.letters("glTF").u32({2, 28 + json_size + data_size, json_size}).letters("JSON").letters(padded);
        return out.u32({data_size}).letters({"BIN\0", 4}).add(data.bytes).bytes;
    }

    [[nodiscard]] fb::Result<rig::Model> load(const fb::LoadOptions& options = {}) const {
        return rig::load_gltf_bytes(glb(), "arm.glb", {}, options);
    }

private:
    std::string accessors_;
    std::string views_;
    std::vector<std::pair<std::string, std::string>> edits_;
    int count_ = 0;
};

inline fb::Result<rig::Model> load_text(const std::string& json, const fb::Resolver& resolver = {},
                                        const fb::LoadOptions& options = {}) {
    return rig::load_gltf_bytes(support::Bytes(json.begin(), json.end()), "models/arm.gltf", resolver, options);
}

} // namespace figures
