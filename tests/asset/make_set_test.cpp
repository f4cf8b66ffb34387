// From an asset to a set.
#include "import/loading.hpp"

namespace loading {
namespace {

enum class Imp { walk, rise };

/// An animation of one frame for each name: the first shows frame 0, the next frame 1, and so on.
fb::Asset asset_named(const std::vector<std::string>& names) {
    fb::Asset asset{.sheet = fb::Sheet::grid({.image = {16, 1}, .frame = {1, 1}}).value()};
    for (const std::string& name : names)
        asset.animations.push_back(
            {name, {.frames = Ints(1, static_cast<int>(asset.animations.size())), .each = fb::ms(1)}});
    return asset;
}

TEST_CASE("a set has the asset's animations by name, with any edits") {
    fb::Asset asset = fb::load(fixtures / "aseprite.json").value();
    asset.find("hop")->passes = 1;
    CHECK(asset.find("skip") == nullptr);
    CHECK(asset.sheet.set_pivot(0, {0, 0}));
    CHECK_FALSE(asset.sheet.set_pivot(4, {0, 0}));
    const auto set = fb::make_set(asset).value();
    CHECK(set.sample("hop", fb::ms(100)) == fb::Sample{2, 2, true});
    CHECK(set.sheet()[0].pivot == glm::vec2(0, 0));
    asset.find("hop")->frames[0] = 4;
    check_says(fb::make_set(asset).error().message, {"aseprite.json", "\"hop\"", "found 4"});
}

TEST_CASE("names map onto an enum with all their facings, and an unknown one suggests the nearest") {
    const auto asset = fb::load(fixtures / "version1_grid.json").value();
    const auto set = fb::make_set<Imp>(asset, {{Imp::walk, "walk"}, {Imp::rise, "rise"}}).value();
    CHECK(set.sample(Imp::walk, {}, fb::Facing::down).frame_index == 0);
    CHECK(set.sample(Imp::walk, {}, fb::Facing::right).frame_index == 4);
    check_says(fb::make_set<Imp>(asset, {{Imp::walk, "Wlak"}}).error().message,
               {"version1_grid.json", "found \"Wlak\"", "nearest is \"walk\""});
}

TEST_CASE("facings come from names only when asked") {
    const auto asset = asset_named({"walk_down", "walkLeft", "walk-NE", "walk up left", "north_walk", "walkSouthEast"});
    CHECK(fb::make_set(asset)->ids().size() == 6);
    const auto set = fb::make_set(asset, {.facings_from_names = true}).value();
    CHECK(set.ids() == std::vector<std::string_view>{"walk"});
    int frame = 0;
    using enum fb::Facing;
    for (const fb::Facing facing : {down, left, up_right, up_left, up, down_right})
        CHECK(set.sample("walk", {}, facing).frame_index == frame++);
}

TEST_CASE("a facing is a whole word, and a whole name still finds its animation") {
    const auto asset = asset_named({"setup", "back_flip", "WalkLeft", "get_up", "left"});
    const fb::MakeSetOptions split{.facings_from_names = true};
    const auto by_name = fb::make_set(asset, split).value();
    CHECK(by_name.ids() == std::vector<std::string_view>{"setup", "back_flip", "Walk", "get", "default"});
    const auto set = fb::make_set<Imp>(asset, {{Imp::walk, "Walk"}, {Imp::rise, "get_up"}}, split).value();
    CHECK(set.sample(Imp::rise, {}).frame_index == 3);
}

std::string ids_with_facings_read(const std::vector<std::string>& names) {
    const auto set = fb::make_set(asset_named(names), {.facings_from_names = true}).value();
    std::string ids;
    for (const std::string_view id : set.ids()) ids.append(ids.empty() ? "" : " ").append(id);
    return ids;
}

TEST_CASE("a facing may be in a folder's name, in a file's, in both, or inside a name") {
    using Names = std::vector<std::string>;
    for (const Names& names : {Names{"walk_down/walk_down", "walk_up/walk_up"}, Names{"walk/down", "walk/up"},
                               Names{"walk/down/walk_down", "walk/up/walk_up"}, Names{"down/walk_down", "up/walk_up"},
                               Names{"walk_down/walk", "walk_up/walk"}, Names{"misa-front-walk", "misa-back-walk"}}) {
        CAPTURE(names[0]);
        CHECK(ids_with_facings_read(names) == "walk");
        const auto set = fb::make_set(asset_named(names), {.facings_from_names = true}).value();
        CHECK(set.sample("walk", {}, fb::Facing::down).frame_index == 0);
        CHECK(set.sample("walk", {}, fb::Facing::up).frame_index == 1);
    }
    CHECK(ids_with_facings_read({"hero/down/walk", "hero/up/walk"}) == "hero/walk");
    CHECK(ids_with_facings_read({"misa-left-walk", "misa-up-walk", "bob-left-walk", "bob-up-walk"}) ==
          "misa-walk bob-walk");
}

TEST_CASE("a word inside a name is no facing without a second one, and no reading takes another's place") {
    CHECK(ids_with_facings_read({"pick_up_item", "run/run", "walk/walk_down"}) == "pick_up_item run/run walk/walk");
    CHECK(ids_with_facings_read({"walk_up/walk_up", "walk_up"}) == "walk_up/walk walk");
}

TEST_CASE("of the short words that start a name, only up is a facing") {
    CHECK(ids_with_facings_read({"up_walk", "s_attack", "ne_run"}) == "walk s_attack ne_run");
}

TEST_CASE("ids of one's own find an animation by its shorter or longer name") {
    const auto folders = asset_named({"run/run", "rise/rise", "rise"});
    const auto set = fb::make_set<Imp>(folders, {{Imp::walk, "run"}, {Imp::rise, "rise"}}).value();
    CHECK(set.sample(Imp::walk, {}).frame_index == 0);
    CHECK(set.sample(Imp::rise, {}).frame_index == 2);
    const auto misa = asset_named({"misa-left-walk", "misa-back-walk"});
    const auto both = fb::make_set<Imp>(misa, {{Imp::walk, "walk"}, {Imp::rise, "misa-walk"}}, {true}).value();
    CHECK(both.sample(Imp::walk, {}, fb::Facing::up).frame_index == 1);
    CHECK(both.sample(Imp::rise, {}, fb::Facing::up).frame_index == 1);
}

} // namespace
} // namespace loading
