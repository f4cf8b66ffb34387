// What version 2 of flipbook's own JSON adds, and the slips that both versions forgive or report.
#include "import/loading.hpp"
#include "support/aseprite_writer.hpp"
#include "support/gif_writer.hpp"

namespace loading {
namespace {

std::string version2(const std::string& members) {
    return R"({"flipbook": 2, )" + members + "}";
}

std::string with_entries(const std::string& entries, const std::string& members = "") {
    return version2(members + R"("animations": [)" + entries + "]");
}

std::string text_of(const support::Bytes& bytes) {
    return {bytes.begin(), bytes.end()};
}

/// An uncompressed TGA of 16x16 cells. The first `drawn` have a figure, which is a little shorter in each.
std::string figures_tga(glm::ivec2 cells, int drawn) {
    support::ByteWriter out;
    out.u8({0, 0, 2}).pad(9).u16({16 * cells.x, 16 * cells.y}).u8({32, 0x28});
    for (int y = 0; y < 16 * cells.y; ++y)
        for (int x = 0; x < 16 * cells.x; ++x) {
            const int cell = y / 16 * cells.x + x / 16;
            const bool is_figure = cell < drawn && x % 16 >= 4 && x % 16 < 12 && y % 16 >= 2 + cell;
            out.u8({0, 0, 200, is_figure ? 255 : 0});
        }
    return text_of(out.bytes);
}

TEST_CASE("a version 2 file with a source for each animation loads, now and for good") {
    const auto asset = fb::load(fixtures / "version2_sources.json").value();
    CHECK(outline_of(asset) == "idle=0,1,2,3 walk=2,3 walk=1,0 swing=4,5 snap=8,9");
    CHECK(asset.find("walk", fb::Facing::left)->frames == Ints{1, 0});
    CHECK(*asset.find("swing") ==
          fb::Animation<>{.frames = {4, 5}, .each = fb::fps(10), .passes = 1, .markers = {{1, "hit"}}});
    CHECK(asset.find("snap")->durations == std::vector{fb::ms(50), fb::ms(200)});
    CHECK(asset.sheet[3].pivot == glm::vec2(0.5f, 1));
    CHECK(asset.sheet[5].pivot == glm::vec2(0.25f, 1));
    CHECK(source_of(asset, 5, 31, 0) == glm::ivec2(31, 16));
    CHECK(asset.frame_names.at(5) == "sheet_1");
    CHECK(asset.images.size() == 1); // all three sources have the same image
    CHECK(asset.warnings.empty());
    check_same(load_text(fb::to_flipbook_json(asset, {"sheet.png"}).value()), asset);
}

TEST_CASE("each source has its own page, and its cells count from its own start") {
    const Files files{{"run.tga", figures_tga({3, 2}, 5)}};
    const auto asset = load_text(with_entries(R"({"name": "run", "source": "run.tga"}, {"name": "stop", "row": 1},
                                                 {"name": "skid", "source": "run.tga", "column": 1})",
                                              R"("source": "sheet.png", "grid": {"frame": [16, 16]}, )"),
                                 {.uv = {.inset = true}}, files)
                           .value();
    CHECK(outline_of(asset) == "row0=0,1 row1=2,3 run=4,5,6,7,8 stop=2,3 skid=5,8");
    CHECK(asset.sheet[8].page == 1);
    CHECK(asset.sheet[8].rect == fb::PixelRect{16, 16, 16, 16});
    CHECK(asset.sheet[0].uv.top_left == glm::vec2(0.5f / 32, 0.5f / 32));
    CHECK(asset.images.at(1).size == glm::ivec2(48, 32));
    CHECK(asset.files == std::vector<fs::path>{"input", "sheet.png", "run.tga"});
}

TEST_CASE("each facing can have a source, and a GIF keeps its timing") {
    const Files files{
        {"up.tga", figures_tga({2, 1}, 2)},
        {"down.gif", text_of(support::gif_file({1, 1}, {{.indices = {1}, .delay = 3}, {.indices = {2}}}))}};
    const auto asset = load_text(with_entries(R"({"name": "walk", "grid": {"frame": [16, 16], "layout": "none"},
        "facings": {"up": {"source": "up.tga"}, "down": {"source": "down.gif"}}})"),
                                 {}, files)
                           .value();
    CHECK(asset.find("walk", fb::Facing::up)->frames == Ints{0, 1});
    CHECK(*asset.find("walk", fb::Facing::down) ==
          fb::Animation<>{.frames = {2, 3}, .durations = {fb::ms(30), fb::ms(100)}, .facing = fb::Facing::down});
}

TEST_CASE("version 2 guesses a grid that is not given, and version 1 never does") {
    const Files files{{"run.tga", figures_tga({4, 1}, 4)}};
    const auto frames_of = [&](const std::string& text, bool guess) {
        return load_text(text, {.grid = {.guess = guess}}, files).value().sheet.size();
    };
    CHECK(frames_of(with_entries(R"({"name": "run", "source": "run.tga"})"), false) == 4);
    CHECK(frames_of(version2(R"("source": "run.tga", "grid": {"layout": "none"})"), false) == 4);
    CHECK(frames_of(version2(R"("source": "run.tga", "grid": {"guess": false})"), true) == 1);
    CHECK(frames_of(R"({"flipbook": 1, "source": "run.tga"})", true) == 1);
}

TEST_CASE("an entry can draw other layers of the file's source") {
    namespace writer = support::aseprite;
    const Files files{{"doll", text_of(writer::file({}, {{{writer::layer("body"), writer::layer("hat", {.flags = 0}),
                                                           writer::cel(0, "R"), writer::cel(1, "G")}}}))}};
    const auto asset =
        load_text(with_entries(R"({"name": "hat", "layers": ["hat"]})", R"("source": "doll", )"), {}, files).value();
    CHECK(outline_of(asset) == "default=0 hat=1");
    CHECK(support::sketch_of(asset.images.at(0)) + support::sketch_of(asset.images.at(1)) == "RG");
}

TEST_CASE("what one source's file says does not reach the next source") {
    const Files files{{"keyed", R"({"flipbook": 1, "source": "sparrow.xml", "color_key": "000000", "fps": 1})"}};
    const auto asset = load_text(with_entries(R"({"name": "a", "source": "keyed", "first": 0},
        {"name": "b", "source": "sheet.png", "grid": {"frame": [32, 32]}})"),
                                 {}, files)
                           .value();
    CHECK(asset.find("b")->each == fb::ms(100));
    CHECK(source_of(asset, asset.find("b")->frames.at(0), 0, 0) == glm::ivec2(0, 0));
    CHECK(asset.images.size() == 2);
}

TEST_CASE("facings_from_names joins a source's animations, which entries then find by either name") {
    const Files files{{"a", replaced(replaced(replaced(fixture("aseprite.json"), "hop", "walk_down"), "bite", "walkUp"),
                                     R"("pingpong_reverse", "repeat": "3")", R"("forward")")}};
    const auto asset = load_text(with_entries(R"({"name": "walk", "ms": 5}, {"name": "walk_up", "ms": 7},
        {"name": "get_up", "facing": "right", "from": "walk_down"})",
                                              R"("source": "a", "facings_from_names": true, )"),
                                 {}, files)
                           .value();
    CHECK(outline_of(asset) == "walk=0,1,2 walk=2,3 get_up=0,1,2");
    CHECK(asset.find("walk", fb::Facing::down)->each == fb::ms(5));
    CHECK(asset.find("walk", fb::Facing::up)->each == fb::ms(7));
    CHECK(outline_of(load_text(version2(R"("source": "a")"), {}, files).value()) == "walk_down=0,1,2 walkUp=2,3");
}

TEST_CASE("a version 2 file can ask for leniency") {
    const std::string png = fixture("sheet.png");
    const Files files{{"cut.png", png.substr(0, png.size() - 12)}};
    check_says(error_of(version2(R"("source": "cut.png")"), {}, files), {"lenient"});
    const auto asset = load_text(version2(R"("source": "cut.png", "lenient": true)"), {}, files).value();
    check_says(asset.warnings.at(0), {"cut.png", "no end"});
}

TEST_CASE("a slip about a source is an error at its place") {
    const auto entry_error = [](const std::string& entry) { return error_of(with_entries(entry)); };
    check_says(entry_error(R"({"name": "a", "source": "none.png"})"), {"$.animations[0].source", "\"none.png\""});
    check_says(entry_error(R"({"name": "a", "source": "aseprite.json"})"), {"[0].from", "none is named \"a\""});
    check_says(entry_error(R"({"name": "a", "source": "aseprite.json", "from": "bit"})"), {"nearest is \"bite\""});
    check_says(entry_error(R"({"name": "a", "source": "aseprite.json", "frames": [4]})"), {"frames[0]", "0 to 3"});
    check_says(entry_error(R"({"name": "a", "frames": [0]})"), {"[0].source", "found nothing"});
    check_says(entry_error(R"({"name": "a", "grid": {"frame": [8, 8]}})"), {"[0].source", "found nothing"});
    check_says(entry_error(R"({"name": "a", "facings": {}})"), {"$.source"});
    check_says(entry_error(R"({"name": "a", "pivot": [0, 0]})"), {"[0].pivot", "\"pivots\""});
    check_says(entry_error(""), {"\"source\"", "neither"});
    CHECK(outline_of(load_text(with_entries(R"({"name": "bite", "source": "aseprite.json"})")).value()) == "bite=2,3");
    check_says(error_of(with_entries(R"({"name": "a", "source": "aseprite.json", "first": 0},
                                        {"name": "b", "source": "sheet.png", "grid": {"frame": [16, 16]}})"),
                        {.limits = {.max_frames = 7}}),
               {"[1].source", "max_frames"});
}

TEST_CASE("a key of version 2 in a file of version 1 is an error that says so") {
    for (const char* members : {R"("facings_from_names": true)", R"("grid": {"guess": true})",
                                R"("animations": [{"name": "a", "source": "sheet.png"}])"})
        check_says(error_of(std::string(R"({"flipbook": 1, "source": "sheet.png", )") + members + "}"),
                   {"expected \"flipbook\": 2"});
}

TEST_CASE("a comma may end a list or an object, and text and later errors are not disturbed") {
    const std::string text = R"({"flipbook": 1, "source": "aseprite.json", // it's a " and a ,]
        "animations": [{"name": "a,]\",}", "frames": [0, 1, /* , */ ], }, // last
        ],
    })";
    CHECK(outline_of(load_text(text).value()) == "hop=0,1,2 bite=2,3 a,]\",}=0,1");
    check_says(error_of(replaced(text, "0, 1,", "0, 1,,")), {"line 2"});
    check_says(error_of(replaced(text, "0, 1,", ",")), {"line 2"});
    check_says(error_of(replaced(text, "],\n", "], ?\n")), {"line 3, column 12"});
}

TEST_CASE("the RPG Maker layout can be spelt as the command spells it") {
    const Files files{{"$a.tga", figures_tga({3, 4}, 12)}};
    const std::string text = R"({"flipbook": 1, "source": "$a.tga", "grid": {"layout": "rpg_maker"}})";
    check_same(load_text(replaced(text, "rpg_maker", "rpgmaker"), {}, files), load_text(text, {}, files).value());
}

TEST_CASE("a pivot that looks typed in pixels is a warning, with the fraction that was meant") {
    const auto warnings_of = [](const std::string& members) {
        return load_text(version2(R"("grid": {"frame": [16, 32]}, )" + members)).value().warnings;
    };
    const std::string sheet = R"("source": "sheet.png", )";
    check_says(warnings_of(sheet + R"("pivot": [8, 24])").at(0), {"input: $.pivot", "[8, 24]", "16x32", "[0.5, 0.75]"});
    check_says(warnings_of(sheet + R"("pivots": [{"frames": [1], "pivot": [0, 31]}])").at(0), {"$.pivots[0].pivot"});
    check_says(warnings_of(R"("animations": [{"name": "a", "source": "sheet.png", "pivot": [-8, 0]}])").at(0),
               {"$.animations[0].pivot"});
    const std::string packed = R"("pages": [{"image": "sheet.png"}], "frames": [{"rect": [0, 0, 8, 8], "pivot": ?}])";
    check_says(warnings_of(replaced(packed, "?", "[4, 7.5]")).at(0), {"$.frames[0].pivot"});
    CHECK(warnings_of(replaced(packed, "?", "[2.125, 0.5]")).empty());
    CHECK(warnings_of(sheet + R"("pivot": [-0.5, 1.5])").empty());
    check_says(fb::load(fixtures / "sheet.png", {.grid = {.pivot = {16, 32}}})->warnings.at(0), {"[0.5, 1]"});
}

} // namespace
} // namespace loading
