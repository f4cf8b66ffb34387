#include <array>
#include <cstdint>

#include "clips.hpp"

namespace {

struct OwnVertex {
    glm::vec2 position;
    glm::vec2 uv;
    int sprite;
};

OwnVertex own_vertex(glm::vec2 position, glm::vec2 uv, int sprite) {
    return {position, uv, sprite};
}

/// Sprite 0 is trimmed and rotated on page 0; sprite 1 is on page 1; sprite 2 is sprite 0 mirrored.
fb::Crowd<int> packed_crowd() {
    const fb::Frame turned{
        .rect = {2, 2, 6, 4}, .rotation = 90, .offset = {1, 3}, .size = {16, 16}, .pivot = {0.25f, 1.0f}};
    const auto sheet = fb::Sheet::make({{32, 32}, {8, 8}}, {turned, {.rect = {0, 0, 8, 8}, .page = 1}}).value();
    fb::Crowd crowd(fb::AnimationSet<int>::make(sheet, {{0, {.frames = {0, 1}, .each = fb::ms(100)}}}).value());
    crowd.add(0);
    crowd.add(0, {.time = fb::ms(100)});
    crowd.add(0, {.facing = fb::Facing::left});
    return crowd;
}

const std::array<glm::vec2, 3> three_places{{{10.25f, 20.5f}, {100.0f, 20.0f}, {200.75f, 20.0f}}};

} // namespace

TEST_CASE("written quads are the ones that each sprite's animator gives") {
    const fb::Crowd crowd = packed_crowd();
    for (const bool y_up : {false, true}) {
        std::vector<OwnVertex> vertices(20);
        const fb::WriteQuadsOptions options{.scale = {2.0f, y_up ? -3.0f : 3.0f}, .snap = y_up};
        REQUIRE(fb::write_quads(vertices, crowd.poses(), three_places, own_vertex, options) == 3);
        for (std::size_t i = 0; i < 12; ++i) {
            const fb::Placement placement{
                .position = three_places.at(i / 4), .scale = {2.0f, 3.0f}, .snap = y_up, .y_up = y_up};
            const fb::Quad quad = crowd.animator(crowd.handle_at(vertices[i].sprite)).quad(placement);
            CHECK(vertices[i].position == quad.position.at(i % 4));
            CHECK(vertices[i].uv == quad.uv.at(i % 4));
        }
    }
}

TEST_CASE("writing quads can leave out other pages and what is out of view") {
    const fb::Crowd crowd = packed_crowd();
    std::array<OwnVertex, 12> vertices{};
    CHECK(fb::write_quads(vertices, crowd.poses(), three_places, own_vertex, {.page = 0}) == 2);
    CHECK(vertices[4].sprite == 2);
    // Sprite 1 reaches from 96 to 104.
    CHECK(fb::write_quads(vertices, crowd.poses(), three_places, own_vertex, {.view = fb::Rect{103, 0, 50, 50}}) == 1);
    CHECK(vertices[0].sprite == 1);
    CHECK(fb::write_quads(vertices, crowd.poses(), three_places, own_vertex, {.view = fb::Rect{104, 0, 50, 50}}) == 0);
}

TEST_CASE("writing quads stops where the buffer or the positions end") {
    const fb::Crowd crowd = packed_crowd();
    std::vector<OwnVertex> vertices(12, {{0.0f, 0.0f}, {0.0f, 0.0f}, -1});
    CHECK(fb::write_quads(std::span(vertices).first(7), crowd.poses(), three_places, own_vertex) == 1);
    CHECK(vertices[4].sprite == -1);
    CHECK(fb::write_quads(vertices, crowd.poses(), std::span(three_places).first(2), own_vertex) == 2);
}

TEST_CASE("quad indices are two triangles each, as far as the index type counts") {
    std::array<int, 14> few{};
    CHECK(fb::write_quad_indices(few) == 2);
    CHECK(few == std::array{0, 1, 2, 2, 3, 0, 4, 5, 6, 6, 7, 4, 0, 0});
    std::vector<std::uint16_t> many(100'000);
    CHECK(fb::write_quad_indices(many) == 65'536 / 4);
}

TEST_CASE("write_quads fills a buffer that has exactly enough room") {
    const std::vector<fb::Quad> quads(1);
    const std::vector indices{0, 0};
    const std::vector<glm::vec2> positions(2, glm::vec2(0.0f));
    std::vector<int> vertices(8, -1);
    const auto make_vertex = [](glm::vec2 /*position*/, glm::vec2 /*uv*/, int sprite) { return sprite; };
    CHECK(fb::write_quads(vertices, {quads, indices}, positions, make_vertex) == 2);
    CHECK(vertices == std::vector{0, 0, 0, 0, 1, 1, 1, 1});
}
