// A project of a hero and a bat, and ways to tell what a crowd of them shows.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/project_crowd.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "project/described.hpp"

namespace fb = flipbook;

/// A sprite with no graph, on page 1. Like the hero it has an "attack", whose timing and markers differ from hers.
inline described::Sprite bat() {
    described::Sprite sprite{.name = "enemies/bat"};
    sprite.art = {
        described::sheet_on_page(1),
        {{"fly", {.frames = {1, 2, 3}, .each = fb::ms(40), .order = fb::Order::ping_pong}},
         {"fly", {.frames = {9, 10}, .each = fb::ms(70), .order = fb::Order::ping_pong, .facing = fb::Facing::up}},
         {"attack", {.frames = {4, 5}, .each = fb::ms(30), .passes = 2, .markers = {{1, "bite"}}}}}};
    return sprite;
}

struct TwoKinds : described::Reloadable {
    TwoKinds() { publish(bat()); }
};

/// The kind, the animation and the step, as `hero/walk/1`.
inline std::string place_in(const fb::ProjectCrowd& crowd, fb::CrowdHandle sprite) {
    const fb::Animator<> animator = crowd.animator(sprite);
    return fb::detail::text(crowd.kind_of(sprite), "/", animator.current(), "/", animator.step());
}

inline fb::Quad shown_by(const fb::ProjectCrowd& crowd, fb::CrowdHandle sprite) {
    const fb::Poses poses = crowd.poses();
    return poses.quads[static_cast<std::size_t>(poses.indices[static_cast<std::size_t>(crowd.index_of(sprite))])];
}

inline std::string names_of(const fb::ProjectCrowdEvents& events) {
    std::string names;
    for (const auto& event : events)
        names += fb::detail::text(event.id, ":", event.name.empty() ? "end" : event.name, " ");
    return names;
}

/// A hero 150 ms into her attack, a dead handle, and a bat that will fly after its attack.
struct Skirmish {
    explicit Skirmish(const fb::Project& project) : crowd(project) {
        crowd.remove(dead);
        crowd.then(flier, "fly");
    }

    fb::ProjectCrowd crowd;
    fb::CrowdHandle dead = crowd.add("hero").value();
    fb::CrowdHandle flier =
        crowd.add("enemies/bat", "attack", {.time = fb::ms(10), .facing = fb::Facing::left}).value();
    fb::CrowdHandle hero = crowd.add("hero", "attack", {.time = fb::ms(150)}).value();
};

/// The hero with her animations in another order, and each step of her attack twice as long.
inline described::Sprite slow_hero() {
    described::Sprite sprite = described::hero();
    sprite.art.animations.back().animation.each = fb::ms(200);
    std::swap(sprite.art.animations.front(), sprite.art.animations.back());
    return sprite;
}

inline described::Sprite bat_without(std::string_view animation) {
    described::Sprite sprite = bat();
    std::erase_if(sprite.art.animations, [&](const fb::Entry<>& entry) { return entry.id == animation; });
    return sprite;
}
