// Hot reload: an asset that loads again when any of its files changes.
#pragma once
#include <functional>
#include <optional>
#include <utility>

#include "../core/base/result.hpp"
#include "asset.hpp"

namespace flipbook {

namespace detail {
class WatchedFiles;
} // namespace detail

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
        std::optional<Result<Asset>> loaded = load_if_changed_ ? load_if_changed_() : std::nullopt;
        if (!loaded) return false;
        if (*loaded) {
            asset_ = std::move(loaded->value());
        } else {
            error_ = loaded->error();
        }
        return !error_;
    }

    /// Says why the latest `poll` could not load. It is empty if that loaded, or found no change.
    [[nodiscard]] const std::optional<Error>& error() const noexcept { return error_; }

private:
    friend class detail::WatchedFiles;

    AssetWatcher() = default;

    /// Holds a `WatchedFiles`. Its type is hidden so that this header needs none of the code that loads.
    std::function<std::optional<Result<Asset>>()> load_if_changed_;
    Asset asset_;
    std::optional<Error> error_;
};

} // namespace flipbook
