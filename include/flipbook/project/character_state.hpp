// All that a character holds, and how it carries on when its sprite has changed.
#pragma once
#include <cstdint>
#include <string_view>

#include "../core/state/carry_on.hpp"
#include "../core/timeline/rebind.hpp"
#include "sprite_slot.hpp"

namespace flipbook::detail {

/// What a character with no sprite has in place of its sprite's `segment_meanings`.
inline constexpr SegmentMeaning no_segment_meaning{};

struct CharacterState {
    /// It says what the indices in the other members stand for, in any version.
    const SpriteNames* names = nullptr;
    WornOptions worn{};

    // A quiet tick touches only the 64 bytes from the last members of the machine to `version`.

    SpriteMachine machine{};
    Borrowed<SpriteSlot> slot{};
    /// The version of the sprite that the other members belong to. If the slot has a newer one, then `machine` and
    /// `segment_meanings` may point to freed memory, and only `catch_up` may be called.
    std::uint64_t version = 0;
    const SegmentMeaning* segment_meanings = &no_segment_meaning;
    /// What the playhead's segment stands for, in any version.
    SegmentMeaning segment{};
    /// Only `set` may change these, because the machine remembers what its guards said.
    ParameterValues values{};

    /// A character at the start of its sprite's newest version.
    [[nodiscard]] static CharacterState spawned(const SpriteSlot& from, const StartOptions& options) noexcept {
        const CompiledSprite& sprite = *from.sprite;
        CharacterState state{.slot = &from, .version = from.version};
        state.segment_meanings = sprite.segment_meanings.data();
        state.machine = Access::make<SpriteMachine>(&sprite.compiled_graph(), *sprite.body, options);
        state.names = from.names;
        state.values = sprite.initial_values;
        state.worn = sprite.initial_options;
        state.note_segment();
        return state;
    }

    [[nodiscard]] bool is_stale() const noexcept { return slot && version != slot->version; }
    [[nodiscard]] const CompiledSprite& sprite() const noexcept { return *slot->sprite; }
    [[nodiscard]] MachineState& machine_state() noexcept { return Access::machine_state(machine); }
    [[nodiscard]] const Playhead& playhead() const noexcept { return Access::playhead(machine.player()); }

    /// This must follow everything that may move the playhead to another segment.
    FLIPBOOK_DETAIL_INLINE void note_segment() noexcept { segment = segment_meanings[playhead().cursor.segment]; }

    /// Sets a parameter. It returns false for -1.
    bool set(int parameter, Value value) noexcept {
        if (parameter < 0) return false;
        const bool is_boolean = (sprite().booleans >> static_cast<unsigned>(parameter) & 1U) != 0;
        if (is_boolean && value != 0) value = value_of_true;
        if (value != at(values, parameter)) machine_state().is_settled = false;
        at(values, parameter) = value;
        return true;
    }

    /// Puts on an option, or takes the part off for an empty name. It returns false if either is unknown.
    bool wear(std::string_view part_name, std::string_view wanted) noexcept {
        const int part = names->parts.find(key_of(part_name));
        if (part < 0) return false;
        const int option = at(names->options, part).find(key_of(wanted));
        if (option < 0 && !wanted.empty()) return false;
        at(worn, part) = static_cast<std::int16_t>(option);
        return true;
    }

    [[nodiscard]] std::string_view state_name(int state) const noexcept {
        return names ? names->states[state].name : std::string_view();
    }

    [[nodiscard]] std::string_view option_name(int part) const noexcept {
        return at(names->options, part)[at(worn, part)].name;
    }

    /// Moves to the newest version of the sprite, if there is a newer one.
    FLIPBOOK_DETAIL_INLINE void catch_up() noexcept {
        if (is_stale()) [[unlikely]]
            move_to_newest_version();
    }

private:
    FLIPBOOK_DETAIL_NOINLINE void move_to_newest_version() noexcept {
        CharacterState fresh = spawned(*slot, {});
        for (int parameter = 0; parameter < names->parameters.size(); ++parameter)
            fresh.set(fresh.names->parameters.find(names->parameters[parameter]), at(values, parameter));
        for (int part = 0; part < names->parts.size(); ++part) fresh.wear(names->parts[part].name, option_name(part));

        MachineState& moved = Access::machine_state(fresh.machine);
        moved = translated(Access::machine_state(machine), names->states, names->triggers, sprite().compiled_graph());
        Access::playhead(Access::player(fresh.machine)) = playhead_in(sprite().compiled_set());
        carry_on(moved, Access::player(fresh.machine));
        fresh.note_segment();
        *this = fresh;
    }

    /// The playhead at the same fraction of the same step in another set. It is empty if that lacks the animation.
    [[nodiscard]] Playhead playhead_in(const CompiledSet& compiled) const noexcept {
        Playhead head = playhead();
        head.compiled = &compiled;
        const int animation = compiled.ids.find(names->animations[segment.animation]);
        const StepPosition place{segment.step, head.cursor.lap, segment.returning, head.cursor.offset, segment.length};
        resume_at(head, animation,
                  animation < 0 ? 0 : position_on(compiled, compiled.track_of(animation, head.facing), place));
        return head;
    }
};

} // namespace flipbook::detail
