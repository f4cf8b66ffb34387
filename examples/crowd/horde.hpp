// The rules of the game. The enemies close in on the hero, and her blasts throw them back.
#pragma once
#include <flipbook/project_crowd.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <random>
#include <string_view>
#include <vector>

namespace fb = flipbook;

/// One sort of enemy: a sprite of the project, and what the game adds to it.
struct Breed {
    std::string_view kind;
    std::uint8_t palette;
    float size;
    int health;
    /// How many of every 100 enemies are of this breed.
    unsigned share;
};

inline constexpr std::array<Breed, 8> breeds{{{"ghoul", 1, 1, 2, 26},
                                              {"ghoul", 2, 1, 3, 10},
                                              {"ghoul", 3, 1.5f, 6, 1},
                                              {"slime", 0, 1, 1, 25},
                                              {"slime", 4, 1, 2, 14},
                                              {"slime", 5, 1, 2, 8},
                                              {"slime", 5, 2, 5, 1},
                                              {"bat", 0, 1, 1, 15}}};

/// A ring that spreads from where the hero struck.
struct Blast {
    static constexpr float reach = 160;
    glm::vec2 centre;
    float radius;
};

class Horde {
public:
    static constexpr int enemy_count = 50'000;

    /// The hero is sprite 0, so that she is sorted and drawn with her enemies. She is never removed.
    explicit Horde(const fb::Project& project) : crowd(project) {
        crowd.prepare({"hero", "ghoul", "slime", "bat"}).value();
        add({"hero", 0, 1, 1, 0}, "", {0, 0});
        refill(70);
    }

    void update(fb::Time dt, glm::vec2 way, bool strike) {
        const auto seconds = static_cast<float>(dt.seconds());
        steer_hero(way, strike);
        move(seconds);
        for (Blast& blast : blasts) spread(blast, seconds);
        std::erase_if(blasts, [](const Blast& blast) { return blast.radius >= Blast::reach; });

        for (const auto& event : crowd.update(dt)) {
            const auto index = static_cast<std::size_t>(crowd.index_of(event.sprite));
            if (event.name == "blast") blasts.push_back({positions[index], 0});
            if (event.name == "footstep" && index != 0) step(index);
            if (event.kind == fb::EventKind::finished && event.id == "death") remove(index);
        }
        refill(field_radius * 0.9f);
    }

    // A crowd holds only animation. Whatever else a sprite has goes in arrays beside it, by the same index.
    fb::ProjectCrowd crowd;
    std::vector<glm::vec2> positions;
    std::vector<fb::Rgba> flashes;
    std::vector<std::uint8_t> palettes;
    std::vector<glm::vec2> scales;
    std::vector<float> rotations;

    std::vector<Blast> blasts;
    int slain = 0;

private:
    struct Body {
        int health = 0;
        glm::vec2 velocity{0, 0};
        /// It is 1 at the moment of a hit, and fades to 0.
        float pain = 0;
    };

    static constexpr float field_radius = 2300;

    /// A hit burns white, and cools through orange as it fades.
    static fb::Rgba flash_of(float pain) {
        const auto byte = [](float unit) { return static_cast<std::uint8_t>(255 * unit); };
        return {255, byte(0.2f + 0.8f * pain), byte(pain * pain * pain), byte(std::min(1.3f * pain, 0.85f))};
    }

    float fraction() { return static_cast<float>(random_() % 65536) / 65536; }

    /// Adds nothing if the project lacks that art, as when its file has been deleted while the game runs.
    void add(const Breed& breed, std::string_view animation, glm::vec2 position) {
        const fb::CrowdSpriteOptions start{.time = fb::seconds(fraction()), .speed = 0.85f + 0.3f * fraction()};
        if (!crowd.add(breed.kind, animation, start)) return;
        positions.push_back(position);
        flashes.emplace_back();
        palettes.push_back(breed.palette);
        scales.emplace_back(breed.size);
        rotations.push_back(0);
        facings_.push_back(fb::Facing::down);
        bodies_.push_back({.health = breed.health});
    }

    /// Replaces the dead, anywhere on the field that is at least this far from the hero.
    void refill(float nearest) {
        for (int missing = enemy_count + 1 - crowd.size(); missing > 0; --missing) {
            const Breed* breed = breeds.data();
            for (auto lot = random_() % 100; lot >= breed->share; ++breed) lot -= breed->share;
            const float distance = std::sqrt(glm::mix(nearest * nearest, field_radius * field_radius, fraction()));
            const float angle = 6.2832f * fraction();
            add(*breed, "walk", positions[0] + distance * glm::vec2(std::cos(angle), std::sin(angle)));
        }
    }

    /// Does to every array what the crowd does: the last sprite takes over the index.
    void remove(std::size_t index) {
        crowd.remove(crowd.handle_at(static_cast<int>(index)));
        const auto remove_from = [index](auto&... arrays) {
            ((arrays[index] = arrays.back(), arrays.pop_back()), ...);
        };
        remove_from(positions, flashes, palettes, scales, rotations, facings_, bodies_);
        ++slain;
    }

    void steer_hero(glm::vec2 way, bool strike) {
        const fb::CrowdHandle hero = crowd.handle_at(0);
        const fb::Animator<> now = crowd.animator(hero);
        if (now.current() == "attack3" && !now.finished()) return;
        const bool moving = way != glm::vec2(0);
        crowd.play(hero, strike ? "attack3" : moving ? "run" : "idle", {.restart = strike});
        if (moving) bodies_[0].velocity = glm::normalize(way) * 90.0f;
        facings_[0] = fb::facing_of(way, facings_[0]);
    }

    /// Lets every sprite slide and recover, and turns each living enemy towards the hero.
    void move(float seconds) {
        const float friction = std::exp(-6 * seconds);
        std::fill(occupants_.begin(), occupants_.end(), 0);
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            Body& body = bodies_[i];
            positions[i] += body.velocity * seconds;
            body.velocity =
                std::abs(body.velocity.x) + std::abs(body.velocity.y) > 1 ? body.velocity * friction : glm::vec2(0);
            body.pain = std::max(body.pain - 4 * seconds, 0.0f);
            flashes[i] = flash_of(body.pain);
            rotations[i] = body.pain * body.velocity.x / 300;
            if (i == 0 || body.health == 0) continue;
            facings_[i] = fb::facing_of(positions[0] - positions[i], facings_[i]);
            ++occupants_at(positions[i]);
        }
        crowd.face_each(facings_);
    }

    /// Each footstep pushes an enemy towards the hero, or sideways if there is no room.
    void step(std::size_t index) {
        const glm::vec2 to_hero = positions[0] - positions[index];
        const glm::vec2 ahead = to_hero / std::max(glm::length(to_hero), 1.0f);
        const bool has_room = glm::length(to_hero) > 36 && occupants_at(positions[index] + ahead * 20.0f) < 2;
        bodies_[index].velocity +=
            has_room ? ahead * 70.0f : glm::vec2(-ahead.y, ahead.x) * (fraction() - 0.5f) * 50.0f;
    }

    /// Widens a blast, and hurts each living enemy that its edge passes.
    void spread(Blast& blast, float seconds) {
        const float before = blast.radius;
        blast.radius += 330 * seconds;
        for (std::size_t i = 1; i < bodies_.size(); ++i) {
            Body& body = bodies_[i];
            const glm::vec2 away = positions[i] - blast.centre;
            const float distance = glm::length(away);
            if (distance <= before || distance > blast.radius || body.health == 0 || body.pain > 0) continue;
            body = {.health = body.health - 1, .velocity = away / distance * 130.0f / scales[i].x, .pain = 1};
            const fb::CrowdHandle enemy = crowd.handle_at(static_cast<int>(i));
            crowd.play(enemy, body.health > 0 ? "hit" : "death");
            if (body.health > 0) crowd.then(enemy, "walk");
        }
    }

    /// The number of enemies on a tile of 20 pixels. The grid repeats, further apart than the field is wide.
    int& occupants_at(glm::vec2 position) {
        const glm::ivec2 tile(glm::floor(position / 20.0f));
        return occupants_[static_cast<std::size_t>(tile.y & 255) * 256 + static_cast<std::size_t>(tile.x & 255)];
    }

    std::vector<fb::Facing> facings_;
    std::vector<Body> bodies_;
    std::vector<int> occupants_ = std::vector<int>(256 * 256);
    std::minstd_rand random_{1};
};
