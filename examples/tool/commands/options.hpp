// The options that several subcommands share, and the kinds of option that CLI11 lacks.
// Each function stores the parsed value in the variable that it is given, which must outlive the parse.
// A value of the wrong kind is a wrong call.
#pragma once
#include <CLI/CLI.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../animations/animation_list.hpp"
#include "../loading/inputs.hpp"
#include "../output/atlas_files.hpp"

namespace tool {

/// Adds a subcommand whose --help ends with an example. `example` is the words after `flipbook NAME`.
CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& summary, const std::string& example);

/// Adds a subcommand that loads FILE, calls `run`, and then prints the asset's warnings. `run` may add to them.
CLI::App& add_asset_command(CLI::App& app, const std::string& name, const std::string& summary,
                            const std::string& example, std::function<void(fb::Asset&)> run);

/// Adds FILE and the options for loading it, and returns FILE.
CLI::Option& add_source(CLI::App& command, Source& source);

/// Adds FILE, any number of further paths, and the options for loading them.
void add_inputs(CLI::App& command, Inputs& inputs);

/// Adds --project and --images.
void add_folder_kinds(CLI::App& command, Inputs& inputs);

/// Adds --frame and the other options for loading.
void add_loading_options(CLI::App& command, fb::LoadOptions& options);

/// Adds --trim and the other options for laying frames out on pages.
void add_packing_options(CLI::App& command, fb::PackOptions& options);

/// Adds --animation and --facing.
void add_choice(CLI::App& command, Choice& choice);

/// Adds --max-output-pixels, for a `PixelBudget`.
void add_pixel_limit(CLI::App& command, std::optional<double>& limit);

/// Adds an option that takes a path.
CLI::Option& add_path(CLI::App& command, const std::string& name, std::filesystem::path& path, const std::string& help);

/// Adds an option that takes one of `words`.
CLI::Option& add_word(CLI::App& command, const std::string& name, const std::vector<std::string>& words,
                      std::string& word, const std::string& help);

/// Adds --format.
void add_atlas_format(CLI::App& command, AtlasFormat& format);

/// Adds an option that takes `WxH`, or one number for both. Each must be at least `least`.
CLI::Option& add_size(CLI::App& command, const std::string& name, glm::ivec2& size, int least, const std::string& help);

/// Adds an option that takes `RRGGBB`, with or without a `#`.
CLI::Option& add_color(CLI::App& command, const std::string& name, std::optional<fb::Rgba>& color,
                       const std::string& help);

/// Adds an option that takes a whole number from `least` to `most`.
CLI::Option& add_count(CLI::App& command, const std::string& name, int& count, int least, int most,
                       const std::string& help);
/// Does the same for a number that has no fixed default.
CLI::Option& add_count(CLI::App& command, const std::string& name, std::optional<int>& count, int least, int most,
                       const std::string& help);

/// Adds an option that takes a number from `least` to `most`, and passes it to `take`.
CLI::Option& add_number(CLI::App& command, const std::string& name, double least, double most,
                        std::function<void(double)> take, const std::string& help);

/// Returns true if a word has only the characters of a decimal number. `strtod` also accepts `nan` and `inf`, which
/// cannot be told from numbers later under -ffast-math.
[[nodiscard]] bool is_numeral(std::string_view word);

} // namespace tool
