// From glTF's animations to clips.
#pragma once
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "../../rig/clip_checks.hpp"
#include "model.hpp"
#include "reader.hpp"

namespace flipbook::detail {

inline void read_gltf_keys(GltfReader& in, const std::string& place, const tinygltf::AnimationSampler& sampler,
                           rig::Channel& channel) {
    if (sampler.interpolation == "STEP")
        channel.interpolation = rig::Interpolation::step;
    else if (sampler.interpolation == "CUBICSPLINE")
        channel.interpolation = rig::Interpolation::cubic;
    else if (sampler.interpolation != "LINEAR")
        in.refuse(place + ".interpolation", "STEP, LINEAR or CUBICSPLINE, found ", in_quotes(sampler.interpolation));
    for (const float time : in.numbers<float>(place + ".input", sampler.input, 1, 1).numbers)
        channel.times.push_back(seconds(time));
    const int width = channel.property == rig::Property::rotation ? 4 : 3;
    const GltfArray<float> values = in.numbers<float>(place + ".output", sampler.output, width, width);
    for (int i = 0; i < values.size(); ++i)
        channel.values.emplace_back(values[i][0], values[i][1], values[i][2], width == 4 ? values[i][3] : 0.0f);
}

inline rig::Clip read_gltf_clip(GltfReader& in, const std::string& place, const tinygltf::Animation& animation,
                                const std::vector<int>& joint_of) {
    rig::Clip clip;
    if (in.importer.options.each != Time{}) clip.each = in.importer.options.each;
    for (int index = 0; index < count_of(animation.channels) && !in.failed(); ++index) {
        const tinygltf::AnimationChannel& source = at(animation.channels, index);
        const std::string own = text(place, ".channels[", index, "]");
        const std::string& path = source.target_path;
        if (source.target_node < 0 || (path != "translation" && path != "rotation" && path != "scale")) {
            in.tally(own, text("it animates ", in_quotes(path), ", not a node's transform, and is left out"));
            continue;
        }
        in.item(own + ".target.node", in.file.nodes, source.target_node, "nodes");
        const tinygltf::AnimationSampler* sampler =
            in.item(own + ".sampler", animation.samplers, source.sampler, "samplers for it");
        if (!sampler) break;
        rig::Channel& channel = clip.channels.emplace_back();
        channel.joint = at(joint_of, source.target_node);
        channel.property = path == "translation" ? rig::Property::translation
                           : path == "scale"     ? rig::Property::scale
                                                 : rig::Property::rotation;
        read_gltf_keys(in, text(place, ".samplers[", source.sampler, "]"), *sampler, channel);
    }
    return clip;
}

inline void read_gltf_animations(GltfReader& in, const std::vector<int>& joint_of, rig::Model& model) {
    std::map<std::string, int> uses;
    for (const tinygltf::Animation& animation : in.file.animations) {
        const std::string place = text("$.animations[", model.clips.size(), "]");
        rig::Clip clip = read_gltf_clip(in, place, animation, joint_of);
        // A set will keep a slot for each of its steps and a still pose of the whole skeleton.
        if (!in.accept(place, validate_clip(clip, model.skeleton)) ||
            !in.admit(place, step_count_of(clip) + model.skeleton.size()))
            return;

        const std::string wanted = animation.name.empty() ? text(model.clips.size()) : animation.name;
        std::string name = wanted;
        for (int& count = uses.try_emplace(wanted, 0).first->second; ++count > 1;) {
            name = text(wanted, "#", count);
            if (uses.try_emplace(name, 1).second) break;
        }
        if (name != wanted)
            in.importer.warn("another animation is also named ", in_quotes(wanted), "; it is loaded as ",
                             in_quotes(name));
        model.clips.push_back({std::move(name), std::move(clip)});
    }
}

} // namespace flipbook::detail
