#include "document.hpp"

#include <algorithm>

#include "../pictures/reel.hpp"
#include "../text.hpp"

namespace tool {

namespace {

fb::Result<Contents> load_contents(const Source& source) {
    fb::Result<fb::Asset> asset = load_source(source);
    if (!asset) return asset.error();
    std::vector<fb::Entry<>> entries = animations_to_show(*asset);
    const auto set = fb::AnimationSet<>::make(asset->sheet, entries);
    if (!set) return set.error();
    const std::vector<std::string_view> ids = set->ids();
    return Contents{std::move(*asset), std::move(entries), *set, {ids.begin(), ids.end()}};
}

} // namespace

Document::Document(Source source) : source_(std::move(source)) {
    if (!source_.path.empty()) reload();
}

void Document::poll(double now) {
    if (source_.path.empty() || now < next_look_) return;
    // After an error the missing piece may be a file that no stamp knows of, so keep trying, but less often.
    if (!error_.empty() || std::any_of(stamps_.begin(), stamps_.end(), [](auto& stamp) { return stamp.changed(); }))
        reload();
    next_look_ = now + (error_.empty() ? 0.2 : 1.0);
}

void Document::set_grid(const fb::ImageGrid& grid) {
    source_.options.grid = grid;
    reload();
}

void Document::reload() {
    // Stamps are taken first where the files are known, so that a save during the load is not missed.
    const std::vector<std::filesystem::path> known = contents_ ? contents_->asset.files : std::vector{source_.path};
    stamps_ = std::vector<fb::detail::FileStamp>(known.begin(), known.end());
    fb::Result<Contents> loaded = load_contents(source_);
    error_ = printable(loaded.error().message);
    if (!loaded) return;
    contents_ = std::make_shared<const Contents>(std::move(*loaded));
    for (const std::filesystem::path& file : contents_->asset.files)
        if (std::find(known.begin(), known.end(), file) == known.end()) stamps_.emplace_back(file);
}

} // namespace tool
