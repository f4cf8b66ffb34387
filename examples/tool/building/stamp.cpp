#include "stamp.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <functional>
#include <utility>

#include "../common/text.hpp"
#include "../output/output_checks.hpp"
#include "support/arguments.hpp"
#include "support/files.hpp"

namespace tool {

namespace {

/// Describes a file by its size and time, and a folder by the names in it that are not hidden.
std::string state_of(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
        const auto time =
            static_cast<std::int64_t>(std::filesystem::last_write_time(path, error).time_since_epoch().count());
        return text(std::filesystem::file_size(path, error), " ", time);
    }
    std::size_t sum = 0; // a sum, because a folder has no order
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path, error))
        if (const std::string name = text(entry.path().filename()); !name.starts_with('.'))
            sum += std::hash<std::string>()(name);
    return text(sum);
}

} // namespace

// The file is the heading, and then a path and a state for each entry. Each ends in a zero byte, which no path has.

Stamp::Stamp(std::filesystem::path path, const std::string& options)
    : path_(std::move(path)),
      heading_(text("flipbook ", FLIPBOOK_VERSION, " in ", std::filesystem::current_path(), ":", options)) {}

bool Stamp::is_up_to_date() const {
    std::ifstream file(path_, std::ios::binary);
    std::string heading;
    if (!std::getline(file, heading, '\0') || heading != heading_) return false;
    for (std::string path, state; std::getline(file, path, '\0');)
        if (!std::getline(file, state, '\0') || state != state_of(support::path_from_utf8(path))) return false;
    return true;
}

void Stamp::write(const std::vector<std::filesystem::path>& inputs,
                  const std::vector<std::filesystem::path>& outputs) const {
    check_outputs(inputs, {path_});
    check_outputs(outputs, {path_});
    make_folders(path_.parent_path());
    std::string bytes = heading_ + '\0';
    for (const std::vector<std::filesystem::path>* paths : {&inputs, &outputs})
        for (const std::filesystem::path& path : *paths) bytes += text(path) + '\0' + state_of(path) + '\0';

    const auto has_changed = [this](const std::filesystem::path& input) {
        std::error_code missing;
        const std::filesystem::file_time_type time = std::filesystem::last_write_time(input, missing);
        return time > start_ && time <= std::filesystem::file_time_type::clock::now();
    };
    must(support::write_file(path_, std::any_of(inputs.begin(), inputs.end(), has_changed) ? "" : bytes));
}

} // namespace tool
