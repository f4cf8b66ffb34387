// The file that the viewer has open: its last good contents, and why newer ones did not load.
#pragma once
#include <flipbook/flipbook.hpp>
#include <flipbook/lint/finding.hpp>

#include <memory>
#include <string>
#include <vector>

#include "source.hpp"

namespace flipbook {
class AssetWatcher;
} // namespace flipbook

namespace tool {

/// One successful load.
struct Contents {
    fb::Asset asset;
    std::vector<fb::Entry<>> entries;
    fb::AnimationSet<> set;
    /// Each animation's name once, in the file's order.
    std::vector<std::string> names;
    fb::Result<std::vector<fb::Finding>> findings;
};

class Document {
public:
    /// With an empty path there are no contents and no error.
    explicit Document(Source source);

    /// Loads the file again if it, or one that it names, has changed. `now` is in seconds.
    void poll(double now);
    /// Cuts a plain image another way.
    void set_grid(const fb::ImageGrid& grid);

    [[nodiscard]] const Source& source() const { return source_; }
    /// Null until a load succeeds, and a new object after each one that does.
    [[nodiscard]] const std::shared_ptr<const Contents>& contents() const { return contents_; }
    /// Empty if the last load succeeded.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    void open();
    void take(const fb::Asset& asset);

    Source source_;
    std::shared_ptr<const Contents> contents_;
    std::string error_;
    /// Null until the file has loaded once.
    std::shared_ptr<fb::AssetWatcher> watcher_;
    double next_look_ = 0;
};

} // namespace tool
