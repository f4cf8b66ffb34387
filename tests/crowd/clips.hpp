// A small set whose timings a reader can follow.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/crowd.hpp>

#include <string>
#include <vector>

namespace fb = flipbook;

inline fb::Sheet crowd_sheet() {
    return fb::Sheet::grid({.image = {64, 32}, .frame = {16, 16}}).value();
}

/// "walk" loops over frames 0 to 3 and "attack" plays 4 to 6 once, both at 100 ms a step.
inline fb::AnimationSet<> crowd_clips() {
    const fb::Sheet sheet = crowd_sheet();
    const fb::Animation<> walk{.frames = sheet.row(0, 4), .each = fb::ms(100), .markers = {{2, "foot"}}};
    const fb::Animation<> attack{.frames = sheet.row(1, 3), .each = fb::ms(100), .passes = 1, .markers = {{1, "hit"}}};
    const fb::Animation<> idle{.frames = {7, 0}, .each = fb::ms(1)};
    return fb::AnimationSet<>::make(sheet, {{"walk", walk}, {"attack", attack}, {"idle", idle}}).value();
}

/// The frame that each sprite's UVs show, or -1 where they are no frame's.
inline std::vector<int> frames_of(const fb::Crowd<>& crowd) {
    const fb::Sheet sheet = crowd_sheet();
    std::vector<int> frames;
    for (const fb::UvRect& uv : crowd.uvs()) {
        int frame = sheet.size() - 1;
        while (frame >= 0 && sheet[frame].uv != uv) --frame;
        frames.push_back(frame);
    }
    return frames;
}
