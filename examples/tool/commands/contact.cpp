// flipbook contact: every animation as a labelled strip, in one PNG.
#include <memory>

#include "../output/output_checks.hpp"
#include "../pictures/contact_sheet.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "support/files.hpp"

namespace tool {

void add_contact(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        Choice choice;
        ContactOptions options;
        std::optional<double> max_pixels;
    };
    const auto call = std::make_shared<Call>();
    const auto run = [call](const fb::Asset& asset) {
        check_outputs(asset.files, {call->out});
        check_extension(call->out, {".png"});
        const fb::Image sheet = contact_sheet(asset, call->choice, call->options, {asset, call->max_pixels});
        make_folder_for(call->out);
        must(support::write_png(call->out, sheet));
    };
    CLI::App& command = add_asset_command(app, "contact", "Draw every animation as a labelled strip with its durations",
                                          "hero.json --scale 2 --out hero-sheet.png", run);
    add_path(command, "-o,--out", call->out, "The PNG to write").required();
    add_choice(command, call->choice);
    add_count(command, "--scale", call->options.scale, 1, 64, "Enlarge the art this many times");
    add_count(command, "--fit", call->options.fit, 0, 65535,
              "Shrink each animation that is larger than this many pixels a side (256); 0 for none");
    add_color(command, "--background", call->options.background, "The colour behind the art");
    add_count(command, "--columns", call->options.columns, 1, 1000, "Start a new line after this many steps (16)");
    add_pixel_limit(command, call->max_pixels);
}

} // namespace tool
