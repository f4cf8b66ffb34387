// Draws a rigged model into sprites: every clip, from each facing, through one orthographic camera.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

struct BakeOptions {
    /// The size of each frame before trimming.
    glm::ivec2 size{64, 64};
    /// How many facings to draw: 1 (right), 2 (right and left), 4 or 8.
    int facings = 8;
    /// Steps a second.
    double fps = 12;
    /// How far the camera looks down, in degrees.
    double pitch = 30;
    /// How far to turn a model that does not face +z, in degrees to its left.
    double turn = 0;
    /// Pixels to one of the model's units. At 0 it is the largest scale at which every pose fits.
    double scale = 0;
    /// The number of steps from shadow to light. With 1 there is no lighting, and with 0 it is smooth.
    int shades = 3;
    /// The colour of the outline, if there is to be one.
    std::optional<fb::Rgba> outline{};
    /// The only colours to use. If it is empty, any may be used.
    std::vector<fb::Rgba> palette{};
    /// How many colours to choose for the whole sheet. At 0 there is no limit.
    int colors = 0;
    /// The clips to bake, by name or number. If it is empty, all are baked.
    std::vector<std::string> clips{};
    /// The clips that do not loop, by name or number.
    std::vector<std::string> once{};
    /// The joint whose travel is root motion. By default it is found for each clip.
    std::optional<std::string> root_joint{};
    /// If false, all travel stays in the pictures.
    bool root_motion = true;
    /// The nodes whose props are left out.
    std::vector<std::string> hidden_props{};
};

struct Baked {
    /// The sprites. Each frame is a page of its own, ready for `repack`.
    fb::Asset asset{};
    /// The scale that was used, in pixels to one of the model's units.
    double scale = 0;
    /// The name of the clip that needs the most room, and so limits the scale.
    std::string largest_clip{};
};

/// Loads a glTF file and bakes it. It makes a GL context of its own, and throws `Failure`.
Baked bake_file(const std::filesystem::path& path, fb::LoadOptions loading, const BakeOptions& options);

} // namespace tool
