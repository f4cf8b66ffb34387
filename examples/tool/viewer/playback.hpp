// What the viewer is playing, and the controls that steer it.
#pragma once
#include <flipbook/flipbook.hpp>

#include <memory>
#include <string>

#include "../loading/document.hpp"
#include "../pictures/reel.hpp"

namespace tool {

class Playback {
public:
    bool paused = false;
    float speed = 1;
    /// In pixels a second, for an animation with no motion of its own.
    float ground_speed = 0;

    /// Takes up new contents at the same animation, facing and time, as far as they have them.
    void show(std::shared_ptr<const Contents> contents);
    /// For an unknown name it plays the first animation, and sets `error`.
    /// With no facing, it keeps the one that was last asked for.
    void choose(const Choice& choice);
    void choose_neighbour(int offset);
    /// Plays on. A one-shot starts again after a rest on its last step.
    void advance(fb::Time dt);

    // These two pause.
    void scrub(fb::Time time);
    /// By whole showings, wrapping at both ends.
    void step(int offset);

    /// The rest is meaningful only if this is true.
    [[nodiscard]] bool playing_anything() const { return !reel_.showings.empty(); }
    [[nodiscard]] const std::shared_ptr<const Contents>& contents() const { return contents_; }
    [[nodiscard]] const fb::Animator<>& animator() const { return animator_; }
    [[nodiscard]] const Reel& reel() const { return reel_; }
    /// The index of the current showing.
    [[nodiscard]] int position() const;
    /// Around every frame of the reel, relative to the pivot.
    [[nodiscard]] fb::PixelRect area() const { return area_; }
    /// How far below the pivot the feet stand.
    [[nodiscard]] float ground_level() const { return ground_level_; }
    /// How far the character has moved over the ground.
    [[nodiscard]] glm::dvec2 travelled() const { return travelled_; }
    /// Why the chosen animation cannot be shown, if it cannot.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    void travel(fb::Animator<>& mover, fb::Time dt);

    std::shared_ptr<const Contents> contents_;
    fb::Animator<> animator_;
    Reel reel_;
    std::optional<fb::Facing> facing_;
    fb::PixelRect area_;
    float ground_level_ = 0;
    glm::dvec2 travelled_{0.0, 0.0};
    fb::Time rested_;
    std::string error_;
};

} // namespace tool
