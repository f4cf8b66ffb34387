#include <filesystem>
#include <fstream>
#include <random>

#include "gltf_writer.hpp"

namespace figures {

/// The paths that a resolver is asked for when the arm's buffer has this URI.
std::vector<std::string> paths_asked_for(const std::string& uri) {
    std::vector<std::string> paths;
    const GltfFile file;
    const fb::Resolver resolver = [&](const std::string& path) {
        paths.push_back(path);
        return file.data.bytes;
    };
    CHECK(load_text(file.json_for(uri), resolver));
    return paths;
}

TEST_CASE("only a percent sign and two hexadecimal digits are unescaped in a URI") {
    for (const auto& [uri, name] :
         std::vector<std::pair<std::string, std::string>>{{"a+b.bin", "a+b.bin"},
                                                          {"a%2Bb.bin", "a+b.bin"},
                                                          {"a%20b.bin", "a b.bin"},
                                                          {"a%2520b.bin", "a%20b.bin"},
                                                          {"100%.bin", "100%.bin"},
                                                          {"a%zzb%4", "a%zzb%4"},
                                                          {"h%c3%A9ros.bin", "h\xC3\xA9ros.bin"},
                                                          {"caf%E9.bin", "caf\xC3\xA9.bin"}})
        CHECK(paths_asked_for(uri) == std::vector{"models/" + name});
}

TEST_CASE("a plus sign in an image's URI is not a space") {
    const fb::Resolver resolver = [](const std::string& path) -> fb::Result<support::Bytes> {
        if (path == "c+d.tga") return two_pixels();
        return fb::Error{"no such file"};
    };
    const support::Bytes glb = GltfFile().with(R"([{"bufferView": 8})", R"([{"uri": "c+d.tga"})").glb();
    CHECK(rig::load_gltf_bytes(glb, "arm.glb", resolver).value().images.at(0).size == glm::ivec2(2, 1));
}

TEST_CASE("files on disk: a name that is not UTF-8 is found or reported, and loading from bytes reads none") {
    namespace fs = std::filesystem;
    const fs::path folder = fs::temp_directory_path() / ("flipbook-" + std::to_string(std::random_device()()));
    fs::create_directories(folder);
    const auto write = [&](const fs::path& name, const auto& bytes) {
        std::ofstream(folder / name, std::ios::binary) << std::string(bytes.begin(), bytes.end());
        return folder / name;
    };
    const GltfFile file;
    const fs::path model = write("arm.gltf", file.json_for("caf%E9.bin"));
    CHECK(says(rig::load_gltf(model), "expected the file \"caf\xC3\xA9.bin\""));
    write(u8"caf\u00E9.bin", file.data.bytes);
    CHECK(rig::load_gltf(model));
#ifdef __linux__
    fs::rename(folder / u8"caf\u00E9.bin", folder / "caf\xE9.bin");
    CHECK(rig::load_gltf(model));
#endif
    CHECK(says(rig::load_gltf(write("arm.gltf", file.json_for("%ED%A0%80%FF.bin"))), "found nothing of that name"));
    CHECK(rig::load_gltf_bytes(file.glb(), "h\xE9ros.glb"));

    const std::string absolute = write("arm.bin", file.data.bytes).generic_string();
    CHECK(says(load_text(file.json_for(absolute)), "found nothing of that name"));
    fs::remove_all(folder);
}

TEST_CASE("a buffer's file may be longer than its byteLength, and may not be shorter") {
    const GltfFile file;
    const auto with_size = [&](std::size_t size) {
        support::Bytes bytes = file.data.bytes;
        bytes.resize(size);
        return load_text(file.json_for("arm.bin"), [&](const std::string&) { return bytes; });
    };
    CHECK(with_size(file.data.bytes.size() + 100));
    CHECK(says(with_size(file.data.bytes.size() - 1), "$.buffers[0].byteLength: expected "));
    // What lies beyond byteLength is not part of the buffer.
    CHECK(says(GltfFile().with(R"("buffers": [{)", R"("buffers": [{"byteLength": 8}], "other": [{)").load(),
               "found only 8 in all"));
}

TEST_CASE("a data URI may have an upper-case scheme and escaped characters") {
    const GltfFile file;
    std::string escaped;
    for (const char letter : base64(file.data.bytes)) escaped += letter == '/' ? "%2F" : std::string(1, letter);
    REQUIRE(escaped.find('%') != std::string::npos);
    CHECK(load_text(file.json_for("DATA:application/gltf-buffer;BASE64," + escaped)).value().meshes.at(0).positions ==
          file.load()->meshes.at(0).positions);
    CHECK(says(load_text(file.json_for("data:;base64,AA!A")), "$.buffers[0].uri: expected base64"));
}

TEST_CASE("an image that is not needed is not read") {
    int reads = 0;
    const fb::Resolver resolver = [&](const std::string&) {
        ++reads;
        return two_pixels();
    };
    const support::Bytes glb = GltfFile().with(R"([{"bufferView": 8})", R"([{"uri": "a.tga"}, {"uri": "b.tga"})").glb();
    CHECK(rig::load_gltf_bytes(glb, "arm.glb", resolver, {.decode_images = false}));
    CHECK(reads == 0);
    CHECK(rig::load_gltf_bytes(glb, "arm.glb", resolver));
    CHECK(reads == 1);
}

} // namespace figures
