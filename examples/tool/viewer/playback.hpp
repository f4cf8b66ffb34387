// What the viewer is playing, and the controls that steer it.
#pragma once
#include <flipbook/flipbook.hpp>

#include <memory>
#include <optional>
#include <string>

#include "../animations/animation_list.hpp"
#include "contents.hpp"

namespace tool {

/// Returns the part of an untrimmed frame that holds its art, or all of the frame if it is blank.
[[nodiscard]] fb::PixelRect opaque_area(const fb::Asset& art, int frame_index);

/// Plays one animation of the open file.
class Playback {
public:
    bool paused = false;
    float speed = 1;
    /// How fast the ground scrolls under an animation that has no motion of its own, in pixels a second.
    float ground_speed = 0;

    /// Changes to newly loaded contents. It keeps the animation, the facing and the step, as far as they still exist.
    void show(std::shared_ptr<const Contents> contents);
    /// Changes the animation, the facing or both. For an unknown name it plays the first animation and sets `error`.
    void choose(const Choice& choice);
    /// Moves up or down the list of animations, wrapping at both ends.
    void choose_neighbour(int offset);
    /// Lets time pass. A one-shot starts again after a short rest on its last step.
    void advance(fb::Time dt);
    /// Pauses at a time on the timeline.
    void scrub(fb::Time target);
    /// Pauses some positions earlier or later, wrapping at both ends.
    void step(int offset);
    /// Pauses on the first showing of a step, at a time after the step's start.
    void show_step(int index, fb::Time offset = {});

    /// Returns the contents that are shown. It is null until a file has loaded.
    [[nodiscard]] const std::shared_ptr<const Contents>& contents() const { return contents_; }
    /// Returns why the animation that was asked for is not the one shown. It is usually empty.
    [[nodiscard]] const std::string& error() const { return error_; }
    /// Returns true if there is an animation. The functions below need one.
    [[nodiscard]] bool playing_anything() const { return animation_.has_value(); }

    [[nodiscard]] const fb::Animator<>& animator() const { return animator_; }
    [[nodiscard]] const UnrolledAnimation& animation() const { return *animation_; }
    /// Returns the time on the timeline.
    [[nodiscard]] fb::Time time() const { return animation_->wrap(animator_.time()); }
    /// Returns the position that is shown.
    [[nodiscard]] int position() const { return animation_->position_at(time()); }
    /// Returns the area that holds every frame of the animation, relative to the pivot.
    [[nodiscard]] fb::PixelRect area() const { return area_; }
    /// Returns how far below the pivot the feet stand.
    [[nodiscard]] float ground_level() const { return ground_level_; }
    /// Returns how far the character has moved over the ground.
    [[nodiscard]] glm::dvec2 travelled() const { return travelled_; }

private:
    void travel(fb::Animator<>& mover, fb::Time dt);

    std::shared_ptr<const Contents> contents_;
    fb::Animator<> animator_;
    std::optional<UnrolledAnimation> animation_;
    /// The facing that the user last asked for.
    std::optional<fb::Facing> facing_;
    fb::PixelRect area_;
    float ground_level_ = 0;
    glm::dvec2 travelled_{0.0, 0.0};
    fb::Time time_since_finish_;
    std::string error_;
};

} // namespace tool
