// Where a machine is in its graph, and how it moves from one state to another.
#pragma once
#include <array>
#include <cstdint>

#include "../timeline/controls.hpp"
#include "../timeline/playhead.hpp"
#include "graph.hpp"
#include "triggers.hpp"

namespace flipbook::detail {

/// All of a machine but its player. States are indices into the graph, or -1.
struct Situation {
    const Graph* graph = nullptr;
    Triggers triggers{};
    /// The machine's own speed, which multiplies the state's.
    Speed speed = normal_speed;
    /// The row of the transition that led here, and the state it left. They are for debugging, and are not saved.
    int last_row = -1;
    std::int16_t last_state = -1;
    std::int16_t state = -1;
    /// The last state left that loops forever.
    std::int16_t previous = -1;
    /// The member that was last active, for each group with history.
    std::array<std::int16_t, most_histories> history{-1, -1, -1, -1, -1, -1, -1, -1};

    [[nodiscard]] const Node& node() const noexcept { return graph->node(state); }

    /// The state that entering a state or a group ends up in.
    [[nodiscard]] int leaf_of(int target) const noexcept {
        while (graph->node(target).is_group()) {
            const Node& group = graph->node(target);
            const int remembered = group.history < 0 ? -1 : at(history, group.history);
            target = remembered < 0 ? group.initial : remembered;
        }
        return target;
    }

    /// The speed of the current state. Without a context, the state's own speed is not known yet.
    [[nodiscard]] Speed speed_in(const void* context) const noexcept {
        if (node().pose.get()) return 0;
        if (!context || !node().speed.get()) return speed;
        const std::int64_t product = std::int64_t{speed} * to_speed(node().speed->ask(context));
        return static_cast<Speed>(clamped<std::int64_t>(product / normal_speed, -max_speed, max_speed));
    }

    /// Shows the step that the current state's `pose` asks for, if it has one.
    void strike_pose(Playhead& head, const void* context) const noexcept {
        if (!context || !node().pose.get()) return;
        const double asked = node().pose->ask(context);
        const int step =
            is_finite(asked) ? static_cast<int>(clamped<double>(asked, 0, head.track().step_count - 1)) : 0;
        if (step == head.step()) return;
        seek_step(head, step);
        head.set_flags(flag::pending_step);
    }

    /// Makes `leaf` current and starts its animation on `head`. `row` is the transition's, or -1.
    void enter(int leaf, int row, Playhead& head, const void* context) noexcept {
        if (state >= 0 && head.track().endless) previous = state;
        last_row = row;
        last_state = state;
        state = static_cast<std::int16_t>(leaf);
        for (int member = leaf; graph->node(member).parent >= 0; member = graph->node(member).parent)
            if (const int slot = graph->node(graph->node(member).parent).history; slot >= 0)
                at(history, slot) = static_cast<std::int16_t>(member);

        head.speed = speed_in(context);
        const PlayOptions options = row < 0 ? PlayOptions{} : at(graph->edges, row).start;
        start(head, graph->animation_in(*head.compiled, leaf), options, head.speed < 0);
        strike_pose(head, context);
    }
};

} // namespace flipbook::detail
