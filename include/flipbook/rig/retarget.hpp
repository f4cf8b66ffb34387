// BlendState one skeleton's poses on another, of other proportions, axes and rest pose.
#pragma once
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pose_editor.hpp"
#include "skeleton.hpp"

namespace flipbook::rig {

struct RetargetOptions {
    /// Pairs of joint names: the source's, then the target's. By default, every name that both have.
    std::vector<std::pair<std::string, std::string>> names{};
    /// Points each of the target's bones the way the source's points, so that a T pose can drive an A pose. Without it,
    /// the source at rest gives the target at rest.
    bool align = true;
    /// The target's size over the source's, which scales translation. By default from the heights of the first paired
    /// joint that is off the ground in both.
    float scale = 0;
};

/// Read-only once made. Both skeletons must stand and face the same way in model space, and not be mirrored.
class Retarget {
public:
    /// The error names the joint that is missing or paired twice.
    static Result<Retarget> make(const Skeleton& source, const Skeleton& target, const RetargetOptions& options = {}) {
        if (!detail::is_bounded(options.scale) || options.scale < 0)
            return detail::fail("retarget: expected a scale from 0 to 1e12, found another number");
        const Result<std::vector<int>> paired = pair_up(source, target, options);
        if (!paired) return paired.error();
        return Retarget(source, target, *paired, options);
    }

    /// Writes a pose of the target, whose bones keep their lengths. A joint with no pair stays at rest on its parent.
    /// `source_pose` must be whole; `target_pose` may cover only the first joints.
    void apply(std::span<const Transform> source_pose, std::span<Transform> target_pose) const noexcept {
        FLIPBOOK_ASSERT(detail::count_of(source_pose) == source_.size() &&
                            detail::count_of(target_pose) <= target_.size(),
                        "Retarget: a pose does not fit its skeleton");
        for (std::size_t joint = 0; joint < target_pose.size(); ++joint) {
            Transform& out = target_pose[joint];
            out = target_.rest_pose()[joint];
            const Link& link = links_[joint];
            if (link.source < 0) continue;
            const Transform seen = gathered(link, source_pose);
            out.rotation = link.before * seen.rotation * link.after;
            out.translation += link.shift * (seen.translation - link.rest_place);
        }
    }

    /// Multiply root motion by this too.
    [[nodiscard]] float scale() const noexcept { return scale_; }

private:
    struct Link {
        int source = -1;
        /// The source's joints between this one and `source` have no pair, so their turns are handed on.
        int above = -1;
        /// From the source's axes to the target's, on the parent's side and on the joint's own.
        glm::quat before = detail::identity_rotation();
        glm::quat after = detail::identity_rotation();
        glm::vec3 rest_place{0.0f, 0.0f, 0.0f};
        glm::mat3 shift{1.0f};
    };

    /// A skeleton at rest, in model space.
    struct Stance {
        explicit Stance(const Skeleton& skeleton) : matrices(detail::rest_matrices(skeleton)) {
            for (int joint = 0; joint < skeleton.size(); ++joint)
                attitudes.push_back(attitude(skeleton[joint].parent) * skeleton[joint].rest.rotation);
        }

        [[nodiscard]] glm::mat4 matrix(int joint) const {
            return joint < 0 ? glm::mat4(1.0f) : detail::at(matrices, joint);
        }
        [[nodiscard]] glm::vec3 place(int joint) const { return detail::origin_of(matrix(joint)); }
        [[nodiscard]] glm::quat attitude(int joint) const {
            return joint < 0 ? detail::identity_rotation() : detail::at(attitudes, joint);
        }

        std::vector<glm::mat4> matrices;
        std::vector<glm::quat> attitudes;
    };

    /// For each joint of the target, the source's or -1.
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
        const Stance from(source);
        Stance to(target);
        // For each joint of the target, the nearest paired one above it; and the paired one below it, if just one.
        constexpr int several = -2;
        std::vector<int> owners(paired.size(), -1);
        std::vector<int> heirs(paired.size(), -1);
        for (int joint = 0; joint < target.size(); ++joint) {
            const int parent = target[joint].parent;
            const int owner = parent < 0 || detail::at(paired, parent) >= 0 ? parent : detail::at(owners, parent);
            detail::at(owners, joint) = owner;
            const int twin = detail::at(paired, joint);
            if (twin < 0) continue;
            if (owner >= 0) detail::at(heirs, owner) = detail::at(heirs, owner) == -1 ? joint : several;
            if (scale_ == 0 && from.place(twin).y > 1e-4f && to.place(joint).y > 1e-4f)
                scale_ = to.place(joint).y / from.place(twin).y;
        }
        if (scale_ == 0) scale_ = 1;

        for (int joint = 0; joint < target.size(); ++joint) {
            const int parent = target[joint].parent;
            const int twin = detail::at(paired, joint);
            // `to.attitudes` become those of the target once it stands as the source does.
            const glm::quat carried = to.attitude(parent) * target[joint].rest.rotation;
            glm::quat& attitude = detail::at(to.attitudes, joint);
            const glm::quat inherited = carried * glm::conjugate(attitude);
            attitude = carried;
            if (twin < 0) continue;
            if (const int heir = detail::at(heirs, joint); options.align && heir >= 0)
                attitude = detail::rotation_between(inherited * (to.place(heir) - to.place(joint)),
                                                    from.place(detail::at(paired, heir)) - from.place(twin)) *
                           carried;

            Link& link = detail::at(links_, joint);
            const int owner = detail::at(owners, joint);
            link.source = twin;
            link.above = ancestor_or_parent(twin, owner < 0 ? -1 : detail::at(paired, owner));
            link.before = glm::conjugate(to.attitude(parent)) * from.attitude(link.above);
            link.after = glm::conjugate(from.attitude(twin)) * attitude;
            link.rest_place = gathered(link, source.rest_pose()).translation;
            const glm::mat4 space = from.matrix(link.above < 0 ? -1 : source[twin].parent);
            link.shift = glm::mat3(detail::inverse_or_identity(to.matrix(parent)) * space) * scale_;
        }
    }

    /// `wanted` if it is above `joint` in the source, or is -1; otherwise the joint's parent.
    [[nodiscard]] int ancestor_or_parent(int joint, int wanted) const noexcept {
        int ancestor = source_[joint].parent;
        while (ancestor > wanted) ancestor = source_[ancestor].parent;
        return ancestor == wanted ? wanted : source_[joint].parent;
    }

    /// The source joint with the turns of the unpaired ones above it. The topmost also takes on their travel.
    [[nodiscard]] Transform gathered(const Link& link, std::span<const Transform> pose) const noexcept {
        Transform seen = detail::at(pose, link.source);
        for (int joint = source_[link.source].parent; joint != link.above; joint = source_[joint].parent) {
            const Transform& outer = detail::at(pose, joint);
            seen.rotation = outer.rotation * seen.rotation;
            if (link.above < 0)
                seen.translation = outer.translation + outer.rotation * (outer.scale * seen.translation);
        }
        return seen;
    }

    Skeleton source_;
    Skeleton target_;
    /// By joint of the target.
    std::vector<Link> links_;
    float scale_;
};

} // namespace flipbook::rig
