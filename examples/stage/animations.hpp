// Turns the tables in art/art.hpp into animations. A real game would import these from its editor's files instead.
#pragma once
#include <flipbook/flipbook.hpp>

#include <cstddef>
#include <vector>

#include "art/art.hpp"

namespace stage {

namespace fb = flipbook;

/// Makes an animation from consecutive cells and their durations.
inline fb::Animation<> animation_of(const art::Strip& strip, int passes = fb::forever) {
    fb::Animation<> animation{.passes = passes};
    for (int step = 0; step < strip.steps; ++step) {
        animation.frames.push_back(strip.first_cell + step);
        animation.durations.push_back(fb::ms(strip.milliseconds.at(static_cast<std::size_t>(step))));
    }
    return animation;
}

/// Makes one of the hero's animations, facing down, right or up. It has the boxes "body" and "blade", the point "neck",
/// and the markers "strike" and "footfall". `travel` is how far forward each step carries her, by default her stride.
inline fb::Animation<> animation_of(const art::Cycle& cycle, fb::Facing facing, std::vector<float> travel = {}) {
    const int row = facing == fb::Facing::down ? 0 : facing == fb::Facing::up ? 2 : 1;
    const glm::vec2 forward(row % 2, 1 - row);
    const art::Strip cells{(cycle.first_row + row) * art::columns, cycle.steps, cycle.milliseconds};

    fb::Animation<> animation = animation_of(cells, cycle.loops ? fb::forever : 1);
    animation.facing = facing;
    animation.boxes = {{.name = "body", .rect = {19, 16, 10, 20}}};
    if (cycle.stride > 0) animation.markers = {{0, "footfall"}, {cycle.steps / 2, "footfall"}};
    for (int step = 0; step < cycle.steps; ++step) {
        const auto& [hand, neck, blade] = art::drawing(cycle, row, step);
        animation.points.push_back({"neck", {step, step}, glm::vec2(neck.x, neck.y)});
        if (blade.width == 0) continue;
        const glm::vec2 corner(blade.x, blade.y);
        const glm::vec2 size(blade.width, blade.height);
        animation.boxes.push_back({"blade", {step, step}, {corner.x, corner.y, size.x, size.y}});
        if (animation.markers.empty()) animation.markers.push_back({step, "strike"});
    }
    travel.resize(animation.frames.size(), static_cast<float>(cycle.stride));
    for (const float pixels : travel) animation.motion.push_back(forward * pixels);
    return animation;
}

/// Gives one of the hero's animations a game's own id, and optionally its own root motion.
template <class Id>
struct Move {
    Id id{};
    art::Cycle cycle{};
    std::vector<float> travel = std::vector<float>(0);
};

/// Makes a set with each move in the three facings that are drawn. The set mirrors right to make left.
template <class Id>
fb::AnimationSet<Id> hero_set(const fb::Sheet& sheet, const std::vector<Move<Id>>& moves) {
    std::vector<fb::Entry<Id>> entries;
    for (const Move<Id>& move : moves)
        for (const fb::Facing facing : {fb::Facing::down, fb::Facing::right, fb::Facing::up})
            entries.push_back({move.id, animation_of(move.cycle, facing, move.travel)});
    return fb::AnimationSet<Id>::make(sheet, entries).value();
}

} // namespace stage
