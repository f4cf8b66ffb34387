// Loads the text that is being edited. It keeps the art between loads, so that an edit decodes no image.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "../common/failure.hpp"

namespace tool::editing {

/// A `source` of the JSON, read with one set of options.
struct CachedSource {
    fb::AssetWatcher watcher;
    /// Why the file has not loaded since it last changed.
    std::string error{};
};

/// What came of one load.
struct LoadedText {
    std::shared_ptr<const fb::Asset> asset{};
    /// In the order of the sheet. Each stays in the cache for as long as it is held here.
    std::vector<std::shared_ptr<CachedSource>> sources{};
};

class TextLoader {
public:
    /// The file at `path` need not exist. Of the options, only the limits and the root count: the text says the rest,
    /// as it must for a game.
    TextLoader(std::filesystem::path path, const fb::LoadOptions& options);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Loads the text, and leaves the asset's images empty.
    fb::Result<LoadedText> load(const std::string& json) { return read(json, false); }
    fb::Result<LoadedText> load_with_pixels(const std::string& json) { return read(json, true); }

    /// Opens the text as a project of one sprite, as a game would. This reads all the art again.
    fb::Result<fb::Project> open_project(const std::string& json, fb::ProjectReport* report = nullptr) const;

private:
    fb::Result<LoadedText> read(const std::string& json, bool with_pixels);
    [[nodiscard]] fb::LoadOptions options_for(const std::string& json) const;
    /// Takes the file's own path off the front of a message.
    [[nodiscard]] fb::Error shortened(const fb::Error& error) const;

    std::filesystem::path path_;
    fb::LoadOptions options_;
    std::map<std::string, std::weak_ptr<CachedSource>> cache_;
};

} // namespace tool::editing
