// What commands do that random edits do not show: to copies, to the artist's own animations, to the grid and the graph.
#include "workshop.hpp"

namespace editing_tests {
namespace {

const std::string over_artist = "{\n  \"flipbook\": 2,\n  \"source\": \"artist.json\",\n  \"animations\": [\n  ]\n}\n";

TEST_CASE("a copy follows its original, until it would no longer load") {
    const Workshop workshop;
    Document document = workshop.edit(grid_file(R"({"name": "a", "row": 0},
    {"name": "b", "from": "a", "markers": [{"step": 3, "name": "end"}]})"));
    carry_out(document, set_duration({"a"}, {}, fb::ms(7)));
    CHECK(document.asset()->find("b")->each == fb::ms(7));
    carry_out(document, delete_steps({"a"}, {0, 0}));
    CHECK(document.asset()->find("a")->frames == Ints{1, 2, 3});
    CHECK(*document.asset()->find("b") ==
          fb::Animation<>{.frames = {0, 1, 2, 3}, .each = fb::ms(7), .markers = {{3, "end"}}});
}

TEST_CASE("the artist's animations and events are renamed and removed in the JSON alone") {
    const std::string renamed =
        text_after(over_artist, {rename_animation("hit", "swing"), clear_box({"swing"}, "blade")});
    CHECK(renamed == with(over_artist, "[\n", R"([
    {"name": "swing", "from": "hit",
     "boxes": [{"name": "blade", "remove": true}]},
    {"name": "hit", "remove": true}
)"));
    CHECK(text_after(over_artist, {rename_animation("hit", "swing"), rename_animation("swing", "hit")}) == over_artist);
}

TEST_CASE("the steps of an atlas are written by name, so that packing it again does no harm") {
    const std::string json =
        text_after(with(over_artist, "artist.json", "atlas.xml"), {move_steps({"rest"}, {2, 2}, 0)});
    CHECK(json.find(R"("frames": ["rest2", "rest0", "rest1"])") != std::string::npos);
}

TEST_CASE("a result that does not load is refused in the library's words") {
    const Workshop workshop;
    Document document = workshop.edit(grid_file(R"({"name": "a", "row": 3}, {"name": "b", "source": "strip.png"})"));
    check_refused(document, set_grid({.frame = {16, 16}}), "$.animations[0].row: expected a whole number from 0 to 1");
    check_refused(document, set_passes("a", -1), "passes");
    check_refused(document, set_duration({"a"}, {}, fb::Time{}), "some time");
    check_refused(document, add_marker({"a"}, {0, ""}), "needs a name");
    check_refused(document, add_animation("c", {15, 16}), "one file");
    check_refused(document, add_animation("c", {21}), "from 0 to 20");
    check_refused(document, add_animation("a", {0}), "already");
    check_refused(document, set_passes("nothing", 1), "no animation named \"nothing\"");
    check_refused(document, add_state({.name = "nothing"}), "$.graph.states[0]");
    CHECK(document.undo_label() == "");
}

TEST_CASE("an edit that a part would not fit is refused") {
    const Workshop workshop;
    workshop.write("hair.json", grid_file(R"({"name": "a", "row": 1})"));
    Document document = workshop.edit(
        grid_file(R"({"name": "a", "row": 0})", R"(, "parts": [{"name": "hair", "options": {"red": "hair.json"}}])"));
    CHECK(document.has_parts());
    check_refused(document, repeat_steps({"a"}, {0, 0}), "parts[0]");
    carry_out(document, move_steps({"a"}, {0, 0}, 1));
}

TEST_CASE("rows that were changed or renamed outlast the layout that gave them") {
    const Workshop workshop;
    Document document = workshop.open("sheet.png");
    CHECK(document.grid()->frame == glm::ivec2(8, 8));
    carry_out(document, rename_animation("row2", "walk"));
    carry_out(document, set_passes("row1", 1));
    carry_out(document, set_grid({.frame = {8, 8}, .layout = fb::Layout::none}));
    REQUIRE(document.asset()->animations.size() == 2);
    CHECK(document.asset()->find("walk")->frames == Ints{8, 9, 10, 11});
    CHECK(document.asset()->find("row1")->passes == 1);
    CHECK(document.asset()->warnings.empty());
}

TEST_CASE("a colour key is set and taken away") {
    const Workshop workshop;
    Document document = workshop.open("sheet.png");
    const std::string first = document.text();
    carry_out(document, set_color_key(fb::Rgba{200, 2, 2, 255}));
    CHECK(document.color_key() == fb::Rgba{200, 2, 2, 255});
    CHECK(document.art()->images[0].at(2, 2).a == 0);
    carry_out(document, set_color_key({}));
    CHECK(document.text() == first);
}

const std::string with_graph = grid_file(R"({"name": "idle", "row": 0}, {"name": "walk", "row": 1})", R"j(,
  "parameters": {"min": 1, "admin": 2},
  "graph": {
    "states": [
      {"name": "idle", "variants": {"walk": 1, "idle": 8}, "parent": "ground"},
      {"name": "walk", "speed": "min(min, admin)", "parent": "ground"},
      {"name": "ground", "initial": "idle"},
      {"name": "fly", "animation": ["soar", "walk"]}
    ],
    "transitions": [
      {"from": ["idle"], "to": "walk", "when": "min>0"}, // starts
      {"from": "ground", "to": "fly", "when": true}, // takes off
      {"from": ["walk", "fly"], "to": "ground", "on": "land"} // lands
    ]
  })j");

TEST_CASE("renaming a parameter mends the expressions, and spares functions and longer names") {
    std::string expected = with(with(with_graph, "\"min\"", "\"least\""), "min(min", "min(least");
    CHECK(text_after(with_graph, {change_parameter("min", {"least", 1})}) == with(expected, "min>0", "least>0"));
    const Workshop workshop;
    Document document = workshop.edit(with_graph);
    check_refused(document, remove_parameter("admin"), "expected a parameter, found \"admin\"");
    check_refused(document, change_parameter("min", {"admin"}), "already");
    check_refused(document, add_parameter({"two words"}), "two words");
}

TEST_CASE("renaming an animation or a state mends its uses") {
    std::string expected = with(with(with_graph, "\"walk\", \"row", "\"run\", \"row"), "\"walk\": 1", "\"run\": 1");
    expected =
        with(with(expected, "\"walk\", \"speed", R"("walk", "animation": "run", "speed)"), "\"walk\"]", "\"run\"]");
    CHECK(text_after(with_graph, {rename_animation("walk", "run")}) == expected);

    const GraphState rest{.name = "rest", .variants = {{"walk", 1}, {"idle", 8}}, .parent = "ground"};
    expected = with(with(with_graph, "\"idle\", \"variants", "\"rest\", \"variants"), "\"idle\"}", "\"rest\"}");
    CHECK(text_after(with_graph, {change_state("idle", rest)}) == with(expected, "[\"idle\"]", "[\"rest\"]"));
}

TEST_CASE("a state takes with it what needs it, and a group leaves its members in its place") {
    const Workshop workshop;
    Document document = workshop.edit(with_graph);
    carry_out(document, remove_state("idle"));
    CHECK(document.graph()->states[1].initial == "walk");
    CHECK(document.graph()->transitions.size() == 2);
    CHECK(document.text().find("true}, // takes off") != std::string::npos);
    document.undo();
    carry_out(document, remove_state("ground"));
    CHECK(document.graph()->transitions[1].from == Names{"idle", "walk"});
    CHECK(document.graph()->transitions[2].to == "idle");
    carry_out(document, add_group("air", "fly"));
    CHECK(document.project().value()->spawn("hero")->enter("air"));
    for (const char* state : {"fly", "walk", "idle"}) carry_out(document, remove_state(state));
    CHECK(document.text().find("graph") == std::string::npos);
}

TEST_CASE("a graph that is faulty when it is opened can be mended") {
    const Workshop workshop;
    Document document = workshop.edit(with(with_graph, "min>0", "mni>0"));
    CHECK(document.project().error().message.find("when, column 1") != std::string::npos);
    carry_out(document, set_passes("walk", 2));
    carry_out(document, change_transition(0, {.from = {"idle"}, .to = "walk", .when = "min>0"}));
    CHECK(document.project().has_value());
    CHECK(document.project_without_graph().value()->info("hero")->states == Names{"idle", "walk"});
}

} // namespace
} // namespace editing_tests
