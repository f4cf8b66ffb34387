// flipbook gif: animations as a GIF, with their true timing.
#include <memory>

#include "../output/output_checks.hpp"
#include "../pictures/animated_gif.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_gif(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        Choice choice;
        GifOptions options;
        std::optional<double> max_pixels;
    };
    const auto call = std::make_shared<Call>();
    const auto run = [call](fb::Asset& asset) {
        check_outputs(asset.files, {call->out});
        check_extension(call->out, {".gif"});
        const std::vector<std::string> notes =
            write_animated_gif(call->out, asset, call->choice, call->options, {asset, call->max_pixels});
        asset.warnings.insert(asset.warnings.end(), notes.begin(), notes.end());
    };
    CLI::App& command = add_asset_command(app, "gif", "Write every animation in turn, or one of them, as a GIF",
                                          "hero.json --animation walk --facing left --scale 4 --out walk.gif", run);
    add_path(command, "-o,--out", call->out, "The GIF to write").required();
    add_choice(command, call->choice);
    add_count(command, "--scale", call->options.scale, 1, 64, "Enlarge it this many times");
    add_count(command, "--fit", call->options.fit, 0, 65535,
              "Shrink each animation that is larger than this many pixels a side");
    add_color(command, "--background", call->options.background, "The colour behind the art; clear if left out");
    add_count(command, "--onion", call->options.onion, 0, 8, "Show this many earlier steps as fading ghosts");
    add_number(
        command, "--at-least", 0, 600,
        [&options = call->options](double time) { options.at_least = fb::seconds(time); },
        "Repeat each loop, and hold each one-shot's end, until it lasts this long")
        .type_name("SECONDS");
    add_pixel_limit(command, call->max_pixels);
}

} // namespace tool
