// A folder of small art, and ways to edit files in it.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/loader.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "tool/editing/animation_commands.hpp"
#include "tool/editing/document.hpp"
#include "tool/editing/graph_commands.hpp"
#include "tool/editing/sheet_commands.hpp"

namespace editing_tests {

namespace fb = flipbook;
namespace fs = std::filesystem;
using namespace tool::editing;

using Ints = std::vector<int>;
using Names = std::vector<std::string>;

/// Makes a PNG of 8x8 cells, each with a square in it.
inline std::string cells_png(int columns, int rows, std::uint8_t red = 200) {
    fb::Image image = fb::Image::filled({8 * columns, 8 * rows});
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if ((x + 6) % 8 < 4 && (y + 6) % 8 < 4)
                image.at(x, y) = {red, static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 255};
    return support::encode_png(image).value();
}

/// Stands for an artist's file that has timing, facings and events of its own.
inline const std::string artists_file = R"({"flipbook": 1, "source": "sheet.png",
  "grid": {"frame": [8, 8], "layout": "none"}, "animations": [
    {"name": "walk", "ms": [10, 20, 30], "markers": [{"step": 1, "name": "foot"}],
     "facings": {"down": {"frames": [0, 1, 2]}, "up": {"frames": [4, 5, 6]}}},
    {"name": "hit", "frames": [8, 9, 10, 11], "ms": 50, "passes": 1, "motion": [1, 0],
     "boxes": [{"name": "blade", "first": 1, "last": 2, "rect": [1, 1, 4, 4]}], "points": [{"name": "hand", "at": [2, 3]}]}
  ]})";

inline const std::string atlas_file = R"(<TextureAtlas imagePath="sheet.png">
  <SubTexture name="fly_down0" x="0" y="0" width="8" height="8"/>
  <SubTexture name="fly_down1" x="8" y="0" width="8" height="8"/>
  <SubTexture name="fly_up0" x="0" y="8" width="8" height="8"/>
  <SubTexture name="fly_up1" x="8" y="8" width="8" height="8"/>
  <SubTexture name="rest0" x="0" y="16" width="8" height="8"/>
  <SubTexture name="rest1" x="8" y="16" width="8" height="8"/>
  <SubTexture name="rest2" x="16" y="16" width="8" height="8"/>
</TextureAtlas>)";

/// Has `sheet.png` of 4x4 cells, `strip.png` of 5, `artist.json` and `atlas.xml`.
class Workshop {
public:
    Workshop() {
        write("sheet.png", cells_png(4, 4));
        write("strip.png", cells_png(5, 1));
        write("artist.json", artists_file);
        write("atlas.xml", atlas_file);
    }
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }

    fs::path write(const std::string& name, const std::string& bytes) const {
        fs::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << bytes;
        return folder / name;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ifstream file(folder / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    [[nodiscard]] Document open(const std::string& name, const fb::LoadOptions& options = {}) const {
        fb::Result<Document> document = Document::open({folder / name, options});
        REQUIRE(document.error().message == "");
        return std::move(*document);
    }

    /// Writes `hero.json` and opens it.
    [[nodiscard]] Document edit(const std::string& json) const {
        write("hero.json", json);
        return open("hero.json");
    }

    const fs::path folder = fs::temp_directory_path() / ("flipbook-editing-" + std::to_string(std::random_device()()));
};

/// Makes a file of `sheet.png` with these entries, and further members.
inline std::string grid_file(const std::string& entries, const std::string& members = "") {
    return "{\n  \"flipbook\": 2,\n  \"source\": \"sheet.png\",\n  \"grid\": {\"frame\": [8, 8], \"layout\": "
           "\"none\"},\n"
           "  \"animations\": [\n    " +
           entries + "\n  ]" + members + "\n}\n";
}

inline void carry_out(Document& document, const Command& command) {
    REQUIRE(document.apply(command).error().message == "");
}

/// Returns the text of a file after some commands.
inline std::string text_after(const std::string& json, const std::vector<Command>& commands) {
    const Workshop workshop;
    Document document = workshop.edit(json);
    for (const Command& command : commands) carry_out(document, command);
    return document.text();
}

/// Changes the first `from`, which must be there.
inline std::string with(std::string text, const std::string& from, const std::string& to) {
    REQUIRE_MESSAGE(text.find(from) != std::string::npos, "nothing to replace: ", from);
    return text.replace(text.find(from), from.size(), to);
}

inline void check_refused(Document& document, const Command& command, const std::string& words) {
    const std::string before = document.text();
    const std::string message = document.apply(command).error().message;
    CHECK_MESSAGE(message.find(words) != std::string::npos, "[", message, "] lacks [", words, "]");
    CHECK(document.text() == before);
}

} // namespace editing_tests
