#include "gltf_writer.hpp"

namespace figures {

struct GlbChunk {
    std::string type;
    support::Bytes content;
};

fb::Result<rig::Model> load_chunks(const std::vector<GlbChunk>& chunks) {
    support::ByteWriter body;
    for (const GlbChunk& chunk : chunks)
        body.u32({support::length_of(chunk.content)}).letters(chunk.type).add(chunk.content);
    support::ByteWriter glb;
    glb.letters("glTF").u32({2, 12 + support::length_of(body.bytes)}).add(body.bytes);
    return rig::load_gltf_bytes(glb.bytes, "arm.glb");
}

GlbChunk json_chunk(std::string json, char padding = ' ') {
    json.resize(json.size() / 4 * 4 + 4, padding);
    return {"JSON", {json.begin(), json.end()}};
}

TEST_CASE("a chunk of an unknown type is ignored, wherever it follows the JSON") {
    const GltfFile file;
    const GlbChunk json = json_chunk(file.json_for(""));
    const GlbChunk binary{{"BIN\0", 4}, file.data.bytes};
    const GlbChunk unknown{"XTRA", {1, 2, 3, 4}};
    const GlbChunk self_contained =
        json_chunk(file.json_for("data:application/octet-stream;base64," + base64(file.data.bytes)));
    for (const std::vector<GlbChunk>& chunks : {std::vector{json, binary, unknown}, std::vector{json, unknown, binary},
                                                std::vector{self_contained, unknown}}) {
        const fb::Result<rig::Model> model = load_chunks(chunks);
        REQUIRE(model);
        CHECK(model->meshes.at(0).positions == file.load()->meshes.at(0).positions);
        CHECK(model->warnings.empty());
    }
    CHECK(says(load_chunks({json, unknown}), "$.buffers[0].uri"));
    CHECK(says(load_chunks({unknown, json, binary}), "byte 16: expected a JSON chunk"));
    CHECK(load_chunks({json_chunk(file.json_for(""), '\0'), binary}));
}

} // namespace figures
