// Finds the files in a project's folder that may be sprites, at any depth.
#pragma once
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/result.hpp"
#include "../folder/file_kinds.hpp"
#include "watch_list.hpp"

namespace flipbook::detail {

/// True for the backups and unfinished files that editors, browsers and version control leave, and for a bundle.
[[nodiscard]] inline bool is_junk(const std::filesystem::path& file) {
    const std::string name = normalised(utf8_of(file));
    for (std::string_view rest = "~ # .bak .tmp .temp .orig .rej .swp .part .crdownload .flipbook .d"; !rest.empty();)
        if (name.ends_with(take_until(rest, ' '))) return true;
    return false;
}

/// Tells whether a file is a page that `flipbook build` wrote: `NAME-0.png`, beside a bundle of that name or beside
/// what an interrupted build leaves in the bundle's place.
[[nodiscard]] inline bool is_page_of_bundle(const std::filesystem::path& file) {
    if (file.extension() != ".png") return false;
    const std::string stem = utf8_of(file.stem());
    const std::size_t dash = stem.find_last_not_of("0123456789");
    if (dash == std::string::npos || dash + 1 == stem.size() || stem[dash] != '-') return false;
    const std::string bundle = stem.substr(0, dash) + ".flipbook";
    std::error_code ignored;
    return std::filesystem::exists(file.parent_path() / path_from_utf8(bundle), ignored) ||
           std::filesystem::exists(file.parent_path() / path_from_utf8("." + bundle + ".new"), ignored);
}

/// What a project's folder held when it was listed.
struct Listing {
    /// The paths of the files in UTF-8, from the project's folder.
    PathSet files{};
    /// The folders that were listed.
    Dependencies dependencies{};
    std::vector<std::string> warnings{};
    /// One for each folder that could not be read.
    std::vector<Error> errors{};
};

/// Lists a folder. It follows links, but enters no folder twice and never leaves `LoadOptions::root`.
template <class = void>
class ProjectLister {
public:
    /// All the arguments must outlive this.
    ProjectLister(const std::filesystem::path& folder, const LoadOptions& options, WatchList<>& watched) noexcept
        : folder_(folder), options_(options), watched_(watched) {}

    [[nodiscard]] Listing run() && {
        // Real folders come first and names break ties, so the order of a directory never decides a sprite's name.
        waiting_.insert("");
        while (!waiting_.empty() || !links_.empty()) {
            PathSet& next = waiting_.empty() ? links_ : waiting_;
            const std::string inner = *next.begin();
            next.erase(inner);
            list(inner);
        }
        return std::move(listing_);
    }

private:
    [[nodiscard]] bool may_enter(const std::filesystem::path& path) {
        const std::string identity = identity_of(path) + "/";
        if (top_.empty()) top_ = identity;
        const bool leads_up = identity != top_ && top_.starts_with(identity);
        if (leads_up || !visited_.insert(identity)) {
            listing_.warnings.push_back(printable_path(path) + ": passed over a link to a folder that is already read");
            return false;
        }
        const std::string root = options_.root.empty() ? std::string() : identity_of(options_.root);
        if (identity.starts_with(root.empty() || root.ends_with('/') ? root : root + "/")) return true;
        listing_.errors.push_back(fail(printable_path(path), ": expected a folder inside the root folder ",
                                       printable_path(options_.root), ", found a path that leads out of it"));
        return false;
    }

    void list(const std::string& inner) {
        const std::filesystem::path path = inner.empty() ? folder_ : folder_ / path_from_utf8(inner);
        listing_.dependencies.watched.insert(watched_.add(FileStamp(path)));
        if (!may_enter(path)) return;
        std::error_code problem;
        for (std::filesystem::directory_iterator entry(path, problem), end; !problem && entry != end;
             entry.increment(problem)) {
            const std::filesystem::path name = entry->path().filename();
            if (is_hidden(name)) continue;
            const std::string way = text(inner, inner.empty() ? "" : "/", utf8_of(name));
            if (std::error_code ignored; entry->is_directory(ignored))
                (entry->is_symlink(ignored) ? links_ : waiting_).insert(way);
            else if (may_be_art(entry->path()))
                listing_.files.insert(way);
        }
        if (problem)
            listing_.errors.push_back(
                fail(printable_path(path), ": expected a readable folder, found: ", problem.message()));
    }

    [[nodiscard]] bool may_be_art(const std::filesystem::path& file) const {
        return kind_of_file(options_, file) != FileKind::not_art && !is_junk(file.filename()) &&
               !is_page_of_bundle(file);
    }

    const std::filesystem::path& folder_;
    const LoadOptions& options_;
    WatchList<>& watched_;
    Listing listing_;
    /// The folders that are still to be listed, apart from those that are links.
    PathSet waiting_;
    PathSet links_;
    /// The identities of the project's folder and of all that have been listed, each with a slash at its end.
    std::string top_;
    PathSet visited_;
};

} // namespace flipbook::detail
