// The parts of the editor's window that are about files, and so work on the whole session.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

#include "session.hpp"

namespace tool {

/// The sizes that the user can drag, in units of `em()`, but for the sheet's, which is a share of its row.
struct PanelSizes {
    float left = 17.5f;
    float sprites = 9;
    float findings = 9;
    float timeline = 17;
    float sheet_share = 0.52f;
};

/// The list of a folder that the Open button shows.
struct FileChooser {
    std::filesystem::path folder{};
    /// The names in that folder, with the folders first. A folder's name ends in a slash.
    std::vector<std::string> entries{};
    std::string typed{};
};

/// Draws the row of buttons at the top, and handles their keys.
void toolbar(Session& session, FileChooser& chooser, const ViewerInput& input);
/// Draws the Open button and its list.
void open_button(Session& session, FileChooser& chooser, const ViewerInput& input);
/// Draws the button that lists the keys.
void help_button(const ViewerInput& input);
/// Draws everything under the toolbar.
void lay_out_editor(Session& session, PanelSizes& sizes);
/// Shows the session's question, if it has one, over the rest.
void ask_question(Session& session, const ViewerInput& input);

} // namespace tool
