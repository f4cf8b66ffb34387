// What the window shows of a sprite. `play` gets it from a file, and `edit` from the text that is being edited.
#pragma once
#include <flipbook/loader.hpp>

#include <memory>
#include <utility>
#include <vector>

#include "../animations/animation_list.hpp"

namespace tool {

/// What lint found, or why it could not run.
using Findings = fb::Result<std::vector<fb::Finding>>;

/// One version of a sprite. Versions share their pixels for as long as those stay the same.
class Contents {
public:
    /// Throws `Failure` if the animations do not make a valid set.
    Contents(std::shared_ptr<const fb::Asset> described, std::shared_ptr<const fb::Asset> drawn,
             WithoutAnimations fallback = WithoutAnimations::show_nothing)
        : asset(*described), art(*drawn), animations(asset, fallback), asset_owner_(std::move(described)),
          art_owner_(std::move(drawn)) {}

    /// The frames and animations. Its `images` may be empty.
    const fb::Asset& asset;
    /// The same frames with their pixels. Its animations and pivots may be old.
    const fb::Asset& art;
    AnimationList animations;

private:
    std::shared_ptr<const fb::Asset> asset_owner_;
    std::shared_ptr<const fb::Asset> art_owner_;
};

} // namespace tool
