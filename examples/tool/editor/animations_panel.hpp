// The editor's list of animations, with the controls that copy, rename and delete them and their facings.
#pragma once
#include <string>

#include "../animations/animation_list.hpp"

namespace tool {

struct Editor;

void animations_editor(Editor& editor);

/// Returns `stem`, with a number after it if an animation has that name already.
[[nodiscard]] std::string unused_name(const AnimationList& animations, const std::string& stem);

} // namespace tool
