// Transfers poses from one skeleton to another, which may have other proportions, axes and rest pose.
#pragma once
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "skeleton.hpp"

namespace flipbook::detail {

/// The rest pose of a skeleton in model space. Joint -1 is the model itself.
struct ModelSpaceRest {
    explicit ModelSpaceRest(const rig::Skeleton& skeleton) : matrices(rest_matrices(skeleton)) {
        for (int joint = 0; joint < skeleton.size(); ++joint)
            orientations.push_back(orientation(skeleton[joint].parent) * skeleton[joint].rest.rotation);
    }

    [[nodiscard]] glm::mat4 matrix(int joint) const { return joint < 0 ? glm::mat4(1.0f) : at(matrices, joint); }
    [[nodiscard]] glm::vec3 position(int joint) const { return origin_of(matrix(joint)); }
    [[nodiscard]] glm::quat orientation(int joint) const {
        return joint < 0 ? identity_rotation() : at(orientations, joint);
    }

    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> orientations;
};

} // namespace flipbook::detail

namespace flipbook::rig {

/// The options of `Retarget::make`.
struct RetargetOptions {
    /// The joints to pair, by name: first the source's, then the target's. By default every name that both skeletons
    /// have is paired.
    std::vector<std::pair<std::string, std::string>> names{};
    /// If true, each bone of the target points the way that the source's bone points, so a T pose can drive an A pose.
    /// If false, the source's rest pose gives the target's rest pose.
    bool align = true;
    /// The target's size divided by the source's. Translations are multiplied by it. By default it is the ratio of the
    /// heights of the first paired joint that is off the ground in both.
    float scale = 0;
};

/// Transfers poses from a source skeleton to a target skeleton. It is read-only once made. Both skeletons must stand
/// and face the same way in model space, and neither may be mirrored.
class Retarget {
public:
    /// Pairs the joints of two skeletons. An error names the joint that is missing or is paired twice.
    static Result<Retarget> make(const Skeleton& source, const Skeleton& target, const RetargetOptions& options = {}) {
        if (!detail::is_bounded(options.scale) || options.scale < 0)
            return detail::fail("retarget: expected a scale from 0 to 1e12, found another number");
        const Result<std::vector<int>> paired = pair_up(source, target, options);
        if (!paired) return paired.error();
        return Retarget(source, target, *paired, options);
    }

    /// Writes the target's pose for a pose of the source. Rotation and scaled translation are transferred, and scale is
    /// not. The target's bones keep their lengths, and a joint with no pair stays at rest on its parent. `source_pose`
    /// must have every joint, and `target_pose` may cover only the first joints.
    void apply(std::span<const Transform> source_pose, std::span<Transform> target_pose) const noexcept {
        FLIPBOOK_ASSERT(detail::count_of(source_pose) == source_.size() &&
                            detail::count_of(target_pose) <= target_.size(),
                        "Retarget: a pose does not fit its skeleton");
        for (std::size_t joint = 0; joint < target_pose.size(); ++joint) {
            Transform& out = target_pose[joint];
            out = target_.rest_pose()[joint];
            const Link& link = links_[joint];
            if (link.source < 0) continue;
            const Transform combined = accumulated(link, source_pose);
            out.rotation = link.before * combined.rotation * link.after;
            out.translation += link.translation_basis * (combined.translation - link.rest_translation);
        }
    }

    /// Returns the target's size divided by the source's. Multiply root motion by it too.
    [[nodiscard]] float scale() const noexcept { return scale_; }

private:
    /// How one joint of the target follows its pair, the joint `source`.
    struct Link {
        int source = -1;
        /// The source's joints between this ancestor and `source` have no pair, so their rotations are added to that of
        /// `source`.
        int source_ancestor = -1;
        /// These convert a rotation from the source's axes to the target's: `before` on the parent's side, and `after`
        /// on the joint's own.
        glm::quat before = detail::identity_rotation();
        glm::quat after = detail::identity_rotation();
        glm::vec3 rest_translation{0.0f, 0.0f, 0.0f};
        /// This converts an offset from the source's rest translation into the target's axes and size.
        glm::mat3 translation_basis{1.0f};
    };

    /// Returns the source joint of each target joint, or -1 where it has no pair.
    static Result<std::vector<int>> pair_up(const Skeleton& source, const Skeleton& target,
                                            const RetargetOptions& options) {
        std::vector<int> paired(target.rest_pose().size(), -1);
        bool any = !options.names.empty();
        for (int joint = 0; joint < target.size() && options.names.empty(); ++joint) {
            if (!target[joint].name.empty()) detail::at(paired, joint) = source.find(target[joint].name);
            any = any || detail::at(paired, joint) >= 0;
        }
        for (const auto& [from, to] : options.names) {
            if (source.find(from) < 0)
                return detail::fail("retarget: expected a joint of the source, found \"", from, "\"");
            if (target.find(to) < 0)
                return detail::fail("retarget: expected a joint of the target, found \"", to, "\"");
            if (std::exchange(detail::at(paired, target.find(to)), source.find(from)) >= 0)
                return detail::fail("retarget: expected each joint of the target once, found \"", to, "\" twice");
        }
        if (!any) return detail::fail("retarget: expected a joint name that both skeletons have, found none");
        return paired;
    }

    Retarget(const Skeleton& source, const Skeleton& target, const std::vector<int>& paired,
             const RetargetOptions& options)
        : source_(source), target_(target), links_(paired.size()), scale_(options.scale) {
        const detail::ModelSpaceRest from(source);
        detail::ModelSpaceRest to(target);
        // For each joint of the target, find the nearest paired joint above it, and the nearest paired joint below it
        // if there is exactly one. A bone is aligned only if it has one such child.
        constexpr int several = -2;
        std::vector<int> ancestors(paired.size(), -1);
        std::vector<int> only_children(paired.size(), -1);
        for (int joint = 0; joint < target.size(); ++joint) {
            const int parent = target[joint].parent;
            const int ancestor = parent < 0 || detail::at(paired, parent) >= 0 ? parent : detail::at(ancestors, parent);
            detail::at(ancestors, joint) = ancestor;
            const int source_joint = detail::at(paired, joint);
            if (source_joint < 0) continue;
            if (ancestor >= 0)
                detail::at(only_children, ancestor) = detail::at(only_children, ancestor) == -1 ? joint : several;
            const bool off_the_ground = from.position(source_joint).y > 1e-4f && to.position(joint).y > 1e-4f;
            if (scale_ == 0 && off_the_ground) scale_ = to.position(joint).y / from.position(source_joint).y;
        }
        if (scale_ == 0) scale_ = 1;

        for (int joint = 0; joint < target.size(); ++joint) {
            const int parent = target[joint].parent;
            const int source_joint = detail::at(paired, joint);
            // `to.orientations` are changed, parents first, to those that the target has when it stands as the source
            // does.
            const glm::quat unaligned = to.orientation(parent) * target[joint].rest.rotation;
            glm::quat& orientation = detail::at(to.orientations, joint);
            const glm::quat inherited = unaligned * glm::conjugate(orientation);
            orientation = unaligned;
            if (source_joint < 0) continue;
            if (const int child = detail::at(only_children, joint); options.align && child >= 0)
                orientation =
                    detail::rotation_between(inherited * (to.position(child) - to.position(joint)),
                                             from.position(detail::at(paired, child)) - from.position(source_joint)) *
                    unaligned;

            Link& link = detail::at(links_, joint);
            const int ancestor = detail::at(ancestors, joint);
            link.source = source_joint;
            link.source_ancestor = ancestor_or_parent(source_joint, ancestor < 0 ? -1 : detail::at(paired, ancestor));
            link.before = glm::conjugate(to.orientation(parent)) * from.orientation(link.source_ancestor);
            link.after = glm::conjugate(from.orientation(source_joint)) * orientation;
            link.rest_translation = accumulated(link, source.rest_pose()).translation;
            const glm::mat4 space = from.matrix(link.source_ancestor < 0 ? -1 : source[source_joint].parent);
            link.translation_basis = glm::mat3(detail::inverse_or_identity(to.matrix(parent)) * space) * scale_;
        }
    }

    /// Returns `wanted` if it is -1 or an ancestor of `joint` in the source. Otherwise it returns the joint's parent.
    [[nodiscard]] int ancestor_or_parent(int joint, int wanted) const noexcept {
        int ancestor = source_[joint].parent;
        while (ancestor > wanted) ancestor = source_[ancestor].parent;
        return ancestor == wanted ? wanted : source_[joint].parent;
    }

    /// Returns the source joint's transform, with the rotations of the unpaired joints above it. The topmost paired
    /// joint also takes their translations.
    [[nodiscard]] Transform accumulated(const Link& link, std::span<const Transform> pose) const noexcept {
        Transform combined = detail::at(pose, link.source);
        for (int joint = source_[link.source].parent; joint != link.source_ancestor; joint = source_[joint].parent) {
            const Transform& outer = detail::at(pose, joint);
            combined.rotation = outer.rotation * combined.rotation;
            if (link.source_ancestor < 0)
                combined.translation = outer.translation + outer.rotation * (outer.scale * combined.translation);
        }
        return combined;
    }

    Skeleton source_;
    Skeleton target_;
    /// There is one for each joint of the target.
    std::vector<Link> links_;
    float scale_;
};

} // namespace flipbook::rig
