// Chooses the JSON through which a sprite file is edited, and writes the first text of one that is not there yet.
#pragma once
#include <filesystem>
#include <optional>
#include <string>

#include "../loading/source.hpp"

namespace tool::editing {

struct StartingFile {
    std::filesystem::path path{};
    /// The text of a new file. It is empty if the file is there already.
    std::optional<std::string> text{};
};

/// A file of flipbook's JSON is edited itself. Art such as `hero.png` or the folder `hero` is edited through
/// `hero.json`, or through `hero.flipbook.json` if that name is taken by other JSON. Throws `Failure` if the art does
/// not load, or if the file of that name is flipbook's and is about other art.
[[nodiscard]] StartingFile starting_file(const Source& source);

} // namespace tool::editing
