#include <doctest/doctest.h>
#include <flipbook/project_crowd.hpp>

#include <cstddef>
#include <string>

#include "studio.hpp"

namespace crowd_reload_test {

using namespace studio;

/// Gives `mark:cell` for each sprite, from the pixel in its middle, or `-` for one that draws nothing.
std::string drawn(const fb::Project& project, const fb::ProjectCrowd& crowd) {
    std::string text;
    const fb::Poses poses = crowd.poses();
    for (const int index : poses.indices) {
        const fb::Quad& quad = poses.quads[static_cast<std::size_t>(index)];
        const fb::Image& page = project.pages().at(static_cast<std::size_t>(quad.page)).image;
        const glm::ivec2 middle((quad.uv[0] + quad.uv[2]) * 0.5f * glm::vec2(page.size));
        const fb::Rgba pixel = page.at(middle.x, middle.y);
        text += quad.bounds().width == 0 ? "- " : std::to_string(pixel.r) + ":" + std::to_string(pixel.g) + " ";
    }
    return text;
}

TEST_CASE("a project's crowd follows files that change, appear, break and go") {
    const Studio art;
    art.add_sprite("bat", 1);
    art.add_sprite("slime", 2);
    fb::Project project = art.open();
    fb::ProjectCrowd crowd(project);
    const fb::CrowdHandle bat = crowd.add("bat", "idle", {.time = fb::ms(250)}).value();
    REQUIRE(crowd.add("slime", "walk"));
    CHECK(drawn(project, crowd) == "1:2 2:4 ");

    art.write("slime.png", cells(3));
    art.write("a_giant.png", cells(4, {8, 8}, 64)); // the pages must grow
    art.add_sprite("wolf", 5);
    REQUIRE(project.poll());
    project.free_old_tables();
    CHECK(drawn(project, crowd) == "1:2 3:4 ");
    REQUIRE(crowd.add("wolf"));

    art.write("bat.json", "{");
    art.remove("slime.json");
    art.remove("slime.png");
    REQUIRE(project.poll());
    crowd.update(fb::ms(50));
    CHECK(drawn(project, crowd) == "1:3 - 5:0 ");

    art.add_sprite("slime", 6);
    REQUIRE(project.poll());
    CHECK(drawn(project, crowd) == "1:3 6:4 5:0 ");
    CHECK(crowd.kind_of(bat) == "bat");
    CHECK_FALSE(crowd.error());
}

} // namespace crowd_reload_test
