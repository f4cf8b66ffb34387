// Chooses which animation to play, from a graph, the game's context and triggers.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "../animation/animator.hpp"
#include "../base/prefetch.hpp"
#include "carry_on.hpp"
#include "graph_rows.hpp"
#include "machine_state_io.hpp"
#include "machine_update.hpp"
#include "set_checks.hpp"

namespace flipbook {

template <class State, class Context, class Id>
class StateGraph;

/// Describes a machine's last change of state, for debugging.
template <class State>
struct StateChange {
    /// The state that was left.
    detail::IdView<State> from{};
    /// The state that was entered.
    detail::IdView<State> to{};
    /// The index of the transition in `GraphOptions::transitions`. It is -1 for a state's `next` and for `enter`.
    int row = -1;

    friend bool operator==(const StateChange&, const StateChange&) = default;
};

/// Chooses which animation one character plays, by following a `StateGraph`. Make one with `StateGraph::start`.
///
/// It is a trivially copyable value that points into the graph and the set, so some copy of each must outlive it. Only
/// saving and the wording of errors allocate. A default-constructed machine does nothing, and every call is harmless.
template <class State, class Context, class Player = Animator<State>>
class StateMachine {
public:
    StateMachine() noexcept = default;

    /// Lets `dt` pass, takes the transitions that `context` and the triggers enable, and returns the events, which are
    /// read like an animator's. A negative `dt` counts as zero. The context is not stored.
    ///
    /// The animation advances first and the machine decides afterwards, so a new state shows its first step for that
    /// step's whole duration. The machine also decides inside `dt`: where the animation finishes, where the lap of an
    /// `at_end` transition ends, and where a window opens. The new state then plays the rest of `dt`. After 16 changes
    /// of state in one update, the rest is dropped.
    FLIPBOOK_DETAIL_INLINE MachineEvents<Player> update(detail::Elapsed dt, const Context& context) noexcept {
        if constexpr (sizeof(Player) == sizeof(detail::Playhead)) detail::prefetch<3>(this, 1024);
        return detail::MachineUpdate<Player>::run(machine_, player_, &context, dt.time);
    }

    /// Fires a trigger, which enables the transitions that name it in `on`. It is live at every decision of the next
    /// update, and after that until `buffer` has passed since this call. Firing it again renews it. The result is false
    /// if no transition has that name, or if four other triggers are live.
    bool fire(std::string_view trigger, Time buffer = {}) noexcept {
        const int id = machine_.graph ? machine_.graph->triggers.find(detail::key_of(trigger)) : -1;
        return machine_.fire(id, buffer);
    }

    /// Goes to a state or group at once and starts its animation afresh, whatever locks or terminal states say.
    /// The events of that start come with the next update. The result is false for an unknown state.
    bool enter(detail::IdView<State> target) noexcept {
        const int index = find(target);
        if (index >= 0) enter_index(index);
        return index >= 0;
    }

    /// Turns the character, as `Animator::face` does. It does nothing in a state with `keep_facing`, so it is safe to
    /// call on every tick.
    void face(Facing way) noexcept {
        if (machine_.graph && !machine_.node().keep_facing) detail::set_facing(playhead(), detail::index_of(way));
    }

    /// Stops the animation's time. The machine still makes decisions, and triggers still expire.
    void pause() noexcept { playhead().set_flags(detail::flag::paused); }
    /// Undoes `pause`.
    void resume() noexcept { playhead().clear_flags(detail::flag::paused); }
    /// Sets a factor that multiplies each state's own speed, from the next update on.
    void set_speed(float factor) noexcept { machine_.set_speed(detail::to_speed(factor)); }

    /// Continues in another set, as `Animator::rebind` does. The old set must still be alive during this call. The
    /// result is false, and nothing changes, if `StateGraph::start` would refuse the new set. If the animation had
    /// finished and is a loop in the new set, it starts to loop with the next update.
    bool rebind(const typename Player::Set& set, const RetimeOptions& options = {}) noexcept {
        if (!machine_.graph) return false;
        machine_.disturb();
        const auto ignore_reason = [](const auto&... /*reason*/) {};
        return detail::set_suits_graph(*machine_.graph, *detail::Access::compiled(set), ignore_reason) &&
               player_.rebind(set, options);
    }
    bool rebind(const typename Player::Set&&, const RetimeOptions& = {}) = delete;

    /// Continues in another graph and set, as a hot reload does. The old graph and set must still be alive during this
    /// call. States, triggers and histories are kept by id, and those that are gone are dropped. If the current state
    /// is gone, the machine starts the initial one. If it plays another animation, that one starts. The result is
    /// false, and nothing changes, if `graph.start(set)` would fail.
    template <class Id>
    bool rebind(const StateGraph<State, Context, Id>& graph, const typename Player::Set& set,
                const RetimeOptions& options = {}) noexcept {
        const detail::CompiledGraph& compiled = *detail::Access::compiled(graph);
        const auto ignore_reason = [](const auto&... /*reason*/) {};
        if (!machine_.graph || !detail::set_suits_graph(compiled, *detail::Access::compiled(set), ignore_reason))
            return false;
        machine_ = detail::translated(machine_, machine_.graph->states, machine_.graph->triggers, compiled);
        if (!player_.rebind(set, options)) player_ = detail::stopped_in(set, player_);
        detail::carry_on(machine_, player_);
        return true;
    }
    template <class Id>
    bool rebind(const StateGraph<State, Context, Id>&&, const typename Player::Set&,
                const RetimeOptions& = {}) = delete;
    template <class Id>
    bool rebind(const StateGraph<State, Context, Id>&, const typename Player::Set&&,
                const RetimeOptions& = {}) = delete;

    /// Tells whether `rebind` would accept this set. If not, the error gives the reason and names the graph's row.
    Result<void> can_rebind(const typename Player::Set& set) const {
        if (!machine_.graph)
            return detail::fail("rebind: expected a machine from StateGraph::start, found an empty one");
        const Result<void> suitable = detail::validate_set(*machine_.graph, *detail::Access::compiled(set));
        if (!suitable) return detail::fail("rebind: ", suitable.error().message);
        return player_.can_rebind(set);
    }

    /// Writes the machine as portable, versioned bytes. They name states, triggers and animations by id, so they stay
    /// valid when the tables are reordered. `options` is as for `Animator::save`. A default-constructed machine gives
    /// no bytes.
    [[nodiscard]] std::vector<std::uint8_t> save(const RetimeOptions& options = {}) const {
        if (!machine_.graph) return {};
        detail::SavedKind kind = saved_kind;
        if (!machine_.graph->has_variants) kind.version = 1; // which every release can read
        return detail::save_to_bytes(kind, [&](detail::SaveWriter& out) {
            detail::write_machine_state(out, machine_);
            if (kind.version >= 2) out.put(machine_.random);
            detail::PlayerHooks::write_state(player_, out, options);
        });
    }

    /// Continues from what `save` wrote, in this machine's own graph and set. Bad bytes are an error and change
    /// nothing. For a save that must outlive a patch, save with `keep_step` and restore with `allow_changes`.
    Result<void> restore(std::span<const std::uint8_t> bytes, const RestoreOptions& options = {}) {
        if (!machine_.graph)
            return detail::fail("restore: expected a machine from StateGraph::start, found an empty one");
        return detail::restore_from_bytes(*this, saved_kind, bytes, [&](StateMachine& copy, detail::SaveReader& in) {
            const detail::CompiledGraph& graph = *copy.machine_.graph;
            copy.machine_ = detail::read_machine_state(in, graph, options.allow_changes);
            copy.machine_.random = in.version() >= 2 ? in.take<std::uint64_t>() : machine_.random;
            detail::PlayerHooks::read_state(copy.player_, in);
            if (in.ok() && options.allow_changes) detail::carry_on(copy.machine_, copy.player_);
            if (in.ok() && !copy.plays_its_state())
                in.refuse("expected the animation of state ", graph.states[copy.machine_.state],
                          " alone, found another");
        });
    }

    /// The current state. It is never a group.
    [[nodiscard]] detail::IdView<State> state() const noexcept { return id_at(machine_.state); }
    /// Whether the machine is in this state, or in a state inside this group.
    [[nodiscard]] bool in(detail::IdView<State> state_or_group) const noexcept {
        const int index = find(state_or_group);
        return index >= 0 && machine_.graph->within(machine_.state, index);
    }
    /// The factor that was given to `set_speed`, after rounding. `player().speed()` is its product with the state's.
    [[nodiscard]] float speed() const noexcept { return detail::to_factor(machine_.speed); }
    /// The player that the machine controls. Ask it what to draw.
    [[nodiscard]] const Player& player() const noexcept { return player_; }

    /// The last change of state, for debugging. It is empty until the first change, and after `restore`.
    [[nodiscard]] std::optional<StateChange<State>> last_change() const noexcept {
        if (machine_.last_state < 0) return std::nullopt;
        const detail::CompiledTransition* taken = machine_.last_transition();
        return StateChange<State>{id_at(machine_.last_state), state(), taken ? taken->row : -1};
    }

    /// The `condition` of the transition that made the last change, which is valid for as long as the graph lives. It
    /// is empty if that row has none, or if no transition made the change.
    [[nodiscard]] std::string_view last_condition() const noexcept {
        const detail::CompiledTransition* taken = machine_.last_transition();
        return taken ? std::string_view(taken->condition) : std::string_view();
    }

private:
    friend detail::Access;

    static constexpr detail::SavedKind saved_kind{"FBSM", 2, "a state machine"};

    StateMachine(const detail::CompiledGraph* graph, const typename Player::Set& set,
                 const StartOptions& options) noexcept
        : machine_{.graph = graph, .random = detail::scrambled(options.seed)}, player_(set) {
        enter_index(graph->initial);
    }

    [[nodiscard]] detail::Playhead& playhead() noexcept { return detail::Access::playhead(player_); }

    [[nodiscard]] int find(detail::IdView<State> id) const noexcept {
        return machine_.graph ? machine_.graph->states.find(detail::key_of(id)) : -1;
    }

    [[nodiscard]] detail::IdView<State> id_at(int index) const noexcept {
        return detail::id_of<State>(machine_.graph ? machine_.graph->states[index] : detail::Key{});
    }

    void enter_index(int index) noexcept {
        detail::Playhead next = playhead();
        machine_.enter(machine_.leaf_of(index), nullptr, next, nullptr);
        detail::PlayerHooks::switch_to(player_, next, {});
    }

    /// Whether the player plays the current state's animation and has nothing queued. Saved bytes may say otherwise.
    [[nodiscard]] bool plays_its_state() const noexcept {
        const detail::Playhead& head = detail::Access::playhead(player_);
        return machine_.graph->plays(machine_.state, *head.compiled, head.animation()) && head.queue_size() == 0;
    }

    detail::MachineState machine_;
    Player player_;
};

} // namespace flipbook
