// Chooses the poses to draw: the steps of each clip, with the clip's travel over the ground taken out of them.
#pragma once
#include <flipbook/gltf_loader.hpp>

#include <string>
#include <vector>

#include "../common/index.hpp"
#include "bake.hpp"
#include "posed_mesh.hpp"
#include "rest_metrics.hpp"

namespace tool {

/// One clip, divided into steps of equal length.
struct SampledClip {
    std::string name;
    bool loops = true;
    /// The duration of each step.
    fb::Time each;
    /// The clip's time at the start of each step, and then at the end of the last one.
    std::vector<fb::Time> times;
    /// The place on the ground that the pivot has reached at each of those times.
    std::vector<glm::vec3> path;

    [[nodiscard]] int steps() const { return count_of(times) - 1; }
};

/// Divides a model's clips into steps, and poses its meshes for each step. The model must outlive it.
class ModelSampler {
public:
    /// Throws `Failure` if the options name something that the model lacks, or ask for too many frames.
    ModelSampler(const fb::rig::Model& model, const BakeOptions& options);

    [[nodiscard]] const std::vector<SampledClip>& clips() const { return sampled_clips_; }
    /// Returns warnings for the user.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
    /// Returns every mesh at a step, with the pivot at the origin.
    [[nodiscard]] std::vector<PosedMesh> posed_meshes(const SampledClip& clip, int step) const;

private:
    [[nodiscard]] std::vector<glm::mat4> joints(const std::string& clip, fb::Time time) const;
    [[nodiscard]] std::vector<PosedMesh> skinned(const std::vector<glm::mat4>& joints, glm::vec3 origin) const;
    [[nodiscard]] glm::vec3 foot_travel(const std::vector<glm::mat4>& from, const std::vector<glm::mat4>& to) const;
    [[nodiscard]] int find_root(const std::string& clip) const;
    [[nodiscard]] SampledClip sample(const std::string& clip, bool loops, const BakeOptions& options) const;
    [[nodiscard]] bool ends_as_it_begins(const SampledClip& clip) const;

    const fb::rig::Model& model_;
    fb::rig::ClipSet<> set_;
    std::vector<PosedMesh> rest_;
    RestMetrics metrics_;
    std::vector<SampledClip> sampled_clips_;
    std::vector<std::string> notes_;
};

} // namespace tool
