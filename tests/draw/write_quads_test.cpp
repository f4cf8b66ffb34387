#include <doctest/doctest.h>
#include <flipbook/crowd.hpp>

#include <cstddef>
#include <glm/geometric.hpp>
#include <span>
#include <utility>
#include <vector>

namespace fb = flipbook;

namespace {

/// Five sprites in a row. Each is 8x4 pixels with its pivot at the bottom left, and they lie on pages 0 1 1 0 1.
struct Row {
    struct Corner {
        glm::vec2 position;
        int sprite;
    };

    std::vector<Corner> corners(const fb::WriteQuadsOptions& options) const {
        std::vector<Corner> vertices(40);
        const auto make = [](glm::vec2 position, glm::vec2 /*uv*/, int sprite) { return Corner{position, sprite}; };
        vertices.resize(4 * static_cast<std::size_t>(fb::write_quads(vertices, poses(), positions, make, options)));
        return vertices;
    }

    std::vector<int> sprites(const fb::WriteQuadsOptions& options) const {
        std::vector<int> written;
        const std::vector<Corner> all = corners(options);
        for (std::size_t i = 0; i < all.size(); i += 4) written.push_back(all[i].sprite);
        return written;
    }

    fb::Poses poses() const { return {quads, indices}; }

    fb::Frame frame{.rect = {0, 0, 8, 4}, .size = {8, 4}, .pivot = {0.0f, 1.0f}};
    std::vector<fb::Quad> quads{frame.quad(), {frame.quad().position, {}, 1}};
    std::vector<int> indices{0, 1, 1, 0, 1};
    std::vector<glm::vec2> positions{{0.3f, 0}, {100.3f, 0}, {200.3f, 0}, {300.3f, 0}, {400.3f, 0}};
};

} // namespace

TEST_CASE("quads are written in the given order, which may repeat, leave out or name no sprite") {
    const Row row;
    CHECK(row.sprites({.order = std::vector{3, -1, 0, 5, 3, 1}}) == std::vector{3, 0, 3, 1});
    CHECK(row.corners({.order = std::vector{3}})[3].position == row.positions[3]);
    CHECK(row.sprites({.order = std::vector<int>()}).empty());
    CHECK(row.sprites({.view = fb::Rect{50, -9, 300, 9}, .page = 1, .order = std::vector{4, 3, 2, 1, 0}}) ==
          std::vector{2, 1});
}

TEST_CASE("a sprite's own scale and rotation place it as a Placement does") {
    const Row row;
    const std::vector<glm::vec2> scales{{1, 1}, {2, 0.5f}, {-1, 1}, {1.5f, 1.5f}};
    const std::vector rotations{0.0f, 1.0f, -2.5f, 0.0f, 40.0f};
    for (const bool y_up : {false, true}) {
        const std::vector<Row::Corner> corners = row.corners({.scale = {2.0f, y_up ? -3.0f : 3.0f},
                                                              .snap = y_up,
                                                              .order = std::vector{4, 3, 2, 1, 0},
                                                              .scales = scales,
                                                              .rotations = rotations});
        REQUIRE(corners.size() == 4 * scales.size()); // the shortest array
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto sprite = static_cast<std::size_t>(corners[i].sprite);
            const fb::Quad alone = row.frame.quad({.position = row.positions[sprite],
                                                   .scale = glm::vec2(2, 3) * scales[sprite],
                                                   .rotation = rotations[sprite],
                                                   .snap = y_up,
                                                   .y_up = y_up});
            CHECK(glm::distance(corners[i].position, alone.position.at(i % 4)) < 0.0001f);
        }
    }
}

TEST_CASE("a sprite is in view if its own scale or rotation takes it there") {
    const Row row;
    const fb::Rect below{95, 5, 20, 20}; // a quarter turn points sprite 1 down, to y = 8
    CHECK(row.sprites({.view = below}).empty());
    CHECK(row.sprites({.view = below, .rotations = std::vector(5, 1.5708f)}) == std::vector{1});
    CHECK(row.sprites({.view = below, .scales = std::vector(5, glm::vec2(1, -2))}) == std::vector{1});
}

TEST_CASE("an order is split where the page changes, and nowhere else") {
    Row row;
    using Runs = std::vector<std::pair<int, std::vector<int>>>;
    const auto runs_of = [&](const std::vector<int>& order) {
        Runs runs;
        fb::for_each_page_run(row.poses(), order, [&](int page, std::span<const int> run) {
            runs.emplace_back(page, row.sprites({.order = run}));
        });
        return runs;
    };
    CHECK(runs_of({0, 3, 4, 1, 2, 0}) == Runs{{0, {0, 3}}, {1, {4, 1, 2}}, {0, {0}}});
    row.indices[3] = -1;
    CHECK(runs_of({9, 1, 3, -1, 2, 0}) == Runs{{1, {1, 2}}, {0, {0}}});
    CHECK(runs_of({3}).empty());
    CHECK(runs_of({}).empty());
}
