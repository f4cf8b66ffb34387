// Saves and restores a character. docs/saving.md gives the layout.
#pragma once
#include <cstdint>
#include <string_view>

#include "../asset/names.hpp"
#include "../core/base/saved_bytes.hpp"
#include "../core/state/carry_on.hpp"
#include "../core/state/machine_state_io.hpp"
#include "../core/timeline/playhead_io.hpp"
#include "character_state.hpp"

namespace flipbook::detail {

inline constexpr SavedKind saved_character{"FBCH", 1, "a character"};

/// The character must have a sprite, and must not be stale.
inline void write_character(SaveWriter& out, const CharacterState& character) {
    const MachineState& machine = Access::machine_state(character.machine);
    out.put_name(character.slot->name);
    write_machine_state(out, machine);
    out.put(machine.random);
    write_playhead(out, character.playhead(), {.keep_step = true});

    const SpriteNames& names = *character.names;
    out.put(static_cast<std::uint8_t>(names.parameters.size()));
    for (int parameter = 0; parameter < names.parameters.size(); ++parameter) {
        out.put_name(names.parameters[parameter].name);
        out.put(bits_of_float(to_float(at(character.values, parameter))));
    }
    out.put(static_cast<std::uint8_t>(names.parts.size()));
    for (int part = 0; part < names.parts.size(); ++part) {
        out.put_name(names.parts[part].name);
        out.put_name(character.option_name(part));
    }
}

/// Reads a character for the newest version of a sprite. Use the result only if `in` finishes without an error.
[[nodiscard]] inline CharacterState read_character(SaveReader& in, const SpriteSlot& slot) {
    if (const std::string_view name = in.take_name(); name != slot.name)
        in.refuse("expected a character of the sprite ", in_quotes(slot.name), ", found one of ", in_quotes(name));
    CharacterState character = CharacterState::spawned(slot, {});
    MachineState& machine = Access::machine_state(character.machine);
    Animator<>& player = Access::player(character.machine);
    machine = read_machine_state(in, slot.sprite->compiled_graph(), true);
    machine.random = in.take<std::uint64_t>();
    Access::playhead(player) = read_playhead(in, &slot.sprite->compiled_set());
    if (character.playhead().queue_size() > 0) in.refuse("expected no queue, found one");
    carry_on(machine, player);
    character.note_segment();

    for (int left = in.take<std::uint8_t>("a count of parameters", 0, max_parameters); left > 0; --left) {
        const int parameter = slot.names->parameters.find(key_of(in.take_name()));
        character.set(parameter, to_value(float_with_bits(in.take<std::uint32_t>())));
    }
    for (int left = in.take<std::uint8_t>("a count of parts", 0, max_parts); left > 0; --left) {
        const std::string_view part = in.take_name();
        character.wear(part, in.take_name());
    }
    return character;
}

} // namespace flipbook::detail
