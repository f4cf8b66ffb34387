// What commands do to the text: the smallest change, in the file's own manner.
#include "samples.hpp"
#include "workshop.hpp"

namespace editing_tests {
namespace {

int changed_lines(const std::string& before, const std::string& after) {
    const auto lines_of = [](const std::string& text) {
        Names lines;
        std::istringstream in(text);
        for (std::string line; std::getline(in, line);) lines.push_back(line);
        return lines;
    };
    Names a = lines_of(before);
    Names b = lines_of(after);
    for (; !a.empty() && !b.empty() && a.back() == b.back(); b.pop_back()) a.pop_back();
    const auto same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    return static_cast<int>(std::max(a.size(), b.size())) - static_cast<int>(same);
}

TEST_CASE("retiming a step changes one line, and a second only for a comma that JSON needs") {
    const std::string json = grid_file(R"({"name": "a", "row": 0, "ms": [80, 5e1, 100.0, 70]},
    {"name": "b", "row": 1, "fps": 12},
    {"name": "c", "row": 2},
    {"name": "d", "count": 2, "facings": {"down": {"row": 0}, "up": {"row": 1}}})");
    for (int layout = 0; layout < layout_count; ++layout) {
        for (const Target& target : {Target{"a"}, {"b"}, {"c"}, {"d"}, {"d", fb::Facing::up}}) {
            const std::string before = laid_out(json, layout);
            const std::string after = text_after(before, {set_duration(target, {1, 1}, fb::ms(45))});
            INFO(after);
            // Where each member has a line, JSON makes the facing's only member gain a comma as well.
            const bool needs_comma = target.facing && (layout == 2 || layout == 3);
            CHECK(changed_lines(before, after) == (needs_comma ? 2 : 1));
        }
    }
    CHECK(text_after(json, {set_duration({"a"}, {0, 0}, fb::ms(45))}) == with(json, "80", "45"));
    CHECK(text_after(json, {set_duration({"b"}, {0, 0}, fb::ms(45))}) ==
          with(json, R"("fps": 12)", R"("ms": [45, 83.333, 83.333, 83.333])"));
    CHECK(text_after(json, {set_duration({"b"}, {}, fb::fps(24))}) == with(json, "12", "24"));
}

TEST_CASE("retiming an animation that has no entry adds one line") {
    const Workshop workshop;
    Document document = workshop.open("atlas.xml");
    for (const char* name : {"rest", "fly_up"}) {
        const std::string before = document.text();
        carry_out(document, set_duration({name}, {0, 0}, fb::ms(45)));
        CHECK(changed_lines(before, document.text()) == 1);
    }
}

TEST_CASE("a command that changes nothing keeps the bytes, and is no step of undo") {
    const Workshop workshop;
    const std::string json =
        grid_file(R"({"name": "a", "frames": ["0", 1.0], "ms": "1e2", "order": "FORWARD"})", R"(, "pivot": [0.50, 1])");
    Document document = workshop.edit(json);
    for (const Command& command :
         {set_duration({"a"}, {}, fb::ms(100)), set_order("a", fb::Order::forward), move_steps({"a"}, {0, 0}, 0),
          set_pivot({0.5f, 1.0f}), set_grid(*document.grid()), rename_animation("a", "a"), clear_box({"a"}, "none")})
        carry_out(document, command);
    CHECK(document.text() == json);
    CHECK(document.undo_label() == "");
}

TEST_CASE("a new character reads as if it was written by hand") {
    const Workshop workshop;
    Document document = workshop.open("sheet.png", {.grid = {.frame = {8, 8}, .layout = fb::Layout::none}});
    for (const Command& command :
         {add_animation("walk", {0, 1, 2, 3}), add_animation("attack", {9, 8, 10}), set_passes("attack", 1),
          add_marker({"attack"}, {1, "hit"}), set_box({"attack"}, {"blade", {1, 1}, {4, 0, 4, 6}}),
          set_box({"attack"}, {"body", {}, {2, 2, 4, 4}}), set_pivot({0.5f, 0.75f}), add_parameter({"armed", 1, true}),
          add_state({.name = "walk"}), add_state({.name = "attack", .next = "walk"}),
          add_transition({.from = {"walk"}, .to = "attack", .when = "armed", .on = "attack"})})
        carry_out(document, command);
    CHECK(document.text() == R"({
  "flipbook": 2,
  "source": "sheet.png",
  "grid": {"frame": [8, 8], "layout": "none"},
  "pivot": [0.5, 0.75],
  "animations": [
    {"name": "walk", "row": 0, "count": 4},
    {"name": "attack", "frames": [9, 8, 10], "passes": 1,
     "markers": [{"step": 1, "name": "hit"}],
     "boxes": [{"name": "blade", "first": 1, "last": 1, "rect": [4, 0, 4, 6]},
               {"name": "body", "rect": [2, 2, 4, 4]}]}
  ],
  "parameters": {"armed": true},
  "graph": {
    "states": [
      {"name": "walk"},
      {"name": "attack", "next": "walk"}
    ],
    "transitions": [
      {"from": "walk", "to": "attack", "when": "armed", "on": "attack"}
    ]
  }
}
)");
}

TEST_CASE("a new entry copies its neighbours' layout") {
    const std::string before = grid_file(R"({"name": "a", "row": 0, "count": 2})");
    const std::string after = with(before, "2}\n", "2},\n    {\"name\": \"b\", \"row\": 1, \"count\": 2}\n");
    for (const int layout : {0, 1, 2, 3, 7})
        CHECK(text_after(laid_out(before, layout), {add_animation("b", {4, 5})}) == laid_out(after, layout));
    CHECK(text_after(with(before, "2}\n", "2},\n"), {add_animation("b", {4, 5})}) == with(after, "2}\n", "2},\n"));
    CHECK(text_after(with(before, "2}\n", "2} // slow\n"), {add_animation("b", {4, 5})}) ==
          with(after, "2},\n", "2}, // slow\n"));
}

TEST_CASE("deleting an entry keeps the comments above it and those of its neighbours") {
    const std::string before =
        grid_file("{\"name\": \"a\", \"row\": 0}, // first\n    // Fights\n    {\"name\": \"b\", \"row\": 1}");
    CHECK(text_after(before, {remove_animation({"b"})}) ==
          grid_file("{\"name\": \"a\", \"row\": 0} // first\n    // Fights"));
    CHECK(text_after(before, {remove_animation({"a"})}) == grid_file("// Fights\n    {\"name\": \"b\", \"row\": 1}"));
}

TEST_CASE("a change to every facing stays in their shared keys, and a change to one goes to its own") {
    const std::string json =
        grid_file(R"({"name": "a", "count": 3, "ms": [1, 2, 3], "facings": {"down": {"row": 0}, "up": {"row": 1}}})");
    CHECK(text_after(json, {set_duration({"a"}, {2, 2}, fb::ms(9))}) == with(json, "3]", "9]"));
    CHECK(text_after(json, {set_duration({"a", fb::Facing::up}, {}, fb::ms(9))}) ==
          with(json, "1}}", "1, \"ms\": 9}}"));
    CHECK(
        text_after(json, {delete_steps({"a"}, {0, 0})}) ==
        grid_file(
            R"({"name": "a", "ms": [2, 3], "facings": {"down": {"row": 0, "first": 1, "count": 2}, "up": {"row": 1, "first": 1, "count": 2}}})"));
}

TEST_CASE("a renamed marker keeps its place and its comment") {
    const std::string json = grid_file("{\"name\": \"a\", \"row\": 0, \"markers\": [\n {\"name\": \"x\", \"step\": 1}, "
                                       "// loud\n {\"name\": \"y\", \"step\": 2}]}");
    CHECK(text_after(json, {replace_marker({"a"}, {1, "x"}, {1, "z"})}) == with(json, "\"x\"", "\"z\""));
}

TEST_CASE("the frames of a packed sheet keep their text, whatever is in their names and comments") {
    const std::string json = R"({"flipbook": 1, "pages": [{"image": "strip.png"}], "frames": [ // ] "
        {"name": "a]\\\"//", "rect": [0, 0, 8, 8]} /* [ */ ], "animations": [{"name": "a", "frames": [0]}]})";
    CHECK(text_after(json, {repeat_steps({"a"}, {0, 0})}) == with(json, "[0]", "[0, 0]"));
}

TEST_CASE("a file in Windows-1252 stays in it") {
    const std::string json = grid_file("{\"name\": \"caf\xE9\", \"row\": 0}");
    CHECK(text_after(json, {set_passes("caf\u00E9", 2)}) == with(json, "0}", "0, \"passes\": 2}"));
    CHECK(text_after(json, {add_animation("\u52C7", {1, 0})}) ==
          with(json, "0}", "0},\n    {\"name\": \"\\u52c7\", \"frames\": [1, 0]}"));
}

TEST_CASE("version 1 is raised only when it must be, and then loads as it did") {
    const std::string json = R"({"flipbook": 1, "source": "strip.png"})";
    CHECK(text_after(json, {set_passes("row0", 1)}) ==
          with(json, "}", R"(, "animations": [{"name": "row0", "passes": 1}]})"));
    CHECK(text_after(json, {add_parameter({"x"})}) ==
          R"({"flipbook": 2, "source": "strip.png", "grid": {"guess": false}, "parameters": {"x": 0}})");
    const std::string cut = with(json, "}", R"(, "grid": {"frame": [8, 8]}})");
    CHECK(text_after(cut, {add_parameter({"x"})}) == with(with(cut, "1", "2"), "}}", R"(}, "parameters": {"x": 0}})"));
}

} // namespace
} // namespace editing_tests
