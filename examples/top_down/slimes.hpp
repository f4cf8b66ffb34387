// The slimes. Each has one looping animation, so it needs an animator and no state machine.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <array>

#include "meadow.hpp"
#include "stage/animations.hpp"

namespace fb = flipbook;

struct Slime {
    fb::Animator<> animator;
    glm::vec2 at;
    int palette = 0;
    int health = 2;
    fb::Flash flash{};
    fb::Squash squash{};
    fb::Fade fade{};

    [[nodiscard]] fb::Rect body() const { return animator.box("body", {.position = at}).value_or(fb::Rect{}); }

    /// Hops towards `prey` if that is near. Returns whether it has just landed.
    bool update(fb::Time dt, glm::vec2 prey) {
        flash.update(dt);
        squash.update(dt);
        fade.update(dt);
        const auto events = animator.update(dt);
        const float distance = glm::distance(at, prey);
        if (distance > 9 && distance < 48) at = moved(at, unit(prey - at) * glm::length(events.motion()), "Ttbr#~o");
        animator.face(fb::facing_of({prey.x - at.x, 0}, animator.facing()));
        for (const auto& event : events)
            if (event.name == "land") return true;
        return false;
    }

    /// Returns whether the blade reaches it. If so, it is hurt.
    bool take_hit(const fb::Rect& blade) {
        if (health == 0 || !blade.overlaps(body())) return false;
        flash.start();
        squash.start({.height = 0.6f, .length = fb::ms(250)});
        animator.restart();
        if (--health == 0) animator.pause();
        if (health == 0) fade.start({.length = fb::ms(400), .ease = fb::Ease::in});
        return true;
    }

    void draw(stage::Painter& painter, const stage::Picture& picture) const {
        painter.depth = at.y;
        painter.prop(art::shadow, at - glm::vec2(0, 1), {.tint = fade.tint()});
        painter.draw(picture, animator.quad(squash.apply({.position = at, .snap = true})),
                     {.tint = fade.tint(), .flash = flash.color(), .palette = palette});
    }
};

/// Replaces the four colours of the slime's art.
inline fb::gl::Palette slime_colors(unsigned int outline, unsigned int dark, unsigned int mid, unsigned int light) {
    return {{stage::rgb(0x4a2470), stage::rgb(outline)},
            {stage::rgb(0x8a45c4), stage::rgb(dark)},
            {stage::rgb(0xbb6ee8), stage::rgb(mid)},
            {stage::rgb(0xeab0ff), stage::rgb(light)}};
}

/// Loads the slime with a red and a blue palette besides its own.
inline stage::Picture load_slime_picture(stage::Painter& painter) {
    const auto red = slime_colors(0x5e1f3d, 0xc9383f, 0xf7705a, 0xffc4a0);
    const auto blue = slime_colors(0x1c3152, 0x3372b5, 0x58b8ee, 0xc8f4ff);
    return painter.load("props", {red, blue}, {16, 16}, {8, 15});
}

inline fb::Animation<> slime_hop() {
    fb::Animation<> hop = stage::animation_of(art::slime);
    hop.markers = {{5, "land"}};
    hop.boxes = {{.name = "body", .rect = {2, 5, 12, 10}}};
    hop.motion = {{0, 0}, {0, 0}, {4, 0}, {7, 0}, {4, 0}, {0, 0}};
    return hop;
}

/// Places three slimes that play the animation "hop" of `clips`.
inline std::array<Slime, 3> make_slimes(const fb::AnimationSet<>& clips) {
    std::array<Slime, 3> slimes{
        {{{clips, "hop"}, {238, 86}, 0}, {{clips, "hop"}, {222, 48}, 1}, {{clips, "hop"}, {206, 132}, 2}}};
    for (Slime& slime : slimes) slime.animator.seek(fb::ms(250) * slime.palette); // so that they do not hop together
    return slimes;
}
