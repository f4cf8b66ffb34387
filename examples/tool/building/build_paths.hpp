// The names of the files that `flipbook build` writes.
#pragma once
#include <filesystem>
#include <string>
#include <string_view>

#include "../common/text.hpp"
#include "support/arguments.hpp"

namespace tool {

/// Names the outputs of `--out FOLDER/STEM`.
struct BuildPaths {
    /// It is empty for the current folder.
    std::filesystem::path folder;
    std::string stem;

    [[nodiscard]] std::filesystem::path bundle() const { return ending_in(".flipbook"); }
    [[nodiscard]] std::filesystem::path header() const { return ending_in(".hpp"); }
    [[nodiscard]] std::filesystem::path source() const { return ending_in(".cpp"); }
    [[nodiscard]] std::filesystem::path page(int index) const { return ending_in(text("-", index, ".png")); }

    /// Returns the folder in a form that the system can open.
    [[nodiscard]] std::filesystem::path folder_or_dot() const { return folder.empty() ? "." : folder; }

    /// Returns true if a file name is `STEM-N.png`, for any number.
    [[nodiscard]] bool is_page_name(std::string_view name) const {
        if (!name.starts_with(stem + "-") || !name.ends_with(".png")) return false;
        const std::string_view rest = name.substr(stem.size() + 1);
        return rest.size() > 4 && rest.find_first_not_of("0123456789") == rest.size() - 4;
    }

private:
    [[nodiscard]] std::filesystem::path ending_in(const std::string& ending) const {
        return folder / support::path_from_utf8(stem + ending);
    }
};

} // namespace tool
