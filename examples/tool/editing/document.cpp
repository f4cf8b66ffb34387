#include "document.hpp"

#include <set>
#include <utility>

#include "disk.hpp"
#include "document_state.hpp"
#include "draft.hpp"

namespace tool::editing {

namespace {

/// Returns the text with a state for each animation in place of its graph.
std::string without_graph(const Revision& revision) {
    if (revision.graph->states.empty()) return revision.json;
    constexpr std::size_t most_states = 1024;
    std::set<std::string> names;
    Json states = json_array();
    for (const fb::Entry<>& entry : revision.loaded.asset->animations)
        if (names.size() < most_states && names.insert(entry.id).second)
            states.children.push_back(json_of(GraphState{entry.id}));
    Json root = parse_json(revision.json);
    set_member(root, "graph", json_object({keyed("states", states)}));
    return print_json(root);
}

} // namespace

void Document::State::go_to(const std::string& json) {
    const fb::Result<void> loaded = attempt([&] { committed = load_revision(loader, json, committed); });
    committed.json = json;
    committed.error = loaded.error().message;
}

const fb::Result<std::shared_ptr<const fb::Project>>& Document::State::project_of(MadeProject& made,
                                                                                  bool keeps_graph) const {
    if (made.asset == committed.loaded.asset) return made.project;
    made.asset = committed.loaded.asset;
    fb::ProjectReport report;
    const bool is_as_written = keeps_graph || !committed.error.empty();
    fb::Result<fb::Project> project =
        loader.open_project(is_as_written ? committed.json : editing::without_graph(committed), &report);
    made.files = FileStamps(std::move(report.files));
    if (!project) return made.project = project.error();
    return made.project = std::make_shared<const fb::Project>(std::move(*project));
}

Document::Document(std::unique_ptr<State> state) : state_(std::move(state)) {}
Document::Document(Document&&) noexcept = default;
Document& Document::operator=(Document&&) noexcept = default;
Document::~Document() = default;

const std::shared_ptr<const fb::Asset>& Document::asset() const {
    return state_->shown().loaded.asset;
}

const std::shared_ptr<const fb::Asset>& Document::art() const {
    return state_->shown().art;
}

std::optional<fb::ImageGrid> Document::grid() const {
    return state_->shown().grid;
}

std::optional<fb::Rgba> Document::color_key() const {
    return state_->shown().color_key;
}

bool Document::has_parts() const {
    return state_->shown().has_parts;
}

const std::shared_ptr<const Graph>& Document::graph() const {
    return state_->shown().graph;
}

const fb::Result<std::shared_ptr<const fb::Project>>& Document::project() {
    return state_->project_of(state_->whole, true);
}

const fb::Result<std::shared_ptr<const fb::Project>>& Document::project_without_graph() {
    return state_->committed.graph->states.empty() ? project() : state_->project_of(state_->without_graph, false);
}

std::string Document::sprite_name() const {
    const std::filesystem::path stem = path().stem();
    return tool::text(tool::text(path()).ends_with(".flipbook.json") ? stem.stem() : stem);
}

const std::shared_ptr<const fb::Result<std::vector<fb::Finding>>>& Document::findings() const {
    return state_->lint.findings();
}

void Document::wait_for_findings() {
    state_->lint.wait_for(state_->committed);
}

fb::Result<void> Document::apply(const Command& command) {
    commit();
    fb::Result<void> result = preview(command);
    commit();
    return result;
}

fb::Result<void> Document::amend(const Command& command) {
    commit();
    State& state = *state_;
    if (command.label != undo_label() || !redo_label().empty()) return apply(command);
    return attempt([&] {
        Revision next = edited_revision(state.loader, state.committed, command);
        state.history.record(command.label, state.history.forget(state.committed.json), next.json);
        state.committed = std::move(next);
    });
}

fb::Result<void> Document::preview(const Command& command) {
    return attempt([&] {
        state_->previewed = edited_revision(state_->loader, state_->committed, command);
        state_->preview_label = command.label;
    });
}

void Document::commit() {
    State& state = *state_;
    if (!state.previewed) return;
    state.history.record(state.preview_label, state.committed.json, state.previewed->json);
    state.committed = std::move(*state.previewed);
    state.previewed.reset();
}

void Document::cancel() {
    state_->previewed.reset();
}

bool Document::is_previewing() const {
    return state_->previewed.has_value();
}

std::string Document::undo_label() const {
    return state_->history.undo_label();
}

std::string Document::redo_label() const {
    return state_->history.redo_label();
}

void Document::undo() {
    commit();
    if (!undo_label().empty()) state_->go_to(state_->history.undo(state_->committed.json));
}

void Document::redo() {
    commit();
    if (!redo_label().empty()) state_->go_to(state_->history.redo(state_->committed.json));
}

const std::string& Document::error() const {
    return state_->shown().error.empty() ? state_->disk_error : state_->shown().error;
}

} // namespace tool::editing
