// flipbook info: what the library loaded, as a table or as JSON.
#include <algorithm>
#include <cstdio>
#include <memory>

#include "../common/text.hpp"
#include "../loading/many_sprites.hpp"
#include "../loading/project.hpp"
#include "../reports/info_report.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

namespace {

struct InfoCall {
    Inputs inputs;
    bool as_json = false;
    std::string diagram;
    std::string sprite;
};

void print_one_sprite(const Input& input, bool as_json) {
    const fb::Asset asset = must(load_source(input.source));
    const fb::SpriteInfo character =
        may_be_character(input) ? describe_sprites(input).sprites.front() : fb::SpriteInfo{};
    if (as_json) {
        print_info_json(asset, character);
    } else {
        print_info_tables(asset);
        print_character(character, "");
    }
    print_notes(asset.warnings);
}

void print_many_sprites(const std::vector<Input>& inputs, bool as_json) {
    std::vector<SpriteGroup> groups;
    groups.reserve(inputs.size());
    for (const Input& input : inputs) groups.push_back(describe_sprites(input));
    if (as_json) {
        print_sprites_json(groups);
    } else {
        print_sprites_table(groups);
    }
    for (const SpriteGroup& group : groups) print_notes(group.warnings);
}

/// Returns the name of a project's only sprite, or of the only one that has a graph.
std::string sprite_to_draw(const fb::Project& project) {
    if (project.names().size() == 1) return std::string(project.names().front());
    std::vector<std::string> names;
    for (const std::string_view name : project.names())
        if (must(project.info(name)).has_graph) names.emplace_back(name);
    if (names.size() != 1)
        throw WrongCall("--diagram: give --sprite to choose one; those with a graph: " + listed(names));
    return names.front();
}

void print_diagram(const InfoCall& call) {
    if (!call.inputs.more.empty()) throw WrongCall("--diagram: expected one file or folder, found several");
    const fb::Project project = open_project(call.inputs.first).project;
    const std::string name = call.sprite.empty() ? sprite_to_draw(project) : call.sprite;
    std::fputs(must(call.diagram == "dot" ? project.to_graphviz(name) : project.to_mermaid(name)).c_str(), stdout);
    print_notes(project.warnings());
}

void run_info(const InfoCall& call) {
    if (!call.diagram.empty()) {
        print_diagram(call);
    } else if (const std::vector<Input> inputs = classify(call.inputs); is_one_sprite(inputs)) {
        print_one_sprite(inputs.front(), call.as_json);
    } else {
        print_many_sprites(inputs, call.as_json);
    }
}

} // namespace

void add_info(CLI::App& app) {
    const auto call = std::make_shared<InfoCall>();
    CLI::App& command = add_command(app, "info", "List the frames, animations and graphs of files or a project",
                                    "hero.png --frame 48x48");
    add_inputs(command, call->inputs);
    CLI::Option* json = command.add_flag("--json", call->as_json, "Print everything, as JSON");
    CLI::Option& diagram = add_word(command, "--diagram", {"dot", "mermaid"}, call->diagram,
                                    "Print only a sprite's graph, for Graphviz or Mermaid");
    diagram.excludes(json);
    command.add_option("--sprite", call->sprite, "The sprite of a project to draw")->type_name("NAME")->needs(&diagram);
    command.callback([call] { run_info(*call); });
}

} // namespace tool
