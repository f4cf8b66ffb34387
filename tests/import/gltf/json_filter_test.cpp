#include "gltf_writer.hpp"

namespace figures {

TEST_CASE("a skin with no inverse bind matrices has identities, and no warning") {
    const rig::Model model = GltfFile().with(R"(, "inverseBindMatrices": 3)", "").load().value();
    CHECK(model.skins.at(0).inverse_bind == std::vector(2, glm::mat4(1)));
    CHECK(model.warnings.empty());
}

TEST_CASE("an index may be written with a fraction of zero or an exponent") {
    const rig::Model model = GltfFile()
                                 .with(R"("skin": 0)", R"("skin": 0.0)")
                                 .with(R"("count": 3})", R"("count": 0.3e1})")
                                 .with("[2, 1]", "[2.0, 1e0]")
                                 .load()
                                 .value();
    CHECK_FALSE(model.meshes.at(1).rigid);
    CHECK(model.meshes.at(1).positions.size() == 3);
    CHECK(model.skins.at(0).joints == std::vector{0, 1});
}

TEST_CASE("triangle indices may be a sparse accessor with no buffer view") {
    GltfFile file;
    file.add("SCALAR", 5121, 2, {1, 2}).add("SCALAR", 5121, 2, {2, 1});
    file.with(
        R"({"bufferView": 6, )",
        R"({"sparse": {"count": 2, "indices": {"bufferView": 9, "componentType": 5121}, "values": {"bufferView": 10}}, )");
    CHECK(file.load().value().meshes.at(0).indices == std::vector<std::uint32_t>{0, 2, 1});
}

TEST_CASE("a fault in a part that is never read does not refuse the file") {
    GltfFile file;
    file.with(R"("scene": 0)",
              R"("cameras": [{"type": "fisheye"}], "extensions": {"KHR_lights_punctual": {"lights": [{}]}})");
    file.with(R"("name": "hand")",
              R"("extensions": {"MSFT_lod": {}, "KHR_audio": 1, "KHR_lights_punctual": {}}, "name": "hand")");
    file.with(R"("indices": 6)", R"("indices": 6, "extras": 2)");
    const fb::Result<rig::Model> model = file.load();
    REQUIRE(model);
    CHECK(model->warnings.empty());
    CHECK(model->meshes.at(0).indices.size() == 3);
}

TEST_CASE("a primitive with no attributes does not renumber the next one") {
    const rig::Model model = GltfFile().with(R"("primitives": [)", R"("primitives": [{}, )").load().value();
    CHECK(model.meshes.at(0).source_primitive == 1);
    CHECK(model.warnings == std::vector<std::string>{
                                "arm.glb: $.meshes[0].primitives[0] and 1 more: it has no triangles, and is left out"});
}

TEST_CASE("names keep their quotes, backslashes and control characters") {
    const rig::Model model = GltfFile().with(R"("bend")", R"("a\"b\\c\n\u0000\u00e9{")").load().value();
    CHECK(model.clips.at(0).id == std::string("a\"b\\c\n\0\xC3\xA9{", 10));
}

} // namespace figures
