// What is selected in the animation that is shown. The stage and the timeline share it.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../editing/animation_commands.hpp"
#include "../viewer/contents.hpp"
#include "stage_shapes.hpp"
#include "timeline_timing.hpp"

namespace tool {

struct Editor;

/// The things that the user has picked. At most one of `shape` and `marker` is set.
struct Picked {
    /// A range of steps. Without one, commands act on the step that is shown.
    std::optional<fb::Steps> steps{};
    /// A box or a point. After an undo, or on another step, it stands for the shape of the same name there.
    std::optional<Shape> shape{};
    std::optional<fb::Marker> marker{};
};

/// Has what is picked, and what the panels would otherwise work out about the animation on every frame.
struct AnimationSelection {
    Picked picked{};
    /// Whether a change to the steps or the markers is made in every facing, if they have equally many steps.
    bool all_facings = true;
    /// The step to show once the playback has taken up this frame's edit.
    std::optional<int> next_step{};

    StepTimes times{};
    std::vector<Shape> shapes{};
    std::vector<std::vector<int>> rows{};

    /// True if a drag has left the three above different from the animation.
    bool is_stale = false;
    /// True if the last edit that a drag previewed took longer than a frame.
    bool loads_slowly = false;

    /// What the times and the shapes were made from, and the step that was last shown.
    std::shared_ptr<const Contents> contents{};
    const fb::Animation<>* source = nullptr;
    std::string name{};
    fb::Facing facing = fb::Facing::right;
    int step = 0;
};

/// Brings `editor.selection` up to date with the playback. Call it before the functions below, in each frame.
void update_selection(Editor& editor);

/// Returns the animation that is shown, as it was drawn.
[[nodiscard]] const fb::Animation<>& shown_animation(const Editor& editor);
/// Returns the range that is picked, or else the step that is shown.
[[nodiscard]] fb::Steps selected_steps(const Editor& editor);
/// Returns the picked box or point, if the step that is shown has it.
[[nodiscard]] std::optional<Shape> selected_shape(const Editor& editor);
/// Returns the index of the picked marker, or -1.
[[nodiscard]] int selected_marker(const Editor& editor);

/// Picks the steps between two, in either order, and nothing else.
void pick_steps(Editor& editor, int one, int other);
/// Picks a box or a point, and pauses on one of its steps.
void pick_shape(Editor& editor, const Shape& shape);

/// Lists the facings in which the animation is drawn.
[[nodiscard]] std::vector<fb::Facing> drawn_facings(const Editor& editor);
/// Returns true if the animation has several facings, all with the same number of steps.
[[nodiscard]] bool facings_match(const Editor& editor);
/// Names the facing that is shown.
[[nodiscard]] editing::Target shown_target(const Editor& editor);
/// Names what a change to the steps or the markers is made in.
[[nodiscard]] editing::Target steps_target(const Editor& editor);

/// Returns `step 2` or `steps 2 to 4`.
[[nodiscard]] std::string steps_text(fb::Steps steps);

} // namespace tool
