// Tells whether a file has changed since it was read.
#pragma once
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <system_error>
#include <utility>

#include "../../files/bytes.hpp"
#include "../../files/file.hpp"

namespace flipbook::detail {

/// Records a file's time and size, to tell later whether it has changed. The file need not exist.
/// Make it before reading the file, so that a write during the read counts as a change.
class FileStamp {
public:
    explicit FileStamp(std::filesystem::path path)
        : path_(std::move(path)), seen_(time_and_size()), settled_(has_settled()) {}

    [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }

    /// Records the contents that were read, if the file is so new that its time cannot be trusted.
    void remember(Bytes contents) noexcept {
        hash_ = settled_ ? 0 : hash_of(contents);
        was_read_ = true;
    }

    [[nodiscard]] bool changed() {
        const bool settled_now = settled_ || has_settled();
        if (time_and_size() != seen_) return true;
        if (settled_ || !was_read_) return false;
        settled_ = settled_now;
        const auto contents = read_file(path_, static_cast<std::int64_t>(seen_.size));
        return !contents || hash_of(*contents) != hash_;
    }

private:
    struct TimeAndSize {
        std::filesystem::file_time_type written;
        std::uintmax_t size;

        friend bool operator==(const TimeAndSize&, const TimeAndSize&) = default;
    };

    [[nodiscard]] TimeAndSize time_and_size() const {
        std::error_code missing; // both calls then give a value that no file has
        return {std::filesystem::last_write_time(path_, missing), std::filesystem::file_size(path_, missing)};
    }

    /// Tells whether the file is old enough that another write would change its time.
    /// File times are coarse: a few milliseconds, or two seconds on FAT. Until that long after a write, another of the
    /// same size can leave the same time, and only the contents tell.
    [[nodiscard]] bool has_settled() const {
        using std::chrono::milliseconds;
        const bool whole_seconds = (seen_.written.time_since_epoch() % milliseconds(1000)).count() == 0;
        const milliseconds grain(whole_seconds ? 2000 : 50);
        const auto now = std::filesystem::file_time_type::clock::now();
        return seen_.written < now - grain || seen_.written > now + grain;
    }

    [[nodiscard]] static std::size_t hash_of(Bytes bytes) noexcept {
        return std::hash<std::string_view>()(view_as_text(bytes));
    }

    std::filesystem::path path_;
    TimeAndSize seen_;
    bool settled_;
    bool was_read_ = false;
    std::size_t hash_ = 0;
};

} // namespace flipbook::detail
