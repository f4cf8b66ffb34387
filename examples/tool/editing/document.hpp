// A file of flipbook's JSON that is being edited. Its text is the one truth, and all else is loaded from that text.
#pragma once
#include <flipbook/loader.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../loading/source.hpp"
#include "command.hpp"

namespace tool::editing {

struct Graph;

/// Holds the text, its history and what it loads as. Nothing here throws.
class Document {
public:
    /// Opens flipbook's JSON. For any other sprite file or a folder of images, it opens the JSON beside it that points
    /// at it, or else starts one, which the first `save` writes. The source's options go into the text: at once
    /// for a file that it starts, and otherwise as the first step of undo.
    static fb::Result<Document> open(const Source& source);

    Document(Document&&) noexcept;
    Document& operator=(Document&&) noexcept;
    ~Document();

    /// Returns the path of the JSON.
    [[nodiscard]] const std::filesystem::path& path() const;
    /// Returns the bytes that `save` would write.
    [[nodiscard]] std::string text() const;

    /// Returns what the text loads as, but with empty `images`. Each change of the text or the art makes a new object,
    /// so keep a copy of the pointer while you apply a command.
    [[nodiscard]] const std::shared_ptr<const fb::Asset>& asset() const;
    /// Returns the same frames with their pixels. It is a new object only when the pixels or the cells have changed, so
    /// its animations and pivots may be old.
    [[nodiscard]] const std::shared_ptr<const fb::Asset>& art() const;
    /// Returns how the file's `source` is cut, with a guess filled in. It is empty unless that is a plain image.
    [[nodiscard]] std::optional<fb::ImageGrid> grid() const;
    /// Returns the colour that the file makes clear.
    [[nodiscard]] std::optional<fb::Rgba> color_key() const;
    /// Returns true if the file or a base has `parts`.
    [[nodiscard]] bool has_parts() const;
    /// Returns the parameters, states and transitions as the text gives them. See graph.hpp.
    [[nodiscard]] const std::shared_ptr<const Graph>& graph() const;

    /// Returns the text opened as a project, whose one sprite is `sprite_name()`. It is made when it is first asked for
    /// after an edit, and stays as it was during a drag. Keep the pointer for as long as you keep its characters, and
    /// carry them over to a new one with `save` and `restore`.
    [[nodiscard]] const fb::Result<std::shared_ptr<const fb::Project>>& project();
    /// Returns the same with a state for each animation in place of the graph, so that a character can show any of
    /// them.
    [[nodiscard]] const fb::Result<std::shared_ptr<const fb::Project>>& project_without_graph();
    [[nodiscard]] std::string sprite_name() const;

    /// Returns what lint found in the art and the graph. Lint runs on a thread after each edit, and `poll` takes up its
    /// findings as a new object.
    [[nodiscard]] const std::shared_ptr<const fb::Result<std::vector<fb::Finding>>>& findings() const;
    /// Waits until `findings` is about the present text.
    void wait_for_findings();

    /// Carries out a command as one step of undo. If the command refuses, or its result does not load, nothing changes.
    /// One that leaves the text as it was adds no step. A drag in progress is committed first.
    fb::Result<void> apply(const Command& command);
    /// Does the same, but as part of the last step of undo if that has the same label, as for a key that is held down.
    fb::Result<void> amend(const Command& command);

    /// Shows the result of a command during a drag. Each call starts again from the text as it was before the drag, so
    /// give the whole change since then. If it is refused, the last good preview stays.
    fb::Result<void> preview(const Command& command);
    /// Ends a drag, and keeps its last preview as one step of undo. With no drag it does nothing.
    void commit();
    /// Ends a drag, and goes back to the text from before it.
    void cancel();
    [[nodiscard]] bool is_previewing() const;

    /// Returns the label of the command that `undo` would take back. It is empty if there is none.
    [[nodiscard]] std::string undo_label() const;
    [[nodiscard]] std::string redo_label() const;
    void undo();
    void redo();

    /// Returns true if closing would lose an edit.
    [[nodiscard]] bool has_unsaved_changes() const;
    /// Returns false until a file that was started here has been saved.
    [[nodiscard]] bool is_on_disk() const;
    /// Replaces the file in one step. It is refused, and `has_conflict` becomes true, if the file has changed on disk.
    fb::Result<void> save();

    /// Takes up lint's findings and looks at the disk, at most five times a second. Call it every frame, with `now` in
    /// seconds. Art that has changed is loaded under the edits. So is the JSON, as a step of undo, if there are no
    /// unsaved changes; otherwise `has_conflict` becomes true.
    void poll(double now);
    /// Returns true if the JSON has changed on disk and the user has to choose one of the next two.
    [[nodiscard]] bool has_conflict() const;
    /// Takes the file on disk, as a step of undo. It is refused if that file does not load.
    fb::Result<void> take_disk_version();
    /// Keeps the edits, so that the next save replaces the change on disk.
    void keep_own_version();

    /// Says why the text does not load, as after a change to the art. `asset` is then the last one that did.
    [[nodiscard]] const std::string& error() const;

private:
    struct State;

    explicit Document(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace tool::editing
