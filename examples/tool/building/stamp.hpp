// Remembers what a build read and wrote, so that a build system can call `flipbook build` every time at little cost.
// A depfile cannot do this job: it cannot hold every name, and with CMake's Makefiles it never forgets a deleted file.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace tool {

/// A file that lists a build's options, and the state of each of its inputs and outputs.
class Stamp {
public:
    /// Make it before the inputs are read. `options` is any text that differs when the options do.
    Stamp(std::filesystem::path path, const std::string& options);

    /// Returns true if the stamp has the same options, and nothing that it lists has changed.
    [[nodiscard]] bool is_up_to_date() const;

    /// Writes the stamp. If an input has changed during the build, it writes one that is out of date.
    /// Throws `Failure`.
    void write(const std::vector<std::filesystem::path>& inputs,
               const std::vector<std::filesystem::path>& outputs) const;

private:
    std::filesystem::path path_;
    std::string heading_;
    std::filesystem::file_time_type start_ = std::filesystem::file_time_type::clock::now();
};

} // namespace tool
