// flipbook gif: animations as a GIF, with their true timing.
#include <memory>

#include "../pictures/animated.hpp"
#include "command.hpp"

namespace tool {

void add_gif(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        Choice choice;
        GifOptions options;
    };
    const auto call = std::make_shared<Call>();
    CLI::App& command = add_asset_command(app, "gif", "Write every animation in turn, or one of them, as a GIF",
                                          "hero.json --animation walk --facing left --scale 4 --out walk.gif",
                                          [call](const fb::Asset& asset) {
                                              refuse_to_overwrite_input(asset, call->out);
                                              write_animated(call->out, asset, call->choice, call->options);
                                          });
    add_path(command, "-o,--out", call->out, "The GIF to write").required();
    add_choice(command, call->choice);
    add_count(command, "--scale", call->options.scale, 1, 64, "Enlarge it this many times");
    add_color(command, "--background", call->options.background, "The colour behind the art; clear if left out");
    add_count(command, "--onion", call->options.onion, 0, 8, "Show this many earlier steps as fading ghosts");
    add_number(
        command, "--at-least", 0, 600,
        [&options = call->options](double time) { options.at_least = fb::seconds(time); },
        "Repeat each loop, and hold each one-shot's end, until it lasts this long")
        .type_name("SECONDS");
}

} // namespace tool
