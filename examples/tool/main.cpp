// The flipbook command: looks at sprite files, checks them and converts them. Each subcommand is a file in commands/.
#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>

#include "commands/commands.hpp"
#include "common/text.hpp"
#include "support/arguments.hpp"

namespace {

/// Prints the one line of a failure, and returns the exit status.
int complain(std::string_view message, int status) {
    std::fprintf(stderr, "flipbook: %s\n", tool::printable(message).c_str());
    return status;
}

/// Newer versions of CLI11 reflow a footer unless told not to, which breaks up its examples and tables.
template <class Formatter>
void keep_footers_as_written(Formatter& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); }) formatter.enable_footer_formatting(false);
}

int run(std::vector<std::string> arguments) {
    CLI::App app("Look at sprite animations, check them and convert them.", "flipbook");
    keep_footers_as_written(*app.get_formatter());
    app.set_version_flag("--version", tool::text("flipbook ", FLIPBOOK_VERSION / 10000, ".",
                                                 FLIPBOOK_VERSION / 100 % 100, ".", FLIPBOOK_VERSION % 100));
    app.require_subcommand(0, 1);
    tool::add_commands(app);
    try {
        std::reverse(arguments.begin(), arguments.end()); // CLI11 takes them from the back
        app.parse(arguments);                             // this also runs the command
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& wrong_call) {
        return complain(std::string(wrong_call.what()) + " (see --help)", 2);
    } catch (const tool::WrongCall& wrong_call) {
        return complain(wrong_call.what(), 2);
    }
    return app.get_subcommands().empty() ? complain("expected a command (see --help)", 2) : 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        support::print_as_utf8();
        const int status = run(support::utf8_arguments(argc, argv));
        const bool printed = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
        return printed ? status : complain("cannot write to standard output", 1);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", 1);
    } catch (const std::exception& failure) {
        return complain(tool::with_flag_names(failure.what()), 1);
    }
}
