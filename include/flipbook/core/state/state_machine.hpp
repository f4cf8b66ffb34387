// Chooses what to play from a graph, the game's context and triggers.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "../animation/animator.hpp"
#include "graph_fit.hpp"
#include "machine_update.hpp"
#include "situation_bytes.hpp"

namespace flipbook {

/// The last change of state.
template <class State>
struct StateChange {
    detail::IdView<State> from{};
    detail::IdView<State> to{};
    /// The transition's index in the graph's table; -1 if it was a state's `next`, or `enter`.
    int row = -1;

    friend bool operator==(const StateChange&, const StateChange&) = default;
};

/// A trivially copyable value, made by `StateGraph::start`. It points into the graph and the set, some copy of each of
/// which must outlive it. Only `save` allocates. A default-constructed one does nothing, and every call is harmless.
template <class State, class Context, class Player = Animator<State>>
class StateMachine {
public:
    StateMachine() noexcept = default;

    /// Advances by `dt`, then decides, so a state entered on a tick shows its first step for that step's whole
    /// duration. It also decides wherever inside `dt` an animation finishes, an `at_end` transition's lap ends or a
    /// window opens, and carries the rest of `dt` over; after 16 such changes the rest is dropped. A negative `dt`
    /// counts as zero.
    FLIPBOOK_DETAIL_INLINE MachineEvents<Player> update(detail::Elapsed dt, const Context& context) noexcept {
        MachineEvents<Player> events;
        if (now_.graph)
            detail::MachineUpdate<Player>::run(now_, player_, &context, detail::max_of(dt.time, Time{}), events);
        return events;
    }

    /// Makes a trigger live at every decision of the next update, and after that until `buffer` has passed since now.
    /// Firing again renews it. False for a name that no transition has, and when four others are live.
    bool fire(std::string_view trigger, Time buffer = {}) noexcept {
        const int id = now_.graph ? now_.graph->triggers.find(detail::key_of(trigger)) : -1;
        return id >= 0 && now_.triggers.put({detail::max_of(buffer, Time{}), id, true});
    }

    /// Goes to a state or group at once and starts its animation afresh, whatever locks or terminal states say.
    /// The start's events come with the next update. False for an unknown state.
    bool enter(detail::IdView<State> target) noexcept {
        const int index = find(target);
        if (index >= 0) enter_index(index);
        return index >= 0;
    }

    /// Does nothing in a state with `keep_facing`, so it is safe to call on every tick.
    void face(Facing way) noexcept {
        if (now_.graph && !now_.node().keep_facing) detail::set_variant(playhead(), detail::index_of(way));
    }

    /// Stops the animation's time. Decisions are still made, and buffers still run out.
    void pause() noexcept { playhead().set_flags(detail::flag::paused); }
    void resume() noexcept { playhead().clear_flags(detail::flag::paused); }
    /// Multiplies each state's own speed, from the next update on.
    void set_speed(float factor) noexcept { now_.speed = detail::to_speed(factor); }

    /// Carries on in another set, as `Animator::rebind` does. False, and unchanged, if `StateGraph::start` would refuse
    /// that set; ask it why.
    bool rebind(const typename Player::Set& set) noexcept {
        const auto silently = [](const auto&... /*reason*/) { return false; };
        return now_.graph && detail::graph_fits(*now_.graph, *detail::Access::compiled(set), silently) &&
               player_.rebind(set);
    }
    bool rebind(const typename Player::Set&&) = delete;

    /// Portable, versioned bytes that name states, triggers and animations by id, so they outlive reordered tables.
    /// Empty for a default-constructed machine.
    [[nodiscard]] std::vector<std::uint8_t> save() const {
        if (!now_.graph) return {};
        detail::SaveWriter out(saved_kind);
        detail::write_situation(out, now_);
        detail::PlayerHooks::write_state(player_, out);
        return out.finish();
    }

    /// Takes up what `save` wrote, in this machine's own graph and set. Bad bytes are an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        if (!now_.graph) return detail::fail("restore: expected a machine from StateGraph::start, found an empty one");
        detail::SaveReader in(bytes, saved_kind);
        StateMachine restored = *this;
        restored.now_ = detail::read_situation(in, *now_.graph);
        detail::PlayerHooks::read_state(restored.player_, in);
        if (in.ok() && !restored.plays_its_state())
            in.refuse("expected the animation of state ", now_.graph->states[restored.now_.state],
                      " alone, found another");
        Result<void> outcome = in.finish();
        if (outcome) *this = restored;
        return outcome;
    }

    /// Never a group.
    [[nodiscard]] detail::IdView<State> state() const noexcept { return id_at(now_.state); }
    /// Whether this is the current state or a group that holds it.
    [[nodiscard]] bool in(detail::IdView<State> state_or_group) const noexcept {
        const int index = find(state_or_group);
        return index >= 0 && now_.graph->within(now_.state, index);
    }
    /// What to draw.
    [[nodiscard]] const Player& player() const noexcept { return player_; }

    /// For debugging. It is empty until the first change, and after `restore`.
    [[nodiscard]] std::optional<StateChange<State>> last_change() const noexcept {
        if (now_.last_state < 0) return std::nullopt;
        return StateChange<State>{id_at(now_.last_state), state(), now_.last_row};
    }

private:
    friend detail::Access;

    static constexpr detail::SavedKind saved_kind{"FBSM", 1, "a state machine"};

    StateMachine(const detail::Graph* graph, const typename Player::Set& set) noexcept
        : now_{.graph = graph}, player_(set) {
        enter_index(graph->initial);
    }

    [[nodiscard]] detail::Playhead& playhead() noexcept { return detail::Access::playhead(player_); }

    [[nodiscard]] int find(detail::IdView<State> id) const noexcept {
        return now_.graph ? now_.graph->states.find(detail::key_of(id)) : -1;
    }

    [[nodiscard]] detail::IdView<State> id_at(int index) const noexcept {
        return detail::id_of<State>(now_.graph ? now_.graph->states[index] : detail::Key{});
    }

    void enter_index(int index) noexcept {
        detail::Playhead next = playhead();
        now_.enter(now_.leaf_of(index), -1, next, nullptr);
        detail::PlayerHooks::switch_to(player_, next, {});
    }

    [[nodiscard]] bool plays_its_state() const noexcept {
        const detail::Playhead& head = detail::Access::playhead(player_);
        return head.animation() == now_.graph->animation_in(*head.compiled, now_.state) && head.queue_size() == 0;
    }

    detail::Situation now_;
    Player player_;
};

} // namespace flipbook
