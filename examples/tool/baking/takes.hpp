// Which poses to draw: the steps of each clip, with its travel over the ground taken out of them.
#pragma once
#include <flipbook/rig/clip_set.hpp>

#include <string>
#include <vector>

#include "bake.hpp"
#include "shape.hpp"
#include "stance.hpp"

namespace tool {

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
    [[nodiscard]] glm::vec3 stride(const std::vector<glm::mat4>& from, const std::vector<glm::mat4>& to) const;
    [[nodiscard]] int find_root(const std::string& clip) const;
    [[nodiscard]] Take cut(const std::string& clip, bool loops, const BakeOptions& options) const;
    [[nodiscard]] bool closes(const Take& take) const;

    const fb::rig::Model& model_;
    fb::rig::ClipSet<> clips_;
    std::vector<Shape> rest_;
    Stance stance_;
    std::vector<Take> takes_;
    std::vector<std::string> notes_;
};

} // namespace tool
