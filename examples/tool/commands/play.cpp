// flipbook play: the viewer.
#include <memory>

#include "../viewer/viewer.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_play(CLI::App& app) {
    struct Call {
        Source source;
        Choice choice;
    };
    const auto call = std::make_shared<Call>();
    CLI::App& command = add_command(app, "play", "Watch a file's animations in a window that reloads it on every save",
                                    "hero.png --frame 48x48");
    add_source(command, call->source);
    add_choice(command, call->choice);
    command.get_option("--animation")->description("Start on this animation");
    command.callback([call] { run_viewer(call->source, call->choice); });
}

} // namespace tool
