// flipbook's own JSON: the reader, the writer and the schema.
#include "import/loading.hpp"

#include "../../../examples/art/art.hpp"

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace loading {
namespace {

/// A file over the Aseprite fixture, with these further members.
std::string tuning(const std::string& members) {
    return R"({"flipbook": 1, "source": "aseprite.json", )" + members + "}";
}

TEST_CASE("a version 1 file of a grid loads, now and for good") {
    const auto asset = fb::load(fixtures / "version1_grid.json").value();
    CHECK(outline_of(asset) == "walk=0,1,2 walk=4,5,6 rise=7,11,15 blink=15,14 run=0,1,2 run=4,5,6");
    CHECK(asset.sheet[5].rect == fb::PixelRect{9, 9, 6, 6});
    CHECK(asset.sheet[5].pivot == glm::vec2(0.5f, 1.0f));
    CHECK(asset.sheet[15].pivot == glm::vec2(0, 0));
    CHECK(source_of(asset, 0, 0, 0) == glm::ivec2(-1, -1));
    CHECK(*asset.find("walk", fb::Facing::right) == fb::Animation<>{.frames = {4, 5, 6},
                                                                    .durations = {fb::ms(100), fb::ms(50), fb::ms(100)},
                                                                    .markers = {{1, "pas léger"}},
                                                                    .boxes = {{"toe", {.first = 1}, {4, 5, 2, 1}}},
                                                                    .motion = {{1, 0}, {2, 0}, {3, 0}}});
    CHECK(asset.find("walk", fb::Facing::down)->motion == std::vector(3, glm::vec2(0, 2)));
    CHECK(*asset.find("rise") ==
          fb::Animation<>{.frames = {7, 11, 15}, .each = fb::fps(12), .loop_from = 1, .mirror = false});
    CHECK(*asset.find("blink") == fb::Animation<>{.frames = {15, 14},
                                                  .each = fb::fps(30),
                                                  .order = fb::Order::ping_pong,
                                                  .passes = 2,
                                                  .facing = fb::Facing::left,
                                                  .points = {{"eye", {0, 0}, {2, 1.5f}}}});
    CHECK(asset.find("run", fb::Facing::right)->each == fb::ms(40));
    CHECK(asset.find("run", fb::Facing::right)->boxes.size() == 1);
}

TEST_CASE("a version 1 file of a packed sheet loads, now and for good") {
    const auto asset = fb::load(fixtures / "version1_packed.json").value();
    CHECK(asset.frame_names == std::vector<std::string>{"a", "1"});
    CHECK(source_of(asset, 0, 1, 2) == glm::ivec2(3, 0));
    CHECK(source_of(asset, 1, 0, 0) == glm::ivec2(17, 9));
    CHECK(asset.sheet[0].pivot == glm::vec2(0.25f, 1.0f));
    CHECK(asset.page_sources[1].premultiplied);
    CHECK(*asset.find("spin") == fb::Animation<>{.frames = {0, 1}, .each = fb::fps(60)});
}

TEST_CASE("an entry without frames changes only what it says, and boxes are replaced by name") {
    const auto asset = load_text(tuning(R"("animations": [ // tuned by hand
        {"name": "hop", "fps": 10, "facing": " Left", "boxes": [{"name": "jaw", "rect": [0, 0, 1, 1]}]}])"))
                           .value();
    fb::Animation<> hop = *fb::load(fixtures / "aseprite.json")->find("hop");
    hop.durations.clear();
    hop.each = fb::ms(100);
    hop.facing = fb::Facing::left;
    hop.boxes.back() = {"jaw", {}, {0, 0, 1, 1}};
    CHECK(*asset.find("hop") == hop);
    CHECK(asset.files == std::vector<fs::path>{"input", "aseprite.json", "sheet.png"});
}

TEST_CASE("an entry with frames starts afresh, and a file times a format that has no timing") {
    const auto asset =
        load_text(tuning(R"("animations": [{"name": "bite", "frames": ["imp 1.aseprite", "0"]}])")).value();
    CHECK(outline_of(asset) == "hop=0,1,2 bite=1,0");
    CHECK(*asset.find("bite") == fb::Animation<>{.frames = {1, 0}, .each = fb::ms(100)});
    CHECK(load_text(R"({"flipbook": 1, "source": "sparrow.xml", "fps": 24})")->animations.at(0).animation.each ==
          fb::fps(24));
}

TEST_CASE("a designer's slip is an error at its place, with the nearest key or name") {
    const auto animation_error = [](const std::string& entry) {
        return error_of(tuning(R"("animations": [)" + entry + "]"));
    };
    check_says(error_of(tuning(R"("animtions": [])")), {"input: $.animtions", "nearest is \"animations\""});
    check_says(error_of(R"({"flipbok": 1, "source": "sheet.png"})"), {"nearest is \"flipbook\""});
    check_says(error_of(R"({"flipbook": 2, "novelty": 1})"),
               {"input: $.novelty", "neither version 1 nor version 2 has this key"});
    check_says(error_of(R"({"flipbook": 3, "novelty": 1})"), {"input: $.flipbook", "version 1 or 2", "found 3"});
    check_says(error_of(R"({"flipbook": 1})"), {"\"source\"", "neither"});
    check_says(error_of(tuning(R"("fps": 5, "fps": 6)")), {"$.fps", "once"});
    check_says(animation_error(R"({"name": "hpo", "ms": 5})"), {"$.animations[0].name", "nearest is \"hop\""});
    check_says(animation_error(R"({"name": "hop", "ms": [5, 5]})"), {"$.animations[0].ms", "3 steps", "a list of 2"});
    check_says(animation_error(R"({"name": "hop", "ms": 0})"), {"$.animations[0].ms", "above 0"});
    check_says(animation_error(R"({"name": "hop", "order": "pingpong"})"), {"nearest is \"ping_pong\""});
    check_says(animation_error(R"({"name": "hop", "markers": [{"step": 3, "name": "a"}]})"), {".step", "0 to 2"});
    check_says(animation_error(R"({"name": "a", "frames": [4]})"), {"frames[0]", "0 to 3"});
    check_says(animation_error(R"({"name": "a", "row": 0})"), {".row", "packed sheet"});
    check_says(animation_error(R"({"name": "a", "first": 0}, {"name": "a", "first": 1})"), {"[1].name", "twice"});
    check_says(animation_error(R"({"name": "bite", "loop_from": 1})"), {"input: ", "\"bite\"", "loop_from"});
}

TEST_CASE("a file that points at itself is an error") {
    const std::string loop = R"({"flipbook": 1, "source": "loop.json"})";
    check_says(error_of(loop, {}, {{"loop.json", loop}}), {"at most 8 files"});
}

TEST_CASE("a file may point at one of its own name in another folder") {
    const Folder folder;
    const std::string source = (fixtures / "aseprite.json").generic_string();
    CHECK(fb::load(folder.write("aseprite.json", R"({"flipbook": 1, "source": ")" + source + "\"}")));
}

TEST_CASE("what is written loads back to the same frames and animations") {
    for (const std::string& name : text_fixtures) {
        CAPTURE(name);
        const auto asset = fb::load(fixtures / name).value();
        const std::string text =
            fb::to_flipbook_json(asset, std::vector<std::string>(asset.images.size(), "sheet.png")).value();
        const auto again = load_text(text, {.color_key = asset.page_sources[0].color_key});
        check_same(again, asset);
        CHECK(again->page_sources.back().premultiplied == asset.page_sources.back().premultiplied);
    }
}

TEST_CASE("the writer keeps every unit of time, every float and any name") {
    fb::Asset asset = fb::load(fixtures / "sheet.png").value();
    asset.animations[0].id = "\"\\\n\x1B[0m</script>勇";
    fb::Animation<>& animation = asset.animations[0].animation;
    animation = {.frames = Ints(721, 0),
                 .durations = {fb::seconds(86'400 * 30) + fb::Time::from_count(1)},
                 .motion = {{1e-7f, -3e9f}}};
    for (int units = 1; units <= 720; ++units) {
        animation.durations.push_back(fb::Time::from_count(units));
        animation.motion.emplace_back(1.0f / static_cast<float>(units), static_cast<float>(units) / 7);
    }
    const std::string text = fb::to_flipbook_json(asset, {"sheet.png"}).value();
    CHECK(text.starts_with("{\n  \"flipbook\": 1,"));
    CHECK(text.find('\x1B') == std::string::npos);
    check_same(load_text(text), asset);

    check_says(fb::to_flipbook_json(asset, {}).error().message, {"1 image names"});
    animation.frames[0] = 9;
    check_says(fb::to_flipbook_json(asset, {"sheet.png"}).error().message, {"step 0", "found 9"});
}

/// The words that the reader says it would take in place of the `?` of a file.
std::set<std::string> choices_in(const std::string& file) {
    const std::string message = error_of(file);
    const std::size_t start = message.find("one of ") + 7;
    std::istringstream list(message.substr(start, message.find(';') - start));
    std::set<std::string> choices;
    for (std::string word; std::getline(list >> std::ws, word, ',');) choices.insert(word);
    return choices;
}

TEST_CASE("the schema has exactly the keys and words that the reader takes") {
    const auto schema = nlohmann::json::parse(contents_of(fixtures / "../../../docs/flipbook.schema.json"));
    const auto in_hop = [](const std::string& members) {
        return tuning(R"("animations": [{"name": "hop", )" + members + "}]");
    };
    const auto version_2 = [](const std::string& members) { return R"({"flipbook": 2, )" + members + "}"; };
    const std::string packed = R"({"flipbook": 1, "pages": [{"image": "sheet.png"}], "frames": [{"?": 0}]})";
    const std::map<std::string, std::string> objects{
        {"grid", tuning(R"("grid": {"?": 0})")},
        {"page", R"({"flipbook": 1, "pages": [{"?": 0}]})"},
        {"frame", packed},
        {"pivot", tuning(R"("pivots": [{"?": 0}])")},
        {"animation", in_hop(R"("?": 0)")},
        {"facings", in_hop(R"("facings": {"?": {}})")},
        {"variant", in_hop(R"("facings": {"up": {"?": 0}})")},
        {"marker", in_hop(R"("markers": [{"name": "a", "?": 0}])")},
        {"box", in_hop(R"("boxes": [{"name": "a", "?": 0}])")},
        {"point", in_hop(R"("points": [{"name": "a", "?": 0}])")},
        {"graph", version_2(R"("graph": {"?": 0})")},
        {"state", version_2(R"("graph": {"states": [{"?": 0}]})")},
        {"transition", version_2(R"("graph": {"states": [{"name": "a"}], "transitions": [{"?": 0}]})")},
        {"part", version_2(R"("parts": [{"?": 0}])")},
        {"option", version_2(R"("parts": [{"name": "a", "options": {"b": {"?": 0}}}])")},
        {"draw_order", version_2(R"("parts": [{"name": "a", "order": {"?": 0}}])")}};
    const auto keys_of = [](const nlohmann::json& object) {
        std::set<std::string> keys;
        for (const auto& member : object["properties"].items()) keys.insert(member.key());
        return keys;
    };
    CHECK(keys_of(schema) == choices_in(tuning(R"("?": 0)")));
    for (const auto& definition : schema["$defs"].items()) {
        CAPTURE(definition.key());
        CHECK(definition.value().contains("properties") == objects.contains(definition.key()));
        if (objects.contains(definition.key()))
            CHECK(keys_of(definition.value()) == choices_in(objects.at(definition.key())));
    }
    const auto words_of = [&](const char* object, const char* key) {
        return schema["$defs"][object]["properties"][key]["enum"].get<std::set<std::string>>();
    };
    std::set<std::string> layouts = choices_in(tuning(R"("grid": {"layout": "?"})"));
    layouts.insert("rpgmaker"); // another spelling, which the message does not list
    CHECK(words_of("grid", "layout") == layouts);
    CHECK(words_of("animation", "facing") == choices_in(in_hop(R"("facing": "?")")));
    CHECK(words_of("variant", "order") == choices_in(in_hop(R"("order": "?")")));
}

TEST_CASE("hero.json says what the art's own tables say") {
    const auto hero = fb::load(FLIPBOOK_ART_DIR "/hero.json", {.decode_images = false}).value();
    CHECK(hero.sheet[0].pivot_pixels() == glm::vec2(art::pivot.x, art::pivot.y));
    CHECK(hero.animations.size() == 3 * art::cycles.size());
    for (const art::Cycle& cycle : art::cycles)
        for (const auto& [row, facing] :
             {std::pair{0, fb::Facing::down}, {1, fb::Facing::right}, {2, fb::Facing::up}}) {
            const fb::Animation<>& animation = *hero.find(cycle.name, facing);
            CHECK(animation.frames == hero.sheet.row(cycle.first_row + row, cycle.steps));
            CHECK(animation.passes == (cycle.loops ? fb::forever : 1));
            std::vector<fb::Box> blades;
            for (int step = 0; step < cycle.steps; ++step) {
                const auto i = static_cast<std::size_t>(step);
                CHECK((animation.durations.empty() ? animation.each : animation.durations[i]) ==
                      fb::ms(cycle.milliseconds.at(i)));
                const glm::vec2 motion = animation.motion.empty() ? glm::vec2(0, 0) : animation.motion[i];
                CHECK(std::abs(static_cast<int>(motion.x + motion.y)) == cycle.stride);
                const art::Box blade = art::drawing(cycle, row, step).blade;
                const glm::vec2 corner(blade.x, blade.y);
                const glm::vec2 size(blade.width, blade.height);
                if (size.x > 0) blades.push_back({"blade", {step, step}, {corner.x, corner.y, size.x, size.y}});
            }
            CHECK(animation.boxes == blades);
        }
}

} // namespace
} // namespace loading
