// The ways in which a program may write the options.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a grid's pivot can be written as two numbers in braces") {
    const auto asset = fb::load(fixtures / "sheet.png", {.grid = {.frame = {8, 8}, .pivot = {0.5f, 1.0f}}}).value();
    CHECK(asset.sheet[3].pivot == glm::vec2(0.5f, 1.0f));
    fb::ImageGrid grid{.pivot = {0, 1}};
    CHECK(*grid.pivot == glm::vec2(0, 1));
    grid.pivot = {0.25, 1};
    CHECK(*grid.pivot == glm::vec2(0.25f, 1));
}

TEST_CASE("facings can be read from names while loading, and two that then clash are both kept") {
    const auto asset = load_text(R"({"flipbook": 1, "source": "sheet.png", "grid": {"layout": "none"}, "animations": [
        {"name": "walk_up", "first": 0}, {"name": "walk", "first": 0}, {"name": "walk_right", "first": 0}]})",
                                 {.facings_from_names = true})
                           .value();
    CHECK(outline_of(asset) == "walk=0 walk=0 walk#2=0");
    CHECK(asset.animations.at(0).animation.facing == fb::Facing::up);
    CHECK(asset.warnings.size() == 1);
}

template <class T>
T value_inside(const std::optional<T>& optional) {
    return optional.value();
}

TEST_CASE("a grid's pivot can be used as a std::optional") {
    const glm::vec2 feet(0.5f, 1.0f);
    const std::optional<glm::vec2> some = feet;
    const std::optional<glm::vec2> none;
    for (const fb::ImageGrid& grid :
         {fb::ImageGrid{.pivot = feet}, fb::ImageGrid{.pivot = some}, fb::ImageGrid{.pivot = {feet}},
          fb::ImageGrid{.pivot{some}}, fb::ImageGrid{.pivot = {{0.5f, 1.0f}}}, fb::ImageGrid{.pivot{{0.5f, 1.0f}}},
          fb::ImageGrid{.pivot = std::make_optional(feet)}})
        CHECK(value_inside(grid.pivot) == feet);
    for (const fb::ImageGrid& grid :
         {fb::ImageGrid{.pivot = {}}, fb::ImageGrid{.pivot = std::nullopt}, fb::ImageGrid{.pivot = none}})
        CHECK_FALSE(grid.pivot);

    fb::ImageGrid grid;
    const fb::ImageGrid empty;
    CHECK((grid.pivot == empty.pivot && grid.pivot == none && none == grid.pivot && grid.pivot == std::nullopt));
    CHECK((grid.pivot != some && some != grid.pivot && grid.pivot != feet));
    grid.pivot = {{0.5f, 1.0f}};
    CHECK((grid.pivot == feet && feet == grid.pivot && grid.pivot == some && some == grid.pivot));
    CHECK((grid.pivot != empty.pivot && grid.pivot != none && grid.pivot != std::nullopt));
    CHECK(((grid.pivot ? grid.pivot : none) == some));
    CHECK(((grid.pivot ? grid.pivot : std::nullopt) == some));
    CHECK(((grid.pivot ? grid.pivot : std::optional(feet)) == some));
    CHECK(((grid.pivot ? grid.pivot : feet) == some));
    CHECK(std::optional(grid.pivot) == some);

    grid.pivot = {};
    CHECK_FALSE(grid.pivot.has_value());
    std::optional<glm::vec2>& reference = grid.pivot;
    reference.emplace(1, 0);
    CHECK(grid.pivot->x == 1);
    grid.pivot = std::nullopt;
    CHECK(grid.pivot.value_or(feet) == feet);
    std::optional<glm::vec2> other = some;
    using std::swap;
    swap(grid.pivot, other);
    CHECK((grid.pivot == some && !other));
    other = grid.pivot;
    grid.pivot = none;
    CHECK((other == some && !grid.pivot));
    grid.pivot = glm::ivec2(1, 0);
    CHECK(*grid.pivot == glm::vec2(1, 0));
}

} // namespace
} // namespace loading
