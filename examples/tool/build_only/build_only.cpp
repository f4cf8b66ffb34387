// The command with no subcommand but `build`, as one translation unit. It needs no window, GL or glTF library.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "../building/build.cpp"
#include "../building/build_files.cpp"
#include "../building/constants_header.cpp"
#include "../building/embedded_source.cpp"
#include "../building/folder_lock.cpp"
#include "../building/identifiers.cpp"
#include "../building/pixel_packing.cpp"
#include "../building/stamp.cpp"
#include "../commands/build.cpp"
#include "../commands/options.cpp"
#include "../common/text.cpp"
#include "../loading/project.cpp"
#include "../loading/source.cpp"
#include "../main.cpp"
#include "../output/output_checks.cpp"
#include "support/files.cpp"
// NOLINTEND(bugprone-suspicious-include)

void tool::add_commands(CLI::App& app) {
    add_build(app);
}
