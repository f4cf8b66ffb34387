// Which poses to draw: the steps of each clip, with its travel over the ground taken out of them.
#pragma once
#include <flipbook/rig/clip_set.hpp>

#include <glm/common.hpp>
#include <limits>
#include <string>
#include <vector>

#include "bake.hpp"

namespace tool {

struct Bounds {
    glm::vec3 least{std::numeric_limits<float>::max()};
    glm::vec3 most{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
};

/// One of the model's meshes in a pose.
struct Shape {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    bool mirrored = false;
};

/// One clip, cut into equal steps.
struct Take {
    std::string name;
    bool loops = true;
    fb::Time each;
    /// For each step and then for the end: the clip's time, and the place on the ground that the pivot has reached.
    std::vector<fb::Time> times;
    std::vector<glm::vec3> path;

    [[nodiscard]] int steps() const { return fb::detail::count_of(times) - 1; }
};

/// The model, which must outlive it, and the takes that the options ask of it.
class Performance {
public:
    Performance(const fb::rig::Model& model, const BakeOptions& options);

    [[nodiscard]] const std::vector<Take>& takes() const { return takes_; }
    /// What the user should know about them.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }
    /// Every mesh at a step, with the pivot at the origin.
    [[nodiscard]] std::vector<Shape> shapes(const Take& take, int step) const;

private:
    [[nodiscard]] std::vector<glm::mat4> joints(const std::string& clip, fb::Time time) const;
    [[nodiscard]] std::vector<Shape> skinned(const std::vector<glm::mat4>& joints, glm::vec3 origin) const;
    void find_feet(const std::vector<Shape>& rest);
    [[nodiscard]] int find_root(const std::string& clip) const;
    [[nodiscard]] Take cut(const std::string& clip, bool loops, const BakeOptions& options) const;
    [[nodiscard]] bool closes(const Take& take) const;

    const fb::rig::Model& model_;
    fb::rig::ClipSet<> clips_;
    glm::vec3 feet_{0.0f};
    /// The diagonal of the box around the rest pose, against which lengths are judged.
    float span_ = 0;
    std::vector<Take> takes_;
    std::vector<std::string> notes_;
};

} // namespace tool
