// An enemy of any kind. Its file says how far it sees, how fast it moves, when it bites and how many blows it takes.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/project.hpp>

#include "meadow.hpp"

namespace fb = flipbook;

struct Enemy {
    fb::Character character;
    glm::vec2 at;
    fb::Flash flash{};
    fb::Squash squash{};
    fb::Fade fade{};

    [[nodiscard]] float health() const { return character.get("health").value_or(0); }
    [[nodiscard]] fb::Rect body() const {
        return character.player().box("body", {.position = at}).value_or(fb::Rect{});
    }

    /// Moves towards `prey` for as long as its graph says to chase. Returns whether it has just bitten.
    bool update(fb::Time dt, glm::vec2 prey) {
        flash.update(dt);
        squash.update(dt);
        fade.update(dt);
        const float distance = glm::distance(at, prey);
        character.set("distance", distance);
        character.face(fb::facing_of({prey.x - at.x, 0}, character.player().facing()));
        const auto events = character.update(dt);
        if (character.in("chase") && distance > 9)
            at = moved(at, unit(prey - at) * glm::length(events.motion()), "Ttbr#~o");
        for (const auto& event : events)
            if (event.name == "bite") return true;
        return false;
    }

    /// Returns whether the blade reaches it. If so, it is hurt.
    bool take_hit(const fb::Rect& blade) {
        if (health() <= 0 || !blade.overlaps(body())) return false;
        character.set("health", health() - 1);
        character.fire("damage");
        flash.start();
        squash.start({.height = 0.6f, .length = fb::ms(250)});
        if (health() <= 0) fade.start({.length = fb::ms(400), .ease = fb::Ease::in});
        return true;
    }
};
