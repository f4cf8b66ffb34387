// The sections of the graph's view, and what they share.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "../../common/text.hpp"
#include "../../editing/graph_commands.hpp"
#include "../editor.hpp"

namespace tool::graph {

/// Maps the diagram to the screen.
struct Canvas {
    glm::vec2 origin{0, 0};
    /// The pixels in one of the diagram's em.
    float scale = 1;

    [[nodiscard]] glm::vec2 on_screen(glm::vec2 place) const { return origin + place * scale; }
    [[nodiscard]] Area on_screen(const Area& area) const {
        return {glm::round(on_screen(area.least)), glm::round(on_screen(area.greatest))};
    }
    [[nodiscard]] glm::vec2 in_diagram(glm::vec2 pixel) const { return (pixel - origin) / scale; }
};

/// What the pointer is over. Each index is -1 if it is over no such thing.
struct Hover {
    int node = -1;
    /// True if it is on the handle from which a transition is dragged.
    bool is_on_handle = false;
    int arrow = -1;
    int reason = -1;
};

/// Returns the middle of a node's handle.
[[nodiscard]] inline glm::vec2 handle_of(const Node& node) {
    return node.area.greatest - (node.name.empty() ? 0.4f : 0.1f);
}

// Each of these fills the current child window.

void diagram_section(Editor& editor);
void character_section(Editor& editor);
void parameters_section(Editor& editor);
void log_section(Editor& editor);

void draw_diagram(const Editor& editor, const Canvas& canvas, const Hover& hover);

// These draw the fields of what is selected. An edit replaces the graph, so the caller must keep the old one alive.

void state_fields(Editor& editor, const editing::Graph& graph, const editing::GraphState& state);
void transition_fields(Editor& editor, const editing::Graph& graph, int index);
void parameter_fields(Editor& editor, const editing::Parameter& parameter);

/// Draws the list of animations to make a state of, while `new_state` is set.
void new_state_menu(Editor& editor);
/// Adds a transition with no condition, and selects it. An empty `from` is any state.
void connect(Editor& editor, const std::string& from, const std::string& to);
void delete_selection(Editor& editor);
/// Returns each animation's name once, in the order of the file.
[[nodiscard]] std::vector<std::string> animation_names(const fb::Asset& asset);
/// Returns `name`, with a number after it if a state has that name.
[[nodiscard]] std::string free_state_name(const editing::Graph& graph, const std::string& name);

// The fields of the selection are a column of labels and a column of widgets.

void section_heading(std::string_view words);
/// Writes a label, and gives the next widget the rest of the line but for `kept`.
void field_label(const char* words, std::string_view tip = {}, float kept = 0);
/// Is a field for a whole number that may be left empty. It returns true when it changes `number`.
bool optional_int_field(const char* label, std::optional<int>& number, int least, const char* hint);
/// Is a field for the `when`, the `speed` or the `pose` of the selection, which shows a mistake as it is typed.
/// `set` makes the command that gives the selection an expression.
void expression_field(Editor& editor, const std::string& key, const std::string& current, const char* hint,
                      const std::function<editing::Command(const std::string&)>& set);

} // namespace tool::graph
