// Finds the fonts that are installed: with fontconfig where the build has it, and otherwise by their usual paths.
#pragma once
#include <filesystem>
#include <string_view>
#include <vector>

namespace tool {

struct FontFile {
    std::filesystem::path path{};
    /// The number of the face, in a file that has several.
    int index = 0;
};

/// Lists sans-serif fonts that may have some of these letters, best first. The files may be missing or unreadable.
[[nodiscard]] std::vector<FontFile> system_fonts_for(std::u32string_view letters);

} // namespace tool
