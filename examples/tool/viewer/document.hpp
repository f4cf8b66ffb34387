// The file that the viewer has open: its last good contents, and why newer ones did not load.
#pragma once
#include <flipbook/loader.hpp>

#include <memory>
#include <optional>
#include <string>

#include "../loading/source.hpp"
#include "contents.hpp"

namespace tool {

/// Keeps a file loaded, and loads it again when it is saved.
class Document {
public:
    /// With an empty path there are no contents and no error.
    explicit Document(Source source);

    /// Loads the file again if it, or one that it names, has changed. `now` is in seconds.
    void poll(double now);
    /// Cuts a plain image another way.
    void set_grid(const fb::ImageGrid& grid);

    [[nodiscard]] const Source& source() const { return source_; }
    /// Returns null until a load succeeds, and a new object after each load that does.
    [[nodiscard]] const std::shared_ptr<const Contents>& contents() const { return contents_; }
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return findings_; }
    /// Returns why the last load failed. It is empty if that load succeeded.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    void open();
    void use(const fb::Asset& asset);

    Source source_;
    std::shared_ptr<const Contents> contents_;
    std::shared_ptr<const Findings> findings_;
    std::string error_;
    /// It is empty until the file has loaded once.
    std::optional<fb::AssetWatcher> watcher_;
    double next_poll_ = 0;
};

} // namespace tool
