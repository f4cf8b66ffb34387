// Lays the channels of a valid clip out in the tables that are sampled.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstring>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "curves.hpp"

namespace flipbook::detail {

/// Fills the tables of a `Curves`. Channels may be added in any order, and must outlive this object.
class CurvesBuilder {
public:
    explicit CurvesBuilder(std::span<const rig::Transform> rest) { built_.rest = rest; }

    /// Adds a channel as floats, with no loss.
    void add_floats(const rig::Channel& channel) {
        alike_[{add_times(channel.times), channel.property, channel.interpolation}][channel.joint] = &channel;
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
        sort_by_joint(built_.constants);
        shrink_all(built_.constants);
        finish_floats(built_.floats);
        if (!built_.packed.curves.empty()) finish_packed(built_.packed, knots);
        return std::move(built_);
    }

private:
    using ChannelsByJoint = std::map<int, const rig::Channel*>;

    template <class SomeCurve>
    static void sort_by_joint(std::vector<SomeCurve>& curves) {
        std::sort(curves.begin(), curves.end(), [](const SomeCurve& a, const SomeCurve& b) {
            return std::tie(a.joint, a.property) < std::tie(b.joint, b.property);
        });
    }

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
        for (const auto& [shared, channels] : alike_) {
            const auto [first_time, property, interpolation] = shared;
            if (interpolation == rig::Interpolation::linear && count_of(channels) >= CurveGroup::min_curves) {
                add_group(channels, first_time, out);
                continue;
            }
            for (const auto& [joint, channel] : channels) {
                const int first_float = make_room(count_of(channel->values) * width_of(property), out.floats);
                out.singles.push_back(
                    {joint, count_of(channel->times), first_time, first_float, property, interpolation});
                write_values(*channel, &at(out.floats, first_float), width_of(property));
            }
        }
        sort_by_joint(out.singles);
        if (!out.floats.empty()) out.floats.push_back(0);
        shrink_all(out.groups, out.group_joints, out.singles, out.times, out.floats);
    }

    static void add_group(const ChannelsByJoint& channels, int first_time, FloatCurves& out) {
        const rig::Channel& any = *channels.begin()->second;
        const int row_length = count_of(channels) * width_of(any.property);
        const CurveGroup group{.curve_count = count_of(channels),
                               .key_count = count_of(any.times),
                               .first_joint = count_of(out.group_joints),
                               .first_time = first_time,
                               .first_float = make_room(count_of(any.times) * row_length, out.floats),
                               .property = any.property};
        out.groups.push_back(group);
        int curve = 0;
        for (const auto& [joint, channel] : channels) {
            out.group_joints.push_back(joint);
            write_values(*channel, &at(out.floats, group.index_of(0, curve++)), row_length);
        }
    }

    /// Adds `count` floats, and returns the index of the first.
    static int make_room(int count, std::vector<float>& floats) {
        floats.resize(floats.size() + static_cast<std::size_t>(count));
        return count_of(floats) - count;
    }

    /// Writes a channel's values, each `stride` floats after the one before.
    static void write_values(const rig::Channel& channel, float* out, std::ptrdiff_t stride) {
        const bool uses_slerp =
            channel.property == rig::Property::rotation && channel.interpolation != rig::Interpolation::cubic;
        Float4 previous{};
        for (int row = 0; row < count_of(channel.values); ++row) {
            Float4 value = to_float4(at(channel.values, row));
            // q and -q are the same rotation. Store the one that is nearer to the previous key, so that sampling always
            // takes the shorter arc without a test.
            if (uses_slerp) value = normalize_quat(value) * (dot4(value, previous) < 0 ? -1.0f : 1.0f);
            for (int i = 0; i < width_of(channel.property); ++i) out[row * stride + i] = value[i];
            previous = value;
        }
    }

    static void finish_packed(PackedCurves& out, const std::vector<std::int32_t>& knots) {
        sort_by_joint(out.curves);
        std::vector<PackedCurve> lists;
        for (int list = 0; list <= PackedCurves::other_list; ++list) {
            for (const PackedCurve& curve : out.curves)
                if (PackedCurves::list_of(curve) == list) lists.push_back(curve);
            at(out.list_starts, list + 1) = count_of(lists);
        }
        out.curves = std::move(lists);
        out.knots = knots;
        out.stream.resize(out.stream.size() + sizeof(std::uint64_t));
        shrink_all(out.curves, out.stream);
    }

    Curves built_;
    std::map<std::vector<std::int32_t>, int> first_times_;
    /// The float channels, under the start of their times, their property and their interpolation.
    std::map<std::tuple<int, rig::Property, rig::Interpolation>, ChannelsByJoint> alike_;
};

} // namespace flipbook::detail
