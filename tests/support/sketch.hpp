// Tiny pictures as text, so that a test shows the pixels that it means: "RG/B." is two rows of two.
#pragma once
#include <array>
#include <flipbook/image/image.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace support {

inline constexpr std::array<std::pair<char, flipbook::Rgba>, 7> inks{{{'.', {0, 0, 0, 0}},
                                                                      {'K', {0, 0, 0, 255}},
                                                                      {'R', {255, 0, 0, 255}},
                                                                      {'G', {0, 255, 0, 255}},
                                                                      {'B', {0, 0, 255, 255}},
                                                                      {'Y', {255, 255, 0, 255}},
                                                                      {'W', {255, 255, 255, 255}}}};

inline flipbook::Image sketch(std::string_view rows) {
    flipbook::Image image;
    for (const char letter : rows)
        for (const auto& ink : inks)
            if (ink.first == letter) image.pixels.push_back(ink.second);
    image.size.x = static_cast<int>(rows.substr(0, rows.find('/')).size());
    image.size.y = static_cast<int>(image.pixels.size()) / image.size.x;
    return image;
}

/// The other way. Any clear pixel is a dot, and a colour that has no letter is a question mark.
inline std::string sketch_of(const flipbook::Image& image) {
    std::string rows;
    for (int y = 0; y < image.size.y; ++y) {
        if (y > 0) rows += '/';
        for (int x = 0; x < image.size.x; ++x) {
            rows += image.at(x, y).a == 0 ? '.' : '?';
            for (const auto& ink : inks)
                if (ink.second == image.at(x, y)) rows.back() = ink.first;
        }
    }
    return rows;
}

} // namespace support
