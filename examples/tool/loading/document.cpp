#include "document.hpp"

#include <flipbook/import.hpp>
#include <flipbook/lint/lint.hpp>

#include "../pictures/reel.hpp"
#include "../text.hpp"

namespace tool {

namespace {

fb::Result<Contents> make_contents(const Source& source, const fb::Asset& loaded) {
    fb::Result<fb::Asset> asset = with_guessed_grid(source, loaded);
    if (!asset) return asset.error();
    std::vector<fb::Entry<>> entries = animations_to_show(*asset);
    const auto set = fb::AnimationSet<>::make(asset->sheet, entries);
    if (!set) return set.error();
    const std::vector<std::string_view> ids = set->ids();
    auto findings = fb::lint(*asset);
    return Contents{std::move(*asset), std::move(entries), *set, {ids.begin(), ids.end()}, std::move(findings)};
}

} // namespace

Document::Document(Source source) : source_(std::move(source)) {
    if (!source_.path.empty()) open();
}

void Document::poll(double now) {
    if (source_.path.empty() || now < next_look_) return;
    if (!watcher_) {
        open();
    } else if (watcher_->poll()) {
        take(watcher_->asset());
    } else if (watcher_->error()) {
        error_ = printable(watcher_->error()->message);
    }
    next_look_ = now + (watcher_ ? 0.2 : 1.0); // with no watcher, each look is a whole load
}

void Document::set_grid(const fb::ImageGrid& grid) {
    source_.options.grid = grid;
    open();
}

void Document::open() {
    fb::Result<fb::AssetWatcher> watcher = fb::watch(source_.path, source_.options);
    error_ = printable(watcher.error().message);
    watcher_ = watcher ? std::make_shared<fb::AssetWatcher>(std::move(*watcher)) : nullptr;
    if (watcher_) take(watcher_->asset());
}

void Document::take(const fb::Asset& asset) {
    fb::Result<Contents> made = make_contents(source_, asset);
    error_ = printable(made.error().message);
    if (made) contents_ = std::make_shared<const Contents>(std::move(*made));
}

} // namespace tool
