// The files and folders that a project depends on. Each is looked at once a poll, however many sprites use it.
#pragma once
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../files/file.hpp"
#include "../io/file_stamp.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

/// A set of paths in UTF-8.
using PathSet = SortedSet<std::string>;

/// Gives the same text for every path that leads to one file, through `..` or through a link.
[[nodiscard]] inline std::string identity_of(const std::filesystem::path& path) {
    std::error_code problem;
    const std::filesystem::path real = std::filesystem::canonical(path, problem);
    return utf8_of(problem ? path : real);
}

/// Says which files something was made from.
struct Dependencies {
    /// The keys in the `WatchList` of every path that was read or looked for.
    PathSet watched{};
    /// The identities of the files and folders that gave art.
    PathSet sources{};
    /// The identities of the files that were named by `extends`.
    PathSet bases{};

    template <class = void>
    void add(const Dependencies& other) {
        watched.insert_all(other.watched);
        sources.insert_all(other.sources);
        bases.insert_all(other.bases);
    }

    template <class = void>
    [[nodiscard]] bool watches_any_of(const PathSet& keys) const {
        return any_of(watched, [&](const std::string& key) { return keys.contains(key); });
    }
};

/// Remembers how each path was when it was read.
template <class = void>
class WatchList {
public:
    /// Starts to watch a path, unless it is watched already, and gives its key. The older stamp is the one to keep,
    /// because something was made from the file as it was then.
    std::string add(const FileStamp& stamp) {
        std::string key = utf8_of(stamp.path());
        if (!paths_.contains(key)) paths_.try_emplace(key, Watched{stamp, hash_of_listing(stamp.path())});
        return key;
    }

    /// Starts to watch all that a load has read or looked for. The first file that it read is its own, and so no
    /// source.
    [[nodiscard]] Dependencies add(Importer& importer) {
        Dependencies found;
        for (const FileStamp& stamp : importer.files.stamps()) found.watched.insert(add(stamp));
        for (const std::filesystem::path& base : importer.project.bases) found.bases.insert(identity_of(base));
        const std::vector<std::filesystem::path>& read = importer.files.files_read();
        for (std::size_t index = 1; index < read.size(); ++index)
            if (const std::string file = identity_of(read[index]); !found.bases.contains(file))
                found.sources.insert(file);
        return found;
    }

    /// Gives the keys of the paths that have changed, and stops watching those.
    [[nodiscard]] PathSet take_changes() {
        PathSet changed;
        for (auto& [key, watched] : paths_) {
            // A folder's time is coarse, and some file systems do not change it at all.
            const bool has_other_names = watched.listing && hash_of_listing(watched.stamp.path()) != watched.listing;
            if (has_other_names || watched.stamp.changed()) changed.insert(key);
        }
        for (const std::string& key : changed) paths_.erase(key);
        return changed;
    }

    /// Stops watching the paths that no call to `mark` has named since the last call to this.
    void drop_unmarked() {
        paths_.erase_if([](const std::string&, Watched& path) { return !std::exchange(path.is_marked, false); });
    }

    void mark(const Dependencies& needed) {
        for (const std::string& key : needed.watched)
            if (Watched* path = paths_.value_of(key)) path->is_marked = true;
    }

    /// Appends the watched paths that exist to the two lists, in order.
    void list(std::vector<std::filesystem::path>& files, std::vector<std::filesystem::path>& folders) const {
        for (const auto& [key, watched] : paths_)
            if (std::error_code ignored; std::filesystem::exists(watched.stamp.path(), ignored))
                (watched.listing ? folders : files).push_back(watched.stamp.path());
    }

private:
    struct Watched {
        FileStamp stamp;
        /// Only a folder has this.
        std::optional<std::size_t> listing;
        bool is_marked = false;
    };

    /// Hashes the names in a folder, in any order. It gives nothing if the path is not a readable folder.
    [[nodiscard]] static std::optional<std::size_t> hash_of_listing(const std::filesystem::path& folder) {
        std::error_code problem;
        std::size_t sum = 0;
        for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
             entry.increment(problem))
            sum += std::hash<std::filesystem::path::string_type>()(entry->path().native());
        return problem ? std::nullopt : std::optional(sum);
    }

    SortedMap<std::string, Watched> paths_;
};

} // namespace flipbook::detail
