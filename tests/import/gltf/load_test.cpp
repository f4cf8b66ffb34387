#include "gltf_writer.hpp"

namespace figures {

/// A mesh's vertices at the end of the first clip.
std::vector<glm::vec3> bent(rig::Model model, std::size_t index) {
    model.clips.at(0).clip.passes = 1;
    const auto set = rig::ClipSet<>::make(model.skeleton, model.clips).value();
    const rig::Mesh& mesh = model.meshes.at(index);
    const rig::Skin& skin = model.skins.at(static_cast<std::size_t>(mesh.skin));
    std::vector<glm::mat4> palette(skin.joints.size());
    skin.matrices(matrices(model.skeleton, sampled(set, model.clips[0].id, fb::seconds(1))), palette);
    std::vector<glm::vec3> moved(mesh.positions.size());
    rig::skin_vertices(palette, mesh.influences, mesh.positions, moved);
    return moved;
}

TEST_CASE("a .glb gives its nodes parents first, and its clip bends both the skinned and the rigid mesh") {
    const rig::Model model = GltfFile().load().value();
    CHECK(model.source_nodes == std::vector{2, 1, 3, 0});
    CHECK(model.skeleton[3].name == "hand");
    CHECK(model.skeleton[3].parent == 1);
    CHECK(model.warnings.empty());
    REQUIRE(model.meshes.size() == 2);

    CHECK(model.meshes[0].rigid);
    CHECK(close(bent(model, 0)[1], {1, 3, 0}));
    // The skinned mesh ignores its own node, and weights of 2 and 2 are a half each.
    CHECK_FALSE(model.meshes[1].rigid);
    CHECK(close(bent(model, 1)[1], {1, 1, 0}));
    CHECK(close(bent(model, 1)[2], (glm::vec3(2, 1, 0) + glm::vec3(0, 1, 0)) / 2.0f));
}

TEST_CASE("a mesh has every list, with its material and its decoded texture") {
    const rig::Model model = GltfFile().load().value();
    const rig::Mesh& mesh = model.meshes[1];
    CHECK(mesh.indices == std::vector<std::uint32_t>{0, 1, 2});
    CHECK(mesh.normals == std::vector(3, z_axis));
    CHECK(mesh.colors == std::vector(3, glm::vec4(1)));
    CHECK(close({mesh.uvs.at(2), 0}, {1, 0.2f, 0}));
    const rig::Material& material = model.materials.at(0);
    CHECK(material.color == glm::vec4(1, 0.5f, 1, 1));
    CHECK((material.alpha == rig::Alpha::mask && material.double_sided && material.nearest && !material.unlit));
    CHECK((material.wrap_u == rig::Wrap::clamp && material.wrap_v == rig::Wrap::repeat && material.image == 0));
    CHECK(model.images.at(0) == fb::Image{{2, 1}, {{255, 0, 0, 255}, {0, 0, 255, 255}}});
    CHECK(GltfFile().load({.decode_images = false})->images.at(0).pixels.empty());
}

TEST_CASE("vertex colours, normals and a texture transform are read, and no material is a white one") {
    GltfFile file;
    file.with(R"("POSITION": 0)", R"("POSITION": 0, "COLOR_0": 0, "NORMAL": 0)");
    file.with(
        R"({"index": 0})",
        R"({"index": 0, "extensions": {"KHR_texture_transform": {"offset": [5, 0], "scale": [2, 10], "rotation": 1.5707963}}})");
    const rig::Mesh mesh = file.load()->meshes.at(1);
    CHECK(mesh.colors.at(2) == glm::vec4(2, 1, 0, 1));
    CHECK(close(mesh.normals.at(1), x_axis));
    CHECK(close({mesh.uvs.at(2), 0}, {7, -2, 0})); // (1, 0.2) scaled to (2, 2), turned to (2, -2), and moved

    const rig::Model plain = GltfFile().with(R"(, "material": 0)", "").load().value();
    CHECK(plain.meshes.at(0).material == 1);
    CHECK(plain.materials.at(1).color == glm::vec4(1));
}

TEST_CASE("a specular-glossiness material gives its diffuse colour and texture") {
    const auto with_diffuse = [](const std::string& diffuse) {
        return GltfFile()
            .with(R"("scene": 0)", R"("extensionsRequired": ["KHR_materials_pbrSpecularGlossiness"])")
            .with(R"("materials": [)",
                  R"("materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness": )" + diffuse + "}}, ")
            .load();
    };
    const fb::Result<rig::Model> model = with_diffuse(R"({"diffuseFactor": [1, 0.25, 0, 1],
        "diffuseTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [5, 0]}}}})");
    REQUIRE(model);
    CHECK(model->materials.at(0).color == glm::vec4(1, 0.25f, 0, 1));
    CHECK(model->materials.at(0).image == 0);
    CHECK(close({model->meshes.at(1).uvs.at(2), 0}, {6, 0.2f, 0}));
    CHECK(says(with_diffuse(R"({"diffuseTexture": {"index": 1}})"), "diffuseTexture.index: expected one of"));
    CHECK(with_diffuse(R"({"diffuseFactor": "red", "diffuseTexture": [0]})")->materials.at(0).image == -1);
}

TEST_CASE("a dark material that gives light has that light's colour, unlit") {
    const auto glowing = [](const std::string& base) {
        const std::string added = R"({"emissiveFactor": [0, 1, 0.5], "emissiveTexture": {"index": 0}, )"
                                  R"("pbrMetallicRoughness": {"baseColorFactor": )" +
                                  base + "}}, ";
        return GltfFile().with(R"("materials": [)", R"("materials": [)" + added).load()->materials.at(0);
    };
    const rig::Material lamp = glowing("[0.1, 0, 0, 0.75]");
    CHECK((lamp.color == glm::vec4(0, 1, 0.5f, 0.75f) && lamp.image == 0 && lamp.unlit));
    const rig::Material painted = glowing("[0.5, 0, 0, 1]");
    CHECK((painted.color == glm::vec4(0.5f, 0, 0, 1) && painted.image == -1 && !painted.unlit));
}

TEST_CASE("a .gltf reads data URIs of any media type, and files through a resolver") {
    GltfFile file;
    const auto expected = bent(file.load().value(), 1);
    for (const std::string type : {"application/octet-stream", "model/anything"})
        CHECK(bent(load_text(file.json_for("data:" + type + ";base64," + base64(file.data.bytes))).value(), 1) ==
              expected);

    file.with(R"("images": [{"bufferView": 8})", R"("images": [{"uri": "skin.tga"}, {"uri": "unused.png"})");
    const fb::Resolver resolver = [&](const std::string& path) -> fb::Result<support::Bytes> {
        if (path == "models/my arm.bin") return file.data.bytes;
        if (path == "models/skin.tga") return two_pixels();
        return fb::Error{"no such file"};
    };
    const rig::Model model = load_text(file.json_for("my%20arm.bin"), resolver).value();
    CHECK(bent(model, 1) == expected);
    CHECK(model.images.at(0).size == glm::ivec2(2, 1));
    CHECK(model.files.size() == 3);
}

TEST_CASE("a sparse accessor changes some elements of a buffer view, or of zeros") {
    GltfFile file;
    file.add("SCALAR", 5121, 1, {2}).add("VEC3", 5126, 1, GltfFile::floats({7, 8, 9}));
    file.with(
        R"("count": 3})",
        R"("count": 3, "sparse": {"count": 1, "indices": {"bufferView": 9, "componentType": 5121}, "values": {"bufferView": 10}}})");
    CHECK(file.load()->meshes.at(0).positions == std::vector<glm::vec3>{{0, 0, 0}, {2, 0, 0}, {7, 8, 9}});
    file.with(R"({"bufferView": 0, )", "{");
    CHECK(file.load()->meshes.at(0).positions == std::vector<glm::vec3>{{0, 0, 0}, {0, 0, 0}, {7, 8, 9}});

    CHECK(says(GltfFile(file).with(R"({"count": 1, "ind)", R"({"count": 4, "ind)").load(),
               "$.accessors[0].sparse.count: expected at most 3"));
    CHECK(says(GltfFile(file).with(R"({"count": 1, "ind)", R"({"count": 2, "ind)").load(),
               "$.accessors[0].sparse.indices: expected 2 bytes"));
    CHECK(says(GltfFile(file).with(R"({"bufferView": 9, "c)", R"({"bufferView": 7, "byteOffset": 2, "c)").load(),
               "indices below 3, found 7"));
    CHECK(
        says(GltfFile(file).with(R"({"bufferView": 10})", R"({"bufferView": 11})").load(), "sparse.values.bufferView"));
    CHECK(says(file.with(R"("count": 3, "sparse)", R"("count": 2000000000, "sparse)").load(), "(max_items)"));
}

TEST_CASE("strips and fans become triangles that all face one way") {
    GltfFile file;
    file.add("SCALAR", 5121, 4, {0, 1, 2, 0});
    const auto indices = [&](const char* mode) {
        return GltfFile(file)
            .with(R"("POSITION": 0)", R"("POSITION": 0, "NORMAL": 0)") // flat normals would need copies of vertices
            .with(R"("indices": 6)", std::string(R"("indices": 9, "mode": )") + mode)
            .load()
            ->meshes.at(0)
            .indices;
    };
    CHECK(indices("5") == std::vector<std::uint32_t>{0, 1, 2, 1, 0, 2});
    CHECK(indices("6") == std::vector<std::uint32_t>{1, 2, 0, 2, 0, 0});
}

TEST_CASE("a node's matrix may mirror or flatten") {
    for (const glm::mat4& matrix : {glm::mat4(0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1),
                                    glm::mat4(0, 0, 0, 0, 0, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0, 1)}) {
        std::string numbers;
        for (int i = 0; i < 16; ++i)
            numbers.append(i > 0 ? ", " : "").append(std::to_string(static_cast<int>(matrix[i / 4][i % 4])));
        const rig::Model model =
            load_text(R"({"asset": {"version": "2.0"}, "nodes": [{"matrix": [)" + numbers + "]}]}").value();
        const glm::mat4 gap = matrices(model.skeleton, model.skeleton.rest_pose())[0] - matrix;
        for (int column = 0; column < 4; ++column) CHECK(glm::length(gap[column]) < 1e-5f);
        CHECK(model.warnings.empty());
    }
}

TEST_CASE("what is left out or renamed is a warning") {
    const auto warns = [](const GltfFile& file, std::string_view words) {
        const std::vector<std::string> warnings = file.load().value().warnings;
        return !warnings.empty() && warnings[0].starts_with("arm.glb: ") &&
               warnings[0].find(words) != std::string::npos;
    };
    CHECK(warns(GltfFile().with(R"("rotation")", R"("weights")"), "channels[0]: it animates \"weights\""));
    CHECK(warns(GltfFile().with(R"("indices": 6)", R"("mode": 1)"), "no triangles"));
    CHECK(warns(GltfFile().add("SCALAR", 5121, 4, {0, 1, 2, 0}).with(R"("indices": 6)", R"("indices": 9)"),
                "last triangle is not complete"));
    CHECK(warns(GltfFile().with(R"("indices": 6)", R"("targets": [{"POSITION": 0}])"), "morph targets"));
    CHECK(warns(GltfFile().with(R"("shoulder")", R"("", "matrix": [1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1])"), "shear"));

    GltfFile twins;
    twins.with(R"("animations": [)", R"("animations": [{"name": "bend"}, {}, )");
    CHECK(warns(twins, "loaded as \"bend#2\""));
    CHECK(twins.load()->clips.at(1).id == "1");
}

TEST_CASE("a vertex keeps its four heaviest joints") {
    GltfFile file;
    file.add("VEC4", 5121, 3, support::Bytes(12, 1))
        .add("VEC4", 5126, 3, GltfFile::floats({0.1f, 3, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0}));
    const rig::Model model =
        file.with(R"("POSITION": 0)", R"("POSITION": 0, "JOINTS_1": 9, "WEIGHTS_1": 10)").load().value();
    CHECK(model.meshes.at(1).influences.at(0) == rig::Influence{{0, 1, 1, 1}, {0.125f, 0.25f, 0.375f, 0.25f}});
    CHECK(model.warnings.size() == 1);
}

TEST_CASE("what is left out in many places is one warning") {
    const std::string channel = R"({"sampler": 0, "target": {"node": 0, "path": "weights"}}, )";
    CHECK(GltfFile().with(R"("channels": [)", R"("channels": [)" + channel + channel + channel).load()->warnings ==
          std::vector<std::string>{"arm.glb: $.animations[0].channels[0] and 2 more: it animates \"weights\", not a "
                                   "node's transform, and is left out"});
}

TEST_CASE("a vertex whose weights are NaN follows the skin's first joint, with a warning") {
    const float none = not_a_number();
    GltfFile file;
    file.add("VEC4", 5126, 3, GltfFile::floats({1, 0, 0, 0, none, none, none, none, 1, 0, 0, 0}));
    const fb::Result<rig::Model> model = file.with(R"("WEIGHTS_0": 2)", R"("WEIGHTS_0": 9)").load();
    REQUIRE(model);
    CHECK(model->meshes.at(1).influences.at(1) == rig::Influence{{0, 0, 0, 0}, {1, 0, 0, 0}});
    CHECK(model->warnings ==
          std::vector<std::string>{"arm.glb: $.accessors[9]: its numbers that are not finite are taken as zero"});
}

TEST_CASE("only the default scene's meshes are loaded") {
    CHECK(GltfFile().with("[2, 3]", "[3]").load()->meshes.size() == 1);
}

TEST_CASE("the lowest normalised number is -1, like the one above it") {
    GltfFile file;
    file.add("VEC3", 5120, 3, {0x80, 0x81, 0x7F, 0, 0, 0, 0, 0, 0}, R"(, "normalized": true)");
    CHECK(close(file.with(R"("POSITION": 0)", R"("POSITION": 9)").load().value().meshes.at(0).positions.at(0),
                {-1, -1, 1}));
}

TEST_CASE("a texture wraps in each direction by its own mode") {
    const rig::Model model = GltfFile().with(R"("wrapS": 33071)", R"("wrapT": 33648)").load().value();
    CHECK(model.materials.at(0).wrap_u == rig::Wrap::repeat);
    CHECK(model.materials.at(0).wrap_v == rig::Wrap::mirror);
}

} // namespace figures
