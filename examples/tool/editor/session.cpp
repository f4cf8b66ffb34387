#include "session.hpp"

#include <utility>

#include "../common/text.hpp"

namespace tool {

namespace {

fb::ProjectReport list_sprites(const Source& folder) {
    fb::ProjectReport report;
    const auto opened = fb::open_project(folder.path, {.load = folder.options, .skip_faulty = true, .report = &report});
    if (!opened && report.errors.empty()) report.errors.push_back(opened.error());
    return report;
}

/// In a project, options such as --frame are only defaults, and must not become edits of a file that has its own.
Source source_of(const fb::ProjectSprite& sprite) {
    const Source source{sprite.file, sprite.options};
    return lower_case(text(sprite.file.extension())) == ".json" ? source_for_another_file(source, sprite.file) : source;
}

} // namespace

Session::Session(const Inputs& inputs, const Choice& choice) : first_source_(inputs.first), first_choice_(choice) {
    if (!inputs.first.path.empty()) open(inputs, false);
}

void Session::ask_to_close() {
    departure_ = Departure{};
}

void Session::ask_to_open(const std::filesystem::path& path) {
    departure_ = Departure{Inputs{source_for_another_file(first_source_, path)}};
}

void Session::ask_to_open(const fb::ProjectSprite& sprite) {
    departure_ = Departure{Inputs{.first = source_of(sprite), .as_images = true}, true};
}

void Session::discard_edits() {
    if (departure_) departure_->discards = true;
}

void Session::cancel() {
    departure_.reset();
    saving_ = false;
    error_.clear();
}

Question Session::question() const {
    if (!editor_) return Question::none;
    if (!error_.empty()) return Question::failed_save;
    if (departure_ && !saving_ && !departure_->discards && editor_->document.has_unsaved_changes())
        return Question::unsaved_changes;
    return editor_->document.has_conflict() ? Question::changed_on_disk : Question::none;
}

void Session::open(const Inputs& inputs, bool within_project) {
    Source source = inputs.first;
    fb::ProjectReport project;
    if (classify(inputs).front().kind == Input::Kind::project_folder) {
        project = list_sprites(source);
        if (!project.sprites.empty()) source = source_of(project.sprites.front());
    }
    const bool all_faulty = project.sprites.empty() && !project.errors.empty();
    fb::Result<editing::Document> document =
        all_faulty ? fb::Result<editing::Document>(project.errors.front()) : editing::Document::open(source);
    if (!document && editor_) { // the open file stays, with its edits
        editor_->refuse(document.error().message);
        return;
    }
    if (!within_project) project_ = std::move(project);
    source_ = source;
    error_ = document.error().message;
    if (!document) return;
    editor_.reset(new Editor{std::move(*document)}); // NOLINT(modernize-make-unique): clang 14 needs the braces
    if (!editor_->document.is_on_disk())
        editor_->say(text("Saving will write ", editor_->document.path().filename(), ". The art is never changed."));
}

void Session::save() {
    editing::Document& document = editor_->document;
    if (document.has_conflict()) return; // it is tried again once the user has chosen
    const fb::Result<void> saved = document.save();
    if (document.has_conflict()) return;
    saving_ = false;
    error_ = saved.error().message;
    if (saved)
        editor_->say(text("Saved ", document.path()));
    else
        departure_.reset();
}

bool Session::show_document() {
    Viewer& viewer = editor_->viewer;
    const editing::Document& document = editor_->document;
    const std::shared_ptr<const Contents>& shown = viewer.playback.contents();
    const bool edited = !shown || &shown->asset != document.asset().get() || &shown->art != document.art().get();
    if (edited) viewer.show(std::make_shared<const Contents>(document.asset(), document.art()));
    if (first_choice_) {
        viewer.playback.choose(*std::exchange(first_choice_, std::nullopt));
        if (!viewer.playback.error().empty()) editor_->refuse(viewer.playback.error());
    }
    if (editor_->next_choice) viewer.playback.choose(*std::exchange(editor_->next_choice, std::nullopt));
    return viewer.show(document.findings()) || edited;
}

bool Session::update(double now) {
    if (editor_ && saving_) save();
    const bool safe = !editor_ || !editor_->document.has_unsaved_changes();
    if (departure_ && (safe || departure_->discards)) {
        const Departure departure = *std::exchange(departure_, std::nullopt);
        saving_ = false;
        finished_ = !departure.next;
        if (departure.next) open(*departure.next, departure.within_project);
    }
    if (!editor_ && !source_.path.empty() && now >= next_attempt_) { // the file may have been mended
        if (next_attempt_ > 0) open({source_}, !project_.sprites.empty());
        next_attempt_ = now + 1;
    }

    bool changed = false;
    if (editor_) {
        editor_->document.poll(now);
        changed = show_document();
    }
    const std::string& error = editor_ ? editor_->document.error() : error_;
    changed = std::exchange(last_error_, error) != error || changed;
    return std::exchange(last_question_, question()) != question() || changed;
}

} // namespace tool
