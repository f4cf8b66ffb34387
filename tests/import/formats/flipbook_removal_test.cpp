// `remove` in flipbook's own JSON.
#include <doctest/doctest.h>

#include <string>

#include "../loading.hpp"

namespace flipbook_removal_test {

using namespace loading;

const Files art{{"art.json", R"({"flipbook": 1, "source": "sheet.png", "grid": {"frame": [8, 8], "layout": "none"},
    "animations": [
      {"name": "walk", "facings": {"down": {"frames": [0]}, "up": {"frames": [1]}}},
      {"name": "hit", "frames": [2, 3], "markers": [{"step": 0, "name": "a"}, {"step": 1, "name": "b"}],
       "boxes": [{"name": "a", "rect": [0, 0, 1, 1]}], "points": [{"name": "a", "at": [0, 0]}]}]})"}};

fb::Result<fb::Asset> with_entries(const std::string& entries, const std::string& version = "2") {
    return load_text(R"({"flipbook": )" + version + R"(, "source": "art.json", "animations": [)" + entries + "]}", {},
                     art);
}

TEST_CASE("an entry removes an animation, or one of its facings") {
    CHECK(outline_of(*with_entries(R"({"name": "walk", "remove": true})")) == "hit=2,3");
    CHECK(outline_of(*with_entries(R"({"name": "walk", "facing": "down", "remove": true})")) == "walk=1 hit=2,3");
    CHECK(outline_of(*with_entries(R"({"name": "walk", "facings": {"up": {"remove": true}}})")) == "walk=0 hit=2,3");
    CHECK(outline_of(*with_entries(R"({"name": "walk", "remove": false})")) == "walk=0 walk=1 hit=2,3");
}

TEST_CASE("a copy outlives what it was copied from, and a name that was removed is free") {
    const auto asset = with_entries(R"({"name": "swing", "from": "hit"}, {"name": "hit", "remove": true},
        {"name": "new", "frames": [0]}, {"name": "new", "remove": true}, {"name": "new", "frames": [1]})");
    CHECK(outline_of(*asset) == "walk=0 walk=1 swing=2,3 new=1");
    check_says(with_entries(R"({"name": "hit", "remove": true}, {"name": "hit", "ms": 5})").error().message,
               {"$.animations[1].name", "an animation that exists"});
}

TEST_CASE("removing what is not there is only a warning") {
    const fb::Asset asset = with_entries(R"({"name": "hit", "facing": "up", "remove": true})").value();
    CHECK(asset.find("hit"));
    REQUIRE(asset.warnings.size() == 1);
    check_says(asset.warnings[0], {"$.animations[0].name", R"(no "hit" to remove)"});
}

TEST_CASE("a marker, a box or a point is removed by its name, and the other kinds keep theirs") {
    const fb::Asset asset = with_entries(R"({"name": "hit", "markers": [{"name": "a", "remove": true}],
        "points": [{"name": "a", "remove": true}]})")
                                .value();
    CHECK(asset.find("hit")->markers == std::vector<fb::Marker>{{1, "b"}});
    CHECK(asset.find("hit")->boxes.size() == 1);
    CHECK(asset.find("hit")->points.empty());
}

TEST_CASE("remove needs version 2, and no other key") {
    check_says(with_entries(R"({"name": "hit", "remove": true})", "1").error().message, {R"("flipbook": 2)"});
    check_says(with_entries(R"({"name": "hit", "boxes": [{"name": "a", "remove": true}]})", "1").error().message,
               {R"("flipbook": 2)"});
    check_says(with_entries(R"({"name": "hit", "remove": true, "ms": 5})").error().message,
               {"$.animations[0].ms", "only the name"});
}

} // namespace flipbook_removal_test
