// flipbook info: what the library loaded, as a table or as JSON.
#include <memory>

#include "../reports/info_report.hpp"
#include "commands.hpp"
#include "options.hpp"

namespace tool {

void add_info(CLI::App& app) {
    const auto as_json = std::make_shared<bool>(false);
    const auto run = [as_json](const fb::Asset& asset) {
        if (*as_json) {
            print_info_json(asset);
        } else {
            print_info_tables(asset);
        }
    };
    CLI::App& command =
        add_asset_command(app, "info", "List a file's pages, frames and animations", "hero.png --frame 48x48", run);
    command.add_flag("--json", *as_json, "Print everything, as JSON");
}

} // namespace tool
