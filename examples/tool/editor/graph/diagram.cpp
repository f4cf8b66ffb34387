#include "diagram.hpp"

#include <algorithm>
#include <utility>

#include "../../common/text.hpp"
#include "../../viewer/widgets.hpp"
#include "layout.hpp"

namespace tool::graph {

namespace {

void add_words(std::string& list, const std::string& words) {
    if (!words.empty()) list += (list.empty() ? "" : ", ") + words;
}

std::string subtitle_of(const editing::GraphState& state) {
    std::string words;
    for (const std::string& animation : state.animations) words += (words.empty() ? "" : " or ") + animation;
    words = printable(words, 18);
    if (!state.variants.empty()) add_words(words, counted(count_of(state.variants), "variant"));
    if (state.lock) add_words(words, text("lock ", *state.lock));
    if (state.next == "previous") add_words(words, "then back");
    if (state.terminal) add_words(words, "terminal");
    return words;
}

glm::vec2 size_of(const Node& node) {
    const float words = std::max(text_width(node.title), small_print * text_width(node.subtitle)) / em();
    return {std::max(words + 2, 6.5f), 2.9f};
}

void add_nodes(Diagram& diagram, const editing::Graph& graph) {
    for (const editing::GraphState& state : graph.states)
        diagram.nodes.push_back({state.name, printable(state.name, 24), subtitle_of(state)});
    const int initial = graph.initial.empty() ? 0 : graph.find(graph.initial);
    for (int index = 0; index < count_of(graph.states); ++index) {
        Node& node = at(diagram.nodes, index);
        const int parent = graph.find(at(graph.states, index).parent);
        node.is_initial = index == initial || (parent >= 0 && at(graph.states, parent).initial == node.name);
        if (parent < 0 || diagram.is_within(parent, index)) continue; // a faulty file may have a loop of groups
        node.parent = parent;
        at(diagram.nodes, parent).has_members = true;
    }
    diagram.nodes.push_back({.title = "any state"});
}

void add_arrows(Diagram& diagram, const editing::Graph& graph) {
    const auto add = [&](int from, int to, Reason reason) {
        if (from < 0 || to < 0) return;
        std::vector<Arrow>& arrows = diagram.arrows;
        const auto same = std::find_if(arrows.begin(), arrows.end(),
                                       [&](const Arrow& arrow) { return arrow.from == from && arrow.to == to; });
        (same != arrows.end() ? *same : arrows.emplace_back(Arrow{from, to})).reasons.push_back(std::move(reason));
    };
    for (int index = 0; index < count_of(graph.transitions); ++index) {
        const editing::GraphTransition& transition = at(graph.transitions, index);
        const Reason reason{index, printable(summary_of(transition), 24)};
        if (transition.from.empty()) add(diagram.find(""), graph.find(transition.to), reason);
        for (const std::string& from : transition.from) add(graph.find(from), graph.find(transition.to), reason);
    }
    for (int index = 0; index < count_of(graph.states); ++index)
        add(index, graph.find(at(graph.states, index).next), {-1, "finished"});
    for (Arrow& arrow : diagram.arrows) {
        float width = 0;
        for (const Reason& reason : arrow.reasons)
            width = std::max(width, small_print * text_width(reason.words) / em());
        arrow.label =
            Area::around({0, 0}, {width + 0.7f, label_line_height * static_cast<float>(arrow.reasons.size())});
    }
}

/// Returns the state that a character starts in, which may be deep in groups.
int first_state(const Diagram& diagram, const editing::Graph& graph) {
    int first = graph.initial.empty() ? 0 : graph.find(graph.initial);
    while (first >= 0) {
        const int member = graph.find(at(graph.states, first).initial);
        if (member < 0 || at(diagram.nodes, member).parent != first) break;
        first = member;
    }
    return first;
}

void place_all(const Diagram& diagram, int first, Places& places) {
    std::vector<LayoutNode> nodes;
    for (const Node& node : diagram.nodes) nodes.push_back({size_of(node), node.parent});
    std::vector<Link> links;
    for (const Arrow& arrow : diagram.arrows) links.emplace_back(arrow.from, arrow.to);
    const std::vector<glm::vec2> centres = lay_out(nodes, links, first);
    for (int index = 0; index < count_of(nodes); ++index)
        if (!at(diagram.nodes, index).has_members) places[at(diagram.nodes, index).name] = at(centres, index);
}

/// Returns the first place in rows of three that is clear of the other nodes.
glm::vec2 free_place(const Places& places) {
    glm::vec2 corner = places.begin()->second;
    for (const auto& [name, centre] : places) corner = glm::min(corner, centre);
    for (int index = 0;; ++index) {
        const glm::vec2 place = corner + glm::vec2(glm::ivec2(index % 3, index / 3)) * glm::vec2(17.0f, 7.5f);
        const Area needed = Area::around(place, {24, 10});
        if (std::none_of(places.begin(), places.end(),
                         [&](const auto& other) { return needed.contains(other.second); }))
            return place;
    }
}

Area fit_around_members(Diagram& diagram, int group) {
    std::optional<Area> members;
    for (int index = 0; index < count_of(diagram.nodes); ++index) {
        Node& node = at(diagram.nodes, index);
        if (node.parent != group) continue;
        if (node.has_members) {
            node.area = fit_around_members(diagram, index).grown(group_padding);
            node.area.least.y -= group_title_height;
        }
        members = members.value_or(node.area).joined(node.area);
    }
    return members.value_or(Area());
}

} // namespace

Area Node::grip() const {
    return has_members ? Area{area.least, {area.greatest.x, area.least.y + group_title_height}} : area;
}

Area Arrow::line_of(int reason) const {
    const float top = label.least.y + label_line_height * static_cast<float>(reason);
    return {{label.least.x, top}, {label.greatest.x, top + label_line_height}};
}

int Diagram::find(const std::string& name) const {
    for (int index = 0; index < count_of(nodes); ++index)
        if (at(nodes, index).name == name) return index;
    return -1;
}

bool Diagram::is_within(int node, int group) const {
    while (node >= 0 && node != group) node = at(nodes, node).parent;
    return node >= 0;
}

Diagram make_diagram(const editing::Graph& graph, Places& places) {
    Diagram diagram;
    if (graph.states.empty()) {
        places.clear();
        return diagram;
    }
    add_nodes(diagram, graph);
    add_arrows(diagram, graph);
    std::erase_if(places, [&](const auto& place) { return diagram.find(place.first) < 0; });
    if (places.empty()) place_all(diagram, first_state(diagram, graph), places);
    for (Node& node : diagram.nodes) {
        if (node.has_members) continue;
        if (!places.contains(node.name)) places.emplace(node.name, free_place(places));
        node.area = Area::around(places[node.name], size_of(node));
    }
    diagram.bounds = fit_around_members(diagram, -1);
    route_arrows(diagram);
    return diagram;
}

std::string summary_of(const editing::GraphTransition& transition) {
    std::string words;
    if (!transition.on.empty()) add_words(words, "on " + transition.on);
    add_words(words, transition.when);
    if (transition.window) add_words(words, text("steps ", transition.window->first, "-", transition.window->last));
    if (transition.at_end) add_words(words, "at end");
    return words.empty() ? "always" : words;
}

} // namespace tool::graph
