// What a project tells the formats about one load, and what it learns from them.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace flipbook::detail {

class CharacterReader;

/// Holds what only `open_project` needs of a load. Every other load leaves it as it is.
struct ProjectNotes {
    /// If it is not null, flipbook's own JSON loads its art through this.
    CharacterReader* character = nullptr;
    /// The layers of a .aseprite file that the body leaves out, because its parts draw them.
    std::vector<std::string> layers_of_parts{};
    /// The files that were read because of `extends`.
    std::vector<std::filesystem::path> bases{};
    /// True if a file was sound JSON or XML, but of no sprite format.
    bool found_other_data = false;
};

} // namespace flipbook::detail
