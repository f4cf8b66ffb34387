// flipbook pack: any sprite files as an atlas: PNG pages, and a JSON file that loads back to the same animations.
#include <memory>

#include "../common/text.hpp"
#include "../loading/many_sprites.hpp"
#include "../output/atlas_files.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

namespace {

struct PackCall {
    Inputs inputs;
    AtlasOutput output;
    std::optional<double> max_pixels;
};

fb::Asset load_one_sprite(const Input& input) {
    fb::Asset asset = must(load_source(input.source));
    if (!may_be_character(input)) return asset;
    const fb::SpriteInfo character = describe_sprites(input).sprites.front();
    if (character.has_graph || !character.parts.empty()) asset.warnings.emplace_back(no_graphs_in_atlas);
    return asset;
}

void run_pack(const PackCall& call) {
    const std::vector<Input> inputs = classify(call.inputs);
    fb::Asset asset = is_one_sprite(inputs) ? load_one_sprite(inputs.front()) : merge_sprites(inputs);
    check_atlas_name(call.output.path);
    check_size_to_pack(asset.sheet, {asset, call.max_pixels});
    write_atlas(asset, call.output, asset.warnings);
    print_notes(asset.warnings);
}

} // namespace

void add_pack(CLI::App& app) {
    const auto call = std::make_shared<PackCall>();
    CLI::App& command = add_command(app, "pack", "Pack the frames into an atlas: a PNG and a JSON file",
                                    "hero.aseprite --trim --out atlas.json");
    add_inputs(command, call->inputs);
    add_path(command, "-o,--out", call->output.path, "The JSON file to write; the pages go beside it").required();
    add_atlas_format(command, call->output.format);
    add_packing_options(command, call->output.packing);
    add_pixel_limit(command, call->max_pixels);
    command.callback([call] { run_pack(*call); });
}

} // namespace tool
