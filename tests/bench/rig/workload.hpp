// The skeleton, clips, IK targets and mesh of the rig benchmarks. Every way of doing a job starts from these.
#pragma once
#include <flipbook/rig.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace fb = flipbook;
namespace rig = flipbook::rig;

namespace workload {

using Pose = std::vector<rig::Transform>;
using Matrices = std::vector<glm::mat4>;

inline constexpr std::size_t characters = 100;
inline constexpr std::size_t joint_count = 64;
inline constexpr float millimetre = 0.001f;
inline constexpr fb::Time tick = fb::fps(60);
inline constexpr fb::Time key_interval = fb::fps(30);

/// From 0 to 1, and the same with every standard library.
inline float fraction(std::mt19937& random) {
    return static_cast<float>(random() % 1000) / 1000;
}

/// 1.8 m tall, in depth-first order: hips, a spine of four, a head of three, a cape of eight, two arms of four with
/// five fingers of three, and two legs of five.
inline const rig::Skeleton& humanoid() {
    static const rig::Skeleton skeleton = [] {
        std::vector<rig::Joint> joints{{"hips", -1, {.translation = {0, 1, 0}}}};
        const auto limb = [&](const char* tip, int parent, int bones, glm::vec3 bone) {
            for (int i = 1; i <= bones; ++i, parent = static_cast<int>(joints.size()) - 1)
                joints.push_back({i == bones ? tip : "", parent, {.translation = bone}});
            return parent;
        };
        const int chest = limb("chest", 0, 4, {0, 0.12f, 0});
        limb("head", chest, 3, {0, 0.1f, 0});
        limb("cape", chest, 8, {0, -0.1f, -0.02f});
        for (const float side : {-1.0f, 1.0f}) {
            const int hand = limb("hand", chest, 4, {0.18f * side, 0, 0});
            for (const float spread : {-2.0f, -1.0f, 0.0f, 1.0f, 2.0f})
                limb("finger", hand, 3, {0.03f * side, 0, 0.005f * spread});
        }
        for (const float side : {-1.0f, 1.0f})
            limb("toe", limb("ankle", 0, 3, {0.03f * side, -0.3f, 0}), 2, {0, -0.03f, 0.08f});
        return rig::Skeleton::make(joints).value();
    }();
    return skeleton;
}

/// A clip as an exporter bakes it: a whole pose for each key.
using Keys = std::vector<Pose>;

/// Every joint swings about all three axes, by up to `swing` radians, with a small overtone. The hips bob.
inline Keys dance(int intervals, float swings, float swing, std::mt19937& random) {
    Keys keys(static_cast<std::size_t>(intervals) + 1, humanoid().rest_pose());
    for (std::size_t joint = 0; joint < joint_count; ++joint) {
        const glm::vec3 size = glm::vec3{fraction(random), fraction(random), fraction(random)} * swing;
        const glm::vec3 phase = glm::vec3{fraction(random), fraction(random), fraction(random)} * glm::two_pi<float>();
        for (std::size_t key = 0; key < keys.size(); ++key) {
            const float angle = glm::two_pi<float>() * swings * static_cast<float>(key) / static_cast<float>(intervals);
            keys[key][joint].rotation =
                glm::quat(size * (glm::sin(phase + angle) + glm::sin((phase + angle) * 2.0f) / 6.0f));
            if (joint == 0) keys[key][joint].translation.y += 0.05f * std::sin(2 * angle) - 0.1f;
        }
    }
    return keys;
}

/// Three short loops, from slow to quick, and one of 15 seconds.
inline const std::vector<Keys>& clips() {
    static const std::vector<Keys> all = [] {
        std::mt19937 random(1);
        return std::vector{dance(60, 1, 0.3f, random), dance(36, 1, 0.35f, random), dance(22, 1, 0.4f, random),
                           dance(450, 4, 0.3f, random)};
    }();
    return all;
}

inline fb::Time length_of(std::size_t clip) {
    return key_interval * (clips()[clip].size() - 1);
}

/// What each character shows. Each *layer* is a clip, and each layer but the first is fading in over those before it.
struct Scene {
    std::size_t layers = 1;
    bool long_clip = false;
    /// If true, each tick jumps to a random time.
    bool seeks = false;

    /// Layers start this far apart, and the last one this long before tick 0.
    static constexpr fb::Time stagger = fb::seconds(15);
    static constexpr fb::Time fade = fb::seconds(60);
    /// No fade ends within this many ticks.
    static constexpr int ticks = 1000;

    [[nodiscard]] std::size_t clip(std::size_t character, std::size_t layer) const {
        return long_clip ? 3 : (character + layer) % 3;
    }
    /// Returns the time in its clip at which a layer started.
    [[nodiscard]] fb::Time start(std::size_t character, std::size_t layer) const {
        return fb::ms(character * 7919 + layer * 307) % length_of(clip(character, layer));
    }
    [[nodiscard]] fb::Time age(std::size_t layer, int now) const { return stagger * (layers - layer) + tick * now; }
    [[nodiscard]] fb::Time time(std::size_t character, std::size_t layer, int now) const {
        const fb::Time played = seeks ? fb::ms(now * 104'729) : age(layer, now);
        return (start(character, layer) + played) % length_of(clip(character, layer));
    }
    /// Returns a layer's weight over those before it.
    [[nodiscard]] float weight(std::size_t layer, int now) const {
        return layer == 0 ? 1 : static_cast<float>(age(layer, now).count()) / static_cast<float>(fade.count());
    }
};

/// Returns the furthest apart, in millimetres, that two poses put a joint or a point 10 cm from it.
inline float gap_mm(std::span<const glm::mat4> a, std::span<const glm::mat4> b) {
    float worst = 0;
    for (std::size_t joint = 0; joint < a.size(); ++joint) {
        const glm::mat4 difference = a[joint] - b[joint];
        for (int axis = 0; axis < 3; ++axis)
            for (const float side : {-0.1f, 0.1f}) {
                const float gap = glm::length(difference[3] + difference[axis] * side);
                if (!(gap <= worst)) worst = std::isnan(gap) ? 1e9f : gap;
            }
    }
    return worst / millimetre;
}

/// One character's pose, and where the end of its limb should go.
struct Reach {
    Pose pose;
    Matrices model;
    glm::vec3 target;
    /// The direction from the top of the limb towards its knee, at right angles to the line to its end.
    glm::vec3 side;
};

inline std::vector<Reach> reaches(int end) {
    const int knee = humanoid()[end].parent;
    std::mt19937 random(2);
    std::vector<Reach> all;
    for (std::size_t character = 0; character < characters; ++character) {
        Pose pose = clips()[0][character % clips()[0].size()];
        pose[static_cast<std::size_t>(knee)].rotation = glm::angleAxis(0.5f + fraction(random), glm::vec3(0, 0, 1));
        Matrices model(joint_count);
        humanoid().local_to_model(pose, model);
        const auto place = [&](int joint) { return glm::vec3(model[static_cast<std::size_t>(joint)][3]); };
        const glm::vec3 top = place(humanoid()[knee].parent);
        const glm::vec3 line = place(end) - top;
        const glm::vec3 jitter = glm::vec3{fraction(random), fraction(random), fraction(random)} - 0.5f;
        const glm::vec3 side = glm::normalize(glm::cross(glm::cross(line, place(knee) - top), line));
        all.push_back({pose, model, top + line * 0.75f + jitter * 0.08f, side});
    }
    return all;
}

/// A tube around each bone, of 4 rings of 16 vertices, and the matrices that skin it.
struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<rig::Influence> influences;
    Matrices matrices = Matrices(joint_count);
};

/// The two rings nearest to each joint follow four joints. The others follow two, unless `always_four`.
inline Mesh tubes(bool always_four) {
    const rig::Skeleton& skeleton = humanoid();
    const auto above = [&](std::uint16_t joint) {
        return static_cast<std::uint16_t>(std::max(skeleton[joint].parent, 0));
    };
    Matrices model(joint_count);
    skeleton.local_to_model(skeleton.rest_pose(), model);
    Mesh mesh;
    for (std::uint16_t joint = 0; joint < joint_count; ++joint) {
        for (int vertex = 0; vertex < 64; ++vertex) {
            const int ring = vertex / 16;
            const float along = (static_cast<float>(ring) + 0.5f) / 4;
            const float angle = glm::two_pi<float>() * static_cast<float>(vertex) / 16;
            const float rest = always_four || ring >= 2 ? 0.1f : 0;
            mesh.normals.emplace_back(std::cos(angle), 0, std::sin(angle));
            mesh.positions.push_back(glm::vec3(glm::mix(model[above(joint)][3], model[joint][3], along)) +
                                     mesh.normals.back() * 0.03f);
            mesh.influences.push_back({{joint, above(joint), above(above(joint)), above(above(above(joint)))},
                                       {along * (1 - 2 * rest), (1 - along) * (1 - 2 * rest), rest, rest}});
        }
    }
    skeleton.local_to_model(clips()[0][10], model);
    rig::Skin::at_rest(skeleton).matrices(model, mesh.matrices);
    return mesh;
}

} // namespace workload
