// flipbook pack: any sprite file as an atlas: PNG pages, and a JSON file that loads back to the same animations.
#include <memory>

#include "../output/atlas_files.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_pack(CLI::App& app) {
    struct Call {
        std::filesystem::path out;
        fb::PackOptions options;
        std::optional<double> max_pixels;
    };
    const auto call = std::make_shared<Call>();
    const auto run = [call](const fb::Asset& asset) {
        check_atlas_name(call->out);
        check_size_to_pack(asset.sheet, {asset, call->max_pixels});
        write_atlas(asset, call->out, call->options);
    };
    CLI::App& command = add_asset_command(app, "pack", "Pack the frames into an atlas: a PNG and a JSON file",
                                          "hero.aseprite --trim --out atlas.json", run);
    fb::PackOptions& options = call->options;
    add_path(command, "-o,--out", call->out, "The JSON file to write; the pages go beside it").required();
    command.add_flag("--trim", options.trim, "Leave out the clear space around each frame");
    command.add_flag_callback(
        "--keep-duplicates", [&options] { options.merge_duplicates = false; },
        "Store frames with the same pixels separately");
    add_count(command, "--padding", options.padding, 0, 256, "The gap between frames (1)");
    add_count(command, "--extrude", options.extrude, 0, 256, "Repeat each frame's edge this far outwards (0)");
    command.add_flag("--power-of-two", options.power_of_two, "Round each page's size up to a power of two");
    add_count(command, "--max-size", options.max_size, 1, 16384, "The longest side of a page (4096)");
    add_pixel_limit(command, call->max_pixels);
}

} // namespace tool
