// The files of a project's folder, and the rules for which of them are sprites.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "../folder/file_kinds.hpp"
#include "loaded_sprite.hpp"
#include "sprite_loader.hpp"
#include "watch_list.hpp"

namespace flipbook::detail {

/// Orders files by how much they can say. A file can use only those of its own rank or a later one, so files are read
/// in this order. Of two with one name, the earlier is the sprite.
enum class FileRank : std::uint8_t { json, other_description, aseprite, gif, image };

[[nodiscard]] inline FileRank rank_of(const LoadOptions& options, const std::filesystem::path& file) {
    const std::string extension = normalised(utf8_of(file.extension()));
    if (extension == ".json") return FileRank::json;
    if (extension == ".gif") return FileRank::gif;
    if (has_aseprite_extension(extension)) return FileRank::aseprite;
    return is_image_extension(options, extension) ? FileRank::image : FileRank::other_description;
}

/// One file that may be a sprite.
struct ProjectFile {
    std::filesystem::path path{};
    /// The name that its sprite has.
    std::string name{};
    std::string identity{};
    FileRank rank = FileRank::image;
    Attempt attempt{};
    /// The last good version, and the files that it was made from.
    std::optional<LoadedSprite> sprite{};
    Dependencies good_dependencies{};
    /// True if the project has that version.
    bool is_published = false;

    [[nodiscard]] bool uses(const ProjectFile& other) const {
        return good_dependencies.sources.contains(other.identity);
    }
};

/// The files by their paths from the project's folder.
using ProjectFiles = SortedMap<std::string, ProjectFile>;

/// Records which files use which, and answers whether a file is only there for another.
template <class = void>
class FileUses {
public:
    /// Records what a file uses. It must outlive this, and not change.
    void add(const ProjectFile& file) {
        for (const std::string& source : file.good_dependencies.sources) users_[source].push_back(&file);
        const Dependencies& latest = file.attempt.dependencies;
        if (file.attempt.outcome != Outcome::sprite) wanted_.insert_all(latest.sources);
        if (file.attempt.outcome == Outcome::faulty) names_of_faulty_.insert(file.name);
        bases_.insert_all(latest.bases);
    }

    /// Tells whether a file is a source or a part of a sprite that has loaded.
    [[nodiscard]] bool is_used(const ProjectFile& file) const {
        const Vector<const ProjectFile*>* users = users_.value_of(file.identity);
        return users && any_of(*users, [&](const ProjectFile* user) {
                   // The files of a multi-page atlas name each other, and the first of them stands for all.
                   const bool is_first_of_group = file.uses(*user) && file.path < user->path;
                   return user->identity != file.identity && !is_first_of_group;
               });
    }

    /// Tells whether a file would be used or outranked if a faulty file loaded. That never takes a sprite away.
    [[nodiscard]] bool waits_for_faulty_file(const ProjectFile& file) const {
        return !file.is_published && (wanted_.contains(file.identity) || names_of_faulty_.contains(file.name));
    }

    [[nodiscard]] bool is_extended(const ProjectFile& file) const { return bases_.contains(file.identity); }

private:
    SortedMap<std::string, Vector<const ProjectFile*>> users_;
    PathSet wanted_;
    PathSet names_of_faulty_;
    PathSet bases_;
};

/// Says which files are the project's sprites, and what is wrong with the others.
template <class = void>
struct Selection {
    /// The file of each sprite, by the sprite's name.
    SortedMap<std::string, ProjectFile*> sprites{};
    std::vector<std::string> warnings{};
    std::vector<Error> errors{};

    /// Decides about a file that has been read, and that no sprite uses.
    void add(ProjectFile& file, const FileUses<>& uses) {
        const Outcome outcome = file.attempt.outcome;
        const bool is_base = outcome == Outcome::base || (outcome == Outcome::incomplete && !file.sprite);
        if (is_base && uses.is_extended(file)) return;
        if (outcome == Outcome::base && !file.sprite)
            warnings.push_back(printable_path(file.path) + ": it is not a sprite, because it has no \"source\", and " +
                               "no file extends it");
        else if (outcome == Outcome::other && !file.sprite)
            warnings.push_back(file.attempt.reason + "; it is passed over");
        else if (outcome != Outcome::sprite)
            errors.push_back({file.attempt.reason});
        if (file.sprite) add_sprite(file);
    }

private:
    void add_sprite(ProjectFile& file) {
        ProjectFile*& chosen = sprites[file.name];
        ProjectFile* const rival = chosen;
        const auto order = [](const ProjectFile& one) {
            return one.attempt.is_own_json ? -1 : static_cast<int>(one.rank);
        };
        if (!rival || order(file) < order(*rival)) chosen = &file;
        if (!rival) return;
        warnings.push_back(text(printable_path((chosen == rival ? file : *rival).path), ": it is passed over, because ",
                                printable_path(chosen->path), " is also the sprite ", in_quotes(file.name)));
    }
};

} // namespace flipbook::detail
