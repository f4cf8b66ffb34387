// flipbook frames: every frame as a PNG of its own.
#include <memory>

#include "../output/frame_files.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_frames(CLI::App& app) {
    struct Call {
        std::filesystem::path folder;
        std::optional<double> max_pixels;
    };
    const auto call = std::make_shared<Call>();
    const auto run = [call](fb::Asset& asset) {
        const std::vector<std::string> notes = write_frames(asset, call->folder, {asset, call->max_pixels});
        asset.warnings.insert(asset.warnings.end(), notes.begin(), notes.end());
    };
    CLI::App& command = add_asset_command(app, "frames", "Write every frame, upright and untrimmed, as a PNG",
                                          "atlas.json --out frames", run);
    add_path(command, "-o,--out", call->folder, "The folder for 0.png, 1.png, ...").type_name("DIR")->required();
    add_pixel_limit(command, call->max_pixels);
}

} // namespace tool
