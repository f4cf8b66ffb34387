// What the tests of the text formats share: the fixtures, files in memory, and a folder that cleans up after itself.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/loader.hpp>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace loading {

namespace fb = flipbook;
namespace fs = std::filesystem;

using Ints = std::vector<int>;
using Files = std::map<std::string, std::string>;

inline const fs::path fixtures = FLIPBOOK_IMPORT_FIXTURES;
inline const std::vector<std::string> text_fixtures{"aseprite.json", "texture_packer.json", "multipack.json",
                                                    "libgdx.atlas",  "sparrow.xml",         "tileset.tsx",
                                                    "tileset.tsj",   "version1_grid.json",  "version1_packed.json"};

inline fs::path utf8_path(std::string_view name) {
    return {std::u8string(name.begin(), name.end())};
}

inline std::string contents_of(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

inline std::string fixture(const std::string& name) {
    return contents_of(fixtures / name);
}

/// With every `from` changed to `to`. There must be one.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    CHECK_MESSAGE(text.find(from) != std::string::npos, "nothing to replace: ", from);
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// Loads `text` from memory as the file `input`. Beside it are `files` and the fixtures.
inline fb::Result<fb::Asset> load_text(std::string_view text, const fb::LoadOptions& options = {},
                                       const Files& files = {}) {
    const auto resolve = [&](const std::string& path) -> fb::Result<std::vector<std::uint8_t>> {
        const bool known = files.contains(path) || fs::is_regular_file(fixtures / utf8_path(path));
        if (!known) return fb::Error{"no such file"};
        const std::string bytes = files.contains(path) ? files.at(path) : fixture(path);
        return std::vector<std::uint8_t>(bytes.begin(), bytes.end());
    };
    return fb::load_bytes(std::vector<std::uint8_t>(text.begin(), text.end()), "input", resolve, options);
}

inline std::string error_of(std::string_view text, const fb::LoadOptions& options = {}, const Files& files = {}) {
    return load_text(text, options, files).error().message;
}

/// Matches a message that has all the `parts`, and shows both sides if it does not.
inline void check_says(const std::string& message, const std::vector<std::string>& parts) {
    for (const std::string& part : parts)
        CHECK_MESSAGE(message.find(part) != std::string::npos, "[", message, "] lacks [", part, "]");
}

/// The animations as `walk=0,1 run=2`.
inline std::string outline_of(const fb::Asset& asset) {
    std::string out;
    for (const fb::Entry<>& entry : asset.animations) {
        out.append(out.empty() ? "" : " ").append(entry.id).append("=");
        for (const int frame : entry.animation.frames)
            out.append(out.back() == '=' ? "" : ",").append(std::to_string(frame));
    }
    return out;
}

inline void check_same(const fb::Result<fb::Asset>& loaded, const fb::Asset& clean) {
    CHECK(loaded.error().message == "");
    if (!loaded) return;
    CHECK(loaded->sheet.frames() == clean.sheet.frames());
    CHECK(loaded->frame_names == clean.frame_names);
    CHECK(loaded->animations == clean.animations);
    CHECK(loaded->images == clean.images);
}

/// The pixel of `sheet.png` that a frame shows at (x, y).
inline glm::ivec2 source_of(const fb::Asset& asset, int index, int x, int y) {
    const fb::Frame& frame = asset.sheet[index];
    const fb::Rgba pixel = fb::cut_frame(asset.images[static_cast<std::size_t>(frame.page)], frame).value().at(x, y);
    return pixel.a == 0 ? glm::ivec2(-1, -1) : glm::ivec2(pixel.r, pixel.g);
}

class Folder {
public:
    Folder() { fs::create_directories(path); }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    /// Returns the file's path.
    fs::path write(std::string_view name, std::string_view bytes) const {
        fs::path file = path / utf8_path(name);
        fs::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

    const fs::path path = fs::temp_directory_path() / ("flipbook-" + std::to_string(std::random_device()()));
};

} // namespace loading
