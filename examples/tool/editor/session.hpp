// The editor's window from start to end: which file is open, and the rules by which it is saved and left.
#pragma once
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../loading/inputs.hpp"
#include "editor.hpp"

namespace tool {

/// What the user must answer before anything else happens.
enum class Question { none, failed_save, changed_on_disk, unsaved_changes };

/// The panels only ask for things here, and `update` does them between frames.
class Session {
public:
    /// Opens a file, or the first sprite of a project. With an empty path, or if that fails, there is no editor.
    Session(const Inputs& inputs, const Choice& choice);

    /// Does what was asked for, and takes up edits and changes on disk. Returns true if there is something new to show.
    bool update(double now);

    /// Returns null if no file is open.
    [[nodiscard]] Editor* editor() const { return editor_.get(); }
    /// Returns the file that is open, or that would not open.
    [[nodiscard]] const Source& source() const { return source_; }
    /// Returns why there is no editor, or why a save failed.
    [[nodiscard]] const std::string& error() const { return error_; }
    /// Returns the sprites and the faulty files of the project, if one was opened.
    [[nodiscard]] const fb::ProjectReport& project() const { return project_; }
    [[nodiscard]] Question question() const;
    [[nodiscard]] bool finished() const { return finished_; }

    void ask_to_save() { saving_ = true; }
    void ask_to_close();
    /// Asks for any file or folder.
    void ask_to_open(const std::filesystem::path& path);
    void ask_to_open(const fb::ProjectSprite& sprite);

    /// Answers a question by going on without the edits.
    void discard_edits();
    /// Answers a question by staying, with the edits unsaved.
    void cancel();

private:
    /// What to do once the edits are safe.
    struct Departure {
        /// With none, the window closes.
        std::optional<Inputs> next{};
        bool within_project = false;
        bool discards = false;
    };

    void open(const Inputs& inputs, bool within_project);
    void save();
    bool show_document();

    std::unique_ptr<Editor> editor_;
    Source source_;
    /// The options of the command line.
    Source first_source_;
    std::optional<Choice> first_choice_;
    fb::ProjectReport project_;
    std::string error_;
    std::optional<Departure> departure_;
    bool saving_ = false;
    bool finished_ = false;
    double next_attempt_ = 0;
    /// What `update` saw last time.
    std::string last_error_;
    Question last_question_ = Question::none;
};

} // namespace tool
