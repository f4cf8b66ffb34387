// flipbook bake: a rigged model as a packed sprite sheet, with every clip seen from each side.
#include <flipbook/loader.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>

#include "../animations/animation_text.hpp"
#include "../baking/bake.hpp"
#include "../common/text.hpp"
#include "../output/atlas_files.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

namespace {

struct BakeCall {
    std::filesystem::path path;
    std::filesystem::path palette;
    fb::LoadOptions loading;
    BakeOptions baking;
    AtlasOutput output{.packing = {.trim = true}};
};

/// Returns the opaque colours of an image, each once.
std::vector<fb::Rgba> read_palette(const std::filesystem::path& path) {
    constexpr int max_colors = 256;
    std::vector<fb::Rgba> colors;
    const fb::Image image = must(fb::load_image(path));
    for (const fb::Rgba pixel : image.pixels)
        if (pixel.a == 255 && count_of(colors) <= max_colors && std::count(colors.begin(), colors.end(), pixel) == 0)
            colors.push_back(pixel);
    if (colors.empty() || count_of(colors) > max_colors)
        throw Failure(text(path, ": expected a palette of 1 to ", max_colors, " opaque colours, found ",
                           colors.empty() ? "none" : "more"));
    return colors;
}

void write_baked(BakeCall call) {
    if (call.baking.size.x > 1024 || call.baking.size.y > 1024)
        throw CLI::ValidationError("--size", text("expected at most 1024x1024, found ", call.baking.size));
    if (facing_count % call.baking.facings != 0)
        throw CLI::ValidationError("--facings", text("expected 1, 2, 4 or 8, found ", call.baking.facings));
    if (call.output.path.empty()) call.output.path = call.path.stem().concat("_sheet.json");
    check_atlas_name(call.output.path);
    if (!call.palette.empty()) call.baking.palette = read_palette(call.palette);

    Baked baked = bake_file(call.path, call.loading, call.baking);
    if (!call.palette.empty()) baked.asset.files.push_back(call.palette);
    write_atlas(baked.asset, call.output, baked.asset.warnings);
    const int places = std::max(3, 2 - static_cast<int>(std::floor(std::log10(baked.scale))));
    std::puts(text(decimal(baked.scale, places), " pixels per unit, pivot at ",
                   glm::ivec2(baked.asset.sheet[0].pivot_pixels()), "; ", in_quotes(baked.largest_clip),
                   " needs the most room")
                  .c_str());
    print_notes(baked.asset.warnings);
}

std::function<void(double)> stored_in(double& number) {
    return [&number](double value) { number = value; };
}

void add_names(CLI::App& command, const std::string& flag, std::vector<std::string>& names, const std::string& help) {
    command.add_option(flag, names, help + "; may be repeated")->allow_extra_args(false)->type_name("NAME");
}

void add_camera_options(CLI::App& command, BakeOptions& options) {
    command.option_defaults()->group("Camera");
    add_size(command, "--size", options.size, 8, "The size of a frame before trimming (64)");
    add_count(command, "--facings", options.facings, 1, 8, "1 (right), 2 (right and left), 4 or 8 (8)");
    add_number(command, "--pitch", 0, 90, stored_in(options.pitch), "How far it looks down; 0 for a side view (30)")
        .type_name("DEGREES");
    add_number(command, "--turn", -360, 360, stored_in(options.turn), "For a model that faces +x, -90; -x, 90; -z, 180")
        .type_name("DEGREES");
    add_number(command, "--pixels-per-unit", 0, 1e9, stored_in(options.scale),
               "The model's scale; by default the most that fits");
}

void add_clip_options(CLI::App& command, BakeOptions& options) {
    command.option_defaults()->group("Animations");
    add_number(command, "--fps", 0.1, 240, stored_in(options.fps), "Steps a second (12)");
    add_names(command, "-a,--animation", options.clips, "Only this animation, by name or number");
    add_names(command, "--once", options.once, "This animation does not loop");
    CLI::Option* joint = command.add_option_function<std::string>(
        "--root-joint", [&options](const std::string& name) { options.root_joint = name; },
        "The joint whose travel is root motion; found if left out");
    command
        .add_flag_callback(
            "--no-root-motion", [&options] { options.root_motion = false; }, "Leave all travel in the pictures")
        ->excludes(joint->type_name("NAME"));
}

} // namespace

void add_bake(CLI::App& app) {
    const auto call = std::make_shared<BakeCall>();
    CLI::App& command = add_command(app, "bake", "Draw a rigged glTF model's animations into a sprite sheet",
                                    "knight.glb --size 64 --facings 8 --fps 12 --once attack --outline 241c33");
    add_path(command, "FILE", call->path, "A .gltf or .glb file").required()->type_name("");
    add_path(command, "-o,--out", call->output.path,
             "The JSON file to write; by default NAME_sheet.json in this folder");
    add_atlas_format(command, call->output.format);
    command.add_flag_callback(
        "--no-trim", [call] { call->output.packing.trim = false; }, "Keep the clear space around each frame");
    add_count(command, "--max-size", call->output.packing.max_size, 1, 16384, "The longest side of a page (4096)");
    add_path(command, "--root", call->loading.root, "Read no file outside this folder").type_name("DIR");
    add_camera_options(command, call->baking);
    add_clip_options(command, call->baking);

    command.option_defaults()->group("Look");
    add_names(command, "--hide", call->baking.hidden_props, "Leave out this prop, or all that this joint holds");
    add_count(command, "--shades", call->baking.shades, 0, 16,
              "Steps from shadow to light; 1 is unlit and 0 is smooth (3)");
    add_color(command, "--outline", call->baking.outline, "Draw an outline of this colour");
    CLI::Option& colors = add_count(command, "--colors", call->baking.colors, 2, 255, "Use at most this many colours");
    add_path(command, "--palette", call->palette, "Use only the colours of this image").excludes(&colors);
    command.callback([call] { write_baked(*call); });
}

} // namespace tool
