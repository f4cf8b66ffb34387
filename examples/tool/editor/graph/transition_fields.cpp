// The fields of a transition.
#include <algorithm>

#include "sections.hpp"

namespace tool::graph {

namespace {

/// Has a drop-down list for each state that the transition leaves, and a button that adds one.
void source_fields(const std::vector<std::string>& states, std::vector<std::string>& from) {
    const std::vector<std::string> shown = from;
    const float button_width = ImGui::GetFrameHeight();
    std::vector<std::string> options = states;
    options.insert(options.begin(), shown.size() > 1 ? "(not this one)" : "(any state)");
    for (int index = 0; index < std::max(count_of(shown), 1); ++index) {
        const bool is_last = index + 1 == count_of(shown);
        field_label(index == 0 ? "From" : "or", {}, is_last ? button_width + ImGui::GetStyle().ItemSpacing.x : 0);
        const auto chosen = choice_field(index == 0 ? "##from" : text("##from ", index).c_str(),
                                         shown.empty() ? options[0] : at(shown, index), options);
        if (chosen && !shown.empty()) from.erase(from.begin() + index);
        if (chosen > 0 && std::count(from.begin(), from.end(), at(options, *chosen)) == 0)
            from.insert(from.begin() + index, at(options, *chosen));
    }
    if (shown.empty()) return;
    const auto other = std::find_if(states.begin(), states.end(), [&](const std::string& state) {
        return std::count(shown.begin(), shown.end(), state) == 0;
    });
    ImGui::SameLine();
    if (button("+##add source", "Leave another state too", other != states.end(), button_width)) from.push_back(*other);
}

void window_fields(std::optional<fb::Steps>& window) {
    std::optional<int> first = window ? std::optional(window->first) : std::nullopt;
    std::optional<int> last = window ? std::optional(window->last) : std::nullopt;
    field_label("Window", "It is taken only on these steps of the animation that it leaves, even through a lock");
    ImGui::SetNextItemWidth((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
    if (optional_int_field("##first", first, 0, "first step"))
        window = first ? std::optional(fb::Steps{*first, std::max(*first, last.value_or(0))}) : std::nullopt;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (optional_int_field("##last", last, 0, "last step"))
        window = last ? std::optional(fb::Steps{std::min(*last, first.value_or(0)), *last}) : std::nullopt;
}

} // namespace

void transition_fields(Editor& editor, const editing::Graph& graph, int index) {
    const editing::GraphTransition& transition = at(graph.transitions, index);
    editing::GraphTransition changed = transition;
    std::vector<std::string> states;
    for (const editing::GraphState& state : graph.states) states.push_back(state.name);

    section_heading("Transition");
    source_fields(states, changed.from);
    field_label("To");
    if (const auto chosen = choice_field("##to", transition.to, states)) changed.to = at(states, *chosen);
    field_label("On", "The name of a trigger that the game must fire, such as attack");
    changed.on = name_field("##on", transition.on, "a trigger").value_or(transition.on);
    ImGui::TextUnformatted("When");
    tooltip("A condition on the parameters");
    ImGui::SetNextItemWidth(-1);
    expression_field(editor, "when", transition.when, "such as speed > 0 && grounded", [&](const std::string& words) {
        editing::GraphTransition typed = transition;
        typed.when = words;
        return editing::change_transition(index, typed);
    });
    field_label("Priority", "Of the transitions that could be taken, the highest wins");
    changed.priority =
        int_field("##priority", transition.priority, -1'000'000, 1'000'000).value_or(transition.priority);
    window_fields(changed.window);
    field_label("Start on", "The step on which the next animation starts");
    if (optional_int_field("##step", changed.step, 0, "its first step")) changed.keep_phase = false;
    checkbox("Wait for the end##at end", changed.at_end, "Only when the animation finishes or ends a lap");
    if (checkbox("Keep the phase##keep phase", changed.keep_phase,
                 "Start at the same fraction of the lap, as when a walk becomes a run"))
        changed.step.reset();
    checkbox("May enter its own state again##restart", changed.restart);
    if (changed != transition) editor.apply(editing::change_transition(index, changed));
    ImGui::Spacing();
    if (button("Delete")) delete_selection(editor);
}

} // namespace tool::graph
