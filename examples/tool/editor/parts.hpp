// Tries on the parts of a paper doll, and draws a character that wears them.
#pragma once
#include <flipbook/loader.hpp>

#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool {

struct Editor;
struct Viewer;

struct PartsState {
    /// The option that is tried on for each part. A part that is not here wears its initial one.
    std::map<std::string, std::string> worn{};
    /// The sprite's parts, and the project that they were read from.
    std::vector<fb::PartInfo> list{};
    std::shared_ptr<const fb::Project> listed_from{};
};

/// Fills the current child window with a choice of option for each part. What is tried on is not saved.
void parts_panel(Editor& editor);

/// Puts on a character what the user has tried on.
void dress(const Editor& editor, fb::Character& character);

/// Draws the step that is shown with the parts that are worn. If the sprite has no parts, it draws nothing and returns
/// false.
bool draw_dressed(Editor& editor, const fb::Placement& placement);

/// Fills a rectangle of the screen with a character of a project: its body and parts, its boxes and its points.
void draw_character(Viewer& viewer, const std::shared_ptr<const fb::Project>& project, const fb::Character& character,
                    glm::vec2 least, glm::vec2 room);

} // namespace tool
