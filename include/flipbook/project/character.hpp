// One character of a project: a state machine, parameters and a paper doll, all defined by a file.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "../core/base/prefetch.hpp"
#include "character_io.hpp"
#include "character_quads.hpp"
#include "character_state.hpp"
#include "hashed_name.hpp"

namespace flipbook {

/// Plays one sprite of a project, by the graph and the parts in its file. Make one with `Project::spawn`.
///
/// It is a trivially copyable value of at most 512 bytes, and is valid for as long as its project lives. After a reload
/// it answers from the new data by itself, and so does every copy. Only saving and the wording of errors allocate. A
/// default-constructed character does nothing, and every call is harmless.
class Character {
public:
    Character() noexcept = default;

    /// Lets `dt` pass, takes the transitions that the parameters and triggers enable, and returns the events and the
    /// root motion, as `StateMachine::update` does. They outlive a reload, until `Project::free_old_tables`.
    FLIPBOOK_DETAIL_INLINE MachineEvents<Animator<>> update(detail::Elapsed dt) noexcept {
        constexpr std::size_t ahead = 8 * sizeof(Character);
        detail::prefetch<2>(&state_.machine_state().quiet_guards, ahead);
        if (!state_.machine_state().is_settled) detail::prefetch<1>(&state_.values, ahead);
        state_.catch_up();
        const int segment = state_.playhead().cursor.segment;
        MachineEvents<Animator<>> events = detail::MachineUpdate<Animator<>>::run_with_own_context(
            state_.machine_state(), detail::Access::player(state_.machine), &state_.values, dt.time);
        if (state_.playhead().cursor.segment != segment) state_.note_segment(); // which touches another cache line
        return events;
    }

    /// Sets a parameter to a number or a `bool`. It is stored as a `float`, and NaN and infinity count as zero. The
    /// result is false, and nothing changes, for an unknown name.
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    bool set(std::string_view parameter, Number value) noexcept {
        state_.catch_up();
        return state_.slot && state_.set(state_.names->parameters.find(detail::key_of(parameter)), value_of(value));
    }
    /// The same, without comparing strings.
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    bool set(HashedName parameter, Number value) noexcept {
        state_.catch_up();
        return state_.slot && state_.set(state_.sprite().parameters_by_hash.find(parameter), value_of(value));
    }

    /// Fires a trigger, as `StateMachine::fire` does. The result is false if no transition has that name, which is also
    /// so when they were all left out with an optional state.
    bool fire(std::string_view trigger, Time buffer = {}) noexcept { return newest_machine().fire(trigger, buffer); }
    /// The same, without comparing strings.
    bool fire(HashedName trigger, Time buffer = {}) noexcept {
        detail::MachineState& machine = detail::Access::machine_state(newest_machine());
        return state_.slot && machine.fire(state_.sprite().triggers_by_hash.find(trigger), buffer);
    }

    /// Puts on one of a part's options. An empty option takes the part off. The result is false, and nothing changes,
    /// for an unknown name.
    bool wear(std::string_view part, std::string_view option) noexcept {
        state_.catch_up();
        return state_.slot && state_.wear(part, option);
    }

    /// Goes to a state or group at once, as `StateMachine::enter` does. The result is false for an unknown state.
    bool enter(std::string_view target) noexcept {
        const bool entered = newest_machine().enter(target);
        state_.note_segment();
        return entered;
    }

    /// Turns the character, unless its state has `keep_facing`.
    void face(Facing way) noexcept {
        if (newest_machine().player().facing() == way) return;
        state_.machine.face(way);
        state_.machine_state().is_settled = false; // another facing may show another step
        state_.note_segment();
    }

    /// Stops the animation's time. The character still makes decisions, and triggers still expire.
    void pause() noexcept { newest_machine().pause(); }
    /// Undoes `pause`.
    void resume() noexcept { newest_machine().resume(); }
    /// Sets a factor that multiplies each state's own speed, from the next update on.
    void set_speed(float factor) noexcept { newest_machine().set_speed(factor); }

    /// Writes the character as portable, versioned bytes: its place in the graph, its parameters, its parts and its
    /// random state. A default-constructed character gives no bytes.
    [[nodiscard]] std::vector<std::uint8_t> save() const {
        if (!state_.slot) return {};
        return detail::save_to_bytes(detail::saved_character, [&](detail::SaveWriter& out) {
            ask([&](const State& state) { detail::write_character(out, state); });
        });
    }

    /// Continues from what `save` wrote. If the sprite has changed since, it carries on as it would through a reload.
    /// Damaged bytes, and those of another sprite, are an error and change nothing.
    Result<void> restore(std::span<const std::uint8_t> bytes) {
        if (!state_.slot) return detail::fail("restore: expected a character from Project::spawn, found an empty one");
        return detail::restore_from_bytes(
            state_, detail::saved_character, bytes,
            [](State& copy, detail::SaveReader& in) { copy = detail::read_character(in, *copy.slot); });
    }

    /// Gives the body and the parts to draw, in drawing order. There are none while the sprite's file is gone.
    [[nodiscard]] CharacterQuads quads(const Placement& placement = {}) const noexcept {
        return ask([&](const State& state) { return detail::Access::make<CharacterQuads>(state, placement); });
    }

    /// Gives a copy of the animator that plays the body. Ask it for the step, the facing, boxes and points. The copy
    /// does not follow a reload: it goes on with the old data, until `Project::free_old_tables`.
    [[nodiscard]] Animator<> player() const noexcept {
        return ask([](const State& state) { return state.machine.player(); });
    }

    /// The name of its sprite. Like the names of states and options below, it is valid for as long as the project
    /// lives.
    [[nodiscard]] std::string_view sprite() const noexcept {
        return state_.slot ? std::string_view(state_.slot->name) : std::string_view();
    }

    /// The current state. It is never a group.
    [[nodiscard]] std::string_view state() const noexcept {
        return ask(
            [](const State& state) { return state.state_name(detail::Access::machine_state(state.machine).state); });
    }

    /// Whether the character is in this state, or in a state inside this group.
    [[nodiscard]] bool in(std::string_view state_or_group) const noexcept {
        return ask([&](const State& state) { return state.machine.in(state_or_group); });
    }

    /// The factor that was given to `set_speed`, after rounding.
    [[nodiscard]] float speed() const noexcept { return state_.machine.speed(); }

    /// The value of a parameter, or nothing for an unknown name. A boolean is 0 or 1.
    [[nodiscard]] std::optional<float> get(std::string_view parameter) const noexcept {
        return get(HashedName(parameter));
    }
    /// The same, for a name that is already hashed.
    [[nodiscard]] std::optional<float> get(HashedName parameter) const noexcept {
        return ask([&](const State& state) -> std::optional<float> {
            const int index = state.slot ? state.sprite().parameters_by_hash.find(parameter) : -1;
            if (index < 0) return std::nullopt;
            return detail::to_float(detail::at(state.values, index));
        });
    }

    /// The option of a part that is worn. It is empty if the part is off or unknown.
    [[nodiscard]] std::string_view worn(std::string_view part) const noexcept {
        return ask([&](const State& state) {
            const int index = state.slot ? state.names->parts.find(detail::key_of(part)) : -1;
            return index < 0 ? std::string_view() : state.option_name(index);
        });
    }

    /// The last change of state, for debugging. Its `row` is an index into the file's `transitions`. It is empty until
    /// the first change, after `restore`, and after a reload that moved or removed that row.
    [[nodiscard]] std::optional<StateChange<std::string>> last_change() const noexcept {
        return ask([](const State& state) {
            std::optional<StateChange<std::string>> change = state.machine.last_change();
            const detail::MachineState& machine = detail::Access::machine_state(state.machine);
            if (change) change = {state.state_name(machine.last_state), state.state_name(machine.state), change->row};
            return change;
        });
    }

    /// The `when` of the transition that made the last change, as the file has it. It is empty if there is none. It is
    /// valid for as long as the events of an update are.
    [[nodiscard]] std::string_view last_condition() const noexcept {
        return ask([](const State& state) { return state.machine.last_condition(); });
    }

private:
    friend detail::Access;

    using State = detail::CharacterState;

    explicit Character(const State& state) noexcept : state_(state) {}

    template <class Number>
    [[nodiscard]] static detail::Value value_of(Number number) noexcept {
        if constexpr (std::is_floating_point_v<Number> && !std::is_same_v<Number, float>) {
            const auto wide = static_cast<double>(number);
            return detail::is_finite(wide) ? detail::rounded_value(wide) : 0;
        } else {
            return detail::to_value(static_cast<float>(number));
        }
    }

    [[nodiscard]] detail::SpriteMachine& newest_machine() noexcept {
        state_.catch_up();
        return state_.machine;
    }

    /// Calls `question` with the state as it is in the newest version. A const call must not write to the character,
    /// which other threads may be reading, so a stale one is asked through a copy.
    template <class Question>
    std::invoke_result_t<Question, const State&> ask(const Question& question) const {
        if (!state_.is_stale()) [[likely]]
            return question(state_);
        State copy = state_;
        copy.catch_up();
        return question(copy);
    }

    State state_;
};

} // namespace flipbook
