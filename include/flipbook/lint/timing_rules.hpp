// The rules about what is shown and for how long.
#pragma once
#include <algorithm>
#include <vector>

#include "subject.hpp"

namespace flipbook::detail {

[[nodiscard]] inline Verdict duplicate_loop_frame(const Subject& subject) {
    // An attack rightly starts and ends on the idle pose.
    if (!subject.seam || subject.one_shot() || subject.seam->drawing->blank) return {};
    std::vector<Time> others;
    for (int i = 1; i < count_of(subject.lap); ++i) others.push_back(at(subject.lap, i).duration);
    const Time usual = median_of(others);
    const Time longest = *std::max_element(others.begin(), others.end());
    const Time shown = subject.lap.front().duration;
    const Time longer_half = max_of(subject.seam->duration, shown - subject.seam->duration);
    // Breathing (down, up, up, down) rests at both ends, and a blink rests on one pose with or without its copy.
    if (shown < longest * 1.3 || longer_half >= longest * 2) return {};
    return Complaint{subject.seam->step,
                     text("the loop ends on the drawing that it starts with (step ", subject.lap.front().step,
                          "), so that pose stays for ", in_ms(shown), " among others of ", in_ms(usual),
                          " and the motion stutters once a lap; remove this step")};
}

[[nodiscard]] inline Verdict even_timing(const Subject& subject) {
    const std::vector<Beat>& beats = subject.beats;
    if (subject.role != Role::attack || !subject.timed || beats.size() < 3) return {};
    const auto [shortest, longest] = std::minmax_element(
        beats.begin(), beats.end(), [](const Beat& a, const Beat& b) { return a.duration < b.duration; });
    if (longest->duration - shortest->duration > ms(1)) return {}; // 83 and 84 ms are both 12 a second
    return Complaint{beats.front().step,
                     text("all ", count_of(beats), " drawings last ", in_ms(shortest->duration),
                          ", so the blow has no snap; hold the wind-up and the recovery, and shorten the strike")};
}

[[nodiscard]] inline Verdict short_step(const Subject& subject) {
    const bool endless = subject.animation.passes == forever;
    std::vector<Beat> beats = endless && subject.animation.loop_from == 0 ? subject.lap : subject.beats;
    if (!subject.repeats() || subject.lap.size() == 1) beats.pop_back(); // it stays on screen
    std::erase_if(beats, [](const Beat& beat) { return beat.duration >= fps(60); });
    if (beats.empty()) return {};
    return Complaint{beats.front().step,
                     text("it lasts ", in_ms(beats.front().duration),
                          beats.size() > 1 ? text(" (", count_of(beats), " drawings are too short)") : "",
                          ", less than one refresh at 60 Hz, so it is sometimes never shown; give it at least 17 ms "
                          "or remove it")};
}

[[nodiscard]] inline Verdict looping_death(const Subject& subject) {
    const Animation<>& animation = subject.animation;
    if (subject.role != Role::death || animation.passes != forever || subject.lap.size() < 2) return {};
    // A fall and then a twitch that loops is meant, whether as an intro or as an animation of its own.
    if (animation.loop_from > 0 || mentions(subject.name, "loop")) return {};
    return Complaint{subject.beats.back().step, "it loops, so the character gets up and dies again for ever; play it "
                                                "once (\"passes\": 1, or Repeat 1 on an Aseprite tag)"};
}

[[nodiscard]] inline Verdict blank_frame(const Subject& subject) {
    if (mentions(subject.name, "blink blinking flash flashing flicker blank empty hidden invisible none")) return {};
    std::vector<Beat> beats = subject.beats;
    if (beats.size() == 1 && beats.front().drawing->blank)
        return Complaint{beats.front().step, "nothing is drawn on any step, so the sprite is invisible; look for a "
                                             "hidden layer or a wrong range of frames"};
    // What plays once may appear from nothing, and may end by vanishing.
    if (!subject.repeats() || subject.one_shot()) beats.pop_back();
    if ((!subject.repeats() || subject.one_shot() || subject.animation.loop_from > 0) && !beats.empty())
        beats.erase(beats.begin());
    std::erase_if(beats, [](const Beat& beat) { return !beat.drawing->blank; });
    if (beats.empty()) return {};
    return Complaint{beats.front().step,
                     text("nothing is drawn, so the sprite vanishes for ", in_ms(beats.front().duration),
                          beats.size() > 1 ? text(" (one of ", count_of(beats), " such gaps)") : "",
                          "; draw this frame or leave it out of the animation")};
}

} // namespace flipbook::detail
