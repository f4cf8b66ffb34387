// Loads the sprites of a project's folder or of several files.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "inputs.hpp"

namespace tool {

/// The warning for sprites that are more than an atlas can hold.
inline constexpr std::string_view no_graphs_in_atlas =
    "an atlas has no graphs or parts, so they are left out; flipbook build keeps them";

/// The sprites of one input, and the pages that their frames lie on.
struct SpriteGroup {
    std::vector<fb::SpriteInfo> sprites{};
    std::vector<glm::ivec2> pages{};
    std::vector<std::string> warnings{};
};

/// Describes the sprites of an input. Throws `Failure`.
[[nodiscard]] SpriteGroup describe_sprites(const Input& input);

/// Makes one asset of every sprite's frames and animations. Their names start with the sprite's, as in `hero/walk`.
/// A warning names the sprites whose graphs and parts are left out. Throws `Failure`.
[[nodiscard]] fb::Asset merge_sprites(const std::vector<Input>& inputs);

/// Lints every sprite, and its graph. Each finding names its file. What the loader had to say is added to `warnings`.
/// Throws `Failure`.
[[nodiscard]] std::vector<fb::Finding> lint_sprites(const std::vector<Input>& inputs, const fb::LintOptions& options,
                                                    std::vector<std::string>& warnings);

} // namespace tool
