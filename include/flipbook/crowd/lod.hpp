// Level of detail: updating what is far away less often, and what is out of view not at all, without losing any time.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <utility>

#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"
#include "../core/sheet/rect.hpp"

namespace flipbook {

/// In world units.
struct LodOptions {
    /// What the camera shows. Without it nothing is culled.
    std::optional<Rect> view{};
    /// Widens the view on every side. Where a sprite is given by its position, make it as far as any art reaches.
    float margin = 0;
    /// Where distances are measured from: the camera or the player.
    glm::vec2 focus{0.0f, 0.0f};
    /// Beyond these distances, things update on every second, fourth and eighth tick. By default, none is that far.
    float half_rate_beyond = 1e18f;
    float quarter_rate_beyond = 1e18f;
    float eighth_rate_beyond = 1e18f;
};

/// The time that one thing has been kept waiting for. Keep one beside each animator, state machine or part of a crowd.
class Backlog {
public:
    /// Returns all of it. Pass it to `update` before steering a thing, or asking about one, that may have been skipped.
    Time take() noexcept { return std::exchange(owed_, Time{}); }

private:
    friend class LodSchedule;

    Time owed_;
    /// It does not wait for its turn.
    bool urgent_ = true;
};

/// Decides what to update on each tick. Skipped time is handed over later in one piece, which by the split rule gives
/// exactly the frame and the events that were missed.
class LodSchedule {
public:
    /// Call it once on each tick, before `due`.
    void update(detail::Elapsed dt, const LodOptions& options) noexcept {
        dt_ = dt.time;
        options_ = options;
        // In ascending order, so that counting those that are passed gives the rate.
        options_.quarter_rate_beyond = detail::min_of(options.quarter_rate_beyond, options.eighth_rate_beyond);
        options_.half_rate_beyond = detail::min_of(options.half_rate_beyond, options_.quarter_rate_beyond);
        ++tick_;
    }

    /// Whether any of `bounds`, edges included, is in view.
    [[nodiscard]] bool sees(const Rect& bounds) const noexcept {
        if (!options_.view) return true;
        const Rect& view = *options_.view;
        return detail::max_of(gap(view.x, view.width, bounds.x, bounds.width),
                              gap(view.y, view.height, bounds.y, bounds.height)) <= options_.margin;
    }

    /// The ticks from one update to the next, by the nearest point of `bounds`: 1, 2, 4 or 8, or 0 out of view.
    [[nodiscard]] int interval(const Rect& bounds) const noexcept {
        const glm::vec2 focus = options_.focus;
        const float x = focus.x - detail::clamped(focus.x, bounds.x, bounds.x + bounds.width);
        const float y = focus.y - detail::clamped(focus.y, bounds.y, bounds.y + bounds.height);
        const auto beyond = [&](float distance) { return static_cast<int>(x * x + y * y > distance * distance); };
        return int{sees(bounds)} << (beyond(options_.half_rate_beyond) + beyond(options_.quarter_rate_beyond) +
                                     beyond(options_.eighth_rate_beyond));
    }

    /// Adds this tick to the backlog, and returns the time to pass to `update` if it is the thing's turn. Call it once
    /// on each tick for each thing. Consecutive `index`es take turns, which keeps the cost the same from tick to tick.
    /// A thing that is new, or has come back into view, does not wait.
    [[nodiscard]] std::optional<Time> due(Backlog& backlog, int index, const Rect& bounds) const noexcept {
        // The split rule holds in one direction only, so time that ran the other way is handed over by itself.
        if (dt_ < Time{} ? backlog.owed_ > Time{} : backlog.owed_ < Time{}) [[unlikely]] {
            backlog.urgent_ = true;
            return std::exchange(backlog.owed_, dt_);
        }
        backlog.owed_ += dt_;
        const auto ticks = static_cast<unsigned>(interval(bounds));
        const bool urgent = std::exchange(backlog.urgent_, ticks == 0);
        // Out of view, `ticks - 1` is all ones. Arithmetic leaves the branch predictor one coin toss instead of three.
        const unsigned turn = urgent ? 0 : tick_ + static_cast<unsigned>(index);
        if (((turn | 8U) & (ticks - 1)) != 0) return std::nullopt;
        return backlog.take();
    }

    // The same for a point.
    [[nodiscard]] bool sees(glm::vec2 position) const noexcept { return sees(Rect{position.x, position.y}); }
    [[nodiscard]] int interval(glm::vec2 position) const noexcept { return interval(Rect{position.x, position.y}); }
    [[nodiscard]] std::optional<Time> due(Backlog& backlog, int index, glm::vec2 position) const noexcept {
        return due(backlog, index, Rect{position.x, position.y});
    }

private:
    /// Between two spans of one axis; negative where they overlap.
    [[nodiscard]] static float gap(float a, float a_length, float b, float b_length) noexcept {
        return detail::max_of(a - (b + b_length), b - (a + a_length));
    }

    LodOptions options_;
    Time dt_;
    unsigned tick_ = 0;
};

} // namespace flipbook
