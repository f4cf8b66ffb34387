// The subcommands. Each function adds one to the program, and it does its work when CLI11 has parsed its options.
// The work fails by throwing `Failure` or `WrongCall`.
#pragma once
#include <CLI/CLI.hpp>

namespace tool {

/// Adds every subcommand that this program has.
void add_commands(CLI::App& app);

void add_bake(CLI::App& app);
void add_build(CLI::App& app);
void add_contact(CLI::App& app);
void add_edit(CLI::App& app);
void add_frames(CLI::App& app);
void add_gif(CLI::App& app);
void add_info(CLI::App& app);
void add_init(CLI::App& app);
void add_lint(CLI::App& app);
void add_pack(CLI::App& app);
void add_play(CLI::App& app);
void add_pose(CLI::App& app);

} // namespace tool
