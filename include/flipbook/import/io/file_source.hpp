// The one way in which importers reach files: on disk or through a resolver, and never outside the root folder.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/file.hpp"
#include "file_paths.hpp"
#include "file_stamp.hpp"
#include "format.hpp"
#include "load_limits.hpp"
#include "load_options.hpp"

namespace flipbook::detail {

/// Opens the files of one load, and remembers which they were.
class FileSource {
public:
    /// Reads from disk if `resolver` is null. All arguments must outlive this.
    FileSource(const LoadOptions& options, LoadBudget& budget, const Resolver* resolver)
        : options_(options), budget_(budget), resolver_(resolver) {}

    /// Opens the file or folder at exactly this path.
    Result<File> open(const std::filesystem::path& path) {
        if (!is_inside_root(path)) return outside_root(path);
        if (resolver_) return resolve(path);
        if (const std::optional<std::string> contents = unsaved(path))
            return add_from_memory(path, copy_of(view_as_bytes(*contents)));
        std::error_code ignored;
        FileStamp& stamp = stamps_.emplace_back(path);
        File file{.path = path, .is_folder = std::filesystem::is_directory(path, ignored)};
        if (!file.is_folder) {
            Result<std::vector<std::uint8_t>> bytes = read_file(path, options_.limits.max_bytes);
            if (!bytes) return Error{printable(bytes.error().message, 800)};
            file.bytes = std::move(*bytes);
            stamp.remember(file.bytes);
        }
        return record(std::move(file));
    }

    /// Opens the file or folder that `from` means by `name`, in any letter case. It gives nothing if there is none.
    Result<std::optional<File>> find(const std::filesystem::path& from, std::string_view name) {
        std::optional<Error> refusal;
        for (const std::filesystem::path& place : candidate_paths(from, std::string(name))) {
            if (!is_inside_root(place)) {
                if (!refusal) refusal = outside_root(place);
                continue;
            }
            Result<std::optional<File>> found = resolver_ ? find_by_resolver(place) : find_on_disk(place);
            if (!found || *found) return found;
        }
        if (refusal) return *refusal;
        return std::optional<File>();
    }

    /// Like `find`, but a missing file is an error.
    Result<File> require(const std::filesystem::path& from, std::string_view name) {
        Result<std::optional<File>> found = find(from, name);
        if (!found) return found.error();
        if (!*found) return fail("expected the file ", in_quotes(name), ", found nothing of that name");
        return std::move(**found);
    }

    Result<void> validate_file_size(const std::filesystem::path& path, std::size_t count) const {
        const std::int64_t most = options_.limits.max_bytes;
        if (static_cast<std::int64_t>(count) <= most) return {};
        return fail(printable_path(path), ": expected at most ", most, " bytes (max_bytes), found ", count);
    }

    /// Takes in a file that is already in memory.
    Result<File> add_from_memory(const std::filesystem::path& path, std::vector<std::uint8_t> bytes) {
        if (const Result<void> allowed = validate_file_size(path, bytes.size()); !allowed) return allowed.error();
        return record({.path = path, .bytes = std::move(bytes)});
    }

    [[nodiscard]] const std::vector<std::filesystem::path>& files_read() const noexcept { return read_; }
    /// A stamp for each file that was read or looked for on disk.
    [[nodiscard]] Vector<FileStamp>& stamps() noexcept { return stamps_; }

private:
    [[nodiscard]] std::optional<std::string> unsaved(const std::filesystem::path& path) const {
        return options_.unsaved ? options_.unsaved(path) : std::nullopt;
    }

    [[nodiscard]] bool is_inside_root(const std::filesystem::path& path) const {
        if (options_.root.empty()) return true;
        bool known = true;
        const auto real = [&](const std::filesystem::path& of) {
            if (resolver_) return of.lexically_normal();
            std::error_code problem;
            std::filesystem::path result = std::filesystem::absolute(of, problem);
            if (!problem) result = std::filesystem::weakly_canonical(result, problem);
            known = known && !problem;
            return result;
        };
        const std::filesystem::path way = real(path).lexically_relative(real(options_.root));
        return known && !way.empty() && *way.begin() != "..";
    }

    [[nodiscard]] Error outside_root(const std::filesystem::path& path) const {
        return fail(printable_path(path), ": expected a file inside the root folder ", printable_path(options_.root),
                    ", found a path that leads out of it");
    }

    /// A small file can name a large one thousands of times, so reading a file again is charged to the budget.
    Result<File> record(File file) {
        if (known_.insert(file.path.native())) {
            read_.push_back(file.path);
            return file;
        }
        constexpr std::int64_t items_per_read = 256; // opening even a tiny file takes time
        Result<void> allowed = budget_.charge_items(items_per_read);
        if (allowed) allowed = budget_.charge_memory(static_cast<std::int64_t>(file.bytes.size()));
        if (!allowed) return fail(printable_path(file.path), ": it is read many times: ", allowed.error().message);
        return file;
    }

    Result<File> resolve(const std::filesystem::path& path) {
        if (!*resolver_) return fail(printable_path(path), ": expected a resolver to read it with, found none");
        Result<std::vector<std::uint8_t>> bytes = (*resolver_)(utf8_of(path));
        if (!bytes) return fail(printable_path(path), ": ", bytes.error().message);
        return add_from_memory(path, std::move(*bytes));
    }

    /// A resolver cannot list a folder, so the only other spelling to try is lower case.
    Result<std::optional<File>> find_by_resolver(const std::filesystem::path& place) {
        std::string lower = utf8_of(place.filename());
        for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        for (const std::filesystem::path& path : {place, place.parent_path() / path_from_utf8(lower)}) {
            if (!*resolver_) break;
            if (Result<std::vector<std::uint8_t>> bytes = (*resolver_)(utf8_of(path)))
                return found(add_from_memory(path, std::move(*bytes)));
            if (path.filename() == path_from_utf8(lower)) break;
        }
        return std::optional<File>();
    }

    Result<std::optional<File>> find_on_disk(const std::filesystem::path& place) {
        std::error_code ignored;
        if (std::filesystem::exists(place, ignored) || unsaved(place)) return found(open(place));
        stamps_.emplace_back(place);
        std::filesystem::path path;
        for (const std::filesystem::path& part : place) {
            if (std::filesystem::exists(path / part, ignored)) {
                path /= part;
                continue;
            }
            const auto* names = listing_of(path.empty() ? "." : path).value_of(normalised(utf8_of(part)));
            if (!names) return std::optional<File>();
            if (names->size() > 1)
                return fail(printable_path(place), ": expected one file of this name in any letter case, found both ",
                            printable_path((*names)[0]), " and ", printable_path((*names)[1]));
            path /= names->front();
        }
        return found(open(path));
    }

    [[nodiscard]] static Result<std::optional<File>> found(Result<File> file) {
        if (!file) return file.error();
        return std::optional<File>(std::move(*file));
    }

    /// The names in a folder, by their normalised forms.
    using Listing = SortedMap<std::string, std::vector<std::filesystem::path>>;

    const Listing& listing_of(const std::filesystem::path& folder) {
        const auto [known, fresh] = listings_.try_emplace(folder.native(), {});
        if (!fresh || !is_inside_root(folder)) return known;
        std::error_code problem;
        for (std::filesystem::directory_iterator entry(folder, problem), end; !problem && entry != end;
             entry.increment(problem))
            known[normalised(utf8_of(entry->path().filename()))].push_back(entry->path().filename());
        return known;
    }

    const LoadOptions& options_;
    LoadBudget& budget_;
    const Resolver* resolver_;
    std::vector<std::filesystem::path> read_;
    SortedSet<std::filesystem::path::string_type> known_;
    Vector<FileStamp> stamps_;
    SortedMap<std::filesystem::path::string_type, Listing> listings_;
};

} // namespace flipbook::detail
