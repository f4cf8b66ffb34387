// From a rigged model to sprites: every clip, seen from each side through one orthographic camera.
#pragma once
#include <flipbook/asset/asset.hpp>
#include <flipbook/import/gltf/model.hpp>

#include <optional>
#include <string>
#include <vector>

#include "../failure.hpp"

namespace tool {

struct BakeOptions {
    /// Of each frame, before trimming.
    glm::ivec2 size{64, 64};
    /// 1 (right), 2 (right and left), 4 or 8.
    int facings = 8;
    double fps = 12;
    /// In degrees: how far the camera looks down, and a turn to the model's left for one that does not face +z.
    double pitch = 30;
    double turn = 0;
    /// Pixels to the model's unit; at 0, the most at which every pose fits.
    double scale = 0;
    /// As `support::PainterOptions::shades`.
    int shades = 3;
    std::optional<fb::Rgba> outline{};
    /// The only colours to use, or else how many to choose; at 0 there is no limit.
    std::vector<fb::Rgba> palette{};
    int colors = 0;
    /// By name or number: the clips to bake, by default all, and those that do not loop.
    std::vector<std::string> clips{};
    std::vector<std::string> once{};
    /// The joint whose travel is root motion. By default it is found for each clip.
    std::optional<std::string> root_joint{};
    bool root_motion = true;
};

struct Baked {
    /// Each frame is a page of its own, ready for `repack`.
    fb::Asset asset{};
    double scale = 0;
    /// The animation that limits the scale.
    std::string largest{};
};

/// It makes a GL context of its own, and fails by throwing `Failure`.
Baked bake(const fb::rig::Model& model, const BakeOptions& options);

} // namespace tool
