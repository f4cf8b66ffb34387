// Validated clips, shared by everything that plays them.
#pragma once
#include <span>
#include <string>
#include <vector>

#include "clip.hpp"
#include "clip_set_builder.hpp"
#include "compiled_clip_set.hpp"

namespace flipbook::rig {

template <class Id = std::string>
class Player;

/// Holds a skeleton and its clips, validated and ready to play. It is read-only, so any number of threads may use it.
/// Copies share one storage, which stays at one address for as long as any copy lives.
///
/// `Id` is an enum, an integer or `std::string`, which is passed and returned as `std::string_view`.
template <class Id = std::string>
class ClipSet {
    static_assert(detail::is_id<Id>, "flipbook: a clip's id must be an enum, an integer or std::string");

public:
    /// The type of the entries that `make` takes.
    using Entry = rig::Entry<Id>;
    /// The type that plays this kind of set. A `StateMachine` drives one.
    using Player = rig::Player<Id>;

    /// Validates the clips and makes a set that owns a copy of everything. An error names the clip, the channel, what
    /// was expected and what was found.
    static Result<ClipSet> make(const Skeleton& skeleton, const std::vector<Entry>& entries,
                                const ClipSetOptions<Id>& options = {}) {
        auto* compiled = new detail::CompiledClipSet;
        ClipSet set(compiled);
        compiled->skeleton = skeleton;
        const Result<void> built = detail::ClipSetBuilder<Id>(*compiled, entries, options).run();
        if (!built) return built.error();
        return set;
    }

    /// Returns the skeleton that the clips animate.
    [[nodiscard]] const Skeleton& skeleton() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return compiled_->skeleton;
    }
    /// Returns true if the set has a clip or a blend space with this id.
    [[nodiscard]] bool contains(detail::IdView<Id> id) const noexcept { return find(id) >= 0; }

    /// Lists the id of each clip, and then of each blend space, in the order in which they were given. Names are views
    /// into the set, which must outlive them.
    [[nodiscard]] std::vector<detail::IdView<Id>> ids() const { return detail::all_ids<Id>(compiled_->ids); }

    /// Returns the length of all the passes of a finite clip, or of one lap of an endless one. It is zero for an
    /// unknown id.
    [[nodiscard]] Time length(detail::IdView<Id> id) const noexcept {
        return detail::to_time(compiled_->track_of(find(id), 0).length);
    }

    /// Reports what compression did to a clip. All members are zero for a blend space and for an unknown id.
    [[nodiscard]] Compression compression(detail::IdView<Id> id) const noexcept {
        return contains(id) ? detail::at(compiled_->clips, find(id)).compression : Compression{};
    }

    /// Writes a clip's pose at a time, without a player. It is the pose that a new player of `id` would have after
    /// `update(time)`. `pose` may cover only the first joints. For an unknown id, it writes nothing and returns false.
    bool sample(detail::IdView<Id> id, Time time, std::span<Transform> pose) const noexcept {
        FLIPBOOK_ASSERT(detail::count_of(pose) <= skeleton().size(), "sample: the pose is longer than the skeleton");
        const detail::Playhead head = playhead_at(id, time);
        if (!head.empty()) compiled_->sample(head.cursor, 0, {0, pose});
        return !head.empty();
    }

    /// Returns the root motion between two times of a clip, which may be several laps apart. There is none for an
    /// unknown id.
    [[nodiscard]] Motion motion(detail::IdView<Id> id, Time from, Time to) const noexcept {
        const auto until = [&](Time time) {
            detail::Playhead head = playhead_at(id, {});
            return compiled_->advance_with_motion(head, 0, time);
        };
        return until(from).inverse().then(until(to)).motion();
    }

private:
    friend detail::Access;

    explicit ClipSet(const detail::CompiledClipSet* compiled) noexcept : compiled_(compiled) {}

    [[nodiscard]] int find(detail::IdView<Id> id) const noexcept { return compiled_->ids.find(detail::key_of(id)); }

    [[nodiscard]] detail::Playhead playhead_at(detail::IdView<Id> id, Time time) const noexcept {
        detail::Playhead head{.compiled = compiled_.get()};
        if (const int animation = find(id); animation >= 0) {
            head.speed = compiled_->pair_at(animation, 0).speed_factor;
            detail::play(head, animation, {});
            detail::advance_general(head, time);
        }
        return head;
    }

    detail::SharedPtr<detail::CompiledClipSet> compiled_;
};

} // namespace flipbook::rig
