#include "command.hpp"

#include <flipbook/files/file.hpp>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "../text.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// `take` stores the value, or returns false if it is not what `expected` describes.
CLI::Option& add_parsed(CLI::App& command, const std::string& name, const std::string& kind,
                        const std::string& expected, const std::string& help,
                        std::function<bool(const std::string&)> take) {
    const auto parse = [flag = name.substr(name.rfind(',') + 1), expected,
                        take = std::move(take)](const std::string& value) {
        if (!take(value)) throw CLI::ValidationError(flag, text("expected ", expected, ", found ", in_quotes(value)));
    };
    return *command.add_option_function<std::string>(name, parse, help)->type_name(kind);
}

/// -1 unless all of `digits` is a number that is not negative.
int whole_number(std::string_view digits, int base = 10) {
    int value = -1;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() && !digits.starts_with('-') ? value : -1;
}

void add_layout(CLI::App& command, fb::Layout& layout) {
    const auto take = [&layout](const std::string& value) {
        const bool rpg_maker = value == "rpgmaker" || value == "rpg_maker"; // the second is how JSON spells it
        layout = rpg_maker ? fb::Layout::rpg_maker : value == "lpc" ? fb::Layout::lpc : fb::Layout::rows;
        return layout != fb::Layout::rows || value == "rows";
    };
    add_parsed(command, "--layout", "NAME", "rows, rpgmaker or lpc",
               "Which cells make which animations: rows (the default), rpgmaker or lpc", take);
}

} // namespace

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& summary, const std::string& example) {
    return *app.add_subcommand(name, summary)
                ->group("Subcommands")
                ->footer(text("Example:\n  flipbook ", name, " ", example));
}

CLI::Option& add_source(CLI::App& command, Source& source) {
    CLI::Option& file = add_path(command, "FILE", source.path, "A sprite file of any format, an image or a folder");
    fb::LoadOptions& options = source.options;
    command.option_defaults()->group("For a plain image");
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
    add_path(command, "--root", options.root, "Read no file outside this folder").type_name("DIR");
    command.option_defaults()->group("Options");
    return *file.type_name("");
}

CLI::App& add_asset_command(CLI::App& app, const std::string& name, const std::string& summary,
                            const std::string& example, std::function<void(const fb::Asset&)> run) {
    CLI::App& command = add_command(app, name, summary, example);
    const auto source = std::make_shared<Source>();
    add_source(command, *source).required();
    command.callback([source, run = std::move(run)] {
        const fb::Asset asset = must(load_source(*source));
        run(asset);
        std::fflush(stdout); // warnings come last, so that a failure is the only line and a long table hides none
        for (const std::string& warning : asset.warnings)
            std::fprintf(stderr, "flipbook: note: %s\n", printable(warning).c_str());
    });
    return command;
}

CLI::Option& add_path(CLI::App& command, const std::string& name, std::filesystem::path& path,
                      const std::string& help) {
    return add_parsed(command, name, "FILE", "a path", help, [&path](const std::string& value) {
        path = fb::detail::path_from_utf8(value);
        return !value.empty();
    });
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
    const auto take = [&count, least, most](std::string_view value) {
        count = whole_number(value);
        return count >= least && count <= most;
    };
    return add_parsed(command, name, "N", text("a whole number from ", least, " to ", most), help, take);
}

void add_choice(CLI::App& command, Choice& choice) {
    add_parsed(command, "-a,--animation", "NAME", "a name", "Only this animation", [&choice](const std::string& value) {
        choice.name = value;
        return true;
    });
    const auto take = [&facing = choice.facing](const std::string& value) {
        for (int index = 0; index < fb::detail::facing_count; ++index)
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
        const bool valid =
            !value.empty() && *end == '\0' && fb::detail::is_finite(number) && number >= least && number <= most;
        if (valid) take(number);
        return valid;
    };
    return add_parsed(command, name, "N", text("a number from ", decimal(least, 3), " to ", decimal(most, 3)), help,
                      parse);
}

void refuse_to_overwrite_input(const fb::Asset& asset, const std::filesystem::path& output) {
    std::error_code missing;
    // Resolved as write_file resolves it: `new/../hero.png` names a file although there is no folder `new`.
    const std::filesystem::path target = std::filesystem::weakly_canonical(output, missing);
    if (!std::filesystem::exists(target, missing)) return;
    for (const std::filesystem::path& input : asset.files)
        if (std::filesystem::equivalent(input, target, missing))
            throw Failure(support::text_of(output) + ": this is one of the input files; choose another --out");
}

} // namespace tool
