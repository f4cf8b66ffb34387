// A game's sprites, on shared pages, from a folder that can change or from a bundle.
//
// Here and in the rest of this folder, `template <class = void>` only keeps a file that does not use the code from
// compiling it.
#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "bundle.hpp"
#include "character.hpp"
#include "find_slot.hpp"
#include "project_data.hpp"
#include "sprite_info.hpp"
#include "sprite_lint.hpp"

namespace flipbook {

class Project;

namespace detail {

/// Wraps data that has been filled in. `data` must not be null.
[[nodiscard]] inline Project make_project(std::unique_ptr<ProjectData> data) noexcept;

/// Gives what a project holds. It stays at one address when the project is moved.
[[nodiscard]] inline const ProjectData& data_of(const Project& project) noexcept;

} // namespace detail

/// Holds the sprites of a game and the pages that they are drawn from. `open_project` makes one from a folder, and
/// `from_bytes` from a bundle.
///
/// It can be moved, which disturbs no character, but not copied. One that has been moved from is empty. Any number of
/// threads may use it and their own characters, except during `poll` and `free_old_tables`.
class Project {
public:
    /// Makes a project with no sprites.
    Project() noexcept = default;

    /// Opens a bundle that `to_bytes` wrote, and keeps a copy of it. Damaged bytes are an error. Its pages have sizes
    /// but no pixels. Each sprite is compiled by the first call that names it.
    template <class = void>
    static Result<Project> from_bytes(std::span<const std::uint8_t> bytes) {
        auto data = std::make_unique<detail::ProjectData>();
        const Result<void> read = detail::read_bundle(bytes, *data);
        if (!read) return read.error();
        return detail::make_project(std::move(data));
    }

    /// Writes the bundle, which holds everything but the pixels. The same art gives the same bytes on every machine.
    template <class = void>
    [[nodiscard]] std::vector<std::uint8_t> to_bytes() const {
        return detail::write_bundle(data());
    }

    /// The names of the sprites, sorted. They are valid for as long as the project lives.
    template <class = void>
    [[nodiscard]] std::vector<std::string_view> names() const FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return detail::sprite_names(data());
    }

    /// Makes a character in its sprite's initial state. An unknown name is an error that suggests the nearest one.
    template <class = void>
    Result<Character> spawn(std::string_view name, const StartOptions& options = {}) const& {
        return with_sprite(name, [&](const detail::SpriteSlot& slot) {
            return detail::Access::make<Character>(detail::CharacterState::spawned(slot, options));
        });
    }
    // A temporary project would be gone before the first update.
    template <class = void>
    void spawn(std::string_view, const StartOptions& = {}) const&& = delete;

    /// Gives the animations of a sprite's body, for an `Animator` or a `Crowd`. The set stays valid whatever happens to
    /// the project, but does not follow a reload: after `poll` returns true, ask again and `rebind`.
    template <class = void>
    Result<AnimationSet<>> animations(std::string_view name) const {
        return with_sprite(name, [](const detail::SpriteSlot& slot) { return *slot.sprite->body; });
    }

    /// Lists the states, animations, parameters and parts of a sprite.
    template <class = void>
    Result<SpriteInfo> info(std::string_view name) const {
        return with_sprite(name, [](const detail::SpriteSlot& slot) { return detail::info_of(*slot.sprite); });
    }

    /// Writes a sprite's graph as text for Graphviz's `dot`, with its conditions as they were written.
    template <class = void>
    Result<std::string> to_graphviz(std::string_view name) const {
        return with_sprite(name, [](const detail::SpriteSlot& slot) { return slot.sprite->graph->to_graphviz(); });
    }
    /// Writes a sprite's graph as a Mermaid flowchart, with its conditions as they were written.
    template <class = void>
    Result<std::string> to_mermaid(std::string_view name) const {
        return with_sprite(name, [](const detail::SpriteSlot& slot) { return slot.sprite->graph->to_mermaid(); });
    }

    /// Finds the states of a sprite that nothing reaches or nothing leaves, the transitions that can never win, and the
    /// parameters that nothing reads.
    template <class = void>
    Result<std::vector<GraphFinding>> lint_graph(std::string_view name) const {
        return with_sprite(name,
                           [](const detail::SpriteSlot& slot) { return detail::lint_sprite_graph(*slot.sprite); });
    }

    /// The textures that all the sprites are drawn from. `poll` may change the list.
    [[nodiscard]] const std::vector<Page>& pages() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND { return data().pages; }

    /// Looks for files that have changed, appeared or gone, and takes them up. It returns true if it took up any. Every
    /// character then carries on by itself. For a project that came from a bundle it does nothing.
    bool poll() { return data_ && data_->source && data_->source->poll(*data_); }

    /// Names the files that do not load at present, and says why. Each keeps its last good version.
    [[nodiscard]] const std::optional<Error>& error() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return data().error;
    }

    /// What was left out or guessed while loading, one line each.
    [[nodiscard]] const std::vector<std::string>& warnings() const noexcept FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return data().warnings;
    }

    /// Frees the tables that reloads have replaced. Every character stays valid, however old. What it ends are the
    /// events, the copies of `Character::player` and the conditions that were obtained before the last reload.
    void free_old_tables() noexcept {
        if (data_) data_->old_tables = {};
    }

private:
    friend Project detail::make_project(std::unique_ptr<detail::ProjectData> data) noexcept;
    friend const detail::ProjectData& detail::data_of(const Project& project) noexcept;

    [[nodiscard]] const detail::ProjectData& data() const noexcept {
        static const detail::ProjectData nothing{};
        return data_ ? *data_ : nothing;
    }

    /// Gives what `make(slot)` makes of the named sprite, or the reason why there is no such sprite.
    template <class Make>
    Result<std::invoke_result_t<Make, const detail::SpriteSlot&>> with_sprite(std::string_view name,
                                                                              const Make& make) const {
        const Result<const detail::SpriteSlot*> slot = detail::find_slot(data(), name);
        if (!slot) return slot.error();
        return make(**slot);
    }

    std::unique_ptr<detail::ProjectData> data_;
};

inline Project detail::make_project(std::unique_ptr<ProjectData> data) noexcept {
    Project project;
    project.data_ = std::move(data);
    return project;
}

inline const detail::ProjectData& detail::data_of(const Project& project) noexcept {
    return project.data();
}

} // namespace flipbook
