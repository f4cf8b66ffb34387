// Files of formats that flipbook does not read are named, with what to do.
#include "import/loading.hpp"

namespace loading {
namespace {

std::string refusal_of(std::string_view name, std::string_view bytes) {
    return fb::load_bytes(std::vector<std::uint8_t>(bytes.begin(), bytes.end()), name).error().message;
}

TEST_CASE("the files of other engines and editors are named by their content") {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> samples{
        {"[gd_resource type=\"SpriteFrames\" format=3]\n", "a Godot resource; load the image"},
        {"\xEF\xBB\xBF[gd_scene load_steps=2]\r\n", "Godot"},
        {"{\n\"resourceType\": \"GMSprite\",\n\"frames\": [],\n}", "a GameMaker sprite; use Export"},
        {R"({"bboxMode": 0, "frames": [{},], "resourceType": "GMSprite",})", "GameMaker"},
        {R"({"$GMSprite": "", "frames": []})", "GameMaker"},
        {"<!-- a <b> --><sprite><xorig>0</xorig></sprite>", "GameMaker"},
        {"fileFormatVersion: 2\nTextureImporter:\n  size: 3\n", "a Unity .meta file; load the image"},
        {"%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:\r\n", "Unity"},
        {"images {\n  image: \"/a.png\"\n}\n", "a Defold atlas"},
        {"image: \"/a.png\"\ntile_width: 16\n", "a Defold tile source"},
        {R"({"ATLAS": {"SPRITES": []}, "meta": {}})", "sprite map of an Adobe Animate"},
        {R"({"AN": {"N": "hero"}})", "Adobe Animate"},
        {R"({"anims": [{"key": "a\"", "frames": []}], "globalTimeScale": 1})",
         "a Phaser animation file; load the atlas"},
        {R"({"skeleton": {}, "bones": []})", "a Spine skeleton"},
        {R"({"name": "frames", "armature": []})", "a DragonBones skeleton"},
        {R"({"modelVersion": 2, "piskel": {}})", "a Piskel project"},
        {R"({"tilewidth": 8, "tilesets": []})", "a Tiled map; export the tileset"},
        {"<?xml version=\"1.0\"?>\n<DOMDocument/>", "an Adobe Animate document"},
        {"<spriter_data/>", "a Spriter project"},
        {"<data><key>texturePackerVersion</key></data>", "a TexturePacker project; publish"},
        {"<!DOCTYPE html>\n<html><p>404", "a web page"},
        {"bplist00\xD2\1\2\0\0"s, "a binary property list; convert it to XML"},
        {"PK\3\4\0\0"s, "a zip archive; unpack it"},
        {"RIFF\0\0\0\0WEBPVP8L"s, "WebP"},
        {"qoif\0\0\0\1"s, "QOI"},
    };
    for (const auto& [bytes, words] : samples) check_says(refusal_of("file", bytes), {words});
}

TEST_CASE("a document that is a zip archive inside is named by its extension") {
    const std::string zip("PK\3\4\0\0", 6);
    check_says(refusal_of("hero.PYXEL", zip), {"a Pyxel Edit document; export the frames"});
    check_says(refusal_of("hero.kra", zip), {"Krita"});
}

TEST_CASE("a file that we read is not taken for another format by a key or a name") {
    const auto clean = fb::load(fixtures / "texture_packer.json").value();
    for (const std::string extra : {R"({"anims": [], )", R"({"resourceType": "atlas", )"})
        check_same(load_text(extra + fixture("texture_packer.json").substr(1)), clean);
    CHECK(error_of("Gale.png\na\nbounds: 0, 0, 1, 1\n", {}, {{"Gale.png", fixture("sheet.png")}}) == "");
    check_says(error_of(R"({"other": {"anims": []}})"), {"found none of them"});
}

} // namespace
} // namespace loading
