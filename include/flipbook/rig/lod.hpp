// Doing less for a character that is far away: fewer joints, fewer poses, and at last a sprite.
#pragma once
#include <cstdint>
#include <span>

#include "../core/animation/animator.hpp"
#include "player.hpp"

namespace flipbook::rig {

struct LodLevel {
    /// The distance from which it applies.
    float from = 0;
    /// Pose only this many joints, and skin with `Skin::reduced`. By default all.
    int joints = INT32_MAX;
    /// The time from one pose to the next. By default every update has one.
    Time interval{};
    /// Draw a baked sprite, through `show_impostor`, and make no pose.
    bool impostor = false;
};

/// Which level one character is at, and when it next needs a pose. Keep updating its player on every tick: that is
/// cheap, and so no time, event or root motion is lost at any level.
class Lod {
public:
    Lod() noexcept = default;
    /// Characters with different numbers take their poses on different knots.
    explicit Lod(int number) noexcept : stagger_(static_cast<std::uint32_t>(number) * 0x9E3779B9U) {}

    /// Picks from `levels`, which go from near to far, and returns whether to make a new pose now. A character must
    /// come 5% nearer than its level's `from` to leave it, so one on the line does not flicker.
    bool update(detail::Elapsed dt, float distance, std::span<const LodLevel> levels) noexcept {
        int chosen = 0;
        for (int next = 1; next < detail::count_of(levels); ++next)
            if (distance >= detail::at(levels, next).from * (next <= index_ ? 0.95f : 1.0f)) chosen = next;
        const bool changed = chosen != index_;
        index_ = chosen;
        level_ = levels.empty() ? LodLevel{} : detail::at(levels, chosen);
        if (level_.impostor || level_.interval <= Time{}) return !level_.impostor;

        waited_ = changed ? level_.interval * (stagger_ / 4294967296.0)
                          : waited_ + detail::magnitude(dt.time.count()) * Time::from_count(1);
        const bool due = changed || waited_ >= level_.interval;
        waited_ = waited_ % level_.interval;
        return due;
    }

    /// As of the last update.
    [[nodiscard]] const LodLevel& level() const noexcept { return level_; }
    /// Into `levels`; -1 before the first update.
    [[nodiscard]] int index() const noexcept { return index_; }

private:
    LodLevel level_;
    Time waited_;
    int index_ = -1;
    std::uint32_t stagger_ = 0;
};

/// Makes `sprite` show what `player` plays: the animation of the same id, as far through. For a blend space that the
/// sprite's set lacks, it is the clip that counts most. False, and unchanged, if there is no such animation.
template <class Id, class Data>
bool show_impostor(const Player<Id>& player, Animator<Id, Data>& sprite) noexcept {
    const detail::Playhead& head = detail::Access::playhead(player);
    if (head.empty()) return false;
    const detail::ClipPair pair = detail::clip_set_of(head).pair_at(head.animation(), detail::to_speed(player.mix()));
    const detail::Key dominant = head.compiled->ids[pair.weight < 0.5f ? pair.first : pair.second];
    if (!sprite.play(player.current()) && !sprite.play(detail::id_of<Id>(dominant))) return false;
    const detail::Track& track = detail::Access::playhead(sprite).track();
    const detail::Fixed lap = head.track().period;
    const detail::Fixed done = detail::min_of(head.segment().start + head.cursor.offset, lap - 1);
    sprite.seek(detail::to_time(track.intro + detail::multiply_divide(track.period, done, lap)));
    return true;
}

} // namespace flipbook::rig
