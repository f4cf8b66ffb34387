// What a `Document` holds. Its edits are in document.cpp, and its dealings with the disk in document_file.cpp.
#pragma once
#include <memory>
#include <optional>
#include <string>

#include "background_lint.hpp"
#include "disk.hpp"
#include "document.hpp"
#include "history.hpp"
#include "revision.hpp"
#include "json/encoding.hpp"

namespace tool::editing {

struct Document::State {
    /// A project, and the asset of the revision that it was made from.
    struct MadeProject {
        std::shared_ptr<const fb::Asset> asset{};
        fb::Result<std::shared_ptr<const fb::Project>> project = fb::Error();
        /// Every file that it read. Parts are in no asset, so only this shows that they have changed.
        FileStamps files{};
    };

    TextLoader loader;
    Revision committed{};
    /// What is shown during a drag, and the label of its command.
    std::optional<Revision> previewed{};
    std::string preview_label{};
    History history{};
    BackgroundLint lint{};
    MadeProject whole{};
    MadeProject without_graph{};

    Encoding encoding{};
    /// The file's bytes when the user last saw, saved or overruled them. It is empty if there is no file.
    std::optional<std::string> on_disk{};
    /// The text that closing would not lose: that of the file, or of a new one before any edit.
    std::string safe_text{};
    /// The file's bytes, if they differ from those and the user has to choose.
    std::optional<std::string> conflicting_bytes{};
    /// The files that the JSON names. No source watches its bases, or the images of a packed sheet.
    FileStamps other_files{};
    /// Why a file that has changed on disk was not taken up.
    std::string disk_error{};
    double next_poll = 0;

    [[nodiscard]] const Revision& shown() const { return previewed ? *previewed : committed; }

    /// Changes to a text that may not load, as undo must.
    void go_to(const std::string& json);
    /// Changes to the bytes of the file, as a step of undo. Throws `Failure` if they do not load.
    void take(const std::string& bytes);
    void open_existing(const fb::LoadOptions& options);
    void follow_json();
    void follow_art();
    void watch_files();
    const fb::Result<std::shared_ptr<const fb::Project>>& project_of(MadeProject& made, bool keeps_graph) const;
};

/// Runs some work, and returns its `Failure` as an error.
template <class Work>
fb::Result<void> attempt(const Work& work) {
    try {
        work();
        return {};
    } catch (const std::runtime_error& failure) { // which includes the errors of the file system
        return fb::Error{failure.what()};
    }
}

} // namespace tool::editing
