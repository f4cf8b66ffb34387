// The rules about what is shown and for how long.
#pragma once
#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "../containers/algorithms.hpp"
#include "../core/base/vector.hpp"
#include "animation_summary.hpp"

namespace flipbook::detail {

/// Finds a loop that stutters because its last drawing repeats its first.
[[nodiscard]] inline std::optional<Violation> duplicate_loop_frame(const AnimationSummary& summary) {
    // An attack rightly starts and ends on the idle drawing.
    if (!summary.duplicate_end || summary.is_one_shot() || summary.duplicate_end->metrics->is_blank()) return {};
    Vector<Time> others;
    for (int i = 1; i < count_of(summary.loop_steps); ++i) others.push_back(at(summary.loop_steps, i).duration);
    const Time usual = median_of(others);
    const Time longest = *std::max_element(others.begin(), others.end());
    const Time shown = summary.loop_steps.front().duration;
    const Time longer_half = max_of(summary.duplicate_end->duration, shown - summary.duplicate_end->duration);
    // Breathing (down, up, up, down) rests at both ends, and a blink rests on one drawing with or without its copy.
    if (shown < longest * 1.3 || longer_half >= longest * 2) return {};
    // A format without durations can hold a drawing only by repeating it, and loops even what a game plays once.
    if (!summary.timed && summary.kind != AnimationKind::gait) {
        const bool holds_drawings = shown > usual * 2 || longest > usual;
        const bool is_loop = summary.kind == AnimationKind::idle ||
                             has_listed_word(summary.name, "loop spin rotate fly flying swim swimming");
        if (holds_drawings || !is_loop) return {};
    }
    return Violation{summary.duplicate_end->step,
                     text("the loop ends on the drawing that it starts with (step ", summary.loop_steps.front().step,
                          "), so that pose stays for ", in_ms(shown), " among others of ", in_ms(usual),
                          " and the motion stutters once a lap; remove this step")};
}

/// Finds an attack whose drawings all last equally long.
[[nodiscard]] inline std::optional<Violation> even_timing(const AnimationSummary& summary) {
    const Vector<MergedStep>& steps = summary.steps;
    if (summary.kind != AnimationKind::attack || !summary.timed || steps.size() < 3) return {};
    // Motion that was sampled at a steady rate, as in a bake, has its snap in how far each drawing moves.
    const bool is_sampled = steps.size() >= 8 || (steps.size() >= 5 && summary.file.is_mostly_even);
    if (is_sampled) return {};
    const auto [shortest, longest] = std::minmax_element(
        steps.begin(), steps.end(), [](const MergedStep& a, const MergedStep& b) { return a.duration < b.duration; });
    if (longest->duration - shortest->duration > ms(1)) return {}; // 83 and 84 ms are both 12 a second
    return Violation{steps.front().step,
                     text("all ", count_of(steps), " drawings last ", in_ms(shortest->duration),
                          ", so the blow has no snap; hold the wind-up and the recovery, and shorten the strike")};
}

/// Finds a drawing that lasts less than one refresh of a 60 Hz display.
[[nodiscard]] inline std::optional<Violation> short_step(const AnimationSummary& summary) {
    const bool endless = summary.animation.passes == forever;
    Vector<MergedStep> steps = endless && summary.animation.loop_from == 0 ? summary.loop_steps : summary.steps;
    if (!summary.repeats() || summary.loop_steps.size() == 1) steps.pop_back(); // the last drawing stays on screen
    erase_where(steps, [](const MergedStep& merged) { return merged.duration >= fps(60); });
    if (steps.empty()) return {};
    return Violation{steps.front().step,
                     text("it lasts ", in_ms(steps.front().duration),
                          steps.size() > 1 ? text(" (", count_of(steps), " drawings are too short)") : "",
                          ", less than one refresh at 60 Hz, so it is sometimes never shown; give it at least 17 ms "
                          "or remove it")};
}

/// Finds a step that lasts ten times as long as its neighbours, which is usually a zero too many.
[[nodiscard]] inline std::optional<Violation> long_step(const AnimationSummary& summary) {
    const std::vector<Time> durations = durations_of(summary.animation);
    const int count = count_of(durations);
    if (count < 3) return {};
    // Anything but a gait may rest at either end: before a blink, in a wind-up, or after a fall.
    const bool may_rest = summary.kind != AnimationKind::gait || !summary.wraps();
    for (int step = 0; step < count; ++step) {
        const std::uint64_t drawing = summary.metrics_of(step).pixel_hash;
        if (may_rest && (step == count - 1 || drawing == summary.metrics_of(0).pixel_hash)) continue;
        const Time before = at(durations, (step + count - 1) % count);
        const Time after = at(durations, (step + 1) % count);
        const Time shown = at(durations, step);
        // A short hold between two very quick steps is good timing. The 10 ms allow for rounding.
        if (shown < ms(500) || shown + ms(10) < (before + after) * 5) continue;
        return Violation{step, text("it lasts ", in_ms(shown), " between steps of ", in_ms(before), " and ",
                                    in_ms(after), ", so the motion freezes; look for a mistyped duration")};
    }
    return {};
}

/// Finds an attack that starts again, in a file that does not leave the ending to the game.
[[nodiscard]] inline std::optional<Violation> looping_attack(const AnimationSummary& summary) {
    const Animation<>& animation = summary.animation;
    if (summary.kind != AnimationKind::attack || animation.passes != forever || summary.loop_steps.size() < 2)
        return {};
    const bool is_held =
        animation.loop_from > 0 || has_listed_word(summary.name, "loop hold charge charging spin idle walk run ready");
    const bool hits = any_of(animation.markers, is_hit);
    if (is_held || !(hits || summary.file.ends_actions)) return {};
    return Violation{summary.steps.back().step,
                     "it loops, so the character strikes again for ever and the attack never finishes; play it once "
                     "(\"passes\": 1, or Repeat 1 on an Aseprite tag)"};
}

/// Finds a death that starts again.
[[nodiscard]] inline std::optional<Violation> looping_death(const AnimationSummary& summary) {
    const Animation<>& animation = summary.animation;
    if (summary.kind != AnimationKind::death || animation.passes != forever || summary.loop_steps.size() < 2) return {};
    // A fall and then a twitch that loops is meant, whether as an intro or as an animation of its own.
    if (animation.loop_from > 0 || has_listed_word(summary.name, "loop")) return {};
    return Violation{summary.steps.back().step, "it loops, so the character gets up and dies again for ever; play it "
                                                "once (\"passes\": 1, or Repeat 1 on an Aseprite tag)"};
}

/// Finds a step that shows nothing, unless the sprite seems meant to vanish.
[[nodiscard]] inline std::optional<Violation> blank_frame(const AnimationSummary& summary) {
    if (has_listed_word(summary.name, "blink blinking flash flashing flicker blank empty hidden invisible none"))
        return {};
    // A very long strip with no telling name is all of a character's animations, with gaps between them.
    if (!summary.timed && summary.kind == AnimationKind::unknown && summary.steps.size() > 32) return {};
    Vector<MergedStep> steps = summary.steps;
    if (steps.size() == 1 && steps.front().metrics->is_blank())
        return Violation{steps.front().step, "nothing is drawn on any step, so the sprite is invisible; look for a "
                                             "hidden layer or a wrong range of frames"};
    // A character that is hurt flickers, and one that teleports is gone for a while.
    const bool flickers = (summary.kind == AnimationKind::death && !summary.timed) ||
                          has_listed_word(summary.name, "hit hurt damage teleport vanish appear disappear");
    if (flickers) return {};
    // What plays once may appear from nothing, and may end by vanishing.
    const bool may_not_loop = !summary.timed && summary.kind == AnimationKind::unknown;
    const bool plays_once = !summary.repeats() || summary.is_one_shot() || may_not_loop;
    const bool starts_once = plays_once || summary.animation.loop_from > 0;
    if (plays_once) steps.pop_back();
    if (starts_once && !steps.empty()) steps.erase(steps.begin());
    erase_where(steps, [](const MergedStep& merged) { return !merged.metrics->is_blank(); });
    if (steps.empty()) return {};
    return Violation{steps.front().step,
                     text("nothing is drawn, so the sprite vanishes for ", in_ms(steps.front().duration),
                          steps.size() > 1 ? text(" (one of ", count_of(steps), " such gaps)") : "",
                          "; draw this frame or leave it out of the animation")};
}

} // namespace flipbook::detail
