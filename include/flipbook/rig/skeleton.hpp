// A tree of joints, and the conversion of a local pose to model space.
#pragma once
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/base/result.hpp"
#include "../core/base/shared_ptr.hpp"
#include "transform.hpp"

namespace flipbook::detail {
class PoseEditor;
}

namespace flipbook::rig {

/// One joint of a skeleton, as editable data.
struct Joint {
    /// The name that `Skeleton::find` looks for. It need not be unique.
    std::string name{};
    /// The index of the parent, which must be an earlier joint, or -1 if there is none.
    int parent = -1;
    /// The joint's transform when nothing animates it.
    Transform rest{};

    friend bool operator==(const Joint&, const Joint&) = default;
};

/// A validated tree of joints, in which every parent comes before its children. It is read-only, so any number of
/// threads may use it. Copies share one storage.
class Skeleton {
public:
    /// Makes a skeleton with no joints.
    Skeleton() : Skeleton(new Storage) {}

    /// Validates the joints and makes a skeleton. Rest rotations are scaled to unit length. An error names the joint.
    static Result<Skeleton> make(std::vector<Joint> joints) {
        auto* storage = new Storage;
        Skeleton skeleton(storage);
        for (Joint& joint : joints) {
            const int index = detail::count_of(storage->parents);
            if (const Result<void> valid = validate(joint, index); !valid)
                return detail::fail("joint ", index, " \"", joint.name, "\": ", valid.error().message);
            joint.rest.rotation = detail::to_quat(detail::normalize_quat(detail::to_float4(joint.rest.rotation)));
            storage->parents.push_back(joint.parent);
            storage->rest.push_back(joint.rest);
        }
        storage->joints = std::move(joints);
        storage->order_depth_first();
        return skeleton;
    }

    /// Returns the number of joints.
    [[nodiscard]] int size() const noexcept { return detail::count_of(storage_->joints); }

    /// Returns a joint. The index must be in range.
    [[nodiscard]] const Joint& operator[](int index) const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        FLIPBOOK_ASSERT(index >= 0 && index < size(), "Skeleton: there is no such joint");
        return detail::at(storage_->joints, index);
    }

    /// Returns the index of the first joint with this name, or -1.
    [[nodiscard]] int find(std::string_view name) const noexcept {
        for (int index = 0; index < size(); ++index)
            if ((*this)[index].name == name) return index;
        return -1;
    }

    /// Returns the rest transform of every joint. Copy it to get a pose of the right size.
    [[nodiscard]] const std::vector<Transform>& rest_pose() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return storage_->rest;
    }

    /// Returns a mask for `blend` that is 1 for `joint` and its descendants, and 0 for the other joints. For -1 it is
    /// all 0.
    [[nodiscard]] std::vector<float> mask(int joint) const {
        std::vector<float> weights(storage_->joints.size());
        for (int index = 0; index < size(); ++index) {
            const int parent = (*this)[index].parent;
            const float inherited = parent < 0 ? 0.0f : detail::at(weights, parent);
            detail::at(weights, index) = index == joint ? 1.0f : inherited;
        }
        return weights;
    }

    /// Writes each joint's matrix, which converts from the joint's space to model space. `pose` may cover only the
    /// first joints, and `model` must be at least as long as `pose`.
    void local_to_model(std::span<const Transform> pose, std::span<glm::mat4> model) const noexcept {
        FLIPBOOK_ASSERT(detail::count_of(pose) <= size(), "local_to_model: the pose is longer than the skeleton");
        FLIPBOOK_ASSERT(model.size() >= pose.size(), "local_to_model: there are fewer matrices than joints");
        const glm::mat4 identity(1.0f);
        const int* parents = storage_->parents.data();
        for (std::size_t joint = 0; joint < pose.size(); ++joint)
            detail::compose(parents[joint] < 0 ? identity : detail::at(model, parents[joint]), pose[joint],
                            model[joint]);
    }

private:
    friend detail::PoseEditor;

    struct Storage : detail::RefCounted {
        std::vector<Joint> joints;
        // These repeat what every tick reads, so that it lies together in memory without the names.
        std::vector<int> parents;
        std::vector<Transform> rest;
        /// The joints in an order in which each is followed by all its descendants.
        std::vector<int> depth_first;
        /// For each joint, the part of `depth_first` that holds it and its descendants.
        std::vector<std::span<const int>> subtrees;

        void order_depth_first() {
            const int count = detail::count_of(parents);
            std::vector<std::size_t> sizes(parents.size(), 1);
            for (int joint = count - 1; joint >= 0; --joint)
                if (const int parent = detail::at(parents, joint); parent >= 0)
                    detail::at(sizes, parent) += detail::at(sizes, joint);
            // Each joint claims room for its subtree out of its parent's. Item 0 stands for the parent of the roots.
            std::vector<std::size_t> next_free(parents.size() + 1);
            depth_first.resize(parents.size());
            for (int joint = 0; joint < count; ++joint) {
                std::size_t& start = detail::at(next_free, detail::at(parents, joint) + 1);
                depth_first[start] = joint;
                subtrees.emplace_back(&depth_first[start], detail::at(sizes, joint));
                detail::at(next_free, joint + 1) = start + 1;
                start += detail::at(sizes, joint);
            }
        }
    };

    explicit Skeleton(const Storage* storage) noexcept : storage_(storage) {}

    static Result<void> validate(const Joint& joint, int index) {
        if (joint.parent < -1 || joint.parent >= index)
            return detail::fail("expected an earlier joint or -1 as its parent, found ", joint.parent);
        const Transform& rest = joint.rest;
        if (!detail::is_bounded(rest.translation) || !detail::is_bounded(detail::to_float4(rest.rotation)) ||
            !detail::is_bounded(rest.scale))
            return detail::fail("expected finite numbers up to 1e12 in its rest pose, found others");
        return {};
    }

    detail::SharedPtr<Storage> storage_;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// Returns each joint's model-space matrix in the rest pose.
[[nodiscard]] inline std::vector<glm::mat4> rest_matrices(const rig::Skeleton& skeleton) {
    std::vector<glm::mat4> model(skeleton.rest_pose().size());
    skeleton.local_to_model(skeleton.rest_pose(), model);
    return model;
}

} // namespace flipbook::detail
