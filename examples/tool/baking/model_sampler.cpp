#include "model_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

#include "../common/text.hpp"
#include "../loading/model.hpp"
#include "../output/pixel_limits.hpp"

namespace tool {

namespace {

constexpr std::int64_t max_baked_frames = 1 << 16;
constexpr std::int64_t max_baked_pixels = 1 << 27;

/// Returns the chosen clips, each set to play once so that its end can be sampled. A model with no clips gets one that
/// shows its rest pose.
std::vector<fb::rig::Entry<>> clips_to_bake(const fb::rig::Model& model, const BakeOptions& options) {
    std::vector<fb::rig::Entry<>> entries;
    for (const std::string& name : options.clips)
        if (auto entry = must(find_clip(model, name)); std::count(entries.begin(), entries.end(), entry) == 0)
            entries.push_back(std::move(entry));
    if (entries.empty()) entries = model.clips;
    if (entries.empty()) entries.push_back({"rest", {.length = fb::fps(options.fps)}});
    for (fb::rig::Entry<>& entry : entries) entry.clip.passes = 1;
    return entries;
}

/// Returns true if each coordinate is at most 1e12. It compares bits, so that it also refuses NaN under -ffast-math.
bool is_within_reach(glm::vec3 position) {
    const auto magnitude_bits = [](float value) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        return bits & 0x7FFF'FFFFU;
    };
    return std::max({magnitude_bits(position.x), magnitude_bits(position.y), magnitude_bits(position.z)}) <=
           magnitude_bits(1e12f);
}

glm::vec3 ground_under(const glm::mat4& joint) {
    return {joint[3].x, 0.0f, joint[3].z};
}

/// Returns, for each joint, the share of the model's vertices that it and the joints below it move.
std::vector<double> vertex_shares(const fb::rig::Model& model) {
    std::vector<double> shares(model.skeleton.rest_pose().size());
    for (const fb::rig::Mesh& mesh : model.meshes)
        for (const fb::rig::Influence& influence : mesh.influences)
            for (std::size_t i = 0; i < influence.joints.size(); ++i)
                at(shares, at(model.skins, mesh.skin).joints[influence.joints[i]]) += influence.weights[i];
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    for (int joint = model.skeleton.size() - 1; joint >= 0; --joint)
        if (const int parent = model.skeleton[joint].parent; parent >= 0) at(shares, parent) += at(shares, joint);
    return shares;
}

} // namespace

ModelSampler::ModelSampler(const fb::rig::Model& model, const BakeOptions& options)
    : model_(model), set_(must(fb::rig::ClipSet<>::make(model.skeleton, clips_to_bake(model, options)))),
      rest_(skinned(model_matrices(model.skeleton, model.skeleton.rest_pose()), glm::vec3(0.0f))),
      metrics_(measure_rest_pose(rest_)) {
    if (options.root_joint && model.skeleton.find(*options.root_joint) < 0)
        throw Failure(
            text("--root-joint: expected a joint that `flipbook pose` lists, found ", in_quotes(*options.root_joint)));
    std::vector<std::string> once;
    once.reserve(options.once.size());
    for (const std::string& name : options.once) once.push_back(must(find_clip(model, name)).id);
    if (const auto advice = advice_on_turning(model.skeleton, metrics_); advice && options.turn == 0)
        notes_.push_back(*advice);

    std::int64_t frames = 0;
    std::vector<std::string> open_ended;
    for (const fb::rig::Entry<>& entry : clips_to_bake(model, options)) {
        frames += std::llround(set_.length(entry.id).seconds() * options.fps + 1) * options.facings;
        if (frames > max_baked_frames || frames * pixel_count(options.size) > max_baked_pixels)
            throw Failure(text("expected at most ", max_baked_frames, " frames and ", max_baked_pixels,
                               " pixels, found ", frames, " frames of ", options.size,
                               " or more; lower --fps, --size or --facings, or choose an --animation"));
        sampled_clips_.push_back(sample(entry.id, std::count(once.begin(), once.end(), entry.id) == 0, options));
        if (sampled_clips_.back().loops && !ends_as_it_begins(sampled_clips_.back())) open_ended.push_back(entry.id);
    }
    if (!open_ended.empty())
        notes_.push_back(
            text(listed(open_ended), open_ended.size() == 1
                                         ? " does not end as it begins; if it is no loop, give it to --once"
                                         : " do not end as they begin; give each that is no loop to --once"));
}

std::vector<PosedMesh> ModelSampler::posed_meshes(const SampledClip& clip, int step) const {
    return skinned(joints(clip.name, at(clip.times, step)), at(clip.path, step));
}

std::vector<glm::mat4> ModelSampler::joints(const std::string& clip, fb::Time time) const {
    std::vector<fb::rig::Transform> pose = model_.skeleton.rest_pose();
    set_.sample(clip, time, pose);
    return model_matrices(model_.skeleton, pose);
}

/// Skins every mesh. This is done on the CPU because the camera needs the vertices too, and because the number of
/// joints then has no limit.
std::vector<PosedMesh> ModelSampler::skinned(const std::vector<glm::mat4>& joints, glm::vec3 origin) const {
    std::vector<PosedMesh> all;
    for (const fb::rig::Mesh& mesh : model_.meshes) {
        const fb::rig::Skin& skin = at(model_.skins, mesh.skin);
        std::vector<glm::mat4> matrices(skin.joints.size());
        skin.matrices(joints, matrices);
        for (glm::mat4& matrix : matrices) matrix[3] -= glm::vec4(origin, 0.0f);
        PosedMesh posed{mesh.positions, mesh.normals,
                        !matrices.empty() && glm::determinant(glm::mat3(matrices[0])) < 0};
        fb::rig::skin_vertices(matrices, mesh.influences, mesh.positions, posed.positions, mesh.normals, posed.normals);
        for (const glm::vec3& position : posed.positions)
            if (!is_within_reach(position))
                throw Failure(text("mesh ", mesh.source_mesh, ": expected poses within 1e12 units, found one beyond"));
        all.push_back(std::move(posed));
    }
    return all;
}

/// Returns how far the feet move on average from one pose to another.
glm::vec3 ModelSampler::foot_travel(const std::vector<glm::mat4>& from, const std::vector<glm::mat4>& to) const {
    const std::vector<PosedMesh> first = skinned(from, glm::vec3(0.0f));
    const std::vector<PosedMesh> last = skinned(to, glm::vec3(0.0f));
    glm::dvec3 sum(0.0);
    double count = 0;
    for (std::size_t mesh = 0; mesh < rest_.size(); ++mesh) {
        for (std::size_t vertex = 0; vertex < rest_[mesh].positions.size(); ++vertex) {
            if (rest_[mesh].positions[vertex].y > metrics_.feet.most.y) continue;
            sum += glm::dvec3(last[mesh].positions[vertex] - first[mesh].positions[vertex]);
            ++count;
        }
    }
    return glm::vec3(sum / count);
}

/// Returns the highest joint that carries most of the model and ends somewhere else than it began, or -1. Hips that
/// lean, sit or fall leave the feet behind, and that is no travel.
int ModelSampler::find_root(const std::string& clip) const {
    const std::vector<double> shares = vertex_shares(model_);
    const std::vector<glm::mat4> first = joints(clip, {});
    const std::vector<glm::mat4> last = joints(clip, set_.length(clip));
    for (int joint = 0; joint < count_of(shares); ++joint) {
        const glm::vec3 travel = ground_under(at(last, joint)) - ground_under(at(first, joint));
        if (at(shares, joint) > 0.5 && glm::length(travel) > metrics_.diagonal / 50)
            return glm::dot(foot_travel(first, last), travel) > glm::dot(travel, travel) / 2 ? joint : -1;
    }
    return -1;
}

/// Divides a clip into steps. A loop's end is its start, and is not drawn again. Any other clip has one more step, to
/// hold its last pose.
SampledClip ModelSampler::sample(const std::string& clip, bool loops, const BakeOptions& options) const {
    const fb::Time length = set_.length(clip);
    const int multiple = loops ? 2 : 1; // a gait limps unless its two strides have the same number of steps
    const int spans = std::max(1, multiple * static_cast<int>(std::lround(length.seconds() * options.fps / multiple)));
    const int root = !options.root_motion ? -1
                     : options.root_joint ? model_.skeleton.find(*options.root_joint)
                                          : find_root(clip);
    const auto root_at = [&](fb::Time time) {
        const std::vector<glm::mat4> matrices = joints(clip, time);
        return root < 0 ? glm::vec3(0.0f) : ground_under(at(matrices, root));
    };
    SampledClip sampled{clip, loops, fb::Time::from_count((length.count() + spans / 2) / spans), {}, {}};
    const glm::vec3 start = root_at({});
    for (int edge = 0; edge <= (loops ? spans : spans + 1); ++edge) {
        sampled.times.push_back(fb::Time::from_count(length.count() * std::min(edge, spans) / spans));
        sampled.path.push_back(metrics_.pivot + root_at(sampled.times.back()) - start);
    }
    return sampled;
}

bool ModelSampler::ends_as_it_begins(const SampledClip& clip) const {
    const std::vector<PosedMesh> first = posed_meshes(clip, 0);
    const std::vector<PosedMesh> last = posed_meshes(clip, clip.steps());
    for (std::size_t mesh = 0; mesh < first.size(); ++mesh)
        for (std::size_t vertex = 0; vertex < first[mesh].positions.size(); ++vertex)
            if (glm::distance(first[mesh].positions[vertex], last[mesh].positions[vertex]) > metrics_.diagonal / 10)
                return false;
    return true;
}

} // namespace tool
