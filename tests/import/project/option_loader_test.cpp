#include <doctest/doctest.h>

#include <string>

#include "studio.hpp"
#include "support/aseprite_writer.hpp"

namespace option_loader_test {

using namespace studio;

/// The key `parts` with one part, whose only option is `option`.
std::string wearing(const std::string& option, const std::string& more = "") {
    return R"("parts": [{"name": "item", "options": {"only": )" + option + "}" + more + "}]";
}

glm::vec2 centre_of(const fb::Quad& quad) {
    return (quad.position[0] + quad.position[2]) * 0.5f;
}

TEST_CASE("a plain image is cut, pivoted and animated as the body is") {
    const Studio art;
    art.add_sprite("hero", 1,
                   R"("pivot": [0.5, 1], "pivots": [{"frames": [5], "pivot": [0, 0]}], )" + wearing(R"("hair.png")"));
    art.write("hair.png", cells(2));
    const fb::Project project = art.open();
    fb::Character hero = project.spawn("hero").value();
    hero.enter("walk");
    hero.update(fb::ms(100));
    CHECK(shown(project, hero) == "1:5 2:5");
    CHECK(hero.quads({})[1].position == hero.quads({})[0].position);
    CHECK(hero.quads({})[1].position[0] == glm::vec2(0, 0));

    art.write("hair.png", cells(2, {2, 4}));
    check_says(art.error(), {"hero.json: $.parts[0].options.only", "hair.png", "32x16", "16x32"});
}

TEST_CASE("another sprite file follows the body by animation name and step") {
    const Studio art;
    art.add_sprite("hero", 1, wearing(R"("sword.json")"));
    art.write("sword.png", cells(2, {4, 1}, 24));
    art.write("sword.json", R"({"flipbook": 2, "source": "sword.png", "grid": {"frame": [24, 24], "layout": "none"},
        "animations": [{"name": "walk", "frames": [3, 2, 1, 0], "ms": 1}]})");
    const fb::Project project = art.open();
    fb::Character hero = project.spawn("hero").value();
    CHECK(shown(project, hero) == "1:0");
    hero.enter("walk");
    hero.update(fb::ms(100));
    CHECK(shown(project, hero) == "1:5 2:2");
}

TEST_CASE("an image with larger cells of its own is centred on the body") {
    const Studio art;
    art.add_sprite("hero", 1,
                   R"("pivot": [0.5, 1], )" + wearing(R"({"source": "wings.png", "grid": {"frame": [16, 16]}})"));
    art.write("wings.png", cells(2, {4, 2}, 16));
    const fb::Project project = art.open();
    fb::Character hero = project.spawn("hero").value();
    hero.enter("walk");
    CHECK(shown(project, hero) == "1:4 2:4");
    CHECK(centre_of(hero.quads({})[1]) == centre_of(hero.quads({})[0]));

    art.write("wings.png", cells(2, {2, 4}, 16));
    check_says(art.error(), {"options.only", "columns"});
    art.write("wings.png", cells(2, {4, 1}, 16));
    check_says(art.error(), {"options.only"});
}

TEST_CASE("an oversize LPC weapon lines up with the body that it follows") {
    const Studio art;
    art.write("body.png", cells(1, {13, 21}, 4));
    art.write("sword/slash.png", cells(2, {6, 4}, 12));
    const std::string lpc = R"("grid": {"frame": [4, 4], "layout": "lpc"})";
    const std::string own_file = R"({"flipbook": 2, "pivot": [0.5, 1], )" + lpc + R"(, "source": )";
    art.write("sword.json", own_file + R"("sword/slash.png"})");
    for (const std::string& option :
         {std::string(R"("sword.json")"), std::string(R"("sword")"), R"({"source": "sword/slash.png", )" + lpc + "}"}) {
        CAPTURE(option);
        art.write("hero.json", own_file + R"("body.png", )" + wearing(option) + "}");
        const fb::Project project = art.open();
        fb::Character hero = project.spawn("hero").value();
        hero.enter("slash");
        hero.face(fb::Facing::left);
        REQUIRE(shown(project, hero) == "1:169 2:6");
        CHECK(centre_of(hero.quads({})[1]) == centre_of(hero.quads({})[0]));
    }
}

TEST_CASE("an LPC option shows nothing for a facing whose row is blank") {
    const Studio art;
    art.write("body.png", cells(1, {13, 21}, 4));
    fb::Image cape = fb::Image::filled({6 * 4, 4 * 4});
    for (int x = 0; x < cape.size.x; ++x) cape.at(x, 2) = {2, 0, 0}; // the first row faces up
    art.write("cape/slash.png", file_of(cape));
    art.write("hero.json", R"({"flipbook": 2, "source": "body.png", "grid": {"frame": [4, 4], "layout": "lpc"}, )" +
                               wearing(R"("cape")") + "}");
    const fb::Project project = art.open();
    fb::Character hero = project.spawn("hero").value();
    hero.enter("slash");
    hero.face(fb::Facing::up);
    CHECK(shown(project, hero) == "1:156 2:0");
    hero.face(fb::Facing::down);
    const auto quads = hero.quads({});
    CHECK((quads.size() == 1 || quads[1].position[0] == quads[1].position[2]));
}

TEST_CASE("a part that shows one frame may be an image of any size") {
    const Studio art;
    art.add_sprite("hero", 1, wearing(R"("hats.png")", R"(, "frame": 2)"));
    art.write("hats.png", cells(2, {3, 1}));
    CHECK(shown(art.open(), "hero") == "1:0 2:2");
    art.add_sprite("hero", 1, wearing(R"("hats.png")", R"(, "frame": 0)"));
    art.write("hats.png", cells(3, {1, 1}, 5));
    CHECK(shown(art.open(), "hero") == "1:0 3:0");
}

TEST_CASE("layers of the body's .aseprite file are options, and the body leaves them out") {
    namespace ase = support::aseprite;
    const auto bytes = ase::file(
        {}, {{{ase::layer("skin"), ase::layer("helmet"), ase::layer("crown", {.flags = 0}),
               ase::cel(0, fb::Rgba(1, 0, 0)), ase::cel(1, fb::Rgba(2, 0, 0)), ase::cel(2, fb::Rgba(3, 0, 0))}}});
    const Studio art;
    art.write("knight.aseprite", std::string(bytes.begin(), bytes.end()));
    const std::string knight = R"({"flipbook": 2, "source": "knight.aseprite", "parts": [{"name": "head",
        "options": {"helmet": "helmet", "crown": {"layers": ["crown"]}, "both": ["helmet", "crown"]}}]})";
    art.write("knight.json", knight);
    const fb::Project project = art.open();
    fb::Character hero = project.spawn("knight").value();
    CHECK(shown(project, hero) == "1:0 2:0");
    hero.wear("head", "crown");
    CHECK(shown(project, hero) == "1:0 3:0");

    art.write("knight.json", replaced(knight, R"(: "helmet")", R"(: "helmit")"));
    check_says(art.error(), {"$.parts[0].options.helmet", "nearest is \"helmet\""});
    art.write("knight.json", replaced(knight, R"(: "helmet")", R"(: "helmet.png")"));
    art.write("helmet.png", cells(4));
    check_says(art.error(), {"options.helmet", "not cut from one image"});
    art.add_sprite("knight", 1, wearing(R"(["helmet"])"));
    check_says(art.error(), {"options.only", ".aseprite"});
}

TEST_CASE("the options of a base's parts start from the base's folder") {
    const Studio art;
    art.write("people/human.json", R"({"flipbook": 2, )" + wearing(R"("hair.png")") + "}");
    art.write("people/hair.png", cells(2));
    art.add_sprite("hero", 1, R"("extends": "people/human.json")");
    CHECK(shown(art.open(), "hero") == "1:0 2:0");
    art.remove("people/hair.png");
    check_says(art.error(), {"hero.json: $.extends: ", "human.json: $.parts[0].options.only", "hair.png"});
}

} // namespace option_loader_test
