// Makes an AssetWatcher, and does its loading.
#pragma once
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "../asset/asset.hpp"
#include "../asset/asset_watcher.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "io/file_stamp.hpp"
#include "io/importer.hpp"
#include "load.hpp"

namespace flipbook {

namespace detail {

/// Remembers how an asset was loaded, and the state of the files that it was loaded from.
class WatchedFiles {
public:
    /// Loads a file, and gives a watcher that owns the record of that load.
    static Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options,
                                      const std::vector<Format>& formats) {
        WatchedFiles files(path, options, formats);
        Result<Asset> asset = files.load();
        if (!asset) return asset.error();
        AssetWatcher watcher;
        watcher.asset_ = std::move(*asset);
        watcher.load_if_changed_ = std::move(files);
        return watcher;
    }

    /// Loads again if a file has changed. It gives nothing if none has.
    std::optional<Result<Asset>> operator()() {
        for (FileStamp& stamp : stamps_)
            if (stamp.changed()) return load();
        return std::nullopt;
    }

private:
    WatchedFiles(std::filesystem::path path, LoadOptions options, std::vector<Format> formats)
        : path_(std::move(path)), options_(std::move(options)), formats_(std::move(formats)) {}

    Result<Asset> load() {
        Importer importer(options_, formats_, nullptr);
        Result<Asset> asset = load_first(importer, importer.files.open(path_));
        // Only a change to a file that this load read, or looked for, can mend a failure.
        if (!importer.files.stamps().empty()) stamps_ = std::move(importer.files.stamps());
        return asset;
    }

    std::filesystem::path path_;
    LoadOptions options_;
    std::vector<Format> formats_;
    Vector<FileStamp> stamps_;
};

} // namespace detail

/// Loads a file as `load` does, and watches it and every file that it names.
inline Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options,
                                  const std::vector<Format>& formats) {
    return detail::WatchedFiles::watch(path, options, formats);
}

} // namespace flipbook
