// The sets of clips that the tests of a player share.
#pragma once
#include "figures.hpp"

namespace figures {

/// Each clip stands at the x of its name.
inline rig::ClipSet<> stands(int joints = 1) {
    std::vector<rig::Entry<>> entries;
    for (const int x : {0, 10, 20, 30, 40}) {
        rig::Clip clip = stand_at(static_cast<float>(x));
        clip.channels.push_back(clip.channels[0]);
        clip.channels[1].joint = joints - 1;
        clip.channels.resize(joints > 1 ? 2 : 1);
        entries.push_back({std::to_string(x), clip});
    }
    return rig::ClipSet<>::make(chain(joints), entries).value();
}

/// A walk of 1 a second and a run of 4 a second, in which joint 1 rises from 0 to 1 over a lap.
inline rig::ClipSet<> gaits() {
    rig::Clip walk = stride(1);
    rig::Clip run = stride(2, fb::ms(500));
    walk.channels.push_back(slide(1, {0, 0, 0}, y_axis));
    run.channels.push_back(slide(1, {1, 0, 0}, {1, 1, 0}, fb::ms(500)));
    walk.markers = {{15, "footfall"}};
    return rig::ClipSet<>::make(chain(2), {{"walk", walk}, {"run", run}, {"idle", stand_at(0)}},
                                {.blend_spaces = {{"move", {{1, "walk"}, {4, "run"}}}}})
        .value();
}

inline float x_of(const rig::Player<>& player) {
    return shown(player)[0].translation.x;
}

} // namespace figures
