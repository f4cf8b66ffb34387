// flipbook frames: every frame as a PNG of its own.
#include <flipbook/image/frame_pixels.hpp>

#include <memory>

#include "../progress.hpp"
#include "../text.hpp"
#include "command.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

void write_frames(const fb::Asset& asset, const std::filesystem::path& folder) {
    // Files are named by index, because a frame's name is text and may well be `../x`.
    const auto path_of = [&](int index) { return folder / text(index, ".png"); };
    for (int index = 0; index < asset.sheet.size(); ++index) refuse_to_overwrite_input(asset, path_of(index));
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw Failure(text(support::text_of(folder), ": cannot make this folder: ", error.message()));

    Progress progress("Writing frame", asset.sheet.size());
    for (int index = 0; index < asset.sheet.size(); ++index) {
        progress.show(index + 1);
        const fb::Frame& frame = asset.sheet[index];
        const fb::Image drawing = must(fb::cut_frame(at(asset.images, frame.page), frame));
        // A PNG cannot be empty, as a frame that was trimmed to nothing may be.
        must(support::write_png(path_of(index), drawing.pixels.empty() ? fb::Image::filled({1, 1}) : drawing));
    }
}

} // namespace

void add_frames(CLI::App& app) {
    const auto folder = std::make_shared<std::filesystem::path>();
    CLI::App& command = add_asset_command(app, "frames", "Write every frame, upright and untrimmed, as a PNG",
                                          "atlas.json --out frames",
                                          [folder](const fb::Asset& asset) { write_frames(asset, *folder); });
    add_path(command, "-o,--out", *folder, "The folder for 0.png, 1.png, ...").type_name("DIR")->required();
}

} // namespace tool
