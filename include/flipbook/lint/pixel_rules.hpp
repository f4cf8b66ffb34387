// The rules about pixels that should have been erased.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "animation_summary.hpp"

namespace flipbook::detail {

/// Finds a frame that is an opaque rectangle, among frames that are cut out.
[[nodiscard]] inline std::optional<Violation> opaque_frame(const AnimationSummary& summary) {
    const MergedStep* first = nullptr;
    int opaque = 0;
    int cut_out = 0;
    double cut_out_area = 0;
    for (const MergedStep& merged : summary.steps) {
        const FrameMetrics& metrics = *merged.metrics;
        if (metrics.background) {
            opaque += 1;
            if (!first) first = &merged;
        } else if (metrics.area < 0.85 * metrics.bounds.width * metrics.bounds.height) {
            cut_out += 1;
            cut_out_area += metrics.area;
        }
    }
    // A block that breaks, or a wipe that fills the screen, starts or ends as a rectangle.
    const bool is_character = summary.kind != AnimationKind::unknown && summary.kind != AnimationKind::action;
    if (!first || cut_out < opaque || (!is_character && opaque + cut_out < count_of(summary.steps))) return {};
    // A box that tumbles is a rectangle when it lies flat, but a background adds pixels.
    if (first->metrics->area < 1.25 * cut_out_area / cut_out) return {};
    if (has_listed_word(summary.name, "flash wipe fade transition break explode explosion")) return {};
    const Rgba color = *first->metrics->background;
    return Violation{first->step, text("it has an opaque background (red ", int{color.r}, ", green ", int{color.g},
                                       ", blue ", int{color.b},
                                       ") that the other frames lack, so a rectangle flashes behind the sprite; "
                                       "erase the background")};
}

/// Whether the art of `other` comes close to the stray pixel of `speckled`.
[[nodiscard]] inline bool passes_stray(const FrameMetrics& other, const FrameMetrics& speckled) {
    constexpr int reach = 2;
    const glm::dvec2 place = glm::dvec2(*speckled.specks.stray) + speckled.corner - other.corner;
    const int column = static_cast<int>(round_product(place.x, 1, INT32_MAX / 2));
    const int row = static_cast<int>(round_product(place.y, 1, INT32_MAX / 2));
    for (int y = row - reach; y <= row + reach; ++y)
        for (int x = column - reach; x <= column + reach; ++x)
            if (other.art.is_drawn(x, y)) return true;
    return false;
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
    // A blow, a fall or a spell may throw off one small piece, or leave the end of a trail.
    const bool is_calm = summary.kind == AnimationKind::idle || summary.kind == AnimationKind::gait;
    if (!is_calm && speckled->metrics->specks.stray_area > 1) return {};
    if (!is_calm && speckled != &summary.steps.front() && passes_stray(*(speckled - 1)->metrics, *speckled->metrics))
        return {};
    const glm::ivec2 place = *speckled->metrics->specks.stray + speckled->metrics->art.frame->offset;
    return Violation{speckled->step, text("the pixel at (", place.x, ", ", place.y,
                                          ") of its frame is apart from the art and on no other frame, so a dot "
                                          "blinks beside the sprite; erase it")};
}

} // namespace flipbook::detail
