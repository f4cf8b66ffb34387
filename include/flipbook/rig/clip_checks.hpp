// Validates a clip against its skeleton, and works out its length and steps.
#pragma once
#include <array>
#include <set>
#include <utility>
#include <vector>

#include "../core/base/result.hpp"
#include "clip.hpp"
#include "skeleton.hpp"

namespace flipbook::detail {

/// The longest time that a clip may last. Key times are stored in 32 bits.
inline constexpr Time max_clip_length = seconds(45 * 60);
inline constexpr int max_clip_steps = 1 << 20;

/// Returns the length of one pass: `clip.length`, or its default.
[[nodiscard]] inline Time length_of(const rig::Clip& clip) noexcept {
    if (clip.length != Time{}) return clip.length;
    Time last;
    for (const rig::Channel& channel : clip.channels)
        if (!channel.times.empty()) last = max_of(last, channel.times.back());
    return last > Time{} ? last : clip.each;
}

/// Returns the number of steps. It rounds to the nearest, so that a slightly late last key does not add a very short
/// step.
[[nodiscard]] inline std::int64_t step_count_of(const rig::Clip& clip) noexcept {
    return max_of<std::int64_t>((length_of(clip).count() + clip.each.count() / 2) / clip.each.count(), 1);
}

[[nodiscard]] inline std::vector<Time> step_lengths_of(const rig::Clip& clip) {
    std::vector<Time> lengths(static_cast<std::size_t>(step_count_of(clip)), clip.each);
    lengths.back() = length_of(clip) - clip.each * (count_of(lengths) - 1);
    return lengths;
}

inline Result<void> validate_channel(const rig::Channel& channel, int joint_count) {
    if (channel.joint < 0 || channel.joint >= joint_count)
        return fail("expected one of the skeleton's ", joint_count, " joints, found ", channel.joint);
    if (channel.property > rig::Property::scale || channel.interpolation > rig::Interpolation::cubic)
        return fail("expected one of the three properties and interpolations, found another");
    if (channel.times.empty()) return fail("expected at least one key, found none");
    const std::size_t per_key = channel.interpolation == rig::Interpolation::cubic ? 3 : 1;
    if (channel.values.size() != channel.times.size() * per_key)
        return fail("expected ", channel.times.size() * per_key, " values for ", channel.times.size(), " keys, found ",
                    channel.values.size());
    for (std::size_t key = 0; key < channel.times.size(); ++key) {
        if (channel.times[key] > max_clip_length || channel.times[key] < -max_clip_length)
            return fail("key ", key, ": expected a time within 45 minutes, found one beyond");
        if (key > 0 && channel.times[key] < channel.times[key - 1])
            return fail("key ", key, ": expected times in order, found one before the previous key's");
    }
    for (std::size_t value = 0; value < channel.values.size(); ++value)
        if (!is_bounded(to_float4(channel.values[value])))
            return fail("key ", value / per_key, ": expected finite numbers up to 1e12, found others");
    return {};
}

inline Result<void> validate_clip(const rig::Clip& clip, const rig::Skeleton& skeleton) {
    std::set<std::pair<int, rig::Property>> taken;
    for (int index = 0; index < count_of(clip.channels); ++index) {
        const rig::Channel& channel = at(clip.channels, index);
        if (const Result<void> valid = validate_channel(channel, skeleton.size()); !valid)
            return fail("channel ", index, ": ", valid.error().message);
        if (!taken.emplace(channel.joint, channel.property).second)
            return fail("channel ", index, ": expected one channel for each property of a joint, found a second");
    }
    if (clip.each <= Time{}) return fail("expected `each` to be positive, found zero or less");
    if (const Time length = length_of(clip); length < Time{} || length > max_clip_length)
        return fail("expected a length from 0 to 45 minutes, found ", length.count() / ms(1).count(), " ms");
    if (step_count_of(clip) > max_clip_steps)
        return fail("expected at most ", max_clip_steps, " steps, found ", step_count_of(clip));
    if (clip.root < -1 || clip.root >= skeleton.size())
        return fail("expected `root` to be -1 or one of the skeleton's ", skeleton.size(), " joints, found ",
                    clip.root);
    return {};
}

} // namespace flipbook::detail
