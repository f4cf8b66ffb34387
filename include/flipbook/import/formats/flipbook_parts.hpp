// The `parts` of flipbook's own JSON. Only their form is checked here; a project loads their art.
#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "../../core/base/vector.hpp"
#include "../io/data_node.hpp"
#include "flipbook_chain.hpp"
#include "flipbook_character.hpp"
#include "flipbook_graph.hpp"
#include "flipbook_sources.hpp"
#include "flipbook_values.hpp"

namespace flipbook::detail {

/// Reads one number for all facings, or an object with `usual` and any facings.
[[nodiscard]] inline DrawOrder draw_order_in(const DataNode& node) {
    if (!node.is_object()) return {.usual = any_integer_in(node)};
    allow_keys(node, words::draw_order_keys);
    const auto facing = [&](std::string_view key) {
        return node[key] ? std::optional<int>(any_integer_in(node[key])) : std::nullopt;
    };
    return {any_integer_in(node["usual"]),
            facing("down"),
            facing("down_right"),
            facing("right"),
            facing("up_right"),
            facing("up"),
            facing("up_left"),
            facing("left"),
            facing("down_left")};
}

/// Tells whether an option's text is the name of one of the body's layers, and not of a file or a folder.
[[nodiscard]] inline bool names_layer(const FileChain& files, std::string_view name) {
    const bool is_path = name.find('.') != std::string_view::npos || name.ends_with('/');
    return !is_path && has_aseprite_extension(files.art()["source"].string(""));
}

[[nodiscard]] inline OptionSource option_in(const FileChain& files, const DataNode& node) {
    OptionSource option{.file = {.from = files.file_of(node).path}, .place = node.place()};
    if (node.is_object()) {
        allow_keys(node, words::option_keys, flipbook_json_version);
        option.file.name = optional_name_in(node["source"]);
        option.layers = names_in(node["layers"]);
        if (node["pivot"]) option.file.pivot = vector_in(node["pivot"]);
        if (node["grid"]) read_grid(node["grid"], flipbook_json_version, option.grid.emplace());
        if (node["grid"] && !node["source"]) node["source"].expected("the image that \"grid\" cuts");
    } else if (node.is_array() || names_layer(files, node.string())) {
        option.layers = names_in(node);
    } else {
        option.file.name = node.string();
    }
    if (option.file.name.empty() && option.layers.empty()) node.expected("a file, or layers of the body's file");
    return option;
}

inline void read_part(const FileChain& files, const DataNode& row, CharacterData& character) {
    allow_keys(row, words::part_keys, flipbook_json_version);
    PartDescription part{.name = name_in(row["name"]),
                         .visible = row["visible"].boolean(true),
                         .order = draw_order_in(row["order"]),
                         .point = optional_name_in(row["point"]),
                         .lag = row["lag"].count(0),
                         .mirror = row["mirror"].boolean(true)};
    if (row["initial"]) part.initial = std::string(row["initial"].string());
    if (row["frame"]) part.frame = row["frame"].count();
    for (const DataNode& option : named_members_in(row["options"], max_options)) {
        part.options.push_back({.name = std::string(option.key())});
        character.option_sources.push_back(option_in(files, option));
    }
    if (part.options.empty()) row["options"].expected("at least one option, such as {\"red\": \"hair_red.png\"}");
    character.description.parts.push_back(part);
}

/// Reads all that the files say besides their art. An error is reported to their document.
[[nodiscard]] inline CharacterData character_in(const FileChain& files) {
    CharacterData character;
    const auto note_origin = [&](const std::string& path, const DataNode& value) {
        character.origins.push_back({path, files.file_of(value).root.place() + "."});
    };
    for (const DataNode& parameters : files.all("parameters")) {
        note_origin("parameters", parameters);
        for (const DataNode& member : named_members_in(parameters, max_parameters)) {
            read_parameter(member, character.description.parameters);
            note_origin(text("parameters.", member.key()), member);
        }
    }
    if (files["graph"]) character.description.graph = graph_in(files["graph"]);
    note_origin("graph", files["graph"]);

    const Vector<DataNode> parts = files["parts"].items();
    if (count_of(parts) > max_parts) files["parts"].expected("at most ", max_parts, " parts");
    for (const DataNode& row : parts)
        if (!row.failed()) read_part(files, row, character);
    note_origin("parts", files["parts"]);
    return character;
}

} // namespace flipbook::detail
