// The .plist atlases and animations of Cocos2d and Axmol.
#include "import/loading.hpp"

namespace loading {
namespace {

std::string plist_text(const std::string& key, const std::string& value) {
    return "<key>" + key + "</key><string>" + value + "</string>";
}

std::string plist_dict(const std::string& key, const std::string& entries) {
    return "<key>" + key + "</key><dict>" + entries + "</dict>";
}

std::string plist_of(const std::string& entries) {
    return "<plist><dict>" + entries + "</dict></plist>";
}

/// An atlas of the frame `a` on sheet.png, with these keys.
std::string cocos_atlas_of(int format, const std::string& keys) {
    const std::string metadata =
        plist_text("format", std::to_string(format)) + plist_text("textureFileName", "sheet.png");
    return plist_of(plist_dict("frames", plist_dict("a", keys)) + plist_dict("metadata", metadata));
}

/// A format 1 animation `hop` of these frames, which names no atlas.
std::string cocos_hop_of(const std::vector<std::string>& frames) {
    std::string list;
    for (const std::string& frame : frames) list += "<string>" + frame + "</string>";
    return plist_of(plist_dict(
        "animations", plist_dict("hop", plist_text("delay", "0.25") + "<key>frames</key><array>" + list + "</array>")));
}

TEST_CASE("a Cocos frame was turned clockwise, its offset is between centres with y up, and so is its anchor") {
    const auto asset = fb::load(fixtures / "cocos.plist").value();
    CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 4, 8});
    CHECK(asset.sheet[0].size == glm::ivec2(12, 10));
    CHECK(asset.sheet[0].offset == glm::ivec2((12 - 8) / 2 - 1, (10 - 4) / 2 - 1));
    CHECK(source_of(asset, 0, 1, 2) == glm::ivec2(3, 0)); // the top left went to the top right
    CHECK(asset.sheet[0].pivot == glm::vec2(0.25f, 1.0f));
    CHECK(asset.sheet[1].pivot == glm::vec2(0.5f, 0.5f));
    CHECK(asset.page_sources[0].premultiplied);
    CHECK(asset.warnings.empty());
}

TEST_CASE("a Cocos alias is a frame after all others, and takes its place in a numbered animation") {
    const auto asset = fb::load(fixtures / "cocos.plist", {.each = fb::fps(24)}).value();
    CHECK(asset.frame_names == std::vector<std::string>{"fée_1.png", "fée_2.png", "fée_3.png"});
    CHECK(asset.sheet[2] == asset.sheet[0]);
    CHECK(outline_of(asset) == "fée=0,1,2");
    CHECK(asset.find("fée")->each == fb::fps(24));
    CHECK_FALSE(asset.timed);
    CHECK(load_text(replaced(fixture("cocos.plist"), "fée_3", "fée_2"))->sheet.size() == 2);
}

TEST_CASE("Cocos formats 0 to 3 say the same in their own keys") {
    std::string format_0;
    for (const auto& [key, value] : Files{{"x", "2"},
                                          {"y", "3"},
                                          {"width", "8"},
                                          {"height", "4"},
                                          {"offsetX", "-1.5"},
                                          {"offsetY", "1"},
                                          {"originalWidth", "-13"},
                                          {"originalHeight", "10"}})
        format_0 += plist_text(key, value);
    const std::string format_1 = plist_text("frame", "{{2, 3}, {8, 4}}") + plist_text("offset", "{-1.5,1}") +
                                 plist_text("sourceSize", "{13, 10}");
    const std::string format_3 = plist_text("textureRect", "{{2,3},{1,1}}") + plist_text("spriteSize", "{8,4}") +
                                 plist_text("spriteOffset", "{-1.5,1}") + plist_text("spriteSourceSize", "{13,10}");
    const std::string rotated = "<key>rotated</key><true/>";
    for (const std::string& text : {cocos_atlas_of(0, format_0), cocos_atlas_of(1, format_1 + rotated),
                                    cocos_atlas_of(2, format_1), cocos_atlas_of(3, format_3)}) {
        CAPTURE(text);
        const fb::Frame frame = load_text(text).value().sheet[0];
        CHECK(frame.rect == fb::PixelRect{2, 3, 8, 4});
        CHECK(frame.offset == glm::ivec2(1, 2));
        CHECK(frame.size == glm::ivec2(13, 10));
    }
    CHECK(load_text(cocos_atlas_of(2, format_1 + rotated))->sheet[0].rect == fb::PixelRect{2, 3, 4, 8});
}

TEST_CASE("Cocos art that lies between two pixels goes where its colour rect says, or is rounded with a warning") {
    const std::string keys = plist_text("frame", "{{0,0},{3,3}}") + plist_text("sourceSize", "{8,8}");
    const auto stated = load_text(cocos_atlas_of(2, keys + plist_text("sourceColorRect", "{{2,3},{3,3}}"))).value();
    CHECK(stated.sheet[0].offset == glm::ivec2(2, 3));
    CHECK(stated.warnings.empty());
    for (const char* nonsense : {"{{0,7},{3,3}}", "{8,8}"}) {
        const auto rounded = load_text(cocos_atlas_of(2, keys + plist_text("sourceColorRect", nonsense))).value();
        CHECK(rounded.sheet[0].offset == glm::ivec2(3, 3));
        check_says(rounded.warnings.at(0), {"rounded"});
    }
}

TEST_CASE("a Cocos atlas finds its image by each name that packers write") {
    const auto image_for = [](const std::string& metadata, const std::vector<std::string>& names) {
        Files files;
        for (const std::string& name : names) files[name] = fixture("sheet.png");
        const std::string frames = plist_dict("frames", plist_dict("a", plist_text("frame", "{{0,0},{1,1}}")));
        const auto asset = load_text(plist_of(frames + metadata), {}, files);
        return asset ? asset->page_sources[0].file.string() : asset.error().message;
    };
    const auto named = [](const char* name, const char* real) {
        return plist_dict("metadata", plist_text("textureFileName", name) + plist_text("realTextureFileName", real));
    };
    CHECK(image_for("", {"input.png"}) == "input.png");
    CHECK(image_for(named("a.png", "a-hd.png"), {"a.png", "a-hd.png"}) == "a-hd.png");
    CHECK(image_for(named("a.png", "a-hd.png"), {"a.png"}) == "a.png");
    CHECK(image_for(named("renamed.png", "a.png"), {"a.png", "renamed.png"}) == "renamed.png");
    const std::string zwoptex =
        plist_dict("metadata", plist_dict("target", plist_text("textureFileName", "z") +
                                                        plist_text("textureFileExtension", ".png")));
    CHECK(image_for(zwoptex, {"z.png"}) == "z.png");
    CHECK(image_for(zwoptex, {"z.png", "input.png"}) == "input.png");
    check_says(image_for(named("gone.png", ""), {}), {"$.metadata", "\"gone.png\"", "nothing"});
}

TEST_CASE("a Cocos atlas warns of an image of another size, but not in format 0, where the size is often wrong") {
    const std::string text = replaced(fixture("cocos.plist"), "{32,32}", "{1024,1024}");
    check_says(load_text(text)->warnings.at(0), {"32x32 and not 1024x1024"});
    CHECK(load_text(replaced(text, "<integer>3", "<integer>0"))->warnings.empty());
    CHECK(load_text(replaced(text, "sheet.png", "gone.pvr"), {.decode_images = false})->sheet.pages()[0].x == 1024);
}

TEST_CASE("a bad property list is an error that names the place") {
    const std::string text = fixture("cocos.plist");
    check_says(error_of(replaced(text, "{{8,0},{6,4}}", "{8,0}")), {"$.frames[\"fée_2.png\"].textureRect", "a rect"});
    check_says(error_of(replaced(text, "{-1,1}", "{-1;1}")), {".spriteOffset", "two numbers", "{-1;1}"});
    check_says(error_of(replaced(text, "{{8,0}", "{{30,0}")), {"fée_2.png", "inside the 32x32 page"});
    check_says(error_of(replaced(text, "<integer>3", "<integer>4")), {"$.metadata.format", "0 to 3"});
    check_says(error_of(plist_of("\n<string/>")), {"line 2", "a <key>"});
    check_says(error_of(plist_of("<key>a</key>")), {"line 1", "a value", "found <key>"});
    check_says(error_of("<plist><array/></plist>"), {"one <dict>"});
    check_says(error_of(plist_of(plist_text("maxParticles", "9"))), {"a particle system"});
    check_says(error_of(plist_of(plist_dict("frames", ""))), {"$.frames", "at least one frame"});
    check_says(error_of(text.substr(0, text.size() / 2)), {"line ", "cut off"});
    check_says(error_of(text, {.limits = {.max_frames = 2}}), {"max_frames"});
    check_says(error_of(text, {.limits = {.max_nesting = 3}}), {"max_nesting"});
    check_says(error_of(text, {.limits = {.max_items = 20}}), {"max_items"});
}

TEST_CASE("a Cocos animation has its delay units, its loops, and its notifications as markers") {
    const auto asset = fb::load(fixtures / "cocos_animations.plist").value();
    CHECK(outline_of(asset) == "cast=1,2,0");
    const fb::Animation<>& cast = *asset.find("cast");
    CHECK(cast.durations == std::vector{fb::ms(200), fb::ms(100), fb::ms(400)});
    CHECK(cast.passes == 2);
    CHECK(cast.markers == std::vector<fb::Marker>{{1, "hit"}, {1, "sound=zap"}});
    CHECK(asset.timed);
    CHECK(asset.files ==
          std::vector{fixtures / "cocos_animations.plist", fixtures / "cocos.plist", fixtures / "sheet.png"});
}

TEST_CASE("odd loops and delays in a Cocos animation still play") {
    const auto changed = [](const char* from, const char* to) {
        return load_text(replaced(fixture("cocos_animations.plist"), from, to));
    };
    CHECK(changed("<key>loops</key>", "<key>other</key>")->find("cast")->passes == 1);
    for (const char* endless : {"loops</key><integer>-1", "loops</key><integer>99999999"})
        CHECK(changed("loops</key><integer>2", endless)->find("cast")->passes == fb::forever);
    check_says(changed("loops</key><integer>2", "loops</key><integer>0")->warnings.at(0), {"\"cast\"", "0 loops"});
    CHECK(changed("<real>0.5", "<real>0")->find("cast")->durations[1] == fb::Time::from_count(1));
    const auto untimed = changed("<real>0.2", "<real>0").value();
    CHECK(untimed.find("cast")->durations[0] == fb::ms(100));
    check_says(untimed.warnings.at(0), {"no delay"});
    check_says(changed("<real>0.5", "<real>-1").error().message, {"$.animations.cast.frames[1].delayUnits"});
    check_says(changed("<real>0.2", "<real>1e30").error().message, {"$.animations.cast.delayPerUnit"});
}

TEST_CASE("a Cocos step whose frame is in no atlas is an error, or is left out of a lenient load") {
    const std::string text = replaced(fixture("cocos_animations.plist"), "fée_2", "fée_22");
    check_says(error_of(text), {"frames[0].spriteframe", "nearest is \"fée_2.png\"", "lenient"});
    const auto asset = load_text(text, {.lenient = true}).value();
    CHECK(outline_of(asset) == "cast=2,0");
    CHECK(asset.find("cast")->markers.at(0).step == 0);
    check_says(asset.warnings.at(0), {"\"cast\" loses 1", "\"fée_22.png\""});
    check_says(error_of(fixture("cocos_animations.plist"), {}, {{"cocos.plist", plist_of("")}}),
               {"$.properties.spritesheets[0]: cocos.plist: $.frames"});
}

TEST_CASE("a Cocos animation that names no atlas takes its frames from those beside it") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    folder.write("imp.plist", fixture("cocos.plist"));
    folder.write("imp-hd.plist", replaced(fixture("cocos.plist"), "{12,10}", "{24,20}"));
    folder.write("a.plist", "not a property list");
    folder.write("b.plist", replaced(fixture("cocos.plist"), "fée", "unused"));
    folder.write("single_frame.plist", cocos_atlas_of(1, plist_text("frame", "{{0,0},{1,1}}")));
    const std::string text = cocos_hop_of({"fée_3.png", "a"});
    const auto asset = fb::load(folder.write("moves.plist", text)).value();
    CHECK(outline_of(asset) == "hop=2,3");
    CHECK(asset.sheet[2].size == glm::ivec2(12, 10));
    CHECK(asset.sheet[3].page == 1);
    CHECK(asset.find("hop")->durations == std::vector{fb::ms(250), fb::ms(250)});
    check_says(asset.warnings.at(0), {"names no atlas", "imp.plist"});
    check_says(error_of(text), {"$.animations", "properties.spritesheets"});
}

} // namespace
} // namespace loading
