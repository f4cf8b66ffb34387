// What a project holds, and how whatever opened it hands it new versions of its sprites.
#pragma once
#include <atomic>
#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../core/base/vector.hpp"
#include "../image/image.hpp"
#include "bundle_reader.hpp"
#include "sprite_slot.hpp"

namespace flipbook {

/// One texture of a project. `Quad::page` is an index into the project's list of these.
struct Page {
    /// The width and height, in pixels.
    glm::ivec2 size{0, 0};
    /// The pixels. It is empty in a project that came from a bundle, whose pages you load yourself.
    Image image{};
    /// Changes when the pixels have changed, and only then. Upload the page again if it differs from the last you saw.
    std::uint64_t revision = 0;
};

namespace detail {

class ProjectData;

/// Watches what a project was opened from.
class ProjectSource {
public:
    ProjectSource() noexcept = default;
    ProjectSource(const ProjectSource&) = delete;
    ProjectSource& operator=(const ProjectSource&) = delete;
    virtual ~ProjectSource() = default;

    /// Brings `project` up to date. It returns true if it took up any change.
    virtual bool poll(ProjectData& project) = 0;
};

/// One name in a project's list of sprites.
struct ListedSprite {
    ListedSprite() noexcept = default;
    ListedSprite(const ListedSprite&) = delete;
    ListedSprite& operator=(const ListedSprite&) = delete;
    ~ListedSprite() { const SharedPtr<SpriteSlot> last_owner(slot.load()); }

    [[nodiscard]] bool is_removed() const noexcept {
        const SpriteSlot* present = slot.load();
        return present && present->is_removed;
    }

    /// It owns the slot. A sprite of a bundle has none until its first use, which may be on any thread.
    mutable std::atomic<SpriteSlot*> slot{nullptr};
    /// Where the sprite is in `ProjectData::bundle`.
    BundleRange range{};
};

class ProjectData {
public:
    /// Adds a sprite, or replaces the one of the same name. Its characters carry on by themselves.
    template <class = void>
    void publish(const SharedPtr<CompiledSprite>& sprite) {
        ++changes;
        ListedSprite& listed = sprites[sprite->description.name];
        SpriteSlot* slot = listed.slot.load();
        if (!slot) {
            listed.slot.store(new SpriteSlot(sprite));
            return;
        }
        old_tables.push_back({*slot->sprite->body, *slot->sprite->graph});
        slot->replace(sprite);
    }

    /// Takes a sprite off the list. Its characters go on running and draw nothing, until it is published again.
    template <class = void>
    void remove(std::string_view name) noexcept {
        ++changes;
        if (SpriteSlot* slot = published_slot(name)) slot->is_removed = true;
    }

    /// The description of a sprite that has been published and not removed, or null.
    template <class = void>
    [[nodiscard]] const SpriteDescription* description_of(std::string_view name) const noexcept {
        const SpriteSlot* slot = published_slot(name);
        return slot && !slot->is_removed ? &slot->sprite->description : nullptr;
    }

    /// What events and copies of players may still point into after a reload.
    struct OldTables {
        AnimationSet<> body;
        SpriteGraph graph;
    };

    std::vector<Page> pages;
    std::vector<std::string> warnings;
    std::optional<Error> error;
    /// It is null for a project that cannot change.
    std::unique_ptr<ProjectSource> source;

    std::map<std::string, ListedSprite, std::less<>> sprites;
    /// Counts the calls of `publish` and `remove`, so that one comparison tells whether any sprite has changed.
    std::uint64_t changes = 0;
    Vector<OldTables> old_tables;
    /// A copy of the bundle that the project came from, if it did.
    std::vector<std::uint8_t> bundle;
    /// Points to `compile_bundled_sprite`, so that only the file which opens a bundle has to compile that.
    Result<SharedPtr<CompiledSprite>> (*compile_bundled)(std::span<const std::uint8_t> bundle, BundleRange range,
                                                         const std::string& name, int page_count) = nullptr;

private:
    template <class = void>
    [[nodiscard]] SpriteSlot* published_slot(std::string_view name) const noexcept {
        const auto found = sprites.find(name);
        return found == sprites.end() ? nullptr : found->second.slot.load();
    }
};

} // namespace detail

} // namespace flipbook
