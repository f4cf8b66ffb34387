// Compresses a clip as far as a tolerance in model space allows, and measures the error.
#pragma once
#include <set>
#include <utility>
#include <vector>

#include "key_reduction.hpp"
#include "raw_curves.hpp"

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
        : skeleton_(skeleton), raw_(raw), channels_(clip.channels), skin_depth_(skin_depth), knots_(knots_of(clip)) {
        for (const rig::Channel& channel : channels_) reductions_.emplace_back(channel, knots_);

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
    [[nodiscard]] static std::vector<std::int32_t> knots_of(const rig::Clip& clip) {
        std::set<std::int32_t> knots;
        const rig::Channel* previous = nullptr;
        for (const rig::Channel& channel : clip.channels) {
            const bool is_cubic = channel.interpolation == rig::Interpolation::cubic;
            if (!is_cubic && previous && previous->times == channel.times) continue;
            previous = &channel;
            for (const Time time : channel.times) knots.insert(static_cast<std::int32_t>(time.count()));
            for (std::size_t key = 1; key < channel.times.size() && is_cubic; ++key) {
                const std::int64_t from = channel.times[key - 1].count();
                const std::int64_t length = channel.times[key].count() - from;
                const std::int64_t parts = min_of<std::int64_t>(length / fps(24).count(), 32);
                for (int part = 1; part < parts; ++part)
                    knots.insert(static_cast<std::int32_t>(from + length * part / parts));
            }
        }
        return {knots.begin(), knots.end()};
    }

    /// Returns how far the skin moves, in model space, for each unit of error in this channel.
    [[nodiscard]] float sensitivity(const rig::Channel& channel) const noexcept {
        const rig::Joint& joint = skeleton_[channel.joint];
        const float parent_scale = joint.parent < 0 ? 1 : at(scales_, joint.parent);
        if (channel.property == rig::Property::translation) return parent_scale;
        return at(reaches_, channel.joint) *
               (channel.property == rig::Property::scale ? parent_scale / at(scales_, channel.joint) : 1);
    }

    /// Returns each channel in its smallest form that moves the skin by no more than about `allowance`.
    [[nodiscard]] Curves reduced(float allowance) const {
        CurvesBuilder builder(raw_.rest);
        for (int index = 0; index < count_of(channels_); ++index) {
            const rig::Channel& channel = at(channels_, index);
            const KeyReduction& reduction = at(reductions_, index);
            const float allowed = allowance / max_of(sensitivity(channel), 1e-20f);
            if (reduction.stays_near(get_property(skeleton_[channel.joint].rest, channel.property), allowed)) continue;
            if (is_constant(channel) || reduction.stays_near(reduction.first(), allowed)) {
                builder.add_constant(channel, reduction.first());
                continue;
            }
            const ReducedKeys kept = reduction.keys(allowed);
            const bool is_smaller = !kept.keys.empty() && kept.bytes() < channel.values.size() * sizeof(glm::vec4);
            if (is_smaller)
                builder.add_packed(kept.curve, kept.blocks, kept.keys);
            else
                builder.add_floats(channel);
        }
        return builder.finish(knots_);
    }

    /// Returns the furthest that `curves` put any joint's skin from where the raw curves put it.
    [[nodiscard]] float worst_error(const Curves& curves) const {
        std::vector<rig::Transform> pose = skeleton_.rest_pose();
        std::vector<glm::mat4> exact(pose.size());
        std::vector<glm::mat4> approximate(pose.size());
        float worst = 0;
        for (int probe = 0; probe <= last_probe(knots_); ++probe) {
            const std::int32_t time = time_of_probe(knots_, probe);
            raw_.sample(time, {0, pose});
            skeleton_.local_to_model(pose, exact);
            curves.sample(time, {0, pose});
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
    const std::vector<rig::Channel>& channels_;
    /// There is one for each channel.
    std::vector<KeyReduction> reductions_;
    float skin_depth_;
    std::vector<std::int32_t> knots_;
    /// For each joint at rest, the length of its local unit in model space.
    std::vector<float> scales_;
    /// For each joint at rest, the distance in model space to the furthest skin that it moves.
    std::vector<float> reaches_;
};

} // namespace flipbook::detail
