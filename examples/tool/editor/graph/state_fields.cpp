// The fields of a state or a group.
#include <algorithm>

#include "../../editing/animation_commands.hpp"
#include "sections.hpp"

namespace tool::graph {

namespace {

using editing::GraphState;

/// Is a drop-down list of names, after a first option that stands for none. It returns true when it changes `name`.
bool optional_choice(const char* label, std::string& name, const char* none, std::vector<std::string> names) {
    names.insert(names.begin(), none);
    const std::optional<int> chosen = choice_field(label, name.empty() ? none : name, names);
    if (chosen) name = *chosen == 0 ? "" : at(names, *chosen);
    return chosen.has_value();
}

void variant_fields(const std::vector<std::string>& animations, GraphState& state) {
    for (int index = 0; index < count_of(state.variants); ++index) {
        editing::WeightedAnimation& variant = at(state.variants, index);
        field_label(index == 0 ? "Plays" : "or", "One is drawn by its weight, on entering and after each lap",
                    em(3.4f));
        optional_choice(text("##variant ", index).c_str(), variant.name, "(not this one)", animations);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
        variant.weight = static_cast<float>(
            number_field(text("##weight ", index).c_str(), variant.weight, 0, 1e6).value_or(variant.weight));
    }
    if (std::erase_if(state.variants, [](const auto& variant) { return variant.name.empty(); }) == 0 ||
        state.variants.size() != 1)
        return;
    if (state.variants[0].name != state.name) state.animations = {state.variants[0].name};
    state.variants.clear();
}

void animation_fields(const fb::Asset& asset, GraphState& state) {
    std::vector<std::string> animations = animation_names(asset);
    const std::string played = state.animations.empty() ? state.name : state.animations[0];
    if (!state.variants.empty()) {
        variant_fields(animations, state);
    } else {
        field_label("Plays");
        if (const auto chosen = choice_field("##plays", played, animations)) {
            state.animations.resize(std::max<std::size_t>(state.animations.size(), 1));
            state.animations[0] = at(animations, *chosen);
            if (state.animations == std::vector{state.name}) state.animations.clear();
        }
        for (int index = 1; index < count_of(state.animations); ++index) {
            field_label("or else", "It is played if the art lacks those above");
            optional_choice(text("##or else ", index).c_str(), at(state.animations, index), "(not this one)",
                            animations);
        }
        std::erase(state.animations, "");
    }
    if (state.animations.size() > 1) return;
    for (const editing::WeightedAnimation& variant : state.variants) std::erase(animations, variant.name);
    if (state.variants.empty()) std::erase(animations, played);
    field_label("");
    const auto added = choice_field("##add variant", "(add a variant)", animations);
    if (!added) return;
    if (state.variants.empty()) state.variants = {{played}};
    state.variants.push_back({at(animations, *added)});
    state.animations.clear();
}

/// `next` and `lock` wait for an animation to finish, which one that loops never does.
void offer_single_pass(Editor& editor, const GraphState& state) {
    const std::string played = state.animations.empty() ? state.name : state.animations[0];
    const fb::Animation<>* const animation = editor.document.asset()->find(played);
    if ((state.next.empty() && !state.lock) || !state.variants.empty() || !animation ||
        animation->passes != fb::forever)
        return;
    notice("Its animation loops, so it never finishes.", colors::accent);
    if (button("Play it once")) editor.apply(editing::set_passes(played, 1));
}

void playing_fields(Editor& editor, const editing::Graph& graph, const GraphState& state, GraphState& changed) {
    animation_fields(*editor.document.asset(), changed);
    std::vector<std::string> targets;
    if (graph.find("previous") < 0) targets.emplace_back("previous");
    for (const GraphState& other : graph.states) targets.push_back(other.name);
    field_label("Then", "Where it goes when its animation finishes");
    optional_choice("##then", changed.next, "(it stays)", targets);
    field_label("Lock", "Until its animation finishes, only a transition of this priority or more leaves");
    optional_int_field("##lock", changed.lock, -1'000'000, "no lock");
    offer_single_pass(editor, state);
    const auto setter = [&](std::string GraphState::*expression) {
        return [&state, expression](const std::string& words) {
            GraphState typed = state;
            typed.*expression = words;
            return editing::change_state(state.name, typed);
        };
    };
    field_label("Speed", "An expression for how fast it plays, such as speed / 45");
    expression_field(editor, "speed", state.speed, "1", setter(&GraphState::speed));
    field_label("Pose", "An expression for the step to show, in place of a timer");
    expression_field(editor, "pose", state.pose, "by time", setter(&GraphState::pose));
}

void group_fields(const editing::Graph& graph, GraphState& changed) {
    std::vector<std::string> members;
    for (const GraphState& other : graph.states)
        if (other.parent == changed.name) members.push_back(other.name);
    field_label("Enters", "The member that a transition to the group leads to");
    if (const auto chosen = choice_field("##enters", changed.initial, members)) changed.initial = at(members, *chosen);
    checkbox("Or else the member that it was last in##history", changed.history);
}

void parent_field(Editor& editor, const editing::Graph& graph, const GraphState& state, GraphState& changed) {
    std::vector<std::string> groups{"(none)"};
    for (const GraphState& other : graph.states)
        if (other.is_group() && other.name != state.name) groups.push_back(other.name);
    groups.emplace_back("(a new group)");
    field_label("Group", "A transition from a group leaves each of its members");
    const auto chosen = choice_field("##group", state.parent.empty() ? groups[0] : state.parent, groups);
    if (chosen && *chosen + 1 < count_of(groups)) changed.parent = *chosen == 0 ? "" : at(groups, *chosen);
    if (chosen != count_of(groups) - 1) return;
    const std::string name = free_state_name(graph, "group");
    if (editor.apply(editing::add_group(name, state.name))) editor.graph.selection = Selection::of_state(name);
}

} // namespace

void state_fields(Editor& editor, const editing::Graph& graph, const GraphState& state) {
    GraphState changed = state;
    section_heading(state.is_group() ? "Group" : "State");
    field_label("Name");
    const std::optional<std::string> new_name = name_field("##name", state.name);
    if (state.is_group())
        group_fields(graph, changed);
    else
        playing_fields(editor, graph, state, changed);
    parent_field(editor, graph, state, changed);
    if (!state.is_group()) {
        checkbox("Terminal##terminal", changed.terminal, "No transition leaves it");
        ImGui::SameLine();
        checkbox("Cannot turn##keep facing", changed.keep_facing, "The character keeps its facing");
        same_line_if_room(em(6));
    }
    checkbox("Optional##optional", changed.optional, "If the art lacks its animation, it is left out");
    changed.name = new_name.value_or(state.name);
    if (changed != state && editor.apply(editing::change_state(state.name, changed)))
        editor.graph.selection.name = changed.name;

    ImGui::Spacing();
    const bool is_initial = graph.initial.empty() ? &state == graph.states.data() : graph.initial == state.name;
    if (button("Start here", "Make it the state that a character starts in", !is_initial))
        editor.apply(editing::set_initial_state(state.name));
    ImGui::SameLine();
    if (button("Play now")) editor.graph.player.enter(state.name);
    ImGui::SameLine();
    if (button("Delete", state.is_group() ? "Its members stay" : "")) delete_selection(editor);
    if (const auto findings = editor.document.findings(); *findings)
        for (const fb::Finding& finding : **findings)
            if (finding.place.starts_with("graph.states") && finding.animation == state.name)
                notice(printable(finding.message), colors::error);
}

} // namespace tool::graph
