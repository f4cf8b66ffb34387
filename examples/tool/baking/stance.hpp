// How a model stands at rest: its size, its feet, and whether it faces the way that glTF asks.
#pragma once
#include <flipbook/rig/skeleton.hpp>

#include <optional>
#include <string>
#include <vector>

#include "../failure.hpp"
#include "shape.hpp"

namespace tool {

struct Stance {
    /// The diagonal of the box around the model, against which lengths are judged.
    float span = 0;
    /// The lowest tenth of the model.
    Bounds feet;
    glm::vec3 pivot{0.0f};
};

[[nodiscard]] Stance stance_of(const std::vector<Shape>& rest);

/// A note, if the model does not seem to face +z.
[[nodiscard]] std::optional<std::string> advice_on_turning(const fb::rig::Skeleton& skeleton, const Stance& stance);

} // namespace tool
