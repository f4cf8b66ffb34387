// A crowd that plays a merged set, and how its sprites carry on when that set is replaced.
#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include "../core/animation/animator.hpp"
#include "../core/timeline/controls.hpp"
#include "../core/timeline/rebind.hpp"
#include "../crowd/crowd.hpp"
#include "kind_table.hpp"

namespace flipbook::detail {

/// Gives the playhead at the same fraction of the same step in another set. `index_in_to(id)` is the index there of an
/// animation, or -1. A follow-up that is gone is dropped, and the result is empty if the current animation is gone.
template <class IndexInTo>
[[nodiscard]] Playhead carried_over(const Playhead& head, const CompiledSet& to,
                                    const IndexInTo& index_in_to) noexcept {
    const auto find = [&](int animation) -> int { return index_in_to(id_of<int>(head.compiled->ids[animation])); };
    const int animation = find(head.animation());
    Playhead moved = head;
    moved.compiled = &to;
    moved.clear_flags(flag::queued);
    for (int i = 0; i < head.queue_size(); ++i)
        if (const int follow_up = find(at(head.queue, i)); follow_up >= 0) enqueue(moved, follow_up);
    resume_at(moved, animation,
              animation < 0 ? 0 : position_on(to, to.track_of(animation, head.facing), step_position_of(head)));
    return moved;
}

/// What an id of an old set becomes in a newer table.
struct Successor {
    /// The animation of the same kind and name, or -1.
    int same = -1;
    /// The kind's initial animation.
    int initial = -1;
};

[[nodiscard]] inline Successor successor_in(const MergedKind& kind, std::string_view animation) noexcept {
    return {kind.find(animation), kind.initial_animation};
}

/// A `Crowd` of a `KindTable`'s set, which knows the kind of each sprite.
struct MixedCrowd {
    explicit MixedCrowd(const SharedPtr<KindTable>& first) : table(first), crowd(*first->set) {}

    /// Moves every sprite to a newer table. One whose animation is gone starts its kind's initial one, as a `Character`
    /// whose state is gone does. `successors` has an element for each id of the set that `crowd` plays.
    template <class = void>
    void move_to(const SharedPtr<KindTable>& newer, const std::vector<Successor>& successors) {
        const CompiledSet& to = *Access::compiled(*newer->set);
        crowd.rebind_each(*newer->set, [&](int /*index*/, Animator<int> sprite) {
            const int initial = at(successors, sprite.current()).initial;
            Playhead& head = Access::playhead(sprite);
            head = carried_over(head, to, [&](int id) { return at(successors, id).same; });
            if (head.empty()) sprite.play(initial);
            return sprite;
        });
        table = newer;
    }

    /// Moves every sprite to a newer table, which has the same kinds and perhaps more after them.
    template <class = void>
    void move_to(const SharedPtr<KindTable>& newer) {
        std::vector<Successor> successors;
        successors.reserve(table->animations.size());
        for (const MergedAnimation& old : table->animations)
            successors.push_back(successor_in(at(newer->kinds, old.kind), old.name));
        move_to(newer, successors);
    }

    /// The merged id of an animation of a sprite's kind. It is -1 if the sprite or the animation is unknown.
    [[nodiscard]] int find(CrowdHandle sprite, std::string_view animation) const noexcept {
        const int index = crowd.index_of(sprite);
        return index < 0 ? -1 : at(table->kinds, at(kinds, index)).find(animation);
    }

    /// A copy of a sprite as an animator of its kind's own set.
    [[nodiscard]] Animator<> animator(CrowdHandle sprite) const noexcept {
        Animator<> own;
        if (!crowd.contains(sprite)) return own;
        const Animator<int> merged = crowd.animator(sprite);
        const int kind_index = at(table->animations, merged.current()).kind;
        const MergedKind& kind = at(table->kinds, kind_index);
        Access::playhead(own) = carried_over(Access::playhead(merged), *Access::compiled(kind.set), [&](int id) {
            return at(table->animations, id).kind == kind_index ? id - kind.first_animation : -1;
        });
        return own;
    }

    SharedPtr<KindTable> table;
    Crowd<int> crowd;
    /// For each index of `crowd`, an index into `table->kinds`. A kind has an animation, so 16 bits are enough.
    std::vector<std::uint16_t> kinds;
};

} // namespace flipbook::detail
