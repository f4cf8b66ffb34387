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

    out.put(static_cast<std::uint8_t>(machine.triggers.size()));
    for (int index = 0; index < machine.triggers.size(); ++index) {
        const Trigger trigger = machine.triggers[index];
        out.put_id(graph.triggers, trigger.id);
        out.put(trigger.buffer.count());
        out.put(trigger.fresh);
    }
}

/// Reads what `write_machine_state` wrote. The result is meaningless unless `in` finishes without an error. With
/// `allow_changes`, its states may be -1 or groups, and it must go through `carry_on` before it is used.
[[nodiscard]] inline MachineState read_machine_state(SaveReader& in, const CompiledGraph& graph, bool allow_changes) {
    if (allow_changes) in.allow_unknown_ids();
    const auto take_leaf = [&](bool optional) {
        const int state = in.take_id(graph.states, "state", optional);
        if (!allow_changes && state >= 0 && graph.node(state).is_group())
            in.refuse("expected a state, found the group ", graph.states[state]);
        return static_cast<std::int16_t>(state);
    };
    MachineState machine{.graph = &graph};
    machine.state = take_leaf(false);
    machine.previous = take_leaf(true);
    machine.speed = in.take<Speed>("a speed", -max_speed, max_speed);

    for (int left = in.take<std::uint8_t>("a count of histories", 0, max_histories); left > 0; --left)
        machine.remember(in.take_id(graph.states, "state"));

    for (int left = in.take<std::uint8_t>("a count of triggers", 0, Triggers::capacity); left > 0; --left) {
        const int id = in.take_id(graph.triggers, "trigger");
        const Time buffer = Time::from_count(in.take<std::int64_t>("a buffer", 0, INT64_MAX));
        const bool fresh = in.take<std::uint8_t>("a flag", 0, 1) == 1;
        if (id >= 0) machine.triggers.put({buffer, id, fresh});
    }
    return machine;
}

} // namespace flipbook::detail
