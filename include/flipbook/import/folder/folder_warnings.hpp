// Gathers a folder's warnings, so that each names every file that it is about.
#pragma once
#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// A load keeps only so many warnings, and a folder may have thousands of files. So files with the same warning share
/// one line, and if there are too many lines, a last one names all the other files.
class FolderWarnings {
public:
    /// Notes a warning about one file or folder, whose path starts from the folder that is being loaded.
    void add(const std::filesystem::path& path, std::string message) {
        if (lines_.size() >= most_lines && !line_of_.contains(message))
            message = "load these by themselves to see why they may be miscut or left out";
        const auto [line, is_new] = line_of_.try_emplace(message, count_of(lines_));
        if (is_new) lines_.push_back(std::move(message));
        at(lines_, line).append(is_new ? ": " : ", ").append(printable(as_utf8(utf8_of(path)), longest_path));
    }

    void report_to(Importer& importer) const {
        for (const std::string& line : lines_) importer.warn(line);
    }

    /// Returns the warnings as the end of an error message, shortened. It is empty if there are none.
    [[nodiscard]] std::string summary() const {
        std::string words;
        for (const std::string& line : lines_) words.append("; ").append(line);
        return printable(words);
    }

private:
    static constexpr std::size_t most_lines = 100;
    static constexpr int longest_path = 4096;

    std::vector<std::string> lines_;
    SortedMap<std::string, int> line_of_;
};

} // namespace flipbook::detail
