// A folder of art that a test can edit, and ways to tell what a project shows.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/loader.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "../loading.hpp"

namespace studio {

using namespace loading;

/// Makes the file of an image, as an uncompressed TGA. `load` goes by the content, whatever the file's name.
inline std::string file_of(const fb::Image& image) {
    std::string bytes(18, '\0');
    bytes[2] = 2;
    bytes[12] = static_cast<char>(image.size.x % 256);
    bytes[13] = static_cast<char>(image.size.x / 256);
    bytes[14] = static_cast<char>(image.size.y % 256);
    bytes[15] = static_cast<char>(image.size.y / 256);
    bytes[16] = 32;
    bytes[17] = 0x28; // the top row is first
    for (const fb::Rgba& pixel : image.pixels)
        for (const std::uint8_t channel : {pixel.b, pixel.g, pixel.r, pixel.a}) bytes += static_cast<char>(channel);
    return bytes;
}

/// Makes an image of square cells with a clear border. A cell's red is `mark`, and its green is its index.
inline std::string cells(int mark, glm::ivec2 count = {4, 2}, int side = 8) {
    fb::Image image = fb::Image::filled(count * side);
    const auto is_inside = [&](int at) { return at % side >= side / 4 && at % side < side - side / 4; };
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if (is_inside(x) && is_inside(y))
                image.at(x, y) = {static_cast<std::uint8_t>(mark),
                                  static_cast<std::uint8_t>(y / side * count.x + x / side), 0};
    return file_of(image);
}

/// A sprite file for an image of `cells`, with `idle` on its first row and `walk` on its second.
inline std::string sprite_file(const std::string& source, const std::string& more = "") {
    return R"({"flipbook": 2, "source": ")" + source + R"(", "grid": {"frame": [8, 8], "layout": "none"},
        "animations": [{"name": "idle", "row": 0, "ms": 100}, {"name": "walk", "row": 1}])" +
           (more.empty() ? "" : ", ") + more + "}";
}

class Studio : public Folder {
public:
    /// Writes NAME.json and NAME.png.
    void add_sprite(const std::string& name, int mark, const std::string& more = "") const {
        write(name + ".png", cells(mark));
        write(name + ".json", sprite_file(name.substr(name.rfind('/') + 1) + ".png", more));
    }

    void remove(std::string_view name) const { fs::remove_all(path / utf8_path(name)); }

    [[nodiscard]] fb::Project open(const fb::ProjectOptions& options = {}) const {
        fb::Result<fb::Project> project = fb::open_project(path, options);
        REQUIRE(project.error().message == "");
        return std::move(*project);
    }

    [[nodiscard]] std::string error(const fb::ProjectOptions& options = {}) const {
        return fb::open_project(path, options).error().message;
    }
};

inline std::string names_of(const fb::Project& project) {
    std::string names;
    for (const std::string_view name : project.names()) names.append(names.empty() ? "" : " ").append(name);
    return names;
}

inline std::string warnings_of(const fb::Project& project) {
    std::string lines;
    for (const std::string& warning : project.warnings()) lines += warning + "\n";
    return lines;
}

/// Gives `mark:cell` for each quad of a character, from the pixel in its middle.
inline std::string shown(const fb::Project& project, const fb::Character& character) {
    std::string text;
    for (const fb::Quad& quad : character.quads({})) {
        const fb::Image& page = project.pages().at(static_cast<std::size_t>(quad.page)).image;
        const glm::ivec2 middle((quad.uv[0] + quad.uv[2]) * 0.5f * glm::vec2(page.size));
        const fb::Rgba pixel = page.at(middle.x, middle.y);
        text += (text.empty() ? "" : " ") + std::to_string(pixel.r) + ":" + std::to_string(pixel.g);
    }
    return text;
}

inline std::string shown(const fb::Project& project, std::string_view sprite) {
    return shown(project, project.spawn(sprite).value());
}

/// Checks that two projects have the same tables and the same pixels.
inline void check_same_art(const fb::Project& one, const fb::Project& other) {
    CHECK(names_of(one) == names_of(other));
    CHECK(one.to_bytes() == other.to_bytes());
    REQUIRE(one.pages().size() == other.pages().size());
    for (std::size_t page = 0; page < one.pages().size(); ++page)
        CHECK(one.pages()[page].image == other.pages()[page].image);
}

} // namespace studio
