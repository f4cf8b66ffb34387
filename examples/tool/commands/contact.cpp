// flipbook contact: every animation as a labelled strip, in one PNG.
#include <memory>

#include "../pictures/contact_sheet.hpp"
#include "command.hpp"
#include "support/files.hpp"

namespace tool {

void add_contact(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        Choice choice;
        ContactOptions options;
    };
    const auto call = std::make_shared<Call>();
    CLI::App& command =
        add_asset_command(app, "contact", "Draw every animation as a labelled strip with its durations",
                          "hero.json --scale 2 --out hero-sheet.png", [call](const fb::Asset& asset) {
                              refuse_to_overwrite_input(asset, call->out);
                              must(support::write_png(call->out, contact_sheet(asset, call->choice, call->options)));
                          });
    add_path(command, "-o,--out", call->out, "The PNG to write").required();
    add_choice(command, call->choice);
    add_count(command, "--scale", call->options.scale, 1, 64, "Enlarge the art this many times");
    add_color(command, "--background", call->options.background, "The colour behind the art");
    add_count(command, "--columns", call->options.columns, 1, 1000, "Start a new line after this many steps (16)");
}

} // namespace tool
