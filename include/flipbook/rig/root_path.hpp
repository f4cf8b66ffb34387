// Root motion: the way that a clip travels over the ground, kept apart from its poses.
#pragma once
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "curves.hpp"
#include "skeleton.hpp"

namespace flipbook::rig {

/// A move over the ground, seen from where the character stood and faced before it.
struct Motion {
    /// Its y is 0.
    glm::vec3 translation{0.0f, 0.0f, 0.0f};
    /// Radians about the y axis, from +z towards +x.
    float turn = 0;

    /// One move and then another, which starts where the first ends.
    friend Motion operator+(const Motion& first, const Motion& second) noexcept {
        const glm::quat turned = glm::angleAxis(first.turn, glm::vec3(0.0f, 1.0f, 0.0f));
        return {first.translation + turned * second.translation, first.turn + second.turn};
    }
    Motion& operator+=(const Motion& next) noexcept { return *this = *this + next; }

    friend bool operator==(const Motion&, const Motion&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// A `Motion` in double, so that a day of laps still has its millimetres.
struct GroundTransform {
    double x = 0;
    double z = 0;
    double turn = 0;

    [[nodiscard]] GroundTransform then(const GroundTransform& next) const noexcept {
        if (turn == 0) return {x + next.x, z + next.z, next.turn};
        const double cosine = std::cos(turn);
        const double sine = std::sin(turn);
        return {x + cosine * next.x + sine * next.z, z - sine * next.x + cosine * next.z, turn + next.turn};
    }

    [[nodiscard]] GroundTransform inverse() const noexcept { return GroundTransform{0, 0, -turn}.then({-x, -z, 0}); }

    /// By doubling, so a day costs little more than a lap.
    [[nodiscard]] GroundTransform repeated(std::int64_t times) const noexcept {
        GroundTransform sum;
        GroundTransform power = times < 0 ? inverse() : *this;
        for (std::int64_t left = magnitude(times); left > 0; left /= 2, power = power.then(power))
            if (left % 2 == 1) sum = sum.then(power);
        return sum;
    }

    [[nodiscard]] GroundTransform lerp(const GroundTransform& other, double t) const noexcept {
        return {x + (other.x - x) * t, z + (other.z - z) * t, turn + (other.turn - turn) * t};
    }

    [[nodiscard]] rig::Motion motion() const noexcept {
        return {glm::vec3(static_cast<float>(x), 0.0f, static_cast<float>(z)), static_cast<float>(turn)};
    }
};

/// Where the character is at the edge of each step, and a straight line between. Whatever the root does besides stays
/// in the pose, so that motion and pose together are exactly the clip.
class RootPath {
public:
    /// It goes nowhere.
    RootPath() = default;

    RootPath(const rig::Clip& clip, const rig::Skeleton& skeleton, const Curves& curves,
             std::span<const Time> steps)
        : joint_(clip.root) {
        const std::vector<glm::mat4> rest = rest_matrices(skeleton);
        if (const int parent = skeleton[joint_].parent; parent >= 0) to_model_ = at(rest, parent);
        from_model_ = inverse_or_identity(to_model_);
        const float handedness = glm::determinant(glm::mat3(to_model_)) < 0 ? -1.0f : 1.0f;
        const glm::vec3 up(0.0f, 1.0f, 0.0f);
        up_ = normalize_or(glm::mat3(from_model_) * up, up) * handedness;

        rig::Transform root;
        curves.sample(0, joint_, {&root, 1});
        const rig::Transform start = root;
        waypoints_.emplace_back();
        for (const Time step : steps) {
            times_.push_back(times_.back() + static_cast<std::int32_t>(step.count()));
            curves.sample(times_.back(), joint_, {&root, 1});
            const double turn =
                clip.root_turns ? unwrapped_turn(root.rotation * glm::conjugate(start.rotation), waypoints_.back().turn)
                                : 0;
            waypoints_.push_back(ground_under(root, turn).then(ground_under(start, 0).inverse()));
        }
    }

    /// -1 if there is no root motion.
    [[nodiscard]] int joint() const noexcept { return joint_; }

    /// From the clip's start to `now`.
    [[nodiscard]] GroundTransform until(std::int32_t now) const noexcept {
        if (joint_ < 0) return {};
        const KeyInterval interval = key_interval_at(times_.data(), count_of(times_), now);
        return at(waypoints_, interval.from).lerp(at(waypoints_, interval.to), static_cast<double>(interval.fraction));
    }

    [[nodiscard]] GroundTransform lap() const noexcept { return joint_ < 0 ? GroundTransform{} : waypoints_.back(); }

    /// Takes the path out of the root's transform at `now`.
    void remove_from(rig::Transform& root, std::int32_t now) const noexcept {
        const GroundTransform back = until(now).inverse();
        const glm::vec4 position = to_model_ * glm::vec4(root.translation, 1.0f);
        const glm::vec3 ground =
            back.then({static_cast<double>(position.x), static_cast<double>(position.z), 0}).motion().translation;
        root.translation = glm::vec3(from_model_ * glm::vec4(ground.x, position.y, ground.z, 1.0f));
        if (back.turn != 0) root.rotation = glm::angleAxis(static_cast<float>(back.turn), up_) * root.rotation;
    }

private:
    [[nodiscard]] GroundTransform ground_under(const rig::Transform& root, double turn) const noexcept {
        const glm::vec4 position = to_model_ * glm::vec4(root.translation, 1.0f);
        return {static_cast<double>(position.x), static_cast<double>(position.z), turn};
    }

    /// How far `rotation` twists about the up axis, counted on from `previous` so that whole turns add up.
    [[nodiscard]] double unwrapped_turn(const glm::quat& rotation, double previous) const noexcept {
        const float twist = 2 * std::atan2(glm::dot(glm::vec3(rotation.x, rotation.y, rotation.z), up_), rotation.w);
        return previous + std::remainder(static_cast<double>(twist) - previous, 2 * glm::pi<double>());
    }

    int joint_ = -1;
    /// Between the space of the root's parent and the model's.
    glm::mat4 to_model_{1.0f};
    glm::mat4 from_model_{1.0f};
    /// In the parent's space.
    glm::vec3 up_{0.0f, 1.0f, 0.0f};
    std::vector<std::int32_t> times_{0};
    std::vector<GroundTransform> waypoints_;
};

} // namespace flipbook::detail
