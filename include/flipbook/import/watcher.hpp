// Hot reload: an asset that loads again when any of its files changes.
#pragma once
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "../asset/asset.hpp"
#include "../core/base/result.hpp"
#include "io/file_stamp.hpp"
#include "io/importer.hpp"
#include "load.hpp"

namespace flipbook {

/// Loads an asset again when any of its files changes. `watch` makes one.
/// It has no thread, and does nothing between calls to `poll`.
class AssetWatcher {
public:
    /// The latest asset that loaded. A reload assigns to it, so the reference stays valid.
    [[nodiscard]] const Asset& asset() const noexcept { return asset_; }

    /// Looks at the time and size of each file, and loads again if one has changed. It is true if `asset()` is new.
    /// If the load fails, as it does on a half-written file, the old asset stays and `error()` says why. It is not
    /// tried again until the next change.
    bool poll() {
        error_.reset();
        bool changed = false;
        for (detail::FileStamp& stamp : stamps_) changed = changed || stamp.changed();
        if (!changed) return false;
        if (const Result<void> loaded = reload(); !loaded) error_ = loaded.error();
        return !error_;
    }

    /// Says why the latest `poll` could not load. It is empty if that loaded, or found no change.
    [[nodiscard]] const std::optional<Error>& error() const noexcept { return error_; }

private:
    friend Result<AssetWatcher> watch(const std::filesystem::path&, const LoadOptions&, const std::vector<Format>&);

    AssetWatcher(std::filesystem::path path, LoadOptions options, std::vector<Format> formats)
        : path_(std::move(path)), options_(std::move(options)), formats_(std::move(formats)) {}

    Result<void> reload() {
        detail::Importer importer(options_, formats_, nullptr);
        Result<Asset> asset = detail::load_first(importer, importer.files.open(path_));
        // Only a change to a file that this load read, or looked for, can mend a failure.
        if (!importer.files.stamps().empty()) stamps_ = std::move(importer.files.stamps());
        if (!asset) return asset.error();
        asset_ = std::move(*asset);
        return {};
    }

    std::filesystem::path path_;
    LoadOptions options_;
    std::vector<Format> formats_;
    std::vector<detail::FileStamp> stamps_;
    Asset asset_;
    std::optional<Error> error_;
};

/// Loads a file as `load` does, and watches it and every file that it names.
inline Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options,
                                  const std::vector<Format>& formats) {
    AssetWatcher watcher(path, options, formats);
    if (const Result<void> loaded = watcher.reload(); !loaded) return loaded.error();
    return watcher;
}

} // namespace flipbook
