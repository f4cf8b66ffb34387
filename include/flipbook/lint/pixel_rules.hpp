// The rules about pixels that should have been erased.
#pragma once
#include <optional>
#include <string>

#include "animation_summary.hpp"

namespace flipbook::detail {

/// Finds a frame that is an opaque rectangle, among frames that are cut out.
[[nodiscard]] inline std::optional<Violation> opaque_frame(const AnimationSummary& summary) {
    const MergedStep* first = nullptr;
    int opaque = 0;
    int cut_out = 0;
    for (const MergedStep& merged : summary.steps) {
        const FrameMetrics& metrics = *merged.metrics;
        if (metrics.background) {
            opaque += 1;
            if (!first) first = &merged;
        } else if (metrics.area < 0.85 * metrics.bounds.width * metrics.bounds.height) {
            cut_out += 1;
        }
    }
    // A block that breaks, or a wipe that fills the screen, starts or ends as a rectangle.
    const bool is_character = summary.kind != AnimationKind::unknown && summary.kind != AnimationKind::action;
    if (!first || cut_out < opaque || (!is_character && opaque + cut_out < count_of(summary.steps))) return {};
    if (has_listed_word(summary.name, "flash wipe fade transition break explode explosion")) return {};
    const Rgba color = *first->metrics->background;
    return Violation{first->step, text("it has an opaque background (red ", int{color.r}, ", green ", int{color.g},
                                       ", blue ", int{color.b},
                                       ") that the other frames lack, so a rectangle flashes behind the sprite; "
                                       "erase the background")};
}

/// Finds a lone pixel in an animation that has no other specks. Sparks, dust and drops come in numbers, or last for
/// more than one drawing.
[[nodiscard]] inline std::optional<Violation> stray_pixel(const AnimationSummary& summary) {
    const MergedStep* speckled = nullptr;
    for (const MergedStep& merged : summary.steps) {
        if (!merged.metrics->specks.any) continue;
        if (speckled && !speckled->looks_like(merged)) return {};
        if (!speckled) speckled = &merged;
    }
    if (!speckled || !speckled->metrics->specks.stray || summary.steps.size() < 2) return {};
    // A blow, a fall or a spell may throw off one small piece.
    const bool is_calm = summary.kind == AnimationKind::idle || summary.kind == AnimationKind::gait;
    if (!is_calm && speckled->metrics->specks.stray_area > 1) return {};
    const glm::ivec2 place = *speckled->metrics->specks.stray + speckled->metrics->art.frame->offset;
    return Violation{speckled->step, text("the pixel at (", place.x, ", ", place.y,
                                          ") of its frame is apart from the art and on no other frame, so a dot "
                                          "blinks beside the sprite; erase it")};
}

} // namespace flipbook::detail
