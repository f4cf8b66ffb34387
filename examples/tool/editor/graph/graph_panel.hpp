// The editor's view of the state graph: a diagram, the character that plays it, and fields for what is selected.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "diagram.hpp"
#include "player.hpp"

namespace tool {

struct Editor;

namespace graph {

struct Selection {
    enum class Kind : std::uint8_t { nothing, state, transition, parameter };

    Kind kind = Kind::nothing;
    /// The name of a state or a parameter.
    std::string name{};
    /// The index of a transition.
    int index = -1;

    [[nodiscard]] static Selection of_state(std::string state) { return {Kind::state, std::move(state)}; }
    [[nodiscard]] static Selection of_transition(int transition) { return {Kind::transition, {}, transition}; }

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// What the held mouse button is doing in the diagram.
struct DiagramDrag {
    enum class Kind : std::uint8_t { pan, move, connect };

    Kind kind = Kind::pan;
    /// The name of the node that is moved or connected.
    std::string node{};
    /// Where the pointer was on the last frame, on the screen.
    glm::vec2 pointer{0, 0};
    bool has_moved = false;
};

/// The text of an expression that is being typed, or that was left with a mistake.
struct TypedExpression {
    Selection owner{};
    std::string key{};
    std::string words{};
    /// The library's message, without the JSON path. It is empty if there is no mistake.
    std::string mistake{};
};

/// Where a state that the user is choosing will go, and the node from which a transition will lead to it.
struct NewState {
    std::optional<glm::vec2> place{};
    std::optional<std::string> from{};
};

struct PanelState {
    Player player{};
    Selection selection{};
    /// The graph that the diagram shows.
    std::shared_ptr<const editing::Graph> shown{};
    Diagram diagram{};
    Places places{};
    /// The place in the middle of the canvas, and the scale. Until the user pans or zooms, they fit the diagram.
    glm::vec2 centre{0, 0};
    float zoom = 1;
    bool fits = true;
    std::optional<DiagramDrag> drag{};
    std::optional<TypedExpression> typed{};
    /// It is set to open the menu of states to add, and stays set while that is open.
    std::optional<NewState> new_state{};
    bool is_menu_open = false;
};

/// Fills the current child window.
void graph_panel(Editor& editor);

/// Ends the typing of an expression, for when something else is shown. One with a mistake is not kept.
void leave(Editor& editor);

/// Selects the state, the transition or the parameter that a finding is about.
void reveal(Editor& editor, const fb::Finding& finding);

} // namespace graph

} // namespace tool
