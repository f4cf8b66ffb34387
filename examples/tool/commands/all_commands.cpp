// The subcommands of the whole program, in the order in which --help lists them.
#include "commands.hpp"

namespace tool {

void add_commands(CLI::App& app) {
    app.footer("Example:\n  flipbook play hero.png --frame 48x48\n\nEach command has a --help of its own.");
    add_play(app);
    add_edit(app);
    add_init(app);
    add_info(app);
    add_lint(app);
    add_frames(app);
    add_gif(app);
    add_contact(app);
    add_pack(app);
    add_build(app);
    add_pose(app);
    add_bake(app);
}

} // namespace tool
