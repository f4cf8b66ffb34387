// Reads a program's arguments and prints its messages as UTF-8 on every system.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// Returns the arguments of `main` after the program's name, as UTF-8. On Windows `argv` is in the local code page,
/// which cannot spell most names, so the arguments are read again from the system.
[[nodiscard]] std::vector<std::string> utf8_arguments(int argc, char** argv);

/// Makes a path from UTF-8. On Windows, a path that is made from a plain string is read in the local code page.
[[nodiscard]] inline std::filesystem::path path_from_utf8(std::string_view name) {
    return {std::u8string(name.begin(), name.end())};
}

/// Makes a Windows console show the program's output as UTF-8, until the program exits. Elsewhere it does nothing.
void print_as_utf8();

} // namespace support
