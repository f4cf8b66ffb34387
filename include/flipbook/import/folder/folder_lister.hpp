// Finds the images in a folder and in the folders inside it, at any depth.
#pragma once
#include <algorithm>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/result.hpp"
#include "../io/importer.hpp"
#include "file_kinds.hpp"
#include "folder_warnings.hpp"

namespace flipbook::detail {

/// Lists a folder one level at a time. It follows links, but never round a loop or out of `LoadOptions::root`.
/// The paths that it returns are in natural order, and start from that folder.
class FolderLister {
public:
    /// All the arguments must outlive this.
    FolderLister(Importer& importer, const std::filesystem::path& folder, FolderWarnings& warnings) noexcept
        : importer_(importer), folder_(folder), warnings_(warnings) {}

    /// Lists the top images: the folder's own or, if it has none, those of the folders directly in it.
    Result<std::vector<std::filesystem::path>> list_top() {
        visited_.insert(real_path({}));
        Result<void> listed = list({});
        if (listed && images_.empty()) listed = list_next_level(true);
        if (!listed) return listed.error();
        has_top_images_ = !images_.empty();
        return take(images_);
    }

    /// Lists the images below the top ones. If there are top ones, a folder that cannot be read is only a warning.
    Result<std::vector<std::filesystem::path>> list_deeper() {
        while (!folders_.empty())
            if (const Result<void> listed = list_next_level(false); !listed) return listed.error();
        return take(images_);
    }

    /// The folders that `list_top` found and did not enter.
    [[nodiscard]] std::vector<std::filesystem::path> take_unlisted_folders() { return take(folders_); }

    /// Warns of the files that are not images and may be art, but for those that this load has read as sprite files.
    void warn_of_other_files() {
        SortedSet<std::filesystem::path> sprite_files;
        for (const std::filesystem::path& path : importer_.files.files_read())
            if (kind_of_file(importer_.options, path) == FileKind::sprite_file) sprite_files.insert(resolved(path));
        for (const std::filesystem::path& path : take(others_)) {
            if (kind_of_file(importer_.options, path) == FileKind::unknown)
                warnings_.add(path, "passed over files of formats that flipbook does not read; export any art as PNG");
            else if (!sprite_files.contains(real_path(path)))
                warnings_.add(path, "passed over sprite files of other formats; load each by itself");
        }
    }

private:
    /// Paths by their `natural_key`.
    using Sorted = SortedMap<std::string, std::filesystem::path>;

    static std::vector<std::filesystem::path> take(Sorted& sorted) {
        std::vector<std::filesystem::path> paths;
        for (auto& entry : std::exchange(sorted, {})) paths.push_back(std::move(entry.value));
        return paths;
    }

    static std::filesystem::path resolved(const std::filesystem::path& path) {
        std::error_code problem;
        const std::filesystem::path real = std::filesystem::canonical(path, problem);
        return problem ? path : real;
    }

    [[nodiscard]] std::filesystem::path real_path(const std::filesystem::path& inner) const {
        return resolved(folder_ / inner);
    }

    /// True if `inner` is a link to a folder that holds the link, or to one that has been listed. At the top, a second
    /// way to one folder is allowed, as with `left` linked to `right`; deeper, such links could multiply without end.
    [[nodiscard]] bool is_repeat(const std::filesystem::path& inner, bool at_top) {
        const std::filesystem::path target = real_path(inner);
        const bool is_first_visit = visited_.insert(target);
        if (std::error_code ignored; !std::filesystem::is_symlink(folder_ / inner, ignored)) return false;
        const std::filesystem::path parent = real_path(inner.parent_path());
        const bool leads_up =
            std::mismatch(target.begin(), target.end(), parent.begin(), parent.end()).first == target.end();
        return leads_up || (!is_first_visit && !at_top);
    }

    Result<void> list_next_level(bool at_top) {
        for (const std::filesystem::path& inner : take(folders_)) {
            if (is_repeat(inner, at_top)) {
                warnings_.add(inner, "passed over links that lead back to a folder that is already read");
                continue;
            }
            const Result<File> opened = importer_.files.open(folder_ / inner);
            Result<void> listed = opened ? list(inner) : Result<void>(opened.error());
            if (!listed && (!has_top_images_ || is_past_limit_)) return listed;
            if (!listed) warnings_.add(inner, text("passed over (", listed.error().message, ")"));
        }
        return {};
    }

    Result<void> list(const std::filesystem::path& inner) {
        std::error_code problem;
        bool is_empty = true;
        for (std::filesystem::directory_iterator entry(folder_ / inner, problem), end; !problem && entry != end;
             entry.increment(problem)) {
            if (is_hidden(entry->path().filename())) continue;
            is_empty = false;
            std::error_code ignored;
            Result<void> added = add(inner / entry->path().filename(), entry->is_directory(ignored));
            is_past_limit_ = !added;
            if (is_past_limit_) return added;
        }
        if (problem)
            return fail("expected a readable folder at ", printable_path(folder_ / inner),
                        ", found: ", problem.message());
        if (is_empty && !inner.empty()) warnings_.add(inner, "these folders are empty");
        return {};
    }

    /// Files one entry by its kind. It fails only at a limit.
    Result<void> add(const std::filesystem::path& path, bool is_folder) {
        const FileKind kind = kind_of_file(importer_.options, path);
        if (is_folder)
            folders_.try_emplace(natural_key(path), path);
        else if (kind != FileKind::not_art)
            (kind == FileKind::image ? images_ : others_).try_emplace(natural_key(path), path);
        if (Result<void> allowed = importer_.charge_items(item_cost(utf8_of(path))); !allowed) return allowed;
        return importer_.validate_frame_count(count_of(images_));
    }

    Importer& importer_;
    const std::filesystem::path& folder_;
    FolderWarnings& warnings_;
    Sorted images_;
    Sorted folders_;
    Sorted others_;
    SortedSet<std::filesystem::path> visited_;
    bool has_top_images_ = false;
    bool is_past_limit_ = false;
};

} // namespace flipbook::detail
