// Projects made from descriptions in memory, so that these tests need no files and no parser.
#pragma once
#include <flipbook/project.hpp>
#include <memory>
#include <string>
#include <utility>

namespace described {

namespace fb = flipbook;
using Sprite = fb::detail::SpriteDescription;

/// 8 by 4 cells of 32x48, on a page of its own. The page of a quad therefore tells whose art it shows.
inline fb::Sheet sheet_on_page(int page) {
    std::vector<fb::Frame> frames = fb::Sheet::grid({.image = {256, 192}, .frame = {32, 48}}).value().frames();
    for (fb::Frame& frame : frames) frame.page = page;
    return fb::Sheet::make(std::vector(static_cast<std::size_t>(page) + 1, glm::ivec2(256, 192)), frames).value();
}

/// A sprite that has a little of everything. Every step lasts 100 ms.
inline Sprite hero() {
    const fb::Time each = fb::ms(100);
    Sprite sprite{.name = "hero", .file = "art/hero.json"};
    sprite.art = {sheet_on_page(0),
                  {{"idle", {.frames = {0, 1}, .each = each, .points = {{"head", {}, {16, 4}}}}},
                   {"yawn", {.frames = {2, 3}, .each = each, .passes = 1}},
                   {"walk", {.frames = {8, 9}, .each = each, .motion = {{4, 0}, {2, 0}}}},
                   {"attack",
                    {.frames = {16, 17, 18, 19},
                     .each = each,
                     .passes = 1,
                     .markers = {{2, "hit"}},
                     .boxes = {{"blade", {2, 2}, {20, 10, 12, 8}}}}}}};
    sprite.parameters = {{"speed", 0}, {"grounded", 1, true}};
    sprite.graph = {{.initial = "idle",
                     .states = {{.name = "idle", .variants = {{"idle", 8}, {"yawn", 1}}},
                                {.name = "walk", .speed = "speed / 2"},
                                {.name = "attack", .lock = 60, .next = "previous"},
                                {.name = "swim", .optional = true}},
                     .transitions = {{.to = "swim", .on = "dive"},
                                     {.to = "attack", .on = "attack", .priority = 50},
                                     {.from = {"idle"}, .to = "walk", .when = "speed > 0 && grounded"},
                                     {.from = {"walk"}, .to = "idle", .when = "speed <= 0"}}}};
    sprite.parts = {{.name = "hair", .options = {{"brown", {sheet_on_page(1)}}, {"red", {sheet_on_page(2)}}}},
                    {.name = "cloak", .options = {{"plain", {sheet_on_page(3)}}}, .order = {.usual = -1}}};
    return sprite;
}

/// A project whose sprites a test can replace, as `poll` would.
struct Reloadable {
    explicit Reloadable(Sprite sprite = hero()) {
        auto owned = std::make_unique<fb::detail::ProjectData>();
        data = owned.get();
        data->pages.resize(4, {.size = {256, 192}});
        project = fb::detail::make_project(std::move(owned));
        publish(std::move(sprite));
    }

    void publish(Sprite sprite) const { data->publish(fb::detail::compile_sprite(std::move(sprite)).value()); }

    /// Publishes, and frees the old version at once, so that a sanitizer sees any use of it.
    void reload(Sprite sprite) {
        publish(std::move(sprite));
        project.free_old_tables();
    }

    [[nodiscard]] fb::Character spawn(std::uint64_t seed = 0) const { return project.spawn("hero", {seed}).value(); }

    fb::detail::ProjectData* data = nullptr;
    fb::Project project;
};

/// The state, the animation and the step, as `walk/walk/1`.
inline std::string place_of(const fb::Character& character) {
    return fb::detail::text(character.state(), "/", character.player().current(), "/", character.player().step());
}

/// The page of each quad, one digit each.
inline std::string pages_of(const fb::Character& character) {
    std::string digits;
    for (const fb::Quad& quad : character.quads()) digits += std::to_string(quad.page);
    return digits;
}

} // namespace described
