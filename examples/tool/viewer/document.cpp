#include "document.hpp"

#include <utility>

#include "../common/text.hpp"

namespace tool {

Document::Document(Source source) : source_(std::move(source)) {
    if (!source_.path.empty()) open();
}

void Document::poll(double now) {
    if (source_.path.empty() || now < next_poll_) return;
    if (!watcher_) {
        open();
    } else if (watcher_->poll()) {
        use(watcher_->asset());
    } else if (watcher_->error()) {
        error_ = printable(watcher_->error()->message);
    }
    next_poll_ = now + (watcher_ ? 0.2 : 1.0); // with no watcher, each poll is a whole load
}

void Document::set_grid(const fb::ImageGrid& grid) {
    source_.options.grid = grid;
    open();
}

void Document::open() {
    fb::Result<fb::AssetWatcher> watcher = watch_source(source_);
    error_ = printable(watcher.error().message);
    watcher_ = watcher ? std::optional(std::move(*watcher)) : std::nullopt;
    if (watcher_) use(watcher_->asset());
}

void Document::use(const fb::Asset& asset) {
    try {
        const auto copy = std::make_shared<fb::Asset>(asset);
        note_guessed_grid(source_, *copy);
        contents_ = std::make_shared<const Contents>(copy, copy, WithoutAnimations::show_frames);
        findings_ = std::make_shared<const Findings>(fb::lint(*copy));
        error_.clear();
    } catch (const Failure& failure) {
        error_ = printable(failure.what());
    }
}

} // namespace tool
