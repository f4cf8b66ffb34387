// The subcommands, and what they share: their file and its options, and the checks on what they write.
#pragma once
#include <CLI/CLI.hpp>
#include <flipbook/image/pack_options.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "../loading/source.hpp"
#include "../pictures/reel.hpp"

namespace tool {

// Each adds one subcommand, which does its work when it is parsed. It fails by throwing `Failure`.
void add_bake(CLI::App& app);
void add_contact(CLI::App& app);
void add_frames(CLI::App& app);
void add_gif(CLI::App& app);
void add_info(CLI::App& app);
void add_lint(CLI::App& app);
void add_pack(CLI::App& app);
void add_play(CLI::App& app);
void add_pose(CLI::App& app);

/// A subcommand whose --help ends with `example`, which is the words after `flipbook NAME`.
CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& summary, const std::string& example);

/// Adds FILE and the options for loading it, and returns FILE. They write to `source`, which must outlive the parse.
CLI::Option& add_source(CLI::App& command, Source& source);

/// A subcommand that loads FILE, calls `run`, and then prints the loader's warnings.
CLI::App& add_asset_command(CLI::App& app, const std::string& name, const std::string& summary,
                            const std::string& example, std::function<void(const fb::Asset&)> run);

// Options of the kinds that CLI11 lacks. A value that is not of its kind is a wrong call.

CLI::Option& add_path(CLI::App& command, const std::string& name, std::filesystem::path& path, const std::string& help);
/// `WxH`, or one number for both, each at least `least`.
CLI::Option& add_size(CLI::App& command, const std::string& name, glm::ivec2& size, int least, const std::string& help);
/// `RRGGBB`, with or without a `#`.
CLI::Option& add_color(CLI::App& command, const std::string& name, std::optional<fb::Rgba>& color,
                       const std::string& help);
CLI::Option& add_count(CLI::App& command, const std::string& name, int& count, int least, int most,
                       const std::string& help);
/// A number from `least` to `most`, which NaN is not.
CLI::Option& add_number(CLI::App& command, const std::string& name, double least, double most,
                        std::function<void(double)> take, const std::string& help);

/// Adds --animation and --facing.
void add_choice(CLI::App& command, Choice& choice);

/// Packs the frames, writes the pages and their JSON file, and prints a line for each.
void write_atlas(const fb::Asset& asset, const std::filesystem::path& out, const fb::PackOptions& options);

/// Throws if `output` is, by any name or link, one of the files that `asset` came from.
void refuse_to_overwrite_input(const fb::Asset& asset, const std::filesystem::path& output);

} // namespace tool
