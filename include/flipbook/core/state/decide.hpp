// Choosing transitions at one instant.
#pragma once
#include <array>
#include <cstdint>

#include "../timeline/playhead.hpp"
#include "situation.hpp"

namespace flipbook::detail {

/// `winning_exit` for an animation that has not finished, while no trigger is live.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE const Exit* winning_open_exit(const Node& node, int step,
                                                                   const void* context) noexcept {
    for (const OpenExit& open : node.open_exits)
        if (open.window.contains(step) && (!open.call || open.call(open.guard, context)))
            return &at(node.exits, open.exit);
    return nullptr;
}

/// The best transition whose conditions hold with the animation on `step`, or null.
[[nodiscard]] inline const Exit* winning_exit(const Situation& now, int step, bool finished, Time elapsed,
                                              const void* context) noexcept {
    if (!finished && now.triggers.all().empty()) return winning_open_exit(now.node(), step, context);
    for (const Exit& exit : now.node().exits) {
        const Edge& edge = *exit.edge;
        if (!finished && (edge.at_end || exit.locked)) continue;
        if (edge.trigger >= 0 && !now.triggers.is_live(edge.trigger, elapsed)) continue;
        if (edge.window.contains(step) && (!edge.guard.get() || edge.guard->ask(context))) return &exit;
    }
    return nullptr;
}

/// The states entered at one instant. Refusing a second visit is what ends a cycle of true guards.
class Visits {
public:
    /// False if it was already there.
    bool add(int state) noexcept {
        std::uint64_t& word = at(words_, state / 64);
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(state % 64);
        const bool is_new = (word & bit) == 0;
        word |= bit;
        return is_new;
    }

private:
    std::array<std::uint64_t, most_states / 64> words_{};
};

/// What a chain of transitions asks of the player.
struct Switch {
    Playhead head;
    Time blend{};
    bool moved = false;
};

/// Takes transitions, starting with `exit` (null if none won), until nothing moves. They act on a copy of the playhead,
/// where each start replaces the one before, so the states that are passed through report nothing.
[[nodiscard]] inline Switch follow_exits(Situation& now, const Playhead& playing, const Exit* exit, Time elapsed,
                                         const void* context) noexcept {
    Switch change{playing};
    Visits visits;
    for (;; change.moved = true) {
        const Edge* edge = exit && !exit->holds ? exit->edge : nullptr;
        if (exit && exit->holds) now.triggers.consume(exit->edge->trigger);
        int target = edge ? edge->to : change.head.finished() ? now.node().next : -1;
        if (target == back_to_previous) target = now.previous < 0 ? now.graph->initial : now.previous;
        if (target < 0 || !visits.add(now.leaf_of(target))) return change;

        if (edge) now.triggers.consume(edge->trigger);
        change.blend = edge ? edge->blend : now.node().blend;
        now.enter(now.leaf_of(target), edge ? static_cast<int>(edge - now.graph->edges.data()) : -1, change.head,
                  context);
        exit = winning_exit(now, change.head.step(), false, elapsed, context);
    }
}

} // namespace flipbook::detail
