// Validates the description of a sprite and compiles it.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../asset/names.hpp"
#include "../core/animation/layer_checks.hpp"
#include "../core/base/vector.hpp"
#include "compiled_sprite.hpp"
#include "expression_tokens.hpp"
#include "graph_for_art.hpp"

namespace flipbook::detail {

/// Checks the parameters, and adds their names to `names`.
template <class = void>
Result<void> validate_parameters(const Vector<ParameterDescription>& parameters, IdTable& names) {
    if (count_of(parameters) > max_parameters)
        return fail("parameters: expected at most ", max_parameters, ", found ", parameters.size());
    for (const ParameterDescription& parameter : parameters) {
        const int index = names.size();
        if (!is_parameter_name(parameter.name))
            return fail(
                "parameters: expected a name of letters, digits and _ that starts with no digit and is not true "
                "or false, found ",
                in_quotes(parameter.name));
        if (names.add(key_of(parameter.name)) != index)
            return fail("parameters.", parameter.name, ": expected each name once, found this one twice");
        if (!is_finite(static_cast<double>(parameter.value)))
            return fail("parameters.", parameter.name, ": expected a number that fits in a float, found a larger one");
    }
    return {};
}

/// Checks all that can be checked of a graph without any art, as for a file that is only a base.
template <class = void>
Result<void> check_graph(const GraphDescription& graph, const Vector<ParameterDescription>& parameters) {
    IdTable names;
    if (Result<void> valid = validate_parameters(parameters, names); !valid) return valid;
    const Result<SpriteGraph> compiled = compile_graph(graph, parameters, nullptr);
    if (!compiled) return Error{printable(compiled.error().message, 800)};
    return {};
}

template <class = void>
class SpriteCompiler {
public:
    /// `sprite` has only its description so far.
    SpriteCompiler(CompiledSprite& sprite, SpriteNames& names) noexcept
        : sprite_(sprite), description_(sprite.description), names_(names) {}

    Result<void> compile() {
        for (const auto stage : {&SpriteCompiler::add_body, &SpriteCompiler::add_parameters, &SpriteCompiler::add_graph,
                                 &SpriteCompiler::add_parts})
            if (Result<void> added = (this->*stage)(); !added) return added;
        return {};
    }

private:
    Result<void> add_body() {
        if (description_.art.animations.empty()) return fail("animations: expected at least one, found none");
        const Result<AnimationSet<>> body = AnimationSet<>::make(description_.art.sheet, description_.art.animations);
        if (!body) return body.error();
        sprite_.body = *body;

        const CompiledSet& compiled = sprite_.compiled_set();
        names_.animations = compiled.ids;
        sprite_.segment_meanings.resize(compiled.segments.size());
        for (int segment = 1; segment < count_of(compiled.segments); ++segment) {
            const Playhead head{.compiled = &compiled, .cursor = {0, segment, 0}, .flags = 0};
            const StepPosition place = step_position_of(head);
            at(sprite_.segment_meanings, segment) = {place.length, place.step,
                                                     static_cast<std::uint16_t>(head.animation()), place.returning};
        }
        return {};
    }

    Result<void> add_parameters() {
        if (Result<void> valid = validate_parameters(description_.parameters, names_.parameters); !valid) return valid;
        for (std::size_t index = 0; index < description_.parameters.size(); ++index) {
            const ParameterDescription& parameter = description_.parameters[index];
            const Value value = to_value(parameter.value);
            sprite_.initial_values[index] = parameter.is_boolean && value != 0 ? value_of_true : value;
            if (parameter.is_boolean) sprite_.booleans |= std::uint32_t{1} << index;
        }
        return index_by_hash("parameters", names_.parameters, sprite_.parameters_by_hash);
    }

    static Result<void> index_by_hash(const char* path, const IdTable& names, HashIndex& index) {
        const int clash = index.build(names);
        if (clash < 0) return {};
        return fail(path, ": expected names with different hashes, found that ", names[clash],
                    " has the hash of another; rename it");
    }

    /// The graph of a sprite that has none of its own: a state for each animation, and no transitions.
    [[nodiscard]] GraphTables tables_of_animations() {
        const int count = names_.animations.size();
        if (count > max_states)
            sprite_.warnings.push_back(text("only the first ", max_states, " of its ", count,
                                            " animations are states; `Project::animations` has them all"));
        GraphTables tables;
        tables.initial = names_.animations[0].name;
        for (int index = 0; index < min_of(count, max_states); ++index)
            tables.states.emplace_back().id = names_.animations[index].name;
        return tables;
    }

    Result<void> add_graph() {
        const Result<SpriteGraph> graph =
            description_.graph ? compile_graph(*description_.graph, description_.parameters, &*sprite_.body)
                               : SpriteGraph::make(tables_of_animations());
        if (!graph) return graph.error();
        sprite_.graph = *graph;
        names_.states = sprite_.compiled_graph().states;
        names_.triggers = sprite_.compiled_graph().triggers;
        return index_by_hash("graph.transitions", names_.triggers, sprite_.triggers_by_hash);
    }

    Result<void> add_parts() {
        if (count_of(description_.parts) > max_parts)
            return fail("parts: expected at most ", max_parts, ", found ", description_.parts.size());
        sprite_.initial_options.fill(-1);
        for (int index = 0; index < count_of(description_.parts); ++index)
            if (const Result<void> added = add_part(index); !added)
                return fail("parts[", index, "].", added.error().message);
        return {};
    }

    Result<void> add_part(int index) {
        const PartDescription& part = at(description_.parts, index);
        if (part.name.empty()) return fail("name: expected a name, found none");
        if (names_.parts.add(key_of(part.name)) != index)
            return fail("name: expected a new name, found ", in_quotes(part.name), " again");
        if (part.options.empty() || count_of(part.options) > max_options)
            return fail("options: expected from 1 to ", max_options, ", found ", part.options.size());
        if (part.lag < 0) return fail("lag: expected 0 or more, found ", part.lag);
        if (Result<void> valid = validate_point(part.point); !valid) return valid;

        IdTable& options = names_.options.emplace_back();
        sprite_.layers.emplace_back();
        for (const OptionDescription& option : part.options) {
            const int count = options.size();
            if (option.name.empty() || options.add(key_of(option.name)) != count)
                return fail("options: expected a new name that is not empty, found ", in_quotes(option.name));
            if (const Result<void> added = add_layer(part, option.art); !added)
                return fail("options.", option.name, ": ", added.error().message);
        }

        const int initial = part.initial ? options.find(key_of(*part.initial)) : 0;
        if (initial < 0 && !part.initial->empty())
            return fail("initial: expected one of the part's options, found ", in_quotes(*part.initial),
                        suggest(*part.initial, names_in(options)));
        at(sprite_.initial_options, index) = static_cast<std::int16_t>(initial);
        return {};
    }

    Result<void> validate_point(const std::string& name) const {
        if (name.empty()) return {};
        std::vector<std::string_view> known;
        for (const Entry<>& entry : description_.art.animations) {
            for (const Point& point : entry.animation.points) {
                if (point.name == name) return {};
                known.push_back(point.name);
            }
        }
        return fail("point: expected a point of the body, found ", in_quotes(name), suggest(name, known));
    }

    Result<void> add_layer(const PartDescription& part, const ArtDescription& art) {
        Layer layer{art.sheet, part.frame, part.visible, part.order, part.point, part.lag, part.mirror};
        if (!art.animations.empty()) {
            const Result<AnimationSet<>> set = AnimationSet<>::make(art.sheet, art.animations);
            if (!set) return set.error();
            // One frame, as a hat has, is shown in every animation, whatever the option's own are called.
            if (!part.frame) layer.art = sprite_.option_sets.emplace_back(*set);
        }
        sprite_.layers.back().push_back(layer);
        return validate_layer(layer, *sprite_.body);
    }

    CompiledSprite& sprite_;
    const SpriteDescription& description_;
    SpriteNames& names_;
};

/// Validates and compiles a sprite. An error starts with the JSON path, such as `graph.transitions[0].when`, and does
/// not name the file.
template <class = void>
Result<SharedPtr<CompiledSprite>> compile_sprite(SpriteDescription description) {
    auto* sprite = new CompiledSprite;
    SharedPtr<CompiledSprite> owner(sprite);
    auto* names = new SpriteNames;
    sprite->names = SharedPtr<SpriteNames>(names);
    sprite->description = std::move(description);
    const Result<void> compiled = SpriteCompiler(*sprite, *names).compile();
    if (!compiled) return Error{printable(compiled.error().message, 800)};
    return owner;
}

} // namespace flipbook::detail
