// Lists what a sprite of a project has, for tools and editors.
#pragma once
#include <string>
#include <vector>

#include "compiled_sprite.hpp"

namespace flipbook {

/// Describes one parameter of a sprite.
struct ParameterInfo {
    /// The name that `Character::set` takes.
    std::string name{};
    /// The value that a character starts with. A boolean's is 0 or 1.
    float initial = 0;
    /// Whether the file gave `true` or `false`, and not a number.
    bool is_boolean = false;
};

/// Describes one part of a sprite's paper doll.
struct PartInfo {
    /// The name that `Character::wear` takes.
    std::string name{};
    /// The names of its options.
    std::vector<std::string> options{};
    /// The option that a character starts with. It is empty if the part starts off.
    std::string initial{};
};

/// Lists what one sprite has, as `Project::info` gives it. Each list has every name once, in the order of the file.
struct SpriteInfo {
    /// The name that `Project::spawn` takes.
    std::string name{};
    /// The path of its file, in UTF-8. It is empty in a project that came from a bundle.
    std::string file{};
    /// False if the file has no graph, so that there is a state for each animation.
    bool has_graph = false;
    /// The states and groups, without the optional ones that were left out.
    std::vector<std::string> states{};
    /// The names of the body's animations.
    std::vector<std::string> animations{};
    /// The names of their markers.
    std::vector<std::string> markers{};
    /// The triggers, including those that were left out with an optional state.
    std::vector<std::string> triggers{};
    /// The parameters.
    std::vector<ParameterInfo> parameters{};
    /// The parts.
    std::vector<PartInfo> parts{};
    /// The frames of the body, as they lie on the project's pages.
    Sheet sheet{};
    /// The animations of the body, as data.
    std::vector<Entry<>> entries{};
};

namespace detail {

template <class = void>
[[nodiscard]] std::vector<std::string> copies_of_names(const IdTable& table) {
    const std::vector<std::string_view> names = names_in(table);
    return {names.begin(), names.end()};
}

template <class = void>
[[nodiscard]] SpriteInfo info_of(const CompiledSprite& sprite) {
    const SpriteDescription& description = sprite.description;
    const SpriteNames& names = *sprite.names;
    IdTable markers;
    for (const Entry<>& entry : description.art.animations)
        for (const Marker& marker : entry.animation.markers) markers.add(key_of(marker.name));
    IdTable triggers;
    if (description.graph)
        for (const TransitionDescription& transition : description.graph->transitions)
            if (!transition.on.empty()) triggers.add(key_of(transition.on));

    SpriteInfo info{.name = description.name,
                    .file = description.file,
                    .has_graph = description.graph.has_value(),
                    .states = copies_of_names(names.states),
                    .animations = copies_of_names(names.animations),
                    .markers = copies_of_names(markers),
                    .triggers = copies_of_names(triggers),
                    .sheet = description.art.sheet,
                    .entries = description.art.animations};
    for (const ParameterDescription& parameter : description.parameters)
        info.parameters.push_back({parameter.name, parameter.value, parameter.is_boolean});
    for (int part = 0; part < names.parts.size(); ++part) {
        const IdTable& options = at(names.options, part);
        info.parts.push_back({std::string(names.parts[part].name), copies_of_names(options),
                              std::string(options[at(sprite.initial_options, part)].name)});
    }
    return info;
}

} // namespace detail

} // namespace flipbook
