#include "options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "../animations/animation_text.hpp"
#include "support/arguments.hpp"

namespace tool {

namespace {

/// Adds an option that takes one word. `take` stores its value, or returns false if it is not what `expected`
/// describes.
CLI::Option& add_parsed(CLI::App& command, const std::string& name, const std::string& kind,
                        const std::string& expected, const std::string& help,
                        std::function<bool(const std::string&)> take) {
    const auto parse = [flag = name.substr(name.rfind(',') + 1), expected,
                        take = std::move(take)](const std::string& value) {
        if (!take(value)) throw CLI::ValidationError(flag, text("expected ", expected, ", found ", in_quotes(value)));
    };
    return *command.add_option_function<std::string>(name, parse, help)->type_name(kind);
}

/// Parses a number that is not negative. Returns -1 if `digits` is anything else.
int whole_number(std::string_view digits, int base = 10) {
    int value = -1;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    const bool all_read = error == std::errc() && end == digits.data() + digits.size();
    return all_read && !digits.starts_with('-') ? value : -1;
}

void add_layout(CLI::App& command, fb::Layout& layout) {
    const auto take = [&layout](const std::string& value) {
        const std::map<std::string, fb::Layout> layouts{{"rows", fb::Layout::rows},
                                                        {"rpgmaker", fb::Layout::rpg_maker},
                                                        {"rpg_maker", fb::Layout::rpg_maker},
                                                        {"lpc", fb::Layout::lpc},
                                                        {"none", fb::Layout::none}};
        const auto found = layouts.find(value);
        if (found != layouts.end()) layout = found->second;
        return found != layouts.end();
    };
    add_parsed(command, "--layout", "NAME", "rows, rpgmaker, lpc or none",
               "Which cells make which animations: rows (the default), rpgmaker, lpc or none", take);
}

/// `Count` is `int` or `std::optional<int>`.
template <class Count>
CLI::Option& add_whole_number(CLI::App& command, const std::string& name, Count& count, int least, int most,
                              const std::string& help) {
    const auto take = [&count, least, most](std::string_view value) {
        const int number = whole_number(value);
        count = number;
        return number >= least && number <= most;
    };
    return add_parsed(command, name, "N", text("a whole number from ", least, " to ", most), help, take);
}

} // namespace

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& summary, const std::string& example) {
    return *app.add_subcommand(name, summary)
                ->group("Subcommands")
                ->footer(text("Example:\n  flipbook ", name, " ", example));
}

CLI::Option& add_source(CLI::App& command, Source& source) {
    CLI::Option& file = add_path(command, "FILE", source.path, "A sprite file of any format, an image or a folder");
    add_loading_options(command, source.options);
    return *file.type_name("");
}

void add_inputs(CLI::App& command, Inputs& inputs) {
    add_source(command, inputs.first)
        .required()
        ->description("A sprite file of any format, an image, or a folder of images or of a project");
    const auto take = [&inputs](const std::vector<std::string>& words) {
        for (const std::string& word : words) inputs.more.push_back(support::path_from_utf8(word));
    };
    command.add_option_function<std::vector<std::string>>("MORE", take, "More files and folders")->type_name("");
    add_folder_kinds(command, inputs);
}

void add_folder_kinds(CLI::App& command, Inputs& inputs) {
    CLI::Option* project =
        command.add_flag("--project", inputs.as_project, "Each image of a folder is a sprite, as in a project");
    command.add_flag("--images", inputs.as_images, "A folder is one sprite, made of only its images")
        ->excludes(project);
}

void add_loading_options(CLI::App& command, fb::LoadOptions& options) {
    command.option_defaults()->group("For a plain image, or each image of a folder");
    add_size(command, "--frame", options.grid.frame, 1, "The size of a cell; guessed if left out");
    add_size(command, "--margin", options.grid.margin, 0, "The gap at the left and the top").type_name("XxY");
    add_size(command, "--spacing", options.grid.spacing, 0, "The gap between cells").type_name("XxY");
    add_layout(command, options.grid.layout);
    command.option_defaults()->group("Loading");
    add_color(command, "--color-key", options.color_key, "A colour that stands for clear");
    add_number(
        command, "--fps", 0.001, 1000, [&options](double rate) { options.each = fb::fps(rate); },
        "Steps a second, for a file that has no timing");
    command.add_option("--layer", options.layers, "Draw only this layer of an Aseprite file; may be repeated")
        ->allow_extra_args(false)
        ->type_name("NAME");
    command.add_flag("--facings-from-names", options.facings_from_names,
                     "Read walk_down and walk/left as one animation, walk, with several facings");
    command.add_flag("--lenient", options.lenient, "Accept damage that game engines accept, with a warning");
    command.add_flag("--nested-repeats", options.nested_repeats,
                     "An Aseprite tag inside another plays its repeats there too");
    add_number(
        command, "--max-memory", 1, 1e9,
        [&limits = options.limits](double mebibytes) {
            limits.max_memory = static_cast<std::int64_t>(mebibytes * (1 << 20));
        },
        text("Refuse a file that needs more memory than this to load (", options.limits.max_memory >> 20, ")"))
        .type_name("MIB");
    add_path(command, "--root", options.root, "Read no file outside this folder").type_name("DIR");
    command.option_defaults()->group("Options");
}

void add_packing_options(CLI::App& command, fb::PackOptions& options) {
    command.add_flag("--trim", options.trim, "Leave out the clear space around each frame");
    command.add_flag_callback(
        "--keep-duplicates", [&options] { options.merge_duplicates = false; },
        "Store frames with the same pixels separately");
    add_count(command, "--padding", options.padding, 0, 256, "The gap between frames (1)");
    add_count(command, "--extrude", options.extrude, 0, 256, "Repeat each frame's edge this far outwards (0)");
    command.add_flag("--power-of-two", options.power_of_two, "Round each page's size up to a power of two");
    add_count(command, "--max-size", options.max_size, 1, 16384, "The longest side of a page (4096)");
}

CLI::App& add_asset_command(CLI::App& app, const std::string& name, const std::string& summary,
                            const std::string& example, std::function<void(fb::Asset&)> run) {
    CLI::App& command = add_command(app, name, summary, example);
    const auto source = std::make_shared<Source>();
    add_source(command, *source).required();
    command.callback([source, run = std::move(run)] {
        fb::Asset asset = must(load_source(*source));
        run(asset);
        print_notes(asset.warnings);
    });
    return command;
}

CLI::Option& add_path(CLI::App& command, const std::string& name, std::filesystem::path& path,
                      const std::string& help) {
    return add_parsed(command, name, "FILE", "a path", help, [&path](const std::string& value) {
        path = support::path_from_utf8(value);
        return !value.empty();
    });
}

CLI::Option& add_word(CLI::App& command, const std::string& name, const std::vector<std::string>& words,
                      std::string& word, const std::string& help) {
    std::string kind;
    for (const std::string& choice : words) kind.append(kind.empty() ? "" : "|").append(choice);
    return add_parsed(command, name, kind, "one of " + listed(words), help, [words, &word](const std::string& value) {
        word = value;
        return std::find(words.begin(), words.end(), value) != words.end();
    });
}

void add_atlas_format(CLI::App& command, AtlasFormat& format) {
    const auto take = [&format](const std::string& value) {
        format = value == "aseprite" ? AtlasFormat::aseprite : AtlasFormat::flipbook;
        if (value == "aseprite-array") format = AtlasFormat::aseprite_array;
        return format != AtlasFormat::flipbook || value == "flipbook";
    };
    add_parsed(command, "--format", "NAME", "flipbook, aseprite or aseprite-array",
               "The kind of JSON: flipbook (the default), or aseprite or aseprite-array for other engines", take);
}

CLI::Option& add_size(CLI::App& command, const std::string& name, glm::ivec2& size, int least,
                      const std::string& help) {
    constexpr int most = 1 << 20;
    const auto take = [&size, least](std::string_view value) {
        const std::size_t by = value.find_first_of("xX");
        size = {whole_number(value.substr(0, by)),
                whole_number(value.substr(by == std::string_view::npos ? 0 : by + 1))};
        return std::min(size.x, size.y) >= least && std::max(size.x, size.y) <= most;
    };
    return add_parsed(command, name, "WxH", text("a size such as 32x48, from ", least, " to ", most), help, take);
}

CLI::Option& add_color(CLI::App& command, const std::string& name, std::optional<fb::Rgba>& color,
                       const std::string& help) {
    return add_parsed(command, name, "RRGGBB", "a colour such as ff00ff", help, [&color](std::string_view value) {
        if (value.starts_with('#')) value.remove_prefix(1);
        const int rgb = value.size() == 6 ? whole_number(value, 16) : -1;
        const auto channel = [rgb](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
        color = fb::Rgba{channel(16), channel(8), channel(0), 255};
        return rgb >= 0;
    });
}

CLI::Option& add_count(CLI::App& command, const std::string& name, int& count, int least, int most,
                       const std::string& help) {
    return add_whole_number(command, name, count, least, most, help);
}

CLI::Option& add_count(CLI::App& command, const std::string& name, std::optional<int>& count, int least, int most,
                       const std::string& help) {
    return add_whole_number(command, name, count, least, most, help);
}

void add_pixel_limit(CLI::App& command, std::optional<double>& limit) {
    add_number(
        command, "--max-output-pixels", 1, 1e15, [&limit](double pixels) { limit = pixels; },
        "Refuse to draw more than this; by default it grows with the size of the input");
}

void add_choice(CLI::App& command, Choice& choice) {
    add_parsed(command, "-a,--animation", "NAME", "a name", "Only this animation", [&choice](const std::string& value) {
        choice.name = value;
        return true;
    });
    const auto take = [&facing = choice.facing](const std::string& value) {
        for (int index = 0; index < facing_count; ++index)
            if (fb::name_of(static_cast<fb::Facing>(index)) == value) facing = static_cast<fb::Facing>(index);
        return facing.has_value();
    };
    add_parsed(command, "--facing", "WAY", "down, right, up, left or a diagonal such as up_left",
               "down, right, up, left, down_right, ...; mirrored where it is not drawn", take);
}

CLI::Option& add_number(CLI::App& command, const std::string& name, double least, double most,
                        std::function<void(double)> take, const std::string& help) {
    const auto parse = [least, most, take = std::move(take)](const std::string& value) {
        char* end = nullptr;
        const double number = std::strtod(value.c_str(), &end);
        const bool valid = is_numeral(value) && *end == '\0' && number >= least && number <= most;
        if (valid) take(number);
        return valid;
    };
    return add_parsed(command, name, "N", text("a number from ", decimal(least, 3), " to ", decimal(most, 3)), help,
                      parse);
}

bool is_numeral(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789.+-eE") == std::string_view::npos;
}

} // namespace tool
