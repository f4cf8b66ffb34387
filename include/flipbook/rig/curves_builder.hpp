// Turns the channels of a valid clip into curves.
#pragma once
#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "curves.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// Fills the tables of a `Curves`. Curves must be added in the order of their joints.
class CurvesBuilder {
public:
    explicit CurvesBuilder(std::span<const rig::Transform> rest) { built.rest = rest; }

    Curves built;

    /// Adds a channel as floats, with no loss.
    void add(const rig::Channel& channel) {
        const Curve curve{
            channel.joint,    count_of(channel.times), add_times(channel.times), count_of(built.floats) - 1,
            channel.property, channel.interpolation};
        const bool uses_slerp =
            curve.property == rig::Property::rotation && curve.interpolation != rig::Interpolation::cubic;
        Float4 previous{};
        for (const glm::vec4& given : channel.values) {
            Float4 value = to_float4(given);
            // q and -q are the same rotation. Store the one that is nearer to the previous key, so that sampling always
            // takes the shorter arc without a test.
            if (uses_slerp) value = normalize_quat(value) * (dot4(value, previous) < 0 ? -1.0f : 1.0f);
            for (int i = 0; i < curve.width(); ++i) built.floats.insert(built.floats.end() - 1, value[i]);
            previous = value;
        }
        built.curves.push_back(curve);
    }

    /// Adds a compressed channel.
    void add(PackedCurve curve, const std::vector<KeyBlock>& blocks, const std::vector<QuantizedKey>& keys) {
        for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
            built.stream.resize(built.stream.size() + sizeof(KeyBlock));
            std::memcpy(&*(built.stream.end() - sizeof(KeyBlock)), &*block, sizeof(KeyBlock));
        }
        curve.first_byte = count_of(built.stream);
        curve.format.append(keys, built.stream);
        built.packed.push_back(curve);
    }

private:
    /// Returns where these times start in `built.times`. They are added only if no earlier channel has the same ones.
    int add_times(const std::vector<Time>& times) {
        std::vector<std::int32_t> counts;
        counts.reserve(times.size());
        for (const Time time : times) counts.push_back(static_cast<std::int32_t>(time.count()));
        const auto [entry, inserted] = first_times_.try_emplace(counts, count_of(built.times));
        if (inserted) built.times.insert(built.times.end(), counts.begin(), counts.end());
        return entry->second;
    }

    std::map<std::vector<std::int32_t>, int> first_times_;
};

/// Returns a clip's channels in the order that its curves have: by joint, and then by property.
[[nodiscard]] inline std::vector<const rig::Channel*> channels_by_joint(const rig::Clip& clip) {
    std::vector<const rig::Channel*> sorted;
    sorted.reserve(clip.channels.size());
    for (const rig::Channel& channel : clip.channels) sorted.push_back(&channel);
    std::sort(sorted.begin(), sorted.end(), [](const rig::Channel* a, const rig::Channel* b) {
        return a->joint != b->joint ? a->joint < b->joint : a->property < b->property;
    });
    return sorted;
}

/// Returns the uncompressed curves of a valid clip.
[[nodiscard]] inline Curves curves_of(const rig::Clip& clip, const rig::Skeleton& skeleton) {
    CurvesBuilder builder(skeleton.rest_pose());
    for (const rig::Channel* channel : channels_by_joint(clip)) builder.add(*channel);
    return std::move(builder.built);
}

} // namespace flipbook::detail
