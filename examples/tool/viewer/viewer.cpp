#include "viewer.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

#include "../common/text.hpp"
#include "document.hpp"
#include "grid_fields.hpp"
#include "gui.hpp"
#include "panels.hpp"
#include "shortcuts.hpp"

namespace tool {

namespace {

/// Draws the facings, the animations and, for a plain image, its grid. The grid starts from the cells as they were
/// loaded, so that a wrong guess can be put right.
void left_column(Viewer& viewer, Document& document) {
    const fb::Asset& asset = viewer.playback.contents()->asset;
    const bool has_grid = is_plain_image(asset);
    if (viewer.playback.playing_anything()) facing_pad(viewer.playback);
    ImGui::Separator();
    ImGui::BeginChild("animations", {0, has_grid ? -4.3f * ImGui::GetFrameHeightWithSpacing() : 0});
    animation_list(viewer);
    ImGui::EndChild();
    if (!has_grid) return;
    ImGui::Separator();
    fb::ImageGrid grid = grid_as_loaded(document.source().options.grid, asset.sheet);
    if (grid_fields(grid, em(10.5f))) document.set_grid(grid);
}

void lay_out(Viewer& viewer, Document& document) {
    const Playback& playback = viewer.playback;
    for (const std::string* error : {&document.error(), &viewer.painter.error(), &playback.error()})
        if (!error->empty()) notice(*error, colors::error);
    if (!playback.contents()) {
        paragraph(document.error().empty() ? "Drop a sprite file here." : "Save it again, or drop another file here.",
                  colors::dim);
        return;
    }
    const auto needing_animation = [&](const char* name, glm::vec2 size, void (*draw)(Viewer&)) {
        panel(name, size, Scrolling::off, [&] {
            if (playback.playing_anything()) draw(viewer);
        });
    };
    const float row = ImGui::GetFrameHeight();
    const float right = std::floor(17.8f * row);
    const float height = ImGui::GetContentRegionAvail().y;
    panel("animations", {13 * row, 0}, Scrolling::on, [&] { left_column(viewer, document); });
    ImGui::SameLine();
    ImGui::BeginGroup();
    needing_animation("stage", {-right, -std::floor(5.5f * row)}, stage_panel);
    needing_animation("timeline", {-right, 0}, timeline_panel);
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    needing_animation("sheet", {0, std::floor(height * 0.55f)}, sheet_panel);
    panel("findings", {0, 0}, Scrolling::on, [&] {
        if (const fb::Finding* clicked = notes_panel(viewer)) go_to(viewer.playback, *clicked);
    });
    ImGui::EndGroup();
}

/// Returns a title such as `walk left, paused on step 2 - hero.png - flipbook`.
std::string window_title(const Viewer& viewer, const Document& document) {
    std::string title = playback_title(viewer.playback);
    const std::filesystem::path& path = document.source().path;
    if (!path.empty())
        title += text(printable(text((path.has_filename() ? path : path.parent_path()).filename())),
                      document.error().empty() ? "" : " (does not load)", " - ");
    return title + "flipbook";
}

} // namespace

void run_viewer(const Source& source, const Choice& choice) {
    Gui gui({1200, 700}, "; `flipbook gif` needs none");
    Viewer viewer;
    Document document(source);
    std::optional<Choice> first_choice = choice;
    std::string error_shown;

    while (!gui.take_close_request()) {
        document.poll(Gui::now());
        const bool reloaded = viewer.show(document.contents());
        viewer.show(document.findings());
        if (reloaded && first_choice) viewer.playback.choose(*std::exchange(first_choice, std::nullopt));
        if (std::exchange(error_shown, document.error()) != document.error() || reloaded) gui.wake();
        if (!gui.wait(viewer.is_moving())) continue;

        const ViewerInput input = gui.begin_frame();
        viewer.begin_frame(Gui::keyboard_is_taken() ? ViewerInput{} : input, gui.frame_time());
        for (const KeyPress press : viewer.input.keys) playback_key(viewer, press);
        for (const unsigned int code : viewer.input.characters) playback_character(viewer, code);
        lay_out(viewer, document);
        gui.end_frame(window_title(viewer, document));

        if (viewer.input.pressed({GLFW_KEY_ESCAPE})) return;
        if (input.dropped) {
            document = Document(source_for_another_file(document.source(), *input.dropped));
            viewer.playback = {};
            viewer.zoom.reset();
            gui.wake();
        }
    }
}

} // namespace tool
