// The boxes and points of the current step, placed in the world exactly as its quad is.
#pragma once
#include <array>
#include <cstddef>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "../base/end_sentinel.hpp"
#include "../sheet/placement.hpp"
#include "../timeline/event_replay.hpp"
#include "compiled_sprites.hpp"

namespace flipbook {

/// A box of the current step, after it has been placed in the world.
struct PlacedBox {
    /// The box's name, which is valid for as long as the set lives.
    std::string_view name{};
    /// The box itself; or, if it is rotated, the smallest upright rectangle around it.
    Rect rect{};
    /// Its four corners, in the same order as a `Quad`'s.
    std::array<glm::vec2, 4> corners{};
};

namespace detail {

/// Adds a flip to `placement` if the playhead's art is mirrored.
[[nodiscard]] inline Placement as_shown(const Playhead& head, Placement placement) noexcept {
    placement.flip_x = placement.flip_x != track_art_of(head).mirrored;
    return placement;
}

[[nodiscard]] inline FrameToWorld frame_to_world(const Playhead& head, const Placement& placement) noexcept {
    return {as_shown(head, placement), frame_of(head).pivot_pixels()};
}

[[nodiscard]] inline std::optional<glm::vec2> find_point(const Playhead& head, std::string_view name,
                                                         const Placement& placement) noexcept {
    if (head.empty()) return std::nullopt;
    for (const Point& point : track_art_of(head).points)
        if (point.steps.contains(head.step()) && point.name == name) return frame_to_world(head, placement)(point.at);
    return std::nullopt;
}

/// The range that `Animator::boxes` returns. It is its own iterator, and places each box as it is read. The set must
/// outlive it.
class PlacedBoxes {
public:
    using value_type = PlacedBox;
    using difference_type = std::ptrdiff_t;

    PlacedBoxes(const Playhead& head, const Placement& placement) noexcept : step_(head.step()) {
        if (head.empty()) return;
        box_ = track_art_of(head).boxes.data();
        end_ = box_ + track_art_of(head).boxes.size();
        to_world_ = frame_to_world(head, placement);
        skip_other_steps();
    }

    [[nodiscard]] PlacedBoxes begin() const noexcept { return *this; }
    [[nodiscard]] static EndSentinel end() noexcept { return {}; }
    [[nodiscard]] bool operator==(EndSentinel /*end*/) const noexcept { return box_ == end_; }

    [[nodiscard]] PlacedBox operator*() const noexcept {
        const std::array<glm::vec2, 4> corners = to_world_.corners(box_->rect);
        return {box_->name, bounds_of(corners), corners};
    }

    PlacedBoxes& operator++() noexcept {
        ++box_;
        skip_other_steps();
        return *this;
    }
    void operator++(int) noexcept { ++*this; }

private:
    void skip_other_steps() noexcept {
        while (box_ != end_ && !box_->steps.contains(step_)) ++box_;
    }

    const Box* box_ = nullptr;
    const Box* end_ = nullptr;
    FrameToWorld to_world_{Placement{}, {0.0f, 0.0f}};
    int step_;
};

[[nodiscard]] inline std::optional<Rect> find_box(const Playhead& head, std::string_view name,
                                                  const Placement& placement) noexcept {
    for (const PlacedBox& placed : PlacedBoxes(head, placement))
        if (placed.name == name) return placed.rect;
    return std::nullopt;
}

} // namespace detail

} // namespace flipbook
