// Aseprite's exported JSON, and exports whose tags do not index the list of frames.
#include "import/loading.hpp"

namespace loading {
namespace {

struct TagSpan {
    const char* name;
    int from;
    int to;
};

/// An export of 8x8 frames with these names and tags.
std::string export_of(const std::vector<std::string>& names, const std::vector<TagSpan>& tags,
                      const std::string& more = "") {
    std::string text = R"({"frames": {)";
    for (const std::string& name : names)
        text +=
            (text.back() == '{' ? "\"" : ",\"") + name + R"(": {"frame": {"x":0,"y":0,"w":8,"h":8}, "duration": 100})";
    text += R"(}, "meta": {"image": "sheet.png", )" + more + R"("frameTags": [)";
    for (const TagSpan& tag : tags)
        text += (text.back() == '[' ? "" : ",") + std::string(R"({"name": ")") + tag.name + R"(", "from": )" +
                std::to_string(tag.from) + R"(, "to": )" + std::to_string(tag.to) + "}";
    return text + "]}}";
}

fb::Asset exported(const std::vector<std::string>& names, const std::vector<TagSpan>& tags,
                   const std::string& more = "") {
    return load_text(export_of(names, tags, more)).value();
}

const std::string late_slice =
    R"("slices": [{"name": "fist", "keys": [{"frame": 2, "bounds": {"x":0,"y":0,"w":2,"h":2}}]}],)";

TEST_CASE("Aseprite tags become animations with their durations, direction and repeat") {
    const auto asset = fb::load(fixtures / "aseprite.json").value();
    CHECK(outline_of(asset) == "hop=0,1,2 bite=2,3");
    CHECK(asset.find("hop")->durations == std::vector{fb::ms(17), fb::ms(33), fb::ms(50)});
    CHECK(asset.find("hop")->passes == fb::forever);
    CHECK(asset.find("bite")->order == fb::Order::ping_pong_reverse);
    CHECK(asset.find("bite")->passes == 3);
    CHECK(asset.warnings.empty());
}

TEST_CASE("Aseprite's trimming and inner padding are undone") {
    const auto asset = fb::load(fixtures / "aseprite.json").value();
    CHECK(source_of(asset, 1, 3, 2) == glm::ivec2(8, 0));
    CHECK(source_of(asset, 1, 2, 2) == glm::ivec2(-1, -1));
    CHECK(asset.sheet[2].rect == fb::PixelRect{17, 1, 8, 8});
}

TEST_CASE("a slice key holds across tags until the next key, and one with no area hides the slice") {
    const auto asset = fb::load(fixtures / "aseprite.json").value();
    CHECK(asset.find("hop")->boxes ==
          std::vector<fb::Box>{{"body", {0, 2}, {1, 2, 6, 6}}, {"jaw", {1, 2}, {5, 3, 3, 2}}});
    CHECK(asset.find("bite")->boxes.back() == fb::Box{"jaw", {0, 0}, {5, 3, 3, 2}});
}

TEST_CASE("the only slice with a pivot, or the one named pivot, gives the frames theirs") {
    const std::string clean = fixture("aseprite.json");
    const auto one = load_text(clean).value();
    CHECK(one.sheet[3].pivot_pixels() == glm::vec2(1 + 3, 2 + 6));
    CHECK(one.find("hop")->points == std::vector<fb::Point>{{"body", {0, 2}, {4, 8}}});

    const std::string two = replaced(clean, R"("w": 3, "h": 2})", R"("w": 3, "h": 2}, "pivot": {"x": 1, "y": 1})");
    CHECK(load_text(two)->sheet[1].pivot == glm::vec2(0.5f, 0.5f));
    check_says(load_text(two)->warnings.at(0), {"\"body\" and \"jaw\"", "name one slice \"pivot\""});
    CHECK(load_text(replaced(two, "jaw", "Pivot"))->sheet[1].pivot_pixels() == glm::vec2(6, 4));
}

TEST_CASE("user data becomes markers: a cel's on its frame, a tag's on the step that plays first") {
    const auto asset = fb::load(fixtures / "aseprite.json").value();
    CHECK(asset.find("hop")->markers == std::vector<fb::Marker>{{1, "pas légers"}});
    CHECK(asset.find("bite")->markers == std::vector<fb::Marker>{{1, "growl"}});
}

TEST_CASE("the raw line breaks and tabs that Aseprite writes in user data are read, a marker to a line") {
    const auto asset = load_text(replaced(fixture("aseprite.json"), "growl", "gr\\\"owl\n\tspit")).value();
    CHECK(asset.find("bite")->markers == std::vector<fb::Marker>{{1, "gr\"owl"}, {1, "spit"}});
}

TEST_CASE("an export with no tags has the animation `default`, and tags of one name are kept apart") {
    CHECK(outline_of(exported({"a 0", "a 1"}, {})) == "default=0,1");
    const auto asset = exported({"a 0", "a 1", "a 2"}, {{"fall", 0, 0}, {"fall", 1, 1}, {"fall#2", 2, 2}});
    CHECK(outline_of(asset) == "fall=0 fall#3=1 fall#2=2");
    check_says(asset.warnings.at(0), {"\"fall\"", "\"fall#3\""});
}

TEST_CASE("tags index the list whatever the template, if the export is of one whole sprite") {
    const std::vector<TagSpan> tags{{"cut1", 0, 1}, {"cut2", 2, 3}};
    for (const std::vector<std::string>& names :
         std::vector<std::vector<std::string>>{{"0", "1", "2", "3"},
                                               {"a1", "a2", "a3", "a4"},
                                               {"a1000", "a1001", "a1002", "a1003"},
                                               {"cut1_0", "cut1_1", "cut2_0", "cut2_1"},
                                               {"cut10", "cut11", "cut20", "cut21"},
                                               {"cut1", "cut1", "cut2", "cut2"},
                                               {"", "", "", ""},
                                               {"w", "x", "y", "z"}}) {
        CAPTURE(names[1]);
        const auto asset = exported(names, tags);
        CHECK(outline_of(asset) == "cut1=0,1 cut2=2,3");
        CHECK(asset.warnings.empty());
    }
    CHECK(outline_of(exported({"all 0", "mid 0", "mid 1", "all 3"}, {{"all", 0, 3}, {"mid", 1, 2}})) ==
          "all=0,1,2,3 mid=1,2");
}

TEST_CASE("split layers give each layer its own animations and the slices of the source frames") {
    const auto asset =
        exported({"a (top) 0.ase", "a (top) 1.ase", "a (top) 2.ase", "a (hat) 0.ase", "a (hat) 1.ase", "a (hat) 2.ase"},
                 {{"idle", 0, 0}, {"jab", 1, 2}}, late_slice);
    CHECK(outline_of(asset) == "top/idle=0 top/jab=1,2 hat/idle=3 hat/jab=4,5");
    CHECK(asset.find("hat/idle")->boxes.empty());
    CHECK(asset.find("hat/jab")->boxes.at(0).steps == fb::Steps{1, 1});
    CHECK(outline_of(exported({"top_0", "top_1", "hat_0", "hat_1"}, {{"jab", 0, 1}},
                              R"("layers": [{"name": "top"}, {"name": "hat"}],)")) == "top/jab=0,1 hat/jab=2,3");
    CHECK(outline_of(exported({"a (top) #jab 0", "a (top) #jab 1", "a (hat) #jab 0", "a (hat) #jab 1"},
                              {{"jab", 0, 1}})) == "top/jab=0,1 hat/jab=2,3");
}

TEST_CASE("after `ignore empty`, tags follow the numbers in the names, and a shortened one is reported") {
    const auto asset = exported({"a 0", "a 2", "a 3", "a 4", "a 5"}, {{"fade", 0, 2}, {"jab", 3, 4}}, late_slice);
    CHECK(outline_of(asset) == "fade=0,1 jab=2,3");
    CHECK(asset.find("fade")->boxes.at(0).steps == fb::Steps{1, 1});
    check_says(asset.warnings.at(0), {"\"fade\"", "2 of its tag's 3", "ignore empty"});
    CHECK(outline_of(exported({"a 1", "a 2", "a 3"}, {{"in", 0, 1}, {"out", 2, 3}})) == "in=0 out=1,2");
    CHECK(outline_of(exported({"in 0", "in 1", "out 2", "out 4", " 5"}, {{"in", 0, 1}, {"out", 2, 4}})) ==
          "in=0,1 out=2,3");
}

TEST_CASE("the tags of several sprites are found by the names, or by their order") {
    CHECK(outline_of(exported({"bat_fly:0", "bat_fly:1", "rat_sit:0", "rat_run:0", "rat_run:1"},
                              {{"fly", 0, 1}, {"sit", 0, 0}, {"run", 1, 2}})) == "fly=0,1 sit=2 run=3,4");
    const auto asset = exported({"bat 0", "bat 1", "rat 0", "rat 1", "rat 2"},
                                {{"idle", 0, 1}, {"idle", 0, 0}, {"run", 1, 2}}, late_slice);
    CHECK(outline_of(asset) == "bat/idle=0,1 rat/idle=2 run=3,4");
    check_says(asset.warnings.at(0), {"slices", "which of its sprites"});
}

TEST_CASE("a tag that the names cannot place is left out with a warning, never shown on wrong frames") {
    const auto two_sprites = exported({"bat 0", "bat 1", "rat 0", "rat 1"}, {{"run", 0, 1}});
    CHECK(outline_of(two_sprites) == "default=0,1,2,3");
    check_says(two_sprites.warnings.at(0), {"\"run\" is left out", "frames 0 to 1"});

    const std::vector<TagSpan> tags{{"idle", 0, 1}, {"run", 2, 3}};
    CHECK(outline_of(exported({"a 0", "a 1"}, tags)) == "default=0,1"); // one tag was exported, but which?
    CHECK(outline_of(exported({"a #run 0", "a #run 1"}, tags)) == "run=0,1");
    CHECK(outline_of(exported({"a 0", "a 1", "a 2"}, tags)) == "idle=0,1");
    CHECK(outline_of(exported({"a 0", "a 1"}, {{"idle", 0, 0}, {"odd", 1, 0}})) == "idle=0");
}

TEST_CASE("keys that a tool has sorted as text go back into the order of their numbers") {
    const auto asset = exported({"a 10", "a 8", "a 9"}, {});
    CHECK(asset.frame_names == std::vector<std::string>{"a 8", "a 9", "a 10"});
    CHECK(asset.warnings.size() == 1);
    CHECK(exported({"cut2", "cut1"}, {{"cut2", 0, 0}, {"cut1", 1, 1}}).frame_names.at(0) == "cut2");
}

TEST_CASE("infinity and NaN in a property change nothing, and are an error where a number is read") {
    const std::string clean = fixture("aseprite.json");
    const std::string odd = replaced(clean, R"("data": "growl")", R"("data": "growl", "properties": {"a": inf,
        "b": -inf, "c": nan, "d": -nan(ind), "group": {"e":-nan,"f":Infinity,"g": "two
        lines"}})");
    check_same(load_text(odd), load_text(clean).value());
    CHECK(load_text(replaced(odd, "growl", "inf, nan,]"))->find("bite")->markers.at(0).name == "inf, nan,]");
    check_says(error_of(replaced(clean, R"("duration": 17)", R"("duration": inf)")), {".duration", "found \"inf\""});
    check_says(error_of(replaced(clean, R"("repeat": "3")", R"("repeat": nan)")), {".repeat", "found \"nan\""});
    check_says(error_of(replaced(odd, "-inf", "info")), {"line ", "expected JSON"});
}

TEST_CASE("an exported tag's repeats inside another are reported, or played if the option or a version 2 file asks") {
    const std::string nested = replaced(fixture("aseprite.json"), R"("from": 0, "to": 2)", R"("from": 0, "to": 3)");
    check_says(load_text(nested)->warnings.at(0), {"\"bite\" is nested in the tag \"hop\"", "nested_repeats"});
    CHECK(outline_of(load_text(nested, {.nested_repeats = true}).value()) == "hop=0,1,3,2,3,2 bite=2,3");
    const auto asked = load_text(R"({"flipbook": 2, "source": "a", "nested_repeats": true})", {}, {{"a", nested}});
    CHECK(outline_of(asked.value()) == "hop=0,1,3,2,3,2 bite=2,3");
}

} // namespace
} // namespace loading
