#include "arguments.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <shellapi.h>
#endif

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace support {

#ifdef _WIN32

std::vector<std::string> utf8_arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, nullptr, 0, nullptr, nullptr);
        std::string& argument = arguments.emplace_back(static_cast<std::size_t>(std::max(size, 1)), '\0');
        WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, argument.data(), size, nullptr, nullptr);
        argument.pop_back(); // the size includes a terminating zero
    }
    LocalFree(wide);
    return arguments;
}

void print_as_utf8() {
    // The console outlives the program, and the programs that follow expect its old code page.
    static const UINT old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) == 0) return;
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(old_code_page);
    });
}

#else

std::vector<std::string> utf8_arguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void print_as_utf8() {}

#endif

} // namespace support
