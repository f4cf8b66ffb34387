// Writes folders of art as people download them, and tells which drawings a loaded animation shows.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/loader.hpp>

#include <filesystem>
#include <fstream>
#include <stb_image_write.h>
#include <string>
#include <vector>

namespace downloads {

namespace fb = flipbook;

/// Draws a small figure that is known by one letter. Its middle is at (x, y), and its legs differ from letter to
/// letter.
inline void draw_figure(fb::Image& image, int x, int y, char letter) {
    const fb::Rgba color(static_cast<std::uint8_t>(letter), 90, 200);
    for (int down = -6; down < 3; ++down)
        for (int across = -3; across < 3; ++across) image.at(x + across, y + down) = color;
    for (int down = 3; down < 6; ++down) {
        image.at(x - 1 - letter % 3, y + down) = color;
        image.at(x + letter % 3, y + down) = color;
    }
}

/// Makes a sheet with a figure for each letter. A `.` is a blank cell, and a `/` starts the next row.
inline fb::Image sheet_of(std::string_view letters, glm::ivec2 cell = {16, 16}) {
    const auto columns = static_cast<int>(std::min(letters.find('/'), letters.size()));
    const int rows = static_cast<int>(letters.size() + 1) / (columns + 1);
    fb::Image image = fb::Image::filled(cell * glm::ivec2(columns, rows));
    for (int place = 0; place < static_cast<int>(letters.size()); ++place) {
        const glm::ivec2 middle = cell * glm::ivec2(place % (columns + 1), place / (columns + 1)) + cell / 2;
        const char letter = letters[static_cast<std::size_t>(place)];
        if (letter != '.' && letter != '/') draw_figure(image, middle.x, middle.y, letter);
    }
    return image;
}

/// Returns the letter of the figure in the middle of each frame, or `.` where there is none.
inline std::string letters_of(const fb::Asset& asset, const std::vector<int>& frames) {
    std::string letters;
    for (const int index : frames) {
        const fb::Frame& frame = asset.sheet[index];
        const fb::Image& page = asset.images.at(static_cast<std::size_t>(frame.page));
        const fb::Rgba middle = page.at(frame.rect.x + frame.rect.width / 2, frame.rect.y + frame.rect.height / 2);
        letters += middle.a == 0 ? '.' : static_cast<char>(middle.r);
    }
    return letters;
}

/// Lists each animation as `name=letters`, in order; or gives the error.
inline std::string cast_of(const fb::Result<fb::Asset>& asset) {
    if (!asset) return asset.error().message;
    std::string cast;
    for (const fb::Entry<>& entry : asset->animations)
        cast += (cast.empty() ? "" : " ") + entry.id + "=" + letters_of(*asset, entry.animation.frames);
    return cast;
}

/// True if one warning has both pieces of text.
inline bool warns(const fb::Asset& asset, std::string_view cause, std::string_view name = "") {
    for (const std::string& warning : asset.warnings)
        if (warning.find(cause) != std::string::npos && warning.find(name) != std::string::npos) return true;
    return false;
}

/// A folder of the test's own, which is removed when the test ends.
struct Download {
    std::filesystem::path path = "download";

    Download() { std::filesystem::remove_all(path); }
    ~Download() { std::filesystem::remove_all(path); }

    [[nodiscard]] std::ofstream open(const std::filesystem::path& name) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream file(path / name, std::ios::binary);
        return file;
    }

    void save(const std::filesystem::path& name, const fb::Image& image) const {
        std::ofstream file = open(name);
        // Deflating a large PNG would take most of a test's time. `load` goes by the content, whatever the name.
        const auto write = [](void* to, void* data, int size) {
            static_cast<std::ofstream*>(to)->write(static_cast<const char*>(data), size);
        };
        stbi_write_tga_to_func(write, &file, image.size.x, image.size.y, 4, image.pixels.data());
    }

    void draw(const std::filesystem::path& name, std::string_view letters, glm::ivec2 cell = {16, 16}) const {
        save(name, sheet_of(letters, cell));
    }

    /// Loads the whole folder, or one file in it.
    [[nodiscard]] fb::Result<fb::Asset> load(const fb::ImageGrid& grid = {.guess = true},
                                             const std::filesystem::path& name = {}) const {
        return fb::load(name.empty() ? path : path / name, {.grid = grid}, {fb::formats::folder, fb::formats::image});
    }
};

} // namespace downloads
