// Level of detail, which updates distant things less often and hidden things not at all, without losing any time.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"
#include "../core/sheet/rect.hpp"

namespace flipbook {

/// Describes the camera to a `LodSchedule`. All positions and distances are in world units.
struct LodOptions {
    /// The area that the camera shows. Things outside it are not updated. Without it, everything counts as in view.
    std::optional<Rect> view{};
    /// Widens the view on every side. If you pass positions and not bounds, set it to how far the art reaches.
    float margin = 0;
    /// The point that distances are measured from, usually the camera or the player.
    glm::vec2 focus{0.0f, 0.0f};
    /// Things further away than this update on every second tick. By default nothing is that far.
    float half_rate_beyond = 1e18f;
    /// Things further away than this update on every fourth tick.
    float quarter_rate_beyond = 1e18f;
    /// Things further away than this update on every eighth tick.
    float eighth_rate_beyond = 1e18f;
};

/// Holds the time that one thing has missed while it was skipped. Keep one beside each animator, state machine or part
/// of a crowd.
class Backlog {
public:
    /// Returns all the missed time and clears it. If a thing may have been skipped, pass this to its `update` before
    /// you control it or ask it anything.
    Time take() noexcept { return std::exchange(skipped_, Time{}); }

private:
    friend class LodSchedule;

    Time skipped_;
    /// True if the next update is due at once, whatever the update interval.
    bool due_at_once_ = true;
};

/// Decides which things to update on each tick. Skipped time is handed over later in one piece. That gives exactly the
/// frame and the events that were missed, because `update(a); update(b)` equals `update(a + b)` for times of one sign.
class LodSchedule {
public:
    /// Begins a tick. Call it once on each tick, before `due`.
    void update(detail::Elapsed dt, const LodOptions& options) noexcept {
        dt_ = dt.time;
        options_ = options;
        // `interval` counts how many of the distances are exceeded, so they must be in ascending order.
        options_.quarter_rate_beyond = detail::min_of(options.quarter_rate_beyond, options.eighth_rate_beyond);
        options_.half_rate_beyond = detail::min_of(options.half_rate_beyond, options_.quarter_rate_beyond);
        ++tick_;
    }

    /// Whether any part of `bounds` is in the view or its margin. Touching the edge counts.
    [[nodiscard]] bool sees(const Rect& bounds) const noexcept {
        if (!options_.view) return true;
        const Rect& view = *options_.view;
        return detail::max_of(gap(view.x, view.width, bounds.x, bounds.width),
                              gap(view.y, view.height, bounds.y, bounds.height)) <= options_.margin;
    }

    /// The number of ticks from one update to the next: 1, 2, 4 or 8, or 0 out of view. The distance is measured to the
    /// nearest point of `bounds`.
    [[nodiscard]] int interval(const Rect& bounds) const noexcept {
        const glm::vec2 focus = options_.focus;
        const float x = focus.x - detail::clamped(focus.x, bounds.x, bounds.x + bounds.width);
        const float y = focus.y - detail::clamped(focus.y, bounds.y, bounds.y + bounds.height);
        const auto beyond = [&](float distance) { return static_cast<int>(x * x + y * y > distance * distance); };
        return int{sees(bounds)} << (beyond(options_.half_rate_beyond) + beyond(options_.quarter_rate_beyond) +
                                     beyond(options_.eighth_rate_beyond));
    }

    /// Adds this tick's time to a thing's backlog. If the thing is due for an update, it returns the time to pass to
    /// that update. Call it once on each tick for each thing.
    ///
    /// Things with consecutive `index`es are due on different ticks, which keeps the cost of each tick the same. A
    /// thing that is new, or has come back into view, is due at once. When `dt` changes sign, the backlog is returned
    /// first, and this tick's time follows on the next tick.
    [[nodiscard]] std::optional<Time> due(Backlog& backlog, int index, const Rect& bounds) const noexcept {
        // Times of opposite signs must not be added, because the events between them would be lost.
        if (dt_ < Time{} ? backlog.skipped_ > Time{} : backlog.skipped_ < Time{}) [[unlikely]] {
            backlog.due_at_once_ = true;
            return std::exchange(backlog.skipped_, dt_);
        }
        backlog.skipped_ += dt_;
        const auto period = static_cast<unsigned>(interval(bounds));
        const bool due_at_once = std::exchange(backlog.due_at_once_, period == 0);
        // This is one unpredictable branch in place of three. Out of view, `period - 1` has every bit set, so the 8
        // makes the test fail. In view it is at most 7, and the test is `turn % period == 0`.
        const unsigned turn = due_at_once ? 0 : tick_ + static_cast<unsigned>(index);
        if (((turn | 8U) & (period - 1)) != 0) return std::nullopt;
        return backlog.take();
    }

    /// Whether a point is in the view or its margin.
    [[nodiscard]] bool sees(glm::vec2 position) const noexcept { return sees(Rect{position.x, position.y}); }
    /// The number of ticks from one update to the next, for a thing at a point.
    [[nodiscard]] int interval(glm::vec2 position) const noexcept { return interval(Rect{position.x, position.y}); }
    /// Does what the other `due` does, for a thing at a point.
    [[nodiscard]] std::optional<Time> due(Backlog& backlog, int index, glm::vec2 position) const noexcept {
        return due(backlog, index, Rect{position.x, position.y});
    }

private:
    /// The distance between two intervals on one axis. It is negative if they overlap.
    [[nodiscard]] static float gap(float a, float a_length, float b, float b_length) noexcept {
        return detail::max_of(a - (b + b_length), b - (a + a_length));
    }

    LodOptions options_;
    Time dt_;
    unsigned tick_ = 0;
};

} // namespace flipbook
