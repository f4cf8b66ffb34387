// The options that every example takes.
#pragma once
#include <flipbook/flipbook.hpp>

#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace support {

inline constexpr const char* usage = R"(With no options, opens a window. Escape closes it.

  --demo             let the example's script press the keys
  --headless         run the script without a window, as fast as possible
  --gif FILE         the same, and record it
  --screenshot FILE  the same, and save the last tick as a PNG
  --seconds N        end after this long
  --scale N          enlarge the window or the pictures N times
  --every N          record only every Nth tick, for a smaller GIF
  --art FOLDER       read the art from this copy of examples/art
)";

/// The parsed options. `usage` says what each one means.
struct CommandLine {
    bool help = false;
    bool demo = false;
    bool headless = false;
    std::string gif{};
    std::string screenshot{};
    std::optional<flipbook::Time> length{};
    std::optional<int> scale{};
    int every = 1;
    std::string art{};

    static flipbook::Result<CommandLine> parse(const std::vector<std::string>& words) {
        CommandLine line;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string& option = words[i];
            if (option == "--help" || option == "-h") {
                line.help = true;
            } else if (option == "--demo") {
                line.demo = true;
            } else if (option == "--headless") {
                line.headless = true;
            } else if (const auto taken = line.take(option, ++i < words.size() ? words[i] : ""); !taken) {
                return taken.error();
            }
        }
        line.headless = line.headless || !line.gif.empty() || !line.screenshot.empty();
        return line;
    }

private:
    flipbook::Result<void> take(const std::string& option, const std::string& value) {
        const auto wrong = [&](const char* what) {
            return flipbook::Error{option + ": expected " + what + ", found \"" + value + "\""};
        };
        char* end = nullptr;
        const double parsed = std::strtod(value.c_str(), &end);
        const double number = *end == '\0' ? parsed : 0;
        if (option == "--gif" || option == "--screenshot") {
            if (value.empty()) return wrong("a file name");
            std::string& file = option == "--gif" ? gif : screenshot;
            file = value;
        } else if (option == "--art") {
            if (value.empty()) return wrong("a folder");
            art = value;
        } else if (option == "--seconds") {
            length = flipbook::seconds(number);
            if (*length <= flipbook::Time{}) return wrong("a positive number");
        } else if (option == "--scale" || option == "--every") {
            const int whole = number >= 1 && number <= 16 ? static_cast<int>(number) : 0;
            if (whole == 0 || whole != number) return wrong("a whole number from 1 to 16");
            int& count = option == "--scale" ? scale.emplace() : every;
            count = whole;
        } else {
            return flipbook::Error{"unknown option \"" + option + "\"; see --help"};
        }
        return {};
    }
};

} // namespace support
