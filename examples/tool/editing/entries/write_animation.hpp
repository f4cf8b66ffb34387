// Changes a file's entries until an animation loads as it should. Each change is checked by loading it.
#pragma once
#include <string>
#include <vector>

#include "entry_writer.hpp"

namespace tool::editing {

/// Makes the animation of this name have the `wanted` facings, which must include those that it has. Their frames are
/// those of the sheet as it loads at present. Copies of the animation follow it, unless they then would not load.
void write_animation(Draft& draft, const std::string& name, const Variants& wanted);

/// Makes an animation list its own frames and all else, so that it no longer follows what it was copied from.
void detach_animation(Draft& draft, const std::string& name);

/// Throws `Failure` unless the draft loads to these animations, in any order. Their frames are those of `before`.
void expect_animations(Draft& draft, const fb::Asset& before, const std::vector<fb::Entry<>>& expected);

/// Returns every facing of an animation. Throws `Failure` if there is none.
[[nodiscard]] Variants existing_variants(const fb::Asset& asset, const std::string& name);

} // namespace tool::editing
