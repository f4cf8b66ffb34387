// Validated animations, shared by everything that plays them.
#pragma once
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "../base/id_table.hpp"
#include "../base/result.hpp"
#include "../base/shared_ptr.hpp"
#include "../sheet/sheet.hpp"
#include "../timeline/advance.hpp"
#include "animation.hpp"
#include "compiled_sprites.hpp"
#include "set_builder.hpp"

namespace flipbook {

template <class Id = std::string, class Data = NoData>
class Animator;

/// What an animation shows at some time, as `AnimationSet::sample` gives it.
struct Sample {
    /// The step that is showing, or -1 for an unknown id.
    int step = -1;
    /// The index in the sheet of that step's frame, or -1 for an unknown id.
    int frame_index = -1;
    /// True if the animation has run to its end.
    bool finished = false;

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// One showing of a step and when it happens, as `AnimationSet::steps` gives it.
struct TimedStep {
    /// The position in the animation's `frames`.
    int step = 0;
    /// The index in the sheet of that step's frame.
    int frame_index = 0;
    /// The time from the start of the animation to the start of this showing.
    Time start{};
    /// How long it is shown, at normal speed.
    Time duration{};

    friend bool operator==(const TimedStep&, const TimedStep&) = default;
};

/// A sheet and its animations, validated once and then shared by any number of animators.
///
/// It is read-only, so any number of threads may use it. Copies are cheap and share the same data. That data stays at
/// one address for as long as any copy lives, so moving a set does not disturb its animators.
///
/// `Id` is an enum, an integer or `std::string`. Strings are passed and returned as `std::string_view`.
template <class Id = std::string, class Data = NoData>
class AnimationSet {
    static_assert(detail::is_id<Id>, "flipbook: an animation's id must be an enum, an integer or std::string");

public:
    /// One row of the list that `make` takes.
    using Entry = flipbook::Entry<Id, Data>;
    /// The type that plays this kind of set.
    using Player = Animator<Id, Data>;

    /// Validates the animations and makes a set, which keeps its own copy of everything. An error names the animation,
    /// the step, what was expected and what was found.
    static Result<AnimationSet> make(const Sheet& sheet, const std::vector<Entry>& entries) {
        auto* compiled = new detail::CompiledSpritesWith<Data>;
        AnimationSet set(compiled);
        const Result<void> built = detail::SetBuilder<Id, Data>(*compiled, sheet).add_all(entries);
        if (!built) return built.error();
        return set;
    }

    /// The set's own copy of the sheet.
    [[nodiscard]] const Sheet& sheet() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return compiled_->sheet; }
    /// True if the set has an animation with this id.
    [[nodiscard]] bool contains(detail::IdView<Id> id) const noexcept { return find(id) >= 0; }

    /// Lists each id once, in the order of its first entry. Names are views into the set, which must outlive them.
    [[nodiscard]] std::vector<std::string_view>
    ids() const FLIPBOOK_DETAIL_LIFETIMEBOUND requires std::is_same_v<Id, std::string> {
        return detail::all_ids<Id>(compiled_->ids);
    }
    [[nodiscard]] std::vector<Id> ids() const requires(!std::is_same_v<Id, std::string>) {
        return detail::all_ids<Id>(compiled_->ids);
    }

    /// The time that all the passes of a finite animation take, or the intro and one lap of an endless one. It is zero
    /// for an unknown id.
    [[nodiscard]] Time length(detail::IdView<Id> id, Facing facing = Facing::down) const noexcept {
        const detail::Track& track = track_of(id, facing);
        return detail::to_time(track.endless ? track.intro + track.period : track.length);
    }

    /// Lists an animation's steps in the order in which they are shown, for drawing a timeline or exporting it. The
    /// list covers the intro and one lap, so a ping-pong of three steps gives 0 1 2 1, or 0 1 2 if it has one pass.
    /// An animation that is longer than the list repeats the part from `loop_from` on. It is empty for an unknown id.
    [[nodiscard]] std::vector<TimedStep> steps(detail::IdView<Id> id, Facing facing = Facing::down) const {
        if (!contains(id)) return {};
        const detail::Track& track = track_of(id, facing);
        const int last = track.endless || track.end_lap > 0 ? track.last : track.end;
        std::vector<TimedStep> list;
        for (int index = track.first; index <= last; ++index) {
            const detail::Segment& segment = compiled_->segment(index);
            list.push_back({segment.step, detail::at(compiled_->segment_art, index).frame_index,
                            detail::to_time(segment.start), detail::to_time(segment.length)});
        }
        return list;
    }

    /// Tells what an animation shows at some time, without an animator. The answer is what an animator that started
    /// `id` would show after `update(time)`.
    [[nodiscard]] Sample sample(detail::IdView<Id> id, Time time, Facing facing = Facing::down) const noexcept {
        const int animation = find(id);
        if (animation < 0) return {};
        detail::Playhead head{.compiled = compiled_.get()};
        detail::set_facing(head, detail::index_of(facing));
        detail::play(head, animation, {});
        detail::advance_general(head, detail::without_laps(head.track(), time));
        return {head.step(), detail::frame_index_of(head), head.finished()};
    }

    /// Gives the playback speed at which the animation's `motion` covers `pixels_per_second`, so that feet do not
    /// slide. It is 1 for an unknown id, and for an animation that does not move.
    [[nodiscard]] float speed_to_match(detail::IdView<Id> id, float pixels_per_second,
                                       Facing facing = Facing::down) const noexcept {
        const detail::Track& track = track_of(id, facing);
        const detail::Offset lap = detail::at(compiled_->track_art, compiled_->segment(track.first).track).lap_motion;
        const double stride = detail::square_root(lap.x * lap.x + lap.y * lap.y);
        if (stride == 0) return 1;
        return static_cast<float>(static_cast<double>(pixels_per_second) * detail::to_time(track.period).seconds() /
                                  stride);
    }

private:
    friend detail::Access;

    explicit AnimationSet(const detail::CompiledSpritesWith<Data>* compiled) noexcept : compiled_(compiled) {}

    [[nodiscard]] int find(detail::IdView<Id> id) const noexcept { return compiled_->ids.find(detail::key_of(id)); }

    [[nodiscard]] const detail::Track& track_of(detail::IdView<Id> id, Facing facing) const noexcept {
        return compiled_->track_of(find(id), detail::index_of(facing));
    }

    detail::SharedPtr<detail::CompiledSpritesWith<Data>> compiled_;
};

} // namespace flipbook
