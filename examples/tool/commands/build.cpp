// flipbook build: a folder of art as a bundle, its pages and a header of constants.
#include "../building/build.hpp"

#include <cstdio>
#include <memory>
#include <optional>

#include "../building/stamp.hpp"
#include "../common/text.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

namespace {

/// Lists the options that were given, with their values.
std::string options_text(const CLI::App& command) {
    std::string words;
    for (const CLI::Option* option : command.get_options())
        for (const std::string& value : option->results()) words += text("\n", option->get_name(), " ", value);
    return words;
}

void run_build(const BuildCall& call, const std::optional<Stamp>& stamp) {
    if (stamp && stamp->is_up_to_date()) return;
    const BuildReport report = build_project(call);
    if (stamp) stamp->write(report.inputs, report.outputs);
    std::puts(printable(report.summary).c_str());
    print_notes(report.notes);
}

} // namespace

void add_build(CLI::App& app) {
    const auto call = std::make_shared<BuildCall>();
    const auto stamp = std::make_shared<std::filesystem::path>();
    CLI::App& command = add_command(app, "build", "Turn a folder of art into the files that a game ships",
                                    "art --trim --out out/sprites");
    add_path(command, "DIR", call->source.path, "A project's folder, or one sprite file").required()->type_name("");
    add_path(command, "-o,--out", call->out, "Writes NAME.flipbook, NAME-0.png, ... and NAME.hpp")
        .required()
        ->type_name("NAME");
    command.add_flag("--embed", call->embed, "Also put the bundle and the pixels in NAME.cpp");
    command.add_option("--namespace", call->root, "The namespace of the constants; by default from NAME")
        ->type_name("NAME");
    add_path(command, "--stamp", *stamp, "Note in this file what was read, and do nothing while that is unchanged");
    add_packing_options(command, call->packing);
    add_loading_options(command, call->source.options);
    command.callback([call, stamp, &command] {
        run_build(*call, stamp->empty() ? std::nullopt : std::optional(Stamp(*stamp, options_text(command))));
    });
}

} // namespace tool
