// Level of detail for a distant character: fewer joints, fewer poses, and finally a sprite.
#pragma once
#include <cstdint>
#include <span>

#include "../core/animation/animator.hpp"
#include "player.hpp"

namespace flipbook::rig {

/// Says how much work is spent on a character from some distance on.
struct LodLevel {
    /// The distance from which this level applies.
    float from = 0;
    /// How many of the first joints to pose. Skin them with `Skin::reduced`. By default all joints are posed.
    int joints = INT32_MAX;
    /// The time from one pose to the next. By default every update has a pose.
    Time interval{};
    /// If true, no pose is made. Draw a baked sprite instead, with `show_impostor`.
    bool impostor = false;
};

/// Chooses the level of detail of one character, and says when it needs a new pose. Keep updating the character's
/// player on every tick. That is cheap, and no time, event or root motion is then lost at any level.
class Lod {
public:
    Lod() noexcept = default;
    /// Takes a number for the character. Characters with different numbers get their poses on different ticks, which
    /// spreads the work.
    explicit Lod(int number) noexcept : stagger_(static_cast<std::uint32_t>(number) * 0x9E3779B9U) {}

    /// Picks one of `levels`, which go from near to far, and returns true if a new pose is due now. To leave a level
    /// for a nearer one, a character must come 5% nearer than the level's `from`, so that it does not flicker at the
    /// boundary.
    bool update(detail::Elapsed dt, float distance, std::span<const LodLevel> levels) noexcept {
        int chosen = 0;
        for (int next = 1; next < detail::count_of(levels); ++next) {
            const float hysteresis = next <= index_ ? 0.95f : 1.0f;
            if (distance >= detail::at(levels, next).from * hysteresis) chosen = next;
        }
        const bool changed = chosen != index_;
        index_ = chosen;
        level_ = levels.empty() ? LodLevel{} : detail::at(levels, chosen);
        if (level_.impostor) return false;
        if (level_.interval <= Time{}) return true;

        waited_ = changed ? level_.interval * (stagger_ / 4294967296.0)
                          : waited_ + detail::magnitude(dt.time.count()) * Time::from_count(1);
        const bool due = changed || waited_ >= level_.interval;
        waited_ = waited_ % level_.interval;
        return due;
    }

    /// Returns the level that the last update picked.
    [[nodiscard]] const LodLevel& level() const noexcept { return level_; }
    /// Returns the index of that level in `levels`, or -1 before the first update.
    [[nodiscard]] int index() const noexcept { return index_; }

private:
    LodLevel level_;
    Time waited_;
    int index_ = -1;
    std::uint32_t stagger_ = 0;
};

/// Makes `sprite` show what `player` plays: the animation of the same id, at the same phase. If the sprite's set lacks
/// the id of a blend space, the clip with the larger weight is used. If it lacks that too, the sprite does not change
/// and the result is false.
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
