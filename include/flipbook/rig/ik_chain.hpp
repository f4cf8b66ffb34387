// Inverse kinematics for a chain of many bones, such as a tail or a spine.
#pragma once
#include <array>
#include <cmath>
#include <span>

#include "pose_editor.hpp"

namespace flipbook::detail {

/// The joints of a chain as points in model space, which FABRIK moves without changing the lengths between them.
/// FABRIK (forward and backward reaching inverse kinematics) pulls the chain by its tip and then by its base, in turn.
class FabrikChain {
public:
    static constexpr int max_bones = 64;

    /// Copies `end` and the `bones` joints above it, which must all exist.
    FabrikChain(const PoseEditor& editor, int end, int bones) noexcept : tip_(bones) {
        for (int index = tip_, joint = end; index >= 0; --index, joint = editor.parent(joint)) {
            const glm::vec3 position = editor.position(joint);
            const float length = index == tip_ ? 0 : glm::distance(position, link(index + 1).position);
            link(index) = {joint, position, length, editor.local(joint).rotation};
            total_length_ += length;
        }
    }

    /// Moves the points. Returns true if the tip came within `tolerance`, a fraction of the chain's length.
    bool reach_for(const glm::vec3& target, float tolerance, int max_iterations) noexcept {
        const glm::vec3 line = normalize_or(target - link(0).position, {0.0f, 1.0f, 0.0f});
        const auto is_close = [&] { return glm::distance(link(tip_).position, target) <= tolerance * total_length_; };
        if (glm::distance(target, link(0).position) >= total_length_) {
            for (int index = 0; index < tip_; ++index)
                link(index + 1).position = link(index).position + line * link(index).length;
            return is_close();
        }
        const auto pull = [&](int moved, int anchor, float length) {
            const glm::vec3 from = link(anchor).position;
            link(moved).position = from + normalize_or(link(moved).position - from, line) * length;
        };
        for (int iteration = 0; iteration < max_iterations && !is_close(); ++iteration) {
            bend_if_on(line);
            link(tip_).position = target;
            for (int index = tip_ - 1; index > 0; --index) pull(index, index + 1, link(index).length);
            for (int index = 0; index < tip_; ++index) pull(index + 1, index, link(index).length);
        }
        return is_close();
    }

    /// Rotates each joint so that its bone points at the next point, and then keeps only `weight` of each rotation.
    void apply(const PoseEditor& editor, float weight) noexcept {
        for (int index = 0; index < tip_; ++index) {
            const int joint = link(index).joint;
            const int next = link(index + 1).joint;
            const glm::vec3 start = editor.position(joint);
            editor.update_matrix(next);
            if (link(index).length > 1e-6f * total_length_) {
                const glm::quat turn =
                    rotation_between(editor.position(next) - start, link(index + 1).position - start);
                editor.rotate(joint, to_float4(turn));
                editor.update_matrix(joint);
            }
            editor.update_matrix(next);
        }
        for (int index = 0; index < tip_; ++index)
            editor.blend_rotation(link(index).joint, link(index).original_rotation, weight);
        editor.update_subtree(link(0).joint);
    }

private:
    struct Link {
        int joint;
        glm::vec3 position;
        /// The length of the bone from this link to the next.
        float length;
        glm::quat original_rotation;
    };

    [[nodiscard]] Link& link(int index) noexcept { return at(links_, index); }

    /// Bends a chain that lies on the line to its target. FABRIK would only slide it along that line, for ever.
    void bend_if_on(const glm::vec3& line) noexcept {
        float off_line = 0;
        for (int index = 1; index < tip_; ++index)
            off_line += glm::length(glm::cross(link(index).position - link(0).position, line));
        if (off_line >= 1e-3f * total_length_) return;
        for (int index = 1; index < tip_; ++index) {
            const float angle = glm::pi<float>() * static_cast<float>(index) / static_cast<float>(tip_);
            link(index).position += perpendicular_to(line) * (0.25f * total_length_ * std::sin(angle));
        }
    }

    /// Link 0 is the base, and link `tip_` is the last.
    std::array<Link, max_bones + 1> links_{};
    int tip_;
    float total_length_ = 0;
};

} // namespace flipbook::detail

namespace flipbook::rig {

/// The goal of `solve_chain`.
struct BoneChain {
    /// The joint at the tip of the chain.
    int end = -1;
    /// How many joints above the tip rotate, from 1 to 64.
    int bones = 2;
    /// The position in model space that the tip should reach.
    glm::vec3 target{0.0f, 0.0f, 0.0f};
    /// How much of the solution is applied, from 0 (nothing changes) to 1.
    float weight = 1;
    /// The distance from the target that counts as reaching it, as a fraction of the chain's length.
    float tolerance = 0.001f;
    /// The solver stops after this many iterations, even if it has not reached the target.
    int max_iterations = 100;
};

/// Bends a tail, a spine or a tentacle so that its tip reaches a target. It uses the FABRIK method, with no joint
/// limits. Returns true if the tip came within the tolerance.
///
/// It treats `pose`, `model` and bad input as `solve_two_bone` does.
inline bool solve_chain(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model,
                        const BoneChain& goal) noexcept {
    const detail::PoseEditor editor(skeleton, pose, model);
    if (goal.bones < 1 || goal.bones > detail::FabrikChain::max_bones) return false;
    if (!editor.has_chain(goal.end, goal.bones) || !detail::is_bounded(goal.target)) return false;
    detail::FabrikChain chain(editor, goal.end, goal.bones);
    const bool reached = chain.reach_for(goal.target, goal.tolerance, goal.max_iterations);
    chain.apply(editor, detail::clamp_weight(goal.weight));
    return reached;
}

} // namespace flipbook::rig
