// The commands that make, change and remove animations.
#pragma once
#include <flipbook/flipbook.hpp>

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"
#include "command.hpp"

namespace tool::editing {

/// Names the animation that a command changes. With no facing, it changes every facing that has the step or the item.
struct Target {
    std::string name{};
    std::optional<fb::Facing> facing{};
};

/// Makes an animation of these frames of the sheet, which must all come from one file. With a name that exists, it adds
/// a facing to that animation. It is refused if that facing exists too.
[[nodiscard]] Command add_animation(std::string name, std::vector<int> frames, std::optional<fb::Facing> facing = {});
/// Makes an animation like another in every facing. A later change to either does not reach the other.
[[nodiscard]] Command duplicate_animation(std::string name, std::string new_name);
/// Removes one facing or the whole animation. It is refused if a state of the graph would have nothing to play.
[[nodiscard]] Command remove_animation(Target target);
/// Renames every facing, and mends the copies and the states that use the name.
[[nodiscard]] Command rename_animation(std::string name, std::string new_name);
/// Says that the art which was said to face `from` faces `to`.
[[nodiscard]] Command set_facing(std::string name, fb::Facing from, fb::Facing to);

/// Changes an animation in any way but its facing. The commands below are made with this one.
[[nodiscard]] Command change_animation(std::string label, Target target, std::function<void(fb::Animation<>&)> change);

// These three hold for every facing. Only forward order has a loop point, so each of the two resets the other.

[[nodiscard]] Command set_order(std::string name, fb::Order order);
[[nodiscard]] Command set_loop_from(std::string name, int step);
[[nodiscard]] Command set_passes(std::string name, int passes);

[[nodiscard]] Command set_mirror(Target target, bool mirror);
/// Gives each of the steps this duration. `fb::Steps{}` is all of them.
[[nodiscard]] Command set_duration(Target target, fb::Steps steps, fb::Time duration);
/// Gives each of the steps this root motion.
[[nodiscard]] Command set_motion(Target target, fb::Steps steps, glm::vec2 motion);

// Durations, markers, boxes, points, motion and the loop point all go where their steps go.

/// Moves the steps so that the first of them becomes step `to`.
[[nodiscard]] Command move_steps(Target target, fb::Steps steps, int to);
/// Puts a copy of the steps right after them.
[[nodiscard]] Command repeat_steps(Target target, fb::Steps steps);
/// Deletes the steps. It is refused if none would be left.
[[nodiscard]] Command delete_steps(Target target, fb::Steps steps);
/// Adds frames of the sheet as new steps, of which the first becomes step `at`. They last as long as their neighbour.
[[nodiscard]] Command insert_steps(Target target, int at, std::vector<int> frames);

// A marker, a box or a point is named by its value, as `Document::asset` gives it, since its place in the list may
// change. `replace_` moves, resizes or renames that one item.

[[nodiscard]] Command add_marker(Target target, fb::Marker marker);
[[nodiscard]] Command replace_marker(Target target, fb::Marker marker, fb::Marker replacement);
[[nodiscard]] Command remove_marker(Target target, fb::Marker marker);

/// Puts a box on its steps, in place of those of its name there. One that also covers other steps stays on those.
[[nodiscard]] Command set_box(Target target, fb::Box box);
[[nodiscard]] Command replace_box(Target target, fb::Box box, fb::Box replacement);
/// Takes the boxes of this name off these steps.
[[nodiscard]] Command clear_box(Target target, std::string name, fb::Steps steps = {});
[[nodiscard]] Command rename_box(Target target, std::string name, std::string new_name);

/// These do for points what the four above do for boxes.
[[nodiscard]] Command set_point(Target target, fb::Point point);
[[nodiscard]] Command replace_point(Target target, fb::Point point, fb::Point replacement);
[[nodiscard]] Command clear_point(Target target, std::string name, fb::Steps steps = {});
[[nodiscard]] Command rename_point(Target target, std::string name, std::string new_name);

} // namespace tool::editing
