#include "described.hpp"
#include "support/playback.hpp"

namespace {

template <class Edit>
std::string mistake_after(const Edit& edit) {
    described::Sprite sprite = described::hero();
    edit(sprite);
    return refusal(fb::detail::compile_sprite(sprite));
}

template <class Edit>
std::string findings_after(const Edit& edit) {
    described::Sprite sprite = described::hero();
    edit(sprite);
    std::string words;
    for (const fb::GraphFinding& finding : described::Reloadable(sprite).project.lint_graph("hero").value())
        words += finding.rule + " " + finding.place + ";";
    return words;
}

} // namespace

TEST_CASE("a mistake in a sprite names its path and the nearest name") {
    using described::Sprite;
    CHECK(mistake_after([](Sprite& it) { it.graph->transitions[3].when = "1 < sped"; }) ==
          R"(graph.transitions[3].when, column 5: expected a parameter, found "sped"; the nearest is "speed")");
    CHECK(mistake_after([](Sprite& it) { it.graph->transitions[2].to = "wlak"; }) ==
          R"(graph.transitions[2].to: expected a state, found "wlak"; the nearest is "walk")");
    CHECK(mistake_after([](Sprite& it) { it.graph->states[0].variants[1].animation = "yawm"; }) ==
          R"(graph.states[0].variants: expected an animation of the art, found "yawm"; the nearest is "yawn")");
    CHECK(mistake_after([](Sprite& it) { it.graph->initial = "swim"; }).starts_with("graph.initial: "));
    CHECK(mistake_after([](Sprite& it) { it.parameters[0].name = "top-speed"; }).starts_with("parameters: "));
    CHECK(mistake_after([](Sprite& it) { it.parameters.resize(33); }) == "parameters: expected at most 32, found 33");
    CHECK(mistake_after([](Sprite& it) { it.parts[0].initial = "rde"; }) ==
          R"(parts[0].initial: expected one of the part's options, found "rde"; the nearest is "red")");
    CHECK(mistake_after([](Sprite& it) { it.parts[1].point = "haed"; }) ==
          R"(parts[1].point: expected a point of the body, found "haed"; the nearest is "head")");
    CHECK(mistake_after([](Sprite& it) {
              it.parts[0].options[1].art.animations = {{"attack", {.frames = {0, 1}, .each = ms(1)}}};
          }).starts_with(R"(parts[0].options.red: animation "attack": expected 4 steps)"));
}

TEST_CASE("rows keep their numbers in the file when an optional one before them is left out") {
    CHECK(mistake_after([](described::Sprite& it) { it.graph->transitions[3].step = 9; }) ==
          "graph.transitions[3]: expected a `start` step below 2, found 9");
    const described::Reloadable art;
    CHECK(art.project.to_graphviz("hero")->find("row 3, when speed <= 0") != std::string::npos);
    fb::Character hero = art.spawn();
    hero.set("speed", 1);
    hero.update(ms(0));
    CHECK(hero.last_change() == fb::StateChange<std::string>{"idle", "walk", 2});
    CHECK(hero.last_condition() == "speed > 0 && grounded");
}

TEST_CASE("a graph closes over the optional states that the art lacks") {
    described::Sprite sprite = described::hero();
    sprite.graph = {{.states = {{.name = "ground", .initial = "crouch"},
                                {.name = "crouch", .parent = "ground", .optional = true},
                                {.name = "run", .animations = {"run", "walk"}, .parent = "ground"},
                                {.name = "attack", .next = "recover"},
                                {.name = "recover", .next = "ground", .optional = true},
                                {.name = "water", .initial = "swim", .optional = true},
                                {.name = "swim", .parent = "water"}},
                     .transitions = {{.from = {"swim"}, .to = "attack"}, {.to = "water", .on = "dive"}}}};
    const described::Reloadable art(sprite);
    CHECK(art.project.info("hero")->states == std::vector<std::string>{"ground", "run", "attack"});
    fb::Character hero = art.spawn();
    CHECK_FALSE(hero.fire("dive"));
    hero.update(ms(0));
    CHECK(described::place_of(hero) == "run/walk/0");
    hero.enter("attack");
    hero.update(ms(500));
    CHECK(described::place_of(hero) == "run/walk/1");
}

TEST_CASE("a sprite with no graph has a state for each animation") {
    described::Sprite sprite = described::hero();
    sprite.graph.reset();
    const described::Reloadable art(sprite);
    const fb::SpriteInfo info = art.project.info("hero").value();
    CHECK_FALSE(info.has_graph);
    CHECK(info.states == info.animations);
    CHECK(art.spawn().state() == "idle");
}

TEST_CASE("a sprite lists its names") {
    const fb::SpriteInfo info = described::Reloadable().project.info("hero").value();
    CHECK(info.file == "art/hero.json");
    CHECK(info.markers == std::vector<std::string>{"hit"});
    CHECK(info.triggers == std::vector<std::string>{"dive", "attack"});
    CHECK((info.parameters[1].name == "grounded" && info.parameters[1].is_boolean));
    CHECK(info.parts[0].options == std::vector<std::string>{"brown", "red"});
    CHECK(info.parts[0].initial == "brown");
}

TEST_CASE("lint compares a sprite's conditions, and finds parameters that nothing reads") {
    using described::Sprite;
    const auto with_row = [](const char* when, int priority = 0) {
        return findings_after([&](Sprite& it) {
            it.graph->transitions.push_back({.from = {"idle"}, .to = "attack", .when = when, .priority = priority});
        });
    };
    const std::string never_wins = "unused-transition graph.transitions[4];";
    CHECK(findings_after([](Sprite&) {}).empty());
    CHECK(with_row("grounded && 60 < speed") == never_wins);
    CHECK(with_row("grounded && 60 < speed", 1).empty());
    CHECK(with_row("speed > 60").empty());
    CHECK(with_row("speed >= 0 && grounded").empty());
    CHECK(with_row("speed > 5 && speed < 3", 1) == never_wins);
    CHECK(with_row("1 > 2", 1) == never_wins);
    CHECK(findings_after([](Sprite& it) { it.parameters.push_back({"mana"}); }) == "unused-parameter parameters.mana;");
}
