// Plays the character through its graph, as a game would, and keeps a log of why each state was entered.
#pragma once
#include <flipbook/loader.hpp>

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../../editing/graph.hpp"

namespace tool::graph {

/// A change of state, or something that the user did to no effect.
struct LogLine {
    fb::Time time{};
    /// Both are empty if the state did not change.
    std::string from{};
    std::string to{};
    std::string why{};
    /// The index of the transition, or -1.
    int transition = -1;
};

class Player {
public:
    bool paused = false;

    /// Changes to the project of a new edit. The character carries on, as it does in a game that follows a save.
    void follow(const std::shared_ptr<const fb::Project>& project, const std::string& sprite,
                const std::shared_ptr<const editing::Graph>& graph);
    /// Starts a new character, with the defaults of the parameters.
    void restart();
    void advance(fb::Time dt);
    void fire(const std::string& trigger);
    /// Goes straight to a state. Returns false if the art has left it out.
    bool enter(const std::string& state);

    /// Returns null until the file has opened as a project.
    [[nodiscard]] const std::shared_ptr<const fb::Project>& project() const { return project_; }
    [[nodiscard]] fb::Character& character() { return character_; }
    [[nodiscard]] const fb::Character& character() const { return character_; }
    [[nodiscard]] fb::Time time() const { return time_; }
    /// Returns the latest lines, the newest first.
    [[nodiscard]] const std::deque<LogLine>& log() const { return log_; }
    /// Returns the change that led to the current state, if a transition or a `next` made it.
    [[nodiscard]] const std::optional<LogLine>& last_change() const { return last_change_; }
    /// Returns the name of a marker that has just been passed. It is usually empty.
    [[nodiscard]] std::string fresh_marker() const { return time_ < marker_time_ + fb::ms(400) ? marker_ : ""; }

private:
    struct Fired {
        std::string trigger;
        fb::Time expiry;
    };

    void note(LogLine line);
    void note_change(const std::string& before);
    void note_passing(const std::string& before, const std::string& passed);
    [[nodiscard]] std::string with_values(const std::string& condition) const;
    [[nodiscard]] std::string why_taken(const editing::GraphTransition& transition) const;
    [[nodiscard]] std::string why_ignored(const std::string& trigger) const;

    std::shared_ptr<const fb::Project> project_;
    std::shared_ptr<const editing::Graph> graph_;
    std::string sprite_;
    fb::Character character_;
    std::uint32_t seed_ = 0;
    fb::Time time_;
    std::vector<Fired> fired_;
    std::deque<LogLine> log_;
    std::optional<LogLine> last_change_;
    std::string marker_;
    fb::Time marker_time_;
};

/// Splits an expression into its names and numbers. A number keeps its minus sign.
[[nodiscard]] std::vector<std::string> words_in(const std::string& expression);

} // namespace tool::graph
