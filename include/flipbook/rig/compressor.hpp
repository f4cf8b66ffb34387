// Compresses a clip as far as a tolerance in model space allows, and measures the error.
#pragma once
#include <set>
#include <utility>
#include <vector>

#include "curves_builder.hpp"
#include "key_reduction.hpp"

namespace flipbook::detail {

/// Compresses all the channels of one clip.
///
/// A small error at the hip is a large one at the toe, so the error that a channel is allowed is divided by its
/// *sensitivity*. Errors along a limb partly add up and partly cancel, so the whole skeleton is then measured, and the
/// allowance shrinks until the result is within the tolerance.
class Compressor {
public:
    /// The three references must outlive this object. `raw` is `curves_of(clip, skeleton)`.
    Compressor(const rig::Clip& clip, const rig::Skeleton& skeleton, const Curves& raw, float skin_depth)
        : skeleton_(skeleton), raw_(raw), channels_(channels_by_joint(clip)), skin_depth_(skin_depth) {
        knots_ = knots_of(raw);
        for (const Curve& curve : raw.curves) reductions_.emplace_back(raw, curve, knots_);

        const std::vector<glm::mat4> rest = rest_matrices(skeleton);
        for (const glm::mat4& matrix : rest) {
            const float longest =
                max_of(glm::length(matrix[0]), max_of(glm::length(matrix[1]), glm::length(matrix[2])));
            scales_.push_back(clamped(longest, 1e-12f, max_rig_magnitude));
        }
        reaches_.resize(rest.size(), skin_depth);
        for (int joint = skeleton.size() - 1; joint >= 0; --joint)
            if (const int parent = skeleton[joint].parent; parent >= 0)
                at(reaches_, parent) = max_of(
                    at(reaches_, parent), at(reaches_, joint) + glm::distance(at(rest, joint)[3], at(rest, parent)[3]));
    }

    /// Returns the compressed curves and their error. If nothing smaller is within the tolerance, it returns the raw
    /// curves.
    [[nodiscard]] std::pair<Curves, float> run(float tolerance) const {
        std::pair<Curves, float> best{raw_, 0.0f};
        float allowance = tolerance;
        for (int attempt = 0; attempt < 16 && !knots_.empty(); ++attempt) {
            Curves curves = reduced(allowance);
            const float error = worst_error(curves);
            if (error <= tolerance && curves.bytes() < raw_.bytes()) best = {std::move(curves), error};
            if (error <= tolerance) break;
            allowance *= clamped(std::sqrt(tolerance / error), 0.5f, 0.9f);
        }
        return best;
    }

private:
    /// Returns the clip's knots: the time of every key of every curve. A cubic curve adds about 24 a second, because
    /// packed keys are joined by straight lines.
    [[nodiscard]] static std::vector<std::int32_t> knots_of(const Curves& raw) {
        std::set<std::int32_t> knots(raw.times.begin(), raw.times.end());
        for (const Curve& curve : raw.curves) {
            for (int key = 1; key < curve.key_count && curve.interpolation == rig::Interpolation::cubic; ++key) {
                const std::int64_t from = at(raw.times, curve.first_time + key - 1);
                const std::int64_t length = at(raw.times, curve.first_time + key) - from;
                const std::int64_t parts = min_of<std::int64_t>(length / fps(24).count(), 32);
                for (int part = 1; part < parts; ++part)
                    knots.insert(static_cast<std::int32_t>(from + length * part / parts));
            }
        }
        return {knots.begin(), knots.end()};
    }

    /// Returns how far the skin moves, in model space, for each unit of error in this curve.
    [[nodiscard]] float sensitivity(const Curve& curve) const noexcept {
        const rig::Joint& joint = skeleton_[curve.joint];
        const float parent_scale = joint.parent < 0 ? 1 : at(scales_, joint.parent);
        if (curve.property == rig::Property::translation) return parent_scale;
        return at(reaches_, curve.joint) *
               (curve.property == rig::Property::scale ? parent_scale / at(scales_, curve.joint) : 1);
    }

    /// Returns each curve in its smallest form that moves the skin by no more than about `allowance`.
    [[nodiscard]] Curves reduced(float allowance) const {
        CurvesBuilder builder(raw_.rest);
        Curves& built = builder.built;
        for (int index = 0; index < count_of(raw_.curves); ++index) {
            const Curve& curve = at(raw_.curves, index);
            const KeyReduction& reduction = at(reductions_, index);
            const float allowed = allowance / max_of(sensitivity(curve), 1e-20f);
            if (reduction.stays_near(reduction.rest(), allowed)) continue;
            if (reduction.stays_near(reduction.first(), allowed)) {
                built.constants.push_back({curve.joint, curve.property});
                store_float4(reduction.first(), built.constants.back().value.data());
                continue;
            }
            const ReducedKeys kept = reduction.keys(allowed);
            const rig::Channel& channel = *at(channels_, index);
            const bool is_smaller = !kept.keys.empty() && kept.bytes() < channel.values.size() * sizeof(glm::vec4);
            if (is_smaller)
                builder.add(kept.curve, kept.blocks, kept.keys);
            else
                builder.add(channel);
        }
        if (!built.packed.empty()) {
            built.knots = knots_;
            built.stream.resize(built.stream.size() + sizeof(std::uint64_t));
        }
        return std::move(built);
    }

    /// Returns the furthest that `curves` put any joint's skin from where the raw curves put it.
    [[nodiscard]] float worst_error(const Curves& curves) const {
        std::vector<rig::Transform> pose = skeleton_.rest_pose();
        std::vector<glm::mat4> exact(pose.size());
        std::vector<glm::mat4> approximate(pose.size());
        float worst = 0;
        for (int probe = 0; probe <= last_probe(knots_); ++probe) {
            const std::int32_t time = time_of_probe(knots_, probe);
            raw_.sample(time, 0, pose);
            skeleton_.local_to_model(pose, exact);
            curves.sample(time, 0, pose);
            skeleton_.local_to_model(pose, approximate);
            for (std::size_t joint = 0; joint < pose.size(); ++joint) {
                const glm::mat4 difference = approximate[joint] - exact[joint];
                // The skin is measured on both sides of the joint. One side is always at least as far off as the joint
                // itself, so the joint needs no test.
                for (int axis = 0; axis < 3; ++axis)
                    for (const float side : {-skin_depth_, skin_depth_})
                        worst = max_of(worst, glm::length(difference[3] + difference[axis] * (side / scales_[joint])));
            }
        }
        return worst;
    }

    const rig::Skeleton& skeleton_;
    const Curves& raw_;
    /// These two have one item for each raw curve.
    std::vector<const rig::Channel*> channels_;
    std::vector<KeyReduction> reductions_;
    float skin_depth_;
    std::vector<std::int32_t> knots_;
    /// For each joint at rest, the length of its local unit in model space.
    std::vector<float> scales_;
    /// For each joint at rest, the distance in model space to the furthest skin that it moves.
    std::vector<float> reaches_;
};

} // namespace flipbook::detail
