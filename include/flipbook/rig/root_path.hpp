// Separates a clip's root motion from its poses.
#pragma once
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "curves.hpp"
#include "motion.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// The path of a character over the ground during one clip. It has a waypoint at each boundary between steps, and
/// straight lines between those. Any other movement of the root stays in the pose, so the path and the pose together
/// give exactly the original clip.
class RootPath {
public:
    /// Makes the path of a clip that has no root motion.
    RootPath() = default;

    RootPath(const rig::Clip& clip, const rig::Skeleton& skeleton, const Curves& curves, std::span<const Time> steps)
        : joint_(clip.root) {
        const std::vector<glm::mat4> rest = rest_matrices(skeleton);
        if (const int parent = skeleton[joint_].parent; parent >= 0) to_model_ = at(rest, parent);
        from_model_ = inverse_or_identity(to_model_);
        const float handedness = glm::determinant(glm::mat3(to_model_)) < 0 ? -1.0f : 1.0f;
        const glm::vec3 up(0.0f, 1.0f, 0.0f);
        up_ = normalize_or(glm::mat3(from_model_) * up, up) * handedness;

        rig::Transform root;
        curves.sample(0, {joint_, {&root, 1}});
        const rig::Transform start = root;
        times_.push_back(0);
        waypoints_.emplace_back();
        for (const Time step : steps) {
            times_.push_back(times_.back() + static_cast<std::int32_t>(step.count()));
            curves.sample(times_.back(), {joint_, {&root, 1}});
            const double turn =
                clip.root_turns ? unwrapped_turn(root.rotation * glm::conjugate(start.rotation), waypoints_.back().turn)
                                : 0;
            waypoints_.push_back(ground_under(root, turn).then(ground_under(start, 0).inverse()));
        }
        shrink_all(times_, waypoints_);
    }

    /// Returns the memory that its tables take on the heap.
    [[nodiscard]] std::int64_t bytes() const noexcept { return bytes_of(times_, waypoints_); }

    /// Returns the root joint, or -1 if there is no root motion.
    [[nodiscard]] int joint() const noexcept { return joint_; }

    /// Returns the motion from the clip's start to `now`.
    [[nodiscard]] GroundTransform until(std::int32_t now) const noexcept {
        if (joint_ < 0) return {};
        const KeyInterval interval = key_interval_at(times_.data(), count_of(times_), now);
        return at(waypoints_, interval.from).lerp(at(waypoints_, interval.to), static_cast<double>(interval.fraction));
    }

    /// Returns the motion of the whole clip.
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

    /// Returns the angle of `rotation` about the up axis. Of the angles that differ by whole turns, it picks the
    /// nearest to `previous`, so that turns add up.
    [[nodiscard]] double unwrapped_turn(const glm::quat& rotation, double previous) const noexcept {
        const float twist = 2 * std::atan2(glm::dot(glm::vec3(rotation.x, rotation.y, rotation.z), up_), rotation.w);
        return previous + std::remainder(static_cast<double>(twist) - previous, 2 * glm::pi<double>());
    }

    int joint_ = -1;
    /// These convert between the space of the root's parent and model space.
    glm::mat4 to_model_{1.0f};
    glm::mat4 from_model_{1.0f};
    /// The model's y axis, in the space of the root's parent.
    glm::vec3 up_{0.0f, 1.0f, 0.0f};
    std::vector<std::int32_t> times_;
    std::vector<GroundTransform> waypoints_;
};

} // namespace flipbook::detail
