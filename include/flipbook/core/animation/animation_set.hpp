// Validated animations, shared by everything that plays them.
#pragma once
#include <string>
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

/// What an animation shows at some time. `step` and `frame_index` are -1 for an unknown id.
struct Sample {
    int step = -1;
    int frame_index = -1;
    bool finished = false;

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// A read-only copy of a sheet and its animations. Copies share one storage, which stays where it is for as long as any
/// copy lives, so moving a set does not disturb its animators. Any number of threads may read it.
///
/// `Id` is an enum, an integer or `std::string`, which is passed and returned as `std::string_view`.
template <class Id = std::string, class Data = NoData>
class AnimationSet {
    static_assert(detail::is_id<Id>, "flipbook: an animation's id must be an enum, an integer or std::string");

public:
    using Entry = flipbook::Entry<Id, Data>;
    /// What plays this kind of set.
    using Player = Animator<Id, Data>;

    /// The error names the animation, the step, what was expected and what was found.
    static Result<AnimationSet> make(const Sheet& sheet, const std::vector<Entry>& entries) {
        auto* compiled = new detail::CompiledSpritesWith<Data>;
        AnimationSet set(compiled);
        const Result<void> built = detail::SetBuilder<Id, Data>(*compiled, sheet).add_all(entries);
        if (!built) return built.error();
        return set;
    }

    [[nodiscard]] const Sheet& sheet() const noexcept { return compiled_->sheet; }
    [[nodiscard]] bool contains(detail::IdView<Id> id) const noexcept { return find(id) >= 0; }

    /// Each id once, in the order of its first entry.
    [[nodiscard]] std::vector<detail::IdView<Id>> ids() const {
        std::vector<detail::IdView<Id>> ids;
        ids.reserve(compiled_->variants.size());
        for (int index = 0; index < compiled_->ids.size(); ++index)
            ids.push_back(detail::id_of<Id>(compiled_->ids[index]));
        return ids;
    }

    /// All the passes of a finite animation, or the intro and one lap of an endless one. Zero for an unknown id.
    [[nodiscard]] Time length(detail::IdView<Id> id, Facing facing = Facing::down) const noexcept {
        const detail::Track& track = compiled_->track_of(find(id), detail::index_of(facing));
        return detail::to_time(track.endless ? track.intro + track.period : track.length);
    }

    /// What an animator that started `id` would show after `update(time)`, without the animator.
    [[nodiscard]] Sample sample(detail::IdView<Id> id, Time time, Facing facing = Facing::down) const noexcept {
        const int animation = find(id);
        if (animation < 0) return {};
        detail::Playhead head{.compiled = compiled_.get()};
        detail::set_variant(head, detail::index_of(facing));
        detail::play(head, animation, {});
        detail::advance_general(head, detail::without_laps(head.track(), time));
        return {head.step(), detail::frame_index_of(head), head.finished()};
    }

    /// The playback speed at which the animation's `motion` covers `pixels_per_second`, so that feet do not slide.
    /// It is 1 for an unknown id, and for an animation that goes nowhere.
    [[nodiscard]] float speed_to_match(detail::IdView<Id> id, float pixels_per_second,
                                       Facing facing = Facing::down) const noexcept {
        const detail::Track& track = compiled_->track_of(find(id), detail::index_of(facing));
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

    detail::SharedPtr<detail::CompiledSpritesWith<Data>> compiled_;
};

} // namespace flipbook
