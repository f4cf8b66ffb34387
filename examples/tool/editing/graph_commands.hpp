// The commands that change the parameters and the graph. A graph that comes from a base is first copied into the file.
#pragma once
#include <string>
#include <vector>

#include "command.hpp"
#include "graph.hpp"

namespace tool::editing {

[[nodiscard]] Command add_parameter(Parameter parameter);
/// Changes a parameter's default or its name. A new name is also put into every expression that uses the old one.
[[nodiscard]] Command change_parameter(std::string name, Parameter parameter);
/// It is refused while an expression uses the parameter.
[[nodiscard]] Command remove_parameter(std::string name);

/// Adds a state. The first one starts the graph.
[[nodiscard]] Command add_state(GraphState state);
/// Replaces a state. With a new name, it goes on playing the same animation, and whatever named it follows.
[[nodiscard]] Command change_state(std::string name, GraphState state);
/// Removes a state with the transitions that need it, or dissolves a group. The last state takes the graph with it.
[[nodiscard]] Command remove_state(std::string name);
/// Makes a group that has one member, in that member's place.
[[nodiscard]] Command add_group(std::string name, std::string member);
/// Chooses the state or the group that a character starts in.
[[nodiscard]] Command set_initial_state(std::string name);

[[nodiscard]] Command add_transition(GraphTransition transition);
[[nodiscard]] Command change_transition(int index, GraphTransition transition);
[[nodiscard]] Command remove_transition(int index);

/// Makes the states that play an animation play it under its new name. `rename_animation` does this itself.
[[nodiscard]] Command rename_animation_in_graph(std::string name, std::string new_name);

} // namespace tool::editing
