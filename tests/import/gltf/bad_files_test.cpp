#include <filesystem>
#include <fstream>
#include <random>

#include "gltf_writer.hpp"

namespace figures {

bool refused(const std::string& from, const std::string& to, std::string_view words) {
    return says(GltfFile().with(from, to).load(), words);
}

TEST_CASE("an index out of range is refused by its place") {
    CHECK(refused(R"("children": [0])", R"("children": [4])",
                  "arm.glb: $.nodes[1].children: expected one of the file's 4 nodes, found 4"));
    CHECK(refused(R"("mesh": 0)", R"("mesh": 1)", "$.nodes[0].mesh"));
    CHECK(refused(R"("skin": 0)", R"("skin": 1)", "$.nodes[3].skin"));
    CHECK(refused("[2, 1]", "[2, 9]", "$.skins[0].joints"));
    CHECK(refused("[2, 1]", "[2]", "JOINTS_0: expected one of the skin's 1 joints, found 1 in element 1"));
    CHECK(refused("[2, 1]", "[2, 1, 0]", "inverseBindMatrices: expected one for each of 3 joints, found 2"));
    CHECK(refused("[2, 3]", "[7]", "$.scenes[0].nodes"));
    CHECK(refused(R"("scene": 0)", R"("scene": 1)", "$.scene"));
    CHECK(refused(R"("POSITION": 0)", R"("POSITION": 99)", "$.meshes[0].primitives[0].attributes.POSITION"));
    CHECK(refused(R"("indices": 6)", R"("indices": 99)", "indices"));
    CHECK(refused(R"("material": 0)", R"("material": 1)", "primitives[0].material"));
    CHECK(refused(R"("node": 1)", R"("node": 4)", "$.animations[0].channels[0].target.node"));
    CHECK(refused(R"("sampler": 0, )", R"("sampler": 1, )", "$.animations[0].channels[0].sampler"));
    CHECK(refused(R"("output": 5)", R"("output": 50)", "$.animations[0].samplers[0].output"));
    CHECK(refused(R"("index": 0)", R"("index": 1)", "baseColorTexture.index"));
    CHECK(refused(R"("source": 0)", R"("source": 1)", "$.textures[0].source"));
    CHECK(refused(R"("sampler": 0})", R"("sampler": 1})", "$.textures[0].sampler"));
    CHECK(refused(R"({"bufferView": 0,)", R"({"bufferView": 9,)", "$.accessors[0].bufferView"));
    CHECK(refused(R"("buffer": 0)", R"("buffer": 1)", "$.bufferViews[0].buffer"));
    CHECK(says(GltfFile().add("SCALAR", 5121, 3, {0, 1, 3}).with(R"("indices": 6)", R"("indices": 9)").load(),
               "indices below 3, found 3"));
}

TEST_CASE("an index that is not a whole number is refused, not ignored or cut to 32 bits") {
    for (const std::string value : {"-1", "4294967296", "0.5", "\"0\"", "null", "[]"})
        CHECK(refused(R"("skin": 0)", R"("skin": )" + value, "$.nodes[3].skin: expected a whole number"));
    CHECK(refused("[1, 0, 0]", "[1, 1e300, 0]", "$.nodes[0].translation[1]"));
    CHECK(refused("[1, 0, 0]", "[1, 0]", "$.nodes[0].translation: expected 3 numbers, found 2"));
}

TEST_CASE("a cycle of nodes, and a node with two parents, are refused by name") {
    CHECK(refused(R"("hand",)", R"("hand", "children": [2],)", "expected a tree of nodes, found a cycle through \""));
    CHECK(refused(R"("body",)", R"("body", "children": [3],)",
                  "$.nodes[3]: expected a tree of nodes, found a cycle through \"body\""));
    CHECK(refused(R"("body",)", R"("body", "children": [0],)", "one parent for node 0, found nodes 1 and 3"));
}

TEST_CASE("a very deep tree of nodes needs no deep stack") {
    std::string json = R"({"asset": {"version": "2.0"}, "nodes": [{})";
    for (int node = 0; node < 5000; ++node) json += R"(, {"children": [)" + std::to_string(node) + "]}";
    CHECK(load_text(json + "]}")->skeleton[5000].parent == 4999);
}

TEST_CASE("a required extension is refused by name unless it is supported, and so is another version") {
    CHECK(refused(
        R"("scene": 0)", R"("extensionsRequired": ["KHR_draco_mesh_compression"])",
        "$.extensionsRequired[0]: expected an extension that flipbook supports, found \"KHR_draco_mesh_compression\""));
    CHECK(GltfFile()
              .with(R"("scene": 0)", R"("extensionsRequired": ["KHR_mesh_quantization"], "extensionsUsed": ["X"])")
              .load());
    CHECK(refused(R"("scene": 0)", R"("extensionsRequired": ["EXT_meshopt_compression"])", "without compression"));
    CHECK(refused(R"("scene": 0)", R"("extensionsRequired": ["EXT_texture_webp"])", "as PNG or JPEG"));
    CHECK(refused(R"("2.0")", R"("1.0")", "$.asset.version: expected glTF version 2"));
}

TEST_CASE("a later minor version loads, unless its minVersion says that it needs that version") {
    CHECK(GltfFile().with(R"("2.0")", R"("2.1")").load());
    CHECK(GltfFile().with(R"("2.0")", R"("2.1", "minVersion": "2.0")").load());
    for (const std::string needed : {"2.1", "2.10", "3.0", "new"})
        CHECK(refused(R"("2.0")", R"("2.1", "minVersion": ")" + needed + '"',
                      "$.asset.minVersion: expected a file that a reader of glTF 2.0 can load, found \"" + needed));
}

TEST_CASE("a list that is something else is refused, not ignored") {
    CHECK(refused(R"("animations": [)", R"("animations": {"a": {}}, "other": [)", "$.animations: expected a list"));
    CHECK(GltfFile().with(R"("animations": [)", R"("animations": null, "other": [)").load());
}

TEST_CASE("what a small file can multiply is charged to the memory limit") {
    const fb::LoadOptions two_megabytes{.limits = {.max_memory = 2 << 20}};
    REQUIRE(GltfFile().load(two_megabytes));

    // Each triangle of this strip faces its own way, so flat normals need three vertices for each byte of indices.
    support::Bytes zigzag;
    for (int i = 0; i < 12'000; ++i) zigzag.push_back(static_cast<std::uint8_t>(i * i % 251 % 5));
    GltfFile strip;
    strip.add("SCALAR", 5121, 12'000, zigzag)
        .add("VEC3", 5126, 5, GltfFile::floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 3, 4}));
    strip.with(R"("POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2, "TEXCOORD_0": 7)", R"("POSITION": 10)");
    strip.with(R"("indices": 6)", R"("indices": 9, "mode": 5)").with("[2, 3]", "[3]");
    CHECK(says(strip.load(two_megabytes), "(max_memory)"));
    CHECK(strip.with(R"("POSITION": 10)", R"("POSITION": 10, "NORMAL": 10)").load(two_megabytes));

    // tinygltf keeps each number of a material's extension in a large struct.
    std::string numbers = "0";
    for (int i = 0; i < 5000; ++i) numbers += ",0";
    const auto with_member = [&](const std::string& member) {
        return GltfFile().with(R"("alphaMode")", member + numbers + R"(]}}, "alphaMode")").load(two_megabytes);
    };
    CHECK(says(with_member(R"("extensions": {"KHR_materials_unlit": {"a": [)"), "(max_memory)"));
    CHECK(with_member(R"("extras": {"b": {"a": [)"));
}

TEST_CASE("data that overruns, or has the wrong shape, is refused") {
    CHECK(
        refused(R"("count": 3})", R"("count": 4})", "$.accessors[0]: expected 48 bytes from byte 0 on, found only 36"));
    CHECK(refused(R"("count": 3})", R"("count": 3, "byteOffset": 2147483647})", "$.accessors[0]: expected 36 bytes"));
    CHECK(refused(R"("count": 3})", R"("count": 2})", "indices below 2"));
    CHECK(refused(R"("count": 3})", R"("count": 0})", "at least one element"));
    CHECK(refused(R"("byteLength": 36)", R"("byteLength": 3600)", "$.bufferViews[0]: expected 3600 bytes"));
    CHECK(
        refused(R"("byteLength": 24})", R"("byteLength": 2000000000})", "$.bufferViews[8]: expected 2000000000 bytes"));
    CHECK(refused(R"("byteLength": 36)", R"("byteLength": 36, "byteStride": 4)", "a stride of at least 12"));
    CHECK(refused(R"("POSITION": 0)", R"("POSITION": 4)", "an accessor of 3 numbers to an element, found 1"));
    CHECK(refused(R"("JOINTS_0": 1)", R"("JOINTS_0": 2)", "unsigned whole numbers"));
    CHECK(refused(R"("WEIGHTS_0": 2)", R"("WEIGHTS_0": 5)", "an element for each of 3 positions, found 2"));
    CHECK(refused(R"("WEIGHTS_0": 2,)", "", "WEIGHTS_0 with JOINTS_0"));
    CHECK(refused("LINEAR", "CUBICSPLINE", "$.animations[0]: channel 0: expected 6 values for 2 keys, found 2"));
    CHECK(refused("LINEAR", "BEZIER", "found \"BEZIER\""));
    CHECK(refused(R"([{"bufferView": 8})", R"([{"bufferView": 0})", "$.images[0]: expected a PNG"));
    CHECK(refused(R"("buffers": [{)", R"("buffers": [{"byteLength": 0, "was": 0}], "other": [{)",
                  "$.buffers[0].byteLength"));
    CHECK(refused(R"("buffers": [)", R"("buffers": [{"byteLength": 4}, )", "$.buffers[1].uri"));
    CHECK(refused(R"("scene": 0)", R"("buffers": [])", "$.buffers: expected this member once"));

    const auto with_times = [](const std::vector<float>& times) {
        return GltfFile().add("SCALAR", 5126, 2, GltfFile::floats(times)).with(R"("input": 4)", R"("input": 9)").load();
    };
    CHECK(says(with_times({1, 0}), "times in order"));
    CHECK(says(with_times({0, 1e9f}), "45 minutes"));
    CHECK(says(with_times({0, not_a_number()}), "$.accessors[9]: expected finite numbers"));
}

TEST_CASE("every limit holds, and names itself") {
    CHECK(says(GltfFile().load({.limits = {.max_bytes = 100}}), "(max_bytes)"));
    CHECK(says(GltfFile().load({.limits = {.max_pixels = 1}}), "(max_pixels)"));
    CHECK(says(GltfFile().load({.limits = {.max_items = 500}}), "(max_items)"));
    CHECK(refused(R"("count": 3})", R"("count": 2147483647})", "(max_items)"));
    CHECK(refused(R"("scene": 0)", R"("extras": )" + std::string(100'000, '['), "(max_nesting)"));

    // One file that is named again and again.
    const fb::Resolver resolver = [](const std::string&) { return support::Bytes(600); };
    const std::string buffer = R"({"uri": "a.bin", "byteLength": 600})";
    CHECK(says(load_text(R"({"asset": {"version": "2.0"}, "buffers": [)" + buffer + "," + buffer + "]}", resolver,
                         {.limits = {.max_bytes = 1000}}),
               "$.buffers[1].uri: expected at most 1000 bytes in all its files (max_bytes)"));
}

TEST_CASE("a file that is cut off anywhere is refused") {
    const GltfFile file;
    const support::Bytes whole = file.glb();
    for (std::size_t size = 0; size < whole.size(); ++size) {
        support::Bytes part(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
        REQUIRE_FALSE(rig::load_gltf_bytes(part, "arm.glb"));
        if (size < 12 || size % 4 != 0) continue;
        part[8] = static_cast<std::uint8_t>(size); // and with a header that agrees
        part[9] = static_cast<std::uint8_t>(size / 256);
        REQUIRE_FALSE(rig::load_gltf_bytes(part, "arm.glb"));
    }
    CHECK(says(rig::load_gltf_bytes(std::span(whole).first(100), "arm.glb"), "found the file cut off at 100"));
    CHECK(says(load_text(file.json_for("arm.bin").substr(0, 300)), "may be cut off"));
    CHECK(says(load_text("solid cube"), "byte 0: expected a .gltf or .glb file"));
    CHECK(says(load_text(file.json_for("arm.bin"), [](const std::string&) { return support::Bytes(5); }), "arm.bin"));
}

TEST_CASE("no buffer or image is read from outside the root folder") {
    namespace fs = std::filesystem;
    const fs::path top = fs::temp_directory_path() / ("flipbook-" + std::to_string(std::random_device()()));
    fs::create_directories(top / "models");
    const auto write = [&](const char* name, const auto& bytes) {
        std::ofstream(top / name, std::ios::binary) << std::string(bytes.begin(), bytes.end());
        return top / name;
    };
    GltfFile file;
    write("outside.bin", file.data.bytes);
    write("outside.tga", two_pixels());
    write("models/arm.bin", file.data.bytes);
    const fb::LoadOptions fenced{.root = top / "models"};
    for (const std::string& uri :
         {std::string("../outside.bin"), std::string("%2E%2E%2Foutside.bin"), (top / "outside.bin").generic_string()}) {
        const fs::path path = write("models/arm.gltf", file.json_for(uri));
        CHECK(rig::load_gltf(path));
        CHECK(says(rig::load_gltf(path, fenced), "expected a file inside the root folder"));
    }
    CHECK(rig::load_gltf(write("models/arm.gltf", file.json_for("arm.bin")), fenced));
    CHECK(says(rig::load_gltf(write("models/arm.gltf", file.json_for("gone.bin"))),
               "$.buffers[0].uri: expected the file \"gone.bin\""));

    file.with(R"([{"bufferView": 8})", R"([{"uri": "../outside.tga"})");
    const fs::path path = write("models/arm.gltf", file.json_for("arm.bin"));
    CHECK(rig::load_gltf(path));
    CHECK(says(rig::load_gltf(path, fenced), "expected a file inside the root folder"));
    CHECK(says(rig::load_gltf(top), "found a folder"));
    fs::remove_all(top);
}

} // namespace figures
