// The Open button, and the list of files under it.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "../common/text.hpp"
#include "../viewer/fonts.hpp"
#include "support/arguments.hpp"
#include "window_parts.hpp"

namespace tool {

namespace {

void enter_folder(FileChooser& chooser, const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    chooser = {(fs::absolute(folder.empty() ? "." : folder, error) / "").lexically_normal()};
    for (fs::directory_iterator entry(chooser.folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code unknown;
        const std::string name = text(entry->path().filename());
        if (!name.starts_with('.')) chooser.entries.push_back(entry->is_directory(unknown) ? name + "/" : name);
    }
    std::sort(chooser.entries.begin(), chooser.entries.end(), [](const std::string& a, const std::string& b) {
        return std::pair(!a.ends_with('/'), lower_case(a)) < std::pair(!b.ends_with('/'), lower_case(b));
    });
    chooser.entries.insert(chooser.entries.begin(), "../");
}

/// Returns the path that was chosen, if one was.
std::optional<std::filesystem::path> choose_file(FileChooser& chooser) {
    std::optional<std::string> chosen;
    ImGui::TextUnformatted(fitted_name(text(chooser.folder), em(28)).c_str());
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(em(28));
    if (prompt_field("##path", chooser.typed, "a name or a path")) chosen = chooser.typed;
    ImGui::BeginChild("files", {em(28), em(20)});
    ImGuiListClipper clipper;
    clipper.Begin(count_of(chooser.entries));
    while (clipper.Step())
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
            if (list_row("file", at(chooser.entries, index), false)) chosen = at(chooser.entries, index);
    ImGui::EndChild();
    if (button("Open this folder", "As a project, or as one sprite if it has only images")) return chooser.folder;

    if (!chosen) return std::nullopt;
    const std::filesystem::path path = chooser.folder / support::path_from_utf8(*chosen);
    if (!chosen->ends_with('/')) return path;
    enter_folder(chooser, path);
    return std::nullopt;
}

} // namespace

void open_button(Session& session, FileChooser& chooser, const ViewerInput& input) {
    if (button("Open", "Or drop a file or a folder on the window (Ctrl+O)") || input.pressed({GLFW_KEY_O, true})) {
        enter_folder(chooser, session.source().path.parent_path());
        ImGui::OpenPopup("open");
    }
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + 2});
    if (!ImGui::BeginPopup("open")) return;
    need_glyphs(text(chooser.folder));
    const std::optional<std::filesystem::path> path = choose_file(chooser);
    if (path) session.ask_to_open(*path);
    if (path || input.pressed({GLFW_KEY_ESCAPE})) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace tool
