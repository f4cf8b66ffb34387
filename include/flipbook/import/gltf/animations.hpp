// Turns glTF's animations into clips.
#pragma once
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../../rig/clip_checks.hpp"
#include "accessors.hpp"
#include "model.hpp"

namespace flipbook::detail {

/// Returns the property that a channel's `path` names, or nothing if it is not part of a transform.
[[nodiscard]] inline std::optional<rig::Property> gltf_property(const std::string& path) noexcept {
    if (path == "translation") return rig::Property::translation;
    if (path == "rotation") return rig::Property::rotation;
    if (path == "scale") return rig::Property::scale;
    return std::nullopt;
}

inline std::vector<Time> read_gltf_times(GltfReader& in, const std::string& place,
                                         const tinygltf::AnimationSampler& sampler) {
    const GltfArray<float> input = read_gltf_accessor<float>(in, place + ".input", sampler.input, 1, 1);
    std::vector<Time> times;
    times.reserve(input.numbers.size());
    for (const float time : input.numbers) times.push_back(seconds(time));
    return times;
}

/// Reads a sampler's interpolation and values into `channel`, whose property must be set.
inline void read_gltf_values(GltfReader& in, const std::string& place, const tinygltf::AnimationSampler& sampler,
                             rig::Channel& channel) {
    if (sampler.interpolation == "STEP")
        channel.interpolation = rig::Interpolation::step;
    else if (sampler.interpolation == "CUBICSPLINE")
        channel.interpolation = rig::Interpolation::cubic;
    else if (sampler.interpolation != "LINEAR")
        in.refuse(place + ".interpolation", "STEP, LINEAR or CUBICSPLINE, found ", in_quotes(sampler.interpolation));
    const int width = channel.property == rig::Property::rotation ? 4 : 3;
    const GltfArray<float> values = read_gltf_accessor<float>(in, place + ".output", sampler.output, width, width);
    channel.values.reserve(static_cast<std::size_t>(values.size()));
    for (int i = 0; i < values.size(); ++i)
        channel.values.emplace_back(values[i][0], values[i][1], values[i][2], width == 4 ? values[i][3] : 0.0f);
}

/// The times of the first and the last key of an animation, over all its channels.
struct GltfKeyRange {
    Time first;
    Time last;
};

/// Makes `clip` last until the end of `keys`. With `start_at_first_key` it also makes it start at their beginning, and
/// otherwise it warns if that is not at zero.
inline void fit_gltf_clip_to_keys(GltfReader& in, const std::string& place, GltfKeyRange keys, rig::Clip& clip) {
    if (in.importer.options.start_at_first_key) {
        for (rig::Channel& channel : clip.channels)
            for (Time& time : channel.times) time -= keys.first;
        keys = {Time{}, keys.last - keys.first};
    }
    // A channel that was left out can be the longest one.
    if (keys.last > Time{} && keys.last != length_of(clip)) clip.length = keys.last;

    const std::int64_t first_ms = std::llround(keys.first.seconds() * 1000);
    const bool is_still = keys.first == keys.last;
    if (first_ms == 0 || is_still) return;
    in.warn_merged(
        place, text("its first key is at ", first_ms, " ms, so ",
                    first_ms > 0 ? "it holds still for that long on each lap" : "its keys before zero are never played",
                    "; set start_at_first_key to start there"));
}

inline rig::Clip read_gltf_clip(GltfReader& in, const std::string& place, const tinygltf::Animation& animation,
                                const std::vector<int>& joint_of) {
    rig::Clip clip;
    if (in.importer.options.each != Time{}) clip.each = in.importer.options.each;
    std::optional<GltfKeyRange> keys;
    for (int index = 0; index < count_of(animation.channels); ++index) {
        const tinygltf::AnimationChannel& source = at(animation.channels, index);
        const std::string channel_place = text(place, ".channels[", index, "]");
        const tinygltf::AnimationSampler* sampler =
            in.item(channel_place + ".sampler", animation.samplers, source.sampler, "samplers for it");
        if (!sampler) return clip;
        const std::string sampler_place = text(place, ".samplers[", source.sampler, "]");
        std::vector<Time> times = read_gltf_times(in, sampler_place, *sampler);
        for (const Time time : times)
            keys = keys ? GltfKeyRange{min_of(keys->first, time), max_of(keys->last, time)} : GltfKeyRange{time, time};

        const std::optional<rig::Property> property = gltf_property(source.target_path);
        if (!property || source.target_node < 0) {
            in.warn_merged(channel_place,
                           text("it animates ", in_quotes(source.target_path),
                                property ? " of no node" : ", not a node's transform", ", and is left out"));
            continue;
        }
        if (!in.item(channel_place + ".target.node", in.file.nodes, source.target_node, "nodes")) return clip;
        clip.channels.push_back(
            {.joint = at(joint_of, source.target_node), .property = *property, .times = std::move(times)});
        read_gltf_values(in, sampler_place, *sampler, clip.channels.back());
    }
    if (keys)
        fit_gltf_clip_to_keys(in, animation.name.empty() ? place : text(place, " ", in_quotes(animation.name)), *keys,
                              clip);
    return clip;
}

/// Returns `wanted`, or if that is taken, `wanted#2`, `wanted#3` and so on. `uses` counts the names so far.
inline std::string unique_clip_name(const std::string& wanted, std::map<std::string, int>& uses) {
    int& count = uses[wanted];
    if (++count == 1) return wanted;
    while (!uses.try_emplace(text(wanted, "#", count), 1).second) ++count;
    return text(wanted, "#", count);
}

inline void read_gltf_animations(GltfReader& in, const std::vector<int>& joint_of, rig::Model& model) {
    std::map<std::string, int> uses;
    for (const tinygltf::Animation& animation : in.file.animations) {
        const std::string place = text("$.animations[", model.clips.size(), "]");
        rig::Clip clip = read_gltf_clip(in, place, animation, joint_of);
        if (!in.accept(place, validate_clip(clip, model.skeleton))) return;
        // A set will keep a segment for each step, and playing the clip takes time for each joint.
        if (!in.charge_items(place, step_count_of(clip) + model.skeleton.size())) return;

        const std::string wanted = animation.name.empty() ? text(model.clips.size()) : animation.name;
        std::string name = unique_clip_name(wanted, uses);
        if (name != wanted)
            in.importer.warn("another animation is also named ", in_quotes(wanted), "; it is loaded as ",
                             in_quotes(name));
        model.clips.push_back({std::move(name), std::move(clip)});
    }
}

} // namespace flipbook::detail
