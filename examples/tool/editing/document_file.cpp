// Opens and saves a document, and follows the changes that others make to its files.
#include <utility>

#include "disk.hpp"
#include "document_state.hpp"
#include "draft.hpp"
#include "sheet_commands.hpp"
#include "starting_file.hpp"
#include "support/files.hpp"

namespace tool::editing {

void Document::State::take(const std::string& bytes) {
    const Encoding found = Encoding::of(bytes);
    const std::string json = found.decode(bytes);
    if (found.encode(json) != bytes)
        throw Failure("its text is damaged, and would not be saved as it is; save it as UTF-8");
    Revision next = load_revision(loader, json, committed);
    if (committed.art) history.record("Reload from disk", committed.json, json);
    committed = std::move(next);
    encoding = found;
    on_disk = bytes;
    safe_text = json;
    conflicting_bytes.reset();
}

void Document::State::follow_json() {
    const std::optional<std::string> bytes = bytes_on_disk(loader.path());
    if (!bytes && on_disk) {
        on_disk.reset();
        safe_text.clear(); // the document is now the only copy
    }
    if (!bytes || bytes == on_disk) return conflicting_bytes.reset();
    // With no edits there is nothing to choose. A file that does not load may be half written, so it is only reported.
    if (committed.json == safe_text || encoding.encode(committed.json) == *bytes)
        take(*bytes);
    else
        conflicting_bytes = bytes;
}

void Document::State::follow_art() {
    bool has_changed = false;
    for (const std::shared_ptr<CachedSource>& source : committed.loaded.sources) {
        if (source->watcher.poll()) {
            has_changed = true;
            source->error.clear();
        }
        if (source->watcher.error()) source->error = source->watcher.error()->message;
        if (!source->error.empty()) disk_error = source->error;
    }
    has_changed = has_changed || other_files.have_changed();
    committed.has_old_art = committed.has_old_art || has_changed;
    // Nothing watches a file that is missing, so a text that does not load is tried again and again.
    if (has_changed || !committed.error.empty()) go_to(std::string(committed.json));
    watch_files();
    for (MadeProject* made : {&whole, &without_graph})
        if (made->files.have_changed()) *made = {};
}

void Document::State::watch_files() {
    const std::vector<std::filesystem::path>& files = committed.loaded.asset->files;
    other_files = FileStamps({files.begin() + 1, files.end()});
}

void Document::State::open_existing(const fb::LoadOptions& options) {
    const std::string bytes = bytes_on_disk(loader.path()).value_or("");
    const Command use_options = set_options(options);
    const fb::Result<void> taken = attempt([&] { take(bytes); });
    if (taken) {
        Revision next = edited_revision(loader, committed, use_options);
        history.record(use_options.label, committed.json, next.json);
        committed = std::move(next);
        return;
    }
    // A game may give the grid, or be lenient, so the file may load only with the options. They then cannot be undone.
    encoding = Encoding::of(bytes);
    on_disk = bytes;
    safe_text = encoding.decode(bytes);
    (void)attempt(
        [&] { committed = edited_revision(loader, {.json = safe_text, .error = taken.error().message}, use_options); });
    if (!committed.art || encoding.encode(safe_text) != bytes) throw Failure(taken.error().message);
}

fb::Result<Document> Document::open(const Source& source) {
    StartingFile start;
    if (const fb::Result<void> found = attempt([&] { start = starting_file(source); }); !found) return found.error();
    auto state = std::make_unique<State>(State{TextLoader(start.path, source.options)});
    const fb::Result<void> opened = attempt([&] {
        if (!start.text) return state->open_existing(source.options);
        state->take(*start.text);
        state->on_disk.reset();
    });
    if (!opened) return fb::Error{tool::text(start.path, ": ", opened.error().message)};
    state->watch_files();
    return Document(std::move(state));
}

const std::filesystem::path& Document::path() const {
    return state_->loader.path();
}

std::string Document::text() const {
    return state_->encoding.encode(state_->shown().json);
}

bool Document::has_unsaved_changes() const {
    return state_->shown().json != state_->safe_text;
}

bool Document::is_on_disk() const {
    return state_->on_disk.has_value();
}

fb::Result<void> Document::save() {
    commit();
    State& state = *state_;
    return attempt([&] {
        const std::string bytes = text();
        const std::optional<std::string> present = bytes_on_disk(path());
        state.conflicting_bytes = present != state.on_disk && present != bytes ? present : std::nullopt;
        if (state.conflicting_bytes) throw Failure(tool::text(path(), " has changed on disk, so it was not saved"));
        if (present != bytes)
            if (const fb::Result<void> written = support::write_file(path(), bytes, support::Flush::yes); !written)
                throw Failure(written.error().message);
        state.on_disk = bytes;
        state.safe_text = state.committed.json;
    });
}

void Document::poll(double now) {
    State& state = *state_;
    if (state.previewed) return;
    if (now >= state.next_poll) {
        state.next_poll = now + 0.2;
        state.disk_error.clear();
        if (const fb::Result<void> followed = attempt([&] { state.follow_json(); }); !followed)
            state.disk_error =
                tool::text(path(), " has changed on disk, and does not load: ", followed.error().message);
        state.follow_art();
    }
    state.lint.follow(state.committed);
}

bool Document::has_conflict() const {
    return state_->conflicting_bytes.has_value();
}

fb::Result<void> Document::take_disk_version() {
    commit();
    return attempt([&] {
        const std::optional<std::string> bytes = bytes_on_disk(path());
        if (!bytes) throw Failure(tool::text(path(), " is no longer on disk"));
        state_->take(*bytes);
    });
}

void Document::keep_own_version() {
    State& state = *state_;
    if (!state.conflicting_bytes) return;
    state.on_disk = std::exchange(state.conflicting_bytes, std::nullopt);
    state.safe_text = Encoding::of(*state.on_disk).decode(*state.on_disk);
}

} // namespace tool::editing
