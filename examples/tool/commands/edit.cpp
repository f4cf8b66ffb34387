// flipbook edit: the editor.
#include <memory>

#include "../editor/window.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_edit(CLI::App& app) {
    struct Call {
        Inputs inputs;
        Choice choice;
    };
    const auto call = std::make_shared<Call>();
    CLI::App& command =
        add_command(app, "edit", "Make animations, boxes and a state graph by eye, and save them as JSON",
                    "hero.png --frame 48x48");
    add_source(command, call->inputs.first)
        .description("A sprite file of any format, an image, or a folder of images or of a project");
    add_folder_kinds(command, call->inputs);
    add_choice(command, call->choice);
    command.get_option("--animation")->description("Start on this animation");
    command.callback([call] { run_editor(call->inputs, call->choice); });
}

} // namespace tool
