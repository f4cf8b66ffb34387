// Turns the channels of a valid clip into curves.
#pragma once
#include <algorithm>
#include <cstring>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "curves.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// Fills the tables of a `Curves`. Channels may be added in any order, and must outlive this object.
class CurvesBuilder {
public:
    explicit CurvesBuilder(std::span<const rig::Transform> rest) { built_.rest = rest; }

    /// Adds a channel as floats, with no loss.
    void add_floats(const rig::Channel& channel) {
        groups_[{add_times(channel.times), channel.property, channel.interpolation}][channel.joint] = &channel;
    }

    /// Adds a channel that always has one value.
    void add_constant(const rig::Channel& channel, Float4 value) {
        built_.constants.push_back({channel.joint, channel.property});
        store_float4(value, built_.constants.back().value.data());
    }

    /// Adds a compressed channel.
    void add_packed(PackedCurve curve, const std::vector<KeyBlock>& blocks, const std::vector<QuantizedKey>& keys) {
        std::vector<std::uint8_t>& stream = built_.packed.stream;
        for (auto block = blocks.rbegin(); block != blocks.rend(); ++block) {
            stream.resize(stream.size() + sizeof(KeyBlock));
            std::memcpy(&*(stream.end() - sizeof(KeyBlock)), &*block, sizeof(KeyBlock));
        }
        curve.first_byte = count_of(stream);
        curve.format.append(keys, stream);
        built_.packed.curves.push_back(curve);
    }

    /// Returns the tables, with no spare capacity. `knots` are those of the compressed channels, if there are any.
    [[nodiscard]] Curves finish(const std::vector<std::int32_t>& knots = {}) {
        // Sampling tests each curve's kind. The processor predicts that well when curves of one kind are together.
        std::sort(built_.constants.begin(), built_.constants.end(), [](const ConstantCurve& a, const ConstantCurve& b) {
            return std::tie(a.property, a.joint) < std::tie(b.property, b.joint);
        });
        shrink_all(built_.constants);
        finish_floats(built_.floats);
        if (!built_.packed.curves.empty()) finish_packed(built_.packed, knots);
        return std::move(built_);
    }

private:
    /// Returns where these times start in the table. They are added only if no earlier channel has the same ones.
    int add_times(const std::vector<Time>& times) {
        std::vector<std::int32_t> counts;
        counts.reserve(times.size());
        for (const Time time : times) counts.push_back(static_cast<std::int32_t>(time.count()));
        std::vector<std::int32_t>& table = built_.floats.times;
        const auto [entry, inserted] = first_times_.try_emplace(counts, count_of(table));
        if (inserted) table.insert(table.end(), counts.begin(), counts.end());
        return entry->second;
    }

    void finish_floats(FloatCurves& out) const {
        for (const auto& [shared, channels] : groups_) {
            const rig::Channel& any = *channels.begin()->second;
            const CurveGroup group{count_of(channels),   count_of(any.times), count_of(out.joints), std::get<0>(shared),
                                   count_of(out.floats), any.property,        any.interpolation};
            out.groups.push_back(group);
            out.floats.resize(out.floats.size() +
                              any.values.size() * static_cast<std::size_t>(group.curve_count * width_of(any.property)));
            for (const auto& [joint, channel] : channels) {
                write_column(*channel, group, count_of(out.joints) - group.first_joint, out.floats);
                out.joints.push_back(joint);
            }
        }
        if (!out.floats.empty()) out.floats.push_back(0);
        shrink_all(out.groups, out.joints, out.times, out.floats);
    }

    /// Writes a channel's values into the rows of its group, as the curve with the index `curve`.
    static void write_column(const rig::Channel& channel, const CurveGroup& group, int curve,
                             std::vector<float>& floats) {
        const bool uses_slerp =
            channel.property == rig::Property::rotation && channel.interpolation != rig::Interpolation::cubic;
        Float4 previous{};
        for (int row = 0; row < count_of(channel.values); ++row) {
            Float4 value = to_float4(at(channel.values, row));
            // q and -q are the same rotation. Store the one that is nearer to the previous key, so that sampling always
            // takes the shorter arc without a test.
            if (uses_slerp) value = normalize_quat(value) * (dot4(value, previous) < 0 ? -1.0f : 1.0f);
            for (int i = 0; i < width_of(channel.property); ++i) at(floats, group.index_of(row, curve) + i) = value[i];
            previous = value;
        }
    }

    static void finish_packed(PackedCurves& out, const std::vector<std::int32_t>& knots) {
        const auto is_single = [](const PackedCurve& curve) {
            return curve.omitted_component == no_omitted_component || curve.interpolation == PackedInterpolation::step;
        };
        const auto order = [&](const PackedCurve& curve) {
            return std::tuple(is_single(curve), curve.interpolation, curve.property, curve.sparse, curve.joint);
        };
        std::sort(out.curves.begin(), out.curves.end(),
                  [&](const PackedCurve& a, const PackedCurve& b) { return order(a) < order(b); });
        for (const PackedCurve& curve : out.curves)
            if (!is_single(curve))
                ++(curve.interpolation == PackedInterpolation::linear ? out.linear_count : out.slerp_count);
        out.knots = knots;
        out.stream.resize(out.stream.size() + sizeof(std::uint64_t));
        shrink_all(out.curves, out.stream);
    }

    Curves built_;
    std::map<std::vector<std::int32_t>, int> first_times_;
    /// The channels of each `CurveGroup` by joint, under the start of their times and what else they share.
    std::map<std::tuple<int, rig::Property, rig::Interpolation>, std::map<int, const rig::Channel*>> groups_;
};

/// Returns true if two values of a property are exactly the same.
[[nodiscard]] inline bool is_same_value(Float4 a, Float4 b, rig::Property property) noexcept {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && (width_of(property) == 3 || a[3] == b[3]);
}

/// Returns the value of a channel's first key.
[[nodiscard]] inline Float4 first_value_of(const rig::Channel& channel) noexcept {
    return to_float4(channel.values[channel.interpolation == rig::Interpolation::cubic ? 1 : 0]);
}

/// Returns true if all of a channel's keys have exactly one value, and any tangents are zero.
[[nodiscard]] inline bool is_constant(const rig::Channel& channel) noexcept {
    for (std::size_t index = 0; index < channel.values.size(); ++index) {
        const bool is_tangent = channel.interpolation == rig::Interpolation::cubic && index % 3 != 1;
        const Float4 expected = is_tangent ? Float4{} : first_value_of(channel);
        if (!is_same_value(to_float4(channel.values[index]), expected, channel.property)) return false;
    }
    return true;
}

/// Returns the uncompressed curves of a valid clip. A constant channel keeps one value, or none if it is at rest.
[[nodiscard]] inline Curves curves_of(const rig::Clip& clip, const rig::Skeleton& skeleton) {
    CurvesBuilder builder(skeleton.rest_pose());
    for (const rig::Channel& channel : clip.channels) {
        if (!is_constant(channel)) {
            builder.add_floats(channel);
            continue;
        }
        const Float4 rest = get_property(skeleton[channel.joint].rest, channel.property);
        const Float4 given = first_value_of(channel);
        const Float4 value = channel.property == rig::Property::rotation ? normalize_quat(given) : given;
        if (!is_same_value(given, rest, channel.property) && !is_same_value(value, rest, channel.property))
            builder.add_constant(channel, value);
    }
    return builder.finish();
}

/// Returns the memory that the keys of a clip's constant channels would take, if `curves_of` kept them.
[[nodiscard]] inline std::int64_t constant_key_bytes(const rig::Clip& clip) noexcept {
    std::int64_t floats = 0;
    for (const rig::Channel& channel : clip.channels)
        if (is_constant(channel)) floats += std::int64_t{count_of(channel.values)} * width_of(channel.property);
    return floats * static_cast<std::int64_t>(sizeof(float));
}

} // namespace flipbook::detail
