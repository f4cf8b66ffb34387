// Small things that several games use: sparks, dust and a training dummy.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <vector>

#include "animations.hpp"
#include "painter.hpp"

namespace stage {

enum class Burst { spark, dust };

inline fb::AnimationSet<Burst> burst_set(const Painter& painter) {
    return fb::AnimationSet<Burst>::make(painter.props.sheet, {{Burst::spark, animation_of(art::spark, 1)},
                                                               {Burst::dust, animation_of(art::dust, 1)}})
        .value();
}

/// Plays short animations at fixed positions, and removes each when it has finished.
class Bursts {
public:
    explicit Bursts(const Painter& painter) : set_(burst_set(painter)) {}

    void spark(glm::vec2 centre) { playing_.push_back({{set_, Burst::spark}, centre}); }
    void dust(glm::vec2 ground) { playing_.push_back({{set_, Burst::dust}, ground - glm::vec2(0, 7)}); }

    void update(fb::Time dt) {
        for (Playing& burst : playing_) burst.animator.update(dt);
        std::erase_if(playing_, [](const Playing& burst) { return burst.animator.finished(); });
    }

    void draw(Painter& painter) const {
        for (const Playing& burst : playing_) {
            painter.depth = burst.animator.current() == Burst::spark ? Painter::before_all : burst.at.y;
            painter.draw(painter.props, burst.animator.quad({.position = burst.at, .snap = true}));
        }
    }

private:
    struct Playing {
        fb::Animator<Burst> animator;
        glm::vec2 at;
    };

    fb::AnimationSet<Burst> set_;
    std::vector<Playing> playing_;
};

/// A training dummy that reacts when it is hit.
class Dummy {
public:
    Dummy(Painter& painter, glm::vec2 at) : picture_(painter.load("dummy")), set_(make_set(picture_.sheet)), at_(at) {}

    /// Returns whether the blade reaches it. If so, it flashes and wobbles away from `attacker`.
    bool take_hit(const fb::Rect& blade, glm::vec2 attacker, Bursts& bursts) {
        if (!blade.overlaps(animator_.box("body", {.position = at_}).value_or(fb::Rect{}))) return false;
        animator_.face(attacker.x <= at_.x ? fb::Facing::right : fb::Facing::left);
        animator_.play(Clip::wobble, {.restart = true}); // a blow may land while it still wobbles from the last
        animator_.then(Clip::still);
        flash_.start({.color = tint(0xffe9a8, 0.7f), .length = fb::ms(100)});
        bursts.spark(at_ + glm::vec2(attacker.x <= at_.x ? -1 : 1, -14));
        return true;
    }

    void update(fb::Time dt) {
        animator_.update(dt);
        flash_.update(dt);
    }

    void draw(Painter& painter) const {
        painter.depth = at_.y;
        painter.draw(picture_, animator_.quad({.position = at_}), {.flash = flash_.color()});
    }

private:
    enum class Clip { still, wobble };

    static fb::AnimationSet<Clip> make_set(const fb::Sheet& sheet) {
        fb::Animation<> still{.frames = {art::dummy_idle}, .each = fb::seconds(1)};
        fb::Animation<> wobble = animation_of(art::dummy_wobble, 1);
        still.boxes = wobble.boxes = {{.name = "body", .rect = {16, 10, 16, 26}}};
        return fb::AnimationSet<Clip>::make(sheet, {{Clip::still, still}, {Clip::wobble, wobble}}).value();
    }

    Picture picture_;
    fb::AnimationSet<Clip> set_;
    glm::vec2 at_;
    fb::Animator<Clip> animator_{set_, Clip::still};
    fb::Flash flash_;
};

} // namespace stage
