// Validated clips, shared by everything that plays them.
#pragma once
#include <span>
#include <string>
#include <vector>

#include "../timeline/advance.hpp"
#include "../timeline/score_builder.hpp"
#include "clip_checks.hpp"
#include "curves_builder.hpp"
#include "rig_score.hpp"

namespace flipbook::rig {

/// A read-only copy of a skeleton and its clips. Copies share one storage, which stays where it is for as long as any
/// copy lives. Any number of threads may read it.
///
/// `Id` is an enum, an integer or `std::string`, which is passed and returned as `std::string_view`.
template <class Id = std::string>
class ClipSet {
    static_assert(detail::is_id<Id>, "flipbook: a clip's id must be an enum, an integer or std::string");

public:
    using Entry = rig::Entry<Id>;

    /// The error names the clip, the channel, what was expected and what was found.
    static Result<ClipSet> make(const Skeleton& skeleton, const std::vector<Entry>& entries) {
        auto* score = new detail::RigScore;
        const ClipSet set(score);
        score->skeleton = skeleton;
        detail::ScoreBuilder<detail::RigScore> timeline(*score);
        const auto add = [&](const detail::Key& id, const Clip& clip) -> Result<void> {
            if (Result<void> valid = detail::validate_clip(clip, skeleton); !valid) return valid;
            if (score->ids.find(id) >= 0) return detail::fail("expected each id once, found this one twice");
            const Result<int> animation = timeline.add_animation(id);
            if (!animation) return animation.error();
            const std::vector<Time> steps = detail::step_lengths_of(clip);
            const Result<int> track =
                timeline.add_track(*animation, {steps, Order::forward, clip.passes, 0, clip.markers});
            if (!track) return track.error();
            score->variants.back().fill(*track);
            detail::PlayedClip& played = score->clips.emplace_back();
            played.curves = detail::curves_of(clip, skeleton);
            if (clip.root >= 0) played.path = detail::RootPath(clip, skeleton, played.curves, steps);
            return {};
        };
        for (const Entry& entry : entries)
            if (const Result<void> added = add(detail::key_of(entry.id), entry.clip); !added)
                return detail::fail("clip ", detail::key_of(entry.id), ": ", added.error().message);
        return set;
    }

    [[nodiscard]] const Skeleton& skeleton() const noexcept { return score_->skeleton; }
    [[nodiscard]] bool contains(detail::IdView<Id> id) const noexcept { return find(id) >= 0; }

    /// All the passes of a finite clip, or one lap of an endless one. Zero for an unknown id.
    [[nodiscard]] Time length(detail::IdView<Id> id) const noexcept {
        return detail::to_time(score_->track_of(find(id), 0).length);
    }

    /// Writes the pose that a player which started `id` would have after `update(time)`, without the player. `pose` may
    /// cover only the first joints. False, and nothing is written, for an unknown id.
    bool sample(detail::IdView<Id> id, Time time, std::span<Transform> pose) const noexcept {
        FLIPBOOK_ASSERT(detail::count_of(pose) <= skeleton().size(), "sample: the pose is longer than the skeleton");
        const int animation = find(id);
        if (animation < 0) return false;
        detail::Playhead head{.score = score_.get()};
        detail::play(head, animation, {});
        detail::advance_in_general(head, time);
        detail::at(score_->clips, animation).sample(score_->time_at(head.cursor), 0, pose);
        return true;
    }

    /// The root motion between two times of a clip, which may be laps apart. None for an unknown id.
    [[nodiscard]] Motion motion(detail::IdView<Id> id, Time from, Time to) const noexcept {
        const int animation = find(id);
        if (animation < 0) return {};
        detail::Playhead head{.score = score_.get()};
        detail::play(head, animation, {});
        detail::advance_in_general(head, from);
        const detail::RootPath& path = detail::at(score_->clips, animation).path;
        detail::Stride sum;
        detail::travel(head, to - from, [&](const detail::Leg& leg) {
            sum = path.until(score_->time_at(leg.from))
                      .undone()
                      .then(path.lap().repeated(leg.laps + leg.to.lap - leg.from.lap))
                      .then(path.until(score_->time_at(leg.to)));
        });
        return sum.motion();
    }

private:
    friend detail::Access;

    explicit ClipSet(const detail::RigScore* score) noexcept : score_(score) {}

    [[nodiscard]] int find(detail::IdView<Id> id) const noexcept { return score_->ids.find(detail::key_of(id)); }

    detail::Shared<detail::RigScore> score_;
};

} // namespace flipbook::rig
