// The commands that change what one animation shows. Those that change which animations there are have their own file.
#include "animation_commands.hpp"

#include <algorithm>
#include <utility>

#include "../common/text.hpp"
#include "entries/write_animation.hpp"
#include "steps.hpp"

namespace tool::editing {

namespace {

using Animation = fb::Animation<>;

/// All the facings of an animation have one order, one number of passes and one loop point.
void share_playback(Variants& variants, const Animation& before) {
    const auto has_changed = [&](const Animation& variant) {
        return variant.order != before.order || variant.passes != before.passes ||
               variant.loop_from != before.loop_from;
    };
    const auto changed = std::find_if(variants.begin(), variants.end(), has_changed);
    if (changed == variants.end()) return;
    int loop_from = changed->loop_from;
    for (const Animation& variant : variants) loop_from = std::min(loop_from, count_of(variant.frames) - 1);
    for (Animation& variant : variants) {
        variant.order = changed->order;
        variant.passes = changed->passes;
        variant.loop_from = loop_from;
    }
}

template <class Shape>
using ShapeList = std::vector<Shape> Animation::*;

template <class Shape>
Command set_shape(std::string label, Target target, ShapeList<Shape> list, Shape shape) {
    return change_animation(std::move(label), std::move(target),
                            [list, shape = std::move(shape)](Animation& animation) {
                                put_on_steps(animation.*list, shape, count_of(animation.frames));
                            });
}

template <class Shape>
Command replace_shape(std::string label, Target target, ShapeList<Shape> list, Shape shape, Shape replacement) {
    return change_animation(std::move(label), std::move(target),
                            [list, old = std::move(shape), fresh = std::move(replacement)](Animation& animation) {
                                std::vector<Shape>& shapes = animation.*list;
                                const auto found = std::find(shapes.begin(), shapes.end(), old);
                                if (found != shapes.end() && fresh.steps.first < count_of(animation.frames))
                                    *found = fresh;
                            });
}

template <class Shape>
Command clear_shape(std::string label, Target target, ShapeList<Shape> list, std::string name, fb::Steps steps) {
    return change_animation(std::move(label), std::move(target),
                            [list, name = std::move(name), steps](Animation& animation) {
                                take_off_steps(animation.*list, name, steps, count_of(animation.frames));
                            });
}

template <class Shape>
Command rename_shape(std::string label, Target target, ShapeList<Shape> list, std::string name, std::string new_name) {
    return change_animation(std::move(label), std::move(target),
                            [list, old = std::move(name), fresh = std::move(new_name)](Animation& animation) {
                                for (Shape& shape : animation.*list)
                                    if (shape.name == old) shape.name = fresh;
                            });
}

} // namespace

Command change_animation(std::string label, Target target, std::function<void(Animation&)> change) {
    return {std::move(label), [target = std::move(target), change = std::move(change)](Draft& draft) {
                const Variants before = existing_variants(*draft.asset(), target.name);
                if (target.facing && !find_facing(before, *target.facing))
                    throw Failure(text(in_quotes(target.name), " is not drawn facing ", fb::name_of(*target.facing)));
                Variants wanted = before;
                for (Animation& variant : wanted) {
                    const fb::Facing facing = variant.facing;
                    if (target.facing.value_or(facing) == facing) change(variant);
                    variant.facing = facing;
                }
                share_playback(wanted, before[0]);
                if (wanted != before) write_animation(draft, target.name, wanted);
            }};
}

Command set_order(std::string name, fb::Order order) {
    return change_animation("Set the order", {std::move(name)}, [order](Animation& animation) {
        animation.order = order;
        if (order != fb::Order::forward) animation.loop_from = 0;
    });
}

Command set_loop_from(std::string name, int step) {
    return change_animation("Set the loop point", {std::move(name)}, [step](Animation& animation) {
        animation.loop_from = step;
        if (step != 0) animation.order = fb::Order::forward;
    });
}

Command set_passes(std::string name, int passes) {
    return change_animation("Set the passes", {std::move(name)},
                            [passes](Animation& animation) { animation.passes = passes; });
}

Command set_mirror(Target target, bool mirror) {
    return change_animation("Set mirroring", std::move(target),
                            [mirror](Animation& animation) { animation.mirror = mirror; });
}

Command set_duration(Target target, fb::Steps steps, fb::Time duration) {
    return change_animation("Retime", std::move(target),
                            [=](Animation& animation) { set_duration_in(animation, steps, duration); });
}

Command set_motion(Target target, fb::Steps steps, glm::vec2 motion) {
    return change_animation("Set the motion", std::move(target),
                            [=](Animation& animation) { set_motion_in(animation, steps, motion); });
}

Command move_steps(Target target, fb::Steps steps, int to) {
    return change_animation("Move steps", std::move(target),
                            [=](Animation& animation) { move_steps_in(animation, steps, to); });
}

Command repeat_steps(Target target, fb::Steps steps) {
    return change_animation("Repeat steps", std::move(target),
                            [=](Animation& animation) { repeat_steps_in(animation, steps); });
}

Command delete_steps(Target target, fb::Steps steps) {
    return change_animation("Delete steps", std::move(target),
                            [=](Animation& animation) { delete_steps_in(animation, steps); });
}

Command insert_steps(Target target, int at, std::vector<int> frames) {
    return change_animation("Add steps", std::move(target), [at, frames = std::move(frames)](Animation& animation) {
        insert_steps_in(animation, at, frames);
    });
}

Command add_marker(Target target, fb::Marker marker) {
    return change_animation("Add a marker", std::move(target), [marker = std::move(marker)](Animation& animation) {
        std::vector<fb::Marker>& markers = animation.markers;
        const bool is_new = std::find(markers.begin(), markers.end(), marker) == markers.end();
        if (is_new && marker.step < count_of(animation.frames)) markers.push_back(marker);
    });
}

Command replace_marker(Target target, fb::Marker marker, fb::Marker replacement) {
    const char* const label = marker.name == replacement.name ? "Move a marker" : "Rename a marker";
    return change_animation(label, std::move(target),
                            [old = std::move(marker), fresh = std::move(replacement)](Animation& animation) {
                                const auto found = std::find(animation.markers.begin(), animation.markers.end(), old);
                                if (found != animation.markers.end() && fresh.step < count_of(animation.frames))
                                    *found = fresh;
                            });
}

Command remove_marker(Target target, fb::Marker marker) {
    return change_animation("Delete a marker", std::move(target), [marker = std::move(marker)](Animation& animation) {
        std::erase(animation.markers, marker);
    });
}

Command set_box(Target target, fb::Box box) {
    return set_shape("Set a box", std::move(target), &Animation::boxes, std::move(box));
}

Command replace_box(Target target, fb::Box box, fb::Box replacement) {
    return replace_shape("Change a box", std::move(target), &Animation::boxes, std::move(box), std::move(replacement));
}

Command clear_box(Target target, std::string name, fb::Steps steps) {
    return clear_shape("Delete a box", std::move(target), &Animation::boxes, std::move(name), steps);
}

Command rename_box(Target target, std::string name, std::string new_name) {
    return rename_shape("Rename a box", std::move(target), &Animation::boxes, std::move(name), std::move(new_name));
}

Command set_point(Target target, fb::Point point) {
    return set_shape("Set a point", std::move(target), &Animation::points, std::move(point));
}

Command replace_point(Target target, fb::Point point, fb::Point replacement) {
    return replace_shape("Change a point", std::move(target), &Animation::points, std::move(point),
                         std::move(replacement));
}

Command clear_point(Target target, std::string name, fb::Steps steps) {
    return clear_shape("Delete a point", std::move(target), &Animation::points, std::move(name), steps);
}

Command rename_point(Target target, std::string name, std::string new_name) {
    return rename_shape("Rename a point", std::move(target), &Animation::points, std::move(name), std::move(new_name));
}

} // namespace tool::editing
