// Saves and restores a machine's place in its graph. The bytes name states and triggers by id; see docs/saving.md.
#pragma once
#include <cstdint>

#include "../base/saved_bytes.hpp"
#include "machine_state.hpp"

namespace flipbook::detail {

inline void write_machine_state(SaveWriter& out, const MachineState& machine) {
    const CompiledGraph& graph = *machine.graph;
    out.put_id(graph.states, machine.state);
    out.put_id(graph.states, machine.previous);
    out.put(machine.speed);

    std::uint8_t remembered = 0;
    for (const int member : machine.history)
        if (member >= 0) ++remembered;
    out.put(remembered);
    for (const int member : machine.history)
        if (member >= 0) out.put_id(graph.states, member); // its parent is the group that remembers it

    out.put(static_cast<std::uint8_t>(machine.triggers.all().size()));
    for (const Trigger& trigger : machine.triggers.all()) {
        out.put_id(graph.triggers, trigger.id);
        out.put(trigger.buffer.count());
        out.put(trigger.fresh);
    }
}

/// Reads what `write_machine_state` wrote. The result is meaningless unless `in` finishes without an error.
[[nodiscard]] inline MachineState read_machine_state(SaveReader& in, const CompiledGraph& graph) {
    const auto take_leaf = [&](bool optional) {
        const int state = in.take_id(graph.states, "state", optional);
        if (state >= 0 && graph.node(state).is_group())
            in.refuse("expected a state, found the group ", graph.states[state]);
        return static_cast<std::int16_t>(state);
    };
    MachineState machine{.graph = &graph};
    machine.state = take_leaf(false);
    machine.previous = take_leaf(true);
    machine.speed = in.take<Speed>("a speed", -max_speed, max_speed);

    for (int left = in.take<std::uint8_t>("a count of histories", 0, max_histories); left > 0; --left) {
        const int member = in.take_id(graph.states, "state");
        const int group = member < 0 ? -1 : graph.node(member).parent;
        // A group that has lost its history since the save has nothing to remember.
        if (group >= 0 && graph.node(group).history >= 0)
            at(machine.history, graph.node(group).history) = static_cast<std::int16_t>(member);
    }

    for (int left = in.take<std::uint8_t>("a count of triggers", 0, Triggers::capacity); left > 0; --left) {
        const int id = in.take_id(graph.triggers, "trigger");
        const Time buffer = Time::from_count(in.take<std::int64_t>("a buffer", 0, INT64_MAX));
        machine.triggers.put({buffer, id, in.take<std::uint8_t>("a flag", 0, 1) == 1});
    }
    return machine;
}

} // namespace flipbook::detail
