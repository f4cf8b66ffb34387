// One version of a sprite, validated and ready for characters to play.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/animation/animation_set.hpp"
#include "../core/animation/layers.hpp"
#include "../core/base/id_table.hpp"
#include "../core/base/shared_ptr.hpp"
#include "../core/base/vector.hpp"
#include "../core/state/state_graph.hpp"
#include "description.hpp"
#include "hashed_name.hpp"
#include "parameter_value.hpp"

namespace flipbook::detail {

using SpriteGraph = StateGraph<std::string, ParameterValues>;
using SpriteMachine = StateMachine<std::string, ParameterValues>;

[[nodiscard]] inline std::vector<std::string_view> names_in(const IdTable& table) {
    return all_ids<std::string>(table);
}

[[nodiscard]] inline bool have_same_ids(const IdTable& a, const IdTable& b) noexcept {
    bool same = a.size() == b.size();
    for (int index = 0; same && index < a.size(); ++index) same = a[index] == b[index];
    return same;
}

/// Says what the indices in a character stand for. It is all that a character needs of its old version after a reload,
/// so a project keeps every list of names that a sprite has had, and may free the rest.
struct SpriteNames : RefCounted {
    IdTable states;
    IdTable triggers;
    IdTable animations;
    IdTable parameters;
    IdTable parts;
    /// One table for each part.
    Vector<IdTable> options;

    [[nodiscard]] bool is_same_as(const SpriteNames& other) const noexcept {
        bool same = have_same_ids(states, other.states) && have_same_ids(triggers, other.triggers) &&
                    have_same_ids(animations, other.animations) && have_same_ids(parameters, other.parameters) &&
                    have_same_ids(parts, other.parts);
        for (std::size_t part = 0; same && part < options.size(); ++part)
            same = have_same_ids(options[part], other.options[part]);
        return same;
    }
};

/// What a segment of the body's set stands for. A character keeps a copy of this for the segment that it is on, so that
/// it can find the same step in a new set without reading the old one.
struct SegmentMeaning {
    Fixed length = 1;
    int step = 0;
    /// An index into `SpriteNames::animations`.
    std::uint16_t animation = 0;
    /// As `StepPosition::returning`.
    bool returning = false;
};

/// The index of the option that is worn for each part, or -1 for none.
using WornOptions = std::array<std::int16_t, max_parts>;

struct CompiledSprite : RefCounted {
    SpriteDescription description;
    /// What was left out, one line each.
    std::vector<std::string> warnings;
    SharedPtr<SpriteNames> names;

    /// These two are empty only while the sprite is being compiled.
    std::optional<AnimationSet<>> body;
    std::optional<SpriteGraph> graph;
    /// One for each segment of `body`.
    Vector<SegmentMeaning> segment_meanings;

    ParameterValues initial_values{};
    /// Bit `i` is set if parameter `i` is a boolean.
    std::uint32_t booleans = 0;
    HashIndex parameters_by_hash;
    HashIndex triggers_by_hash;

    /// A layer for each option of each part. They point into `description` and `option_sets`.
    Vector<Vector<Layer>> layers;
    Vector<AnimationSet<>> option_sets;
    WornOptions initial_options{};

    [[nodiscard]] const CompiledGraph& compiled_graph() const noexcept { return *Access::compiled(*graph); }
    [[nodiscard]] const CompiledSet& compiled_set() const noexcept { return *Access::compiled(*body); }
};

} // namespace flipbook::detail
