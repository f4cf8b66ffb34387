// Has the library check a graph, by opening a project in memory whose art is one pixel.
#include <set>

#include "graph.hpp"

namespace tool::editing {

namespace {

using GraphFindings = fb::Result<std::vector<fb::GraphFinding>>;

template <class Row>
Json rows_of(const std::vector<Row>& rows, Json list) {
    for (const Row& row : rows) list.children.push_back(json_of(row));
    return list;
}

/// Stands in for the art while a graph is checked.
fb::Result<fb::Asset> read_one_pixel(const fb::SourceFile&, fb::LoadContext&) {
    return fb::Asset{.sheet = fb::Sheet::grid({.image = {1, 1}, .frame = {1, 1}}).value(),
                     .images = {fb::Image::filled({1, 1}, {255, 255, 255, 255})}};
}

/// Returns an entry that plays as an animation does, on frame 0.
Json stand_in_for(const fb::Entry<>& entry) {
    return json_object({keyed("name", json_string(entry.id)),
                        keyed("facing", json_string(std::string(fb::name_of(entry.animation.facing)))),
                        keyed("frames", json_array(std::vector(entry.animation.frames.size(), json_integer(0)))),
                        keyed("passes", json_integer(entry.animation.passes))});
}

GraphFindings check_with_entries(const Graph& graph, const std::vector<Json>& entries) {
    Json file = json_object({keyed("flipbook", json_integer(2)), keyed("source", json_string("pixel")),
                             keyed("animations", json_array(entries)),
                             keyed("parameters", rows_of(graph.parameters, json_object()))});
    Json rows = json_object({keyed("states", rows_of(graph.states, json_array())),
                             keyed("transitions", rows_of(graph.transitions, json_array()))});
    if (!graph.initial.empty()) rows.children.push_back(keyed("initial", json_string(graph.initial)));
    if (!graph.states.empty()) file.children.push_back(keyed("graph", rows));

    const std::string name = "flipbook graph check";
    const auto contents = [json = print_json(file)](const std::filesystem::path& path) {
        return std::optional<std::string>(path == "pixel" ? "pixel" : json);
    };
    const fb::Format pixel{"a pixel", [](const fb::SourceFile& source) { return source.text == "pixel"; },
                           read_one_pixel};
    const fb::Result<fb::Project> project =
        fb::open_project(name + ".json", {.load = {.unsaved = contents}}, {pixel, fb::formats::json});
    if (!project) return fb::Error{project.error().message.substr(project.error().message.find(": ") + 2)};
    return project->lint_graph(name);
}

} // namespace

GraphFindings check_graph(const Graph& graph, const fb::Asset& asset) {
    if (graph.states.empty() && (graph.parameters.empty() || asset.animations.empty()))
        return std::vector<fb::GraphFinding>();
    std::set<std::string_view> played;
    for (const GraphState& state : graph.states) {
        played.insert(state.name);
        played.insert(state.animations.begin(), state.animations.end());
        for (const WeightedAnimation& variant : state.variants) played.insert(variant.name);
    }
    // A sheet may have thousands of other animations. A project needs one.
    std::vector<Json> entries;
    for (const fb::Entry<>& entry : asset.animations)
        if (entries.empty() || played.contains(entry.id)) entries.push_back(stand_in_for(entry));
    GraphFindings findings = check_with_entries(graph, entries);

    // A message about a missing animation would suggest the nearest of only those.
    const std::string& message = findings.error().message;
    if (findings || message.find(", column ") != std::string::npos) return findings;
    entries.clear();
    for (const fb::Entry<>& entry : asset.animations) entries.push_back(stand_in_for(entry));
    return check_with_entries(graph, entries);
}

} // namespace tool::editing
